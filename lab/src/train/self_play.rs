//! A game is one line: the rule, the size, then the moves. A searched move
//! carries its score and depth, as in `h8:-35:7`; one without was played at random.

use anyhow::Result;
use gomoku::{
    engine::{
        Engine, Limits,
        board::{Cell, Duty, Grid},
        random::Random,
    },
    rules::{Game, Setup},
};
use indicatif::ProgressIterator;

use crate::openings::{Variant, scatter};

/// A search meets mostly positions that follow a poor move, so one move in this many is random.
const MOVES_PER_SLIP: usize = 16;
/// Longer games are nearly all drawn, and teach little.
const MAX_MOVES: usize = 110;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    variant: Variant,
    /// How many games to play.
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The nodes to search for each move.
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut engine, mut random) = (Engine::new(), Random::new(args.seed));
    for _ in (0..args.games).progress_count(args.games) {
        let game = scatter(args.variant.setup(), &mut random)?;
        println!("{}", play_out(&mut engine, game, args.nodes, &mut random)?);
    }
    Ok(())
}

fn play_out(engine: &mut Engine, mut game: Game, nodes: u64, random: &mut Random) -> Result<String> {
    let Setup { rule, size, .. } = *game.setup();
    let mut line = format!("{rule} {size} {}", game.notation());
    while game.check_win().is_none() && game.history().len() < MAX_MOVES {
        let mut grid = Grid::new(game.position());
        if grid.quick_win() == Some(1) {
            break;
        }
        let (point, note) = if grid.duty() == Duty::Free && random.below(MOVES_PER_SLIP) == 0 {
            let cells: Vec<_> = grid.near().into_iter().filter(|&cell| grid.is_legal(cell)).collect();
            (random.pick(&cells).map(Cell::point), String::new())
        } else {
            let best =
                engine.best_move(game.position(), Limits::default().nodes(nodes).seed(random.bits()))?;
            (best.point, format!(":{}:{}", best.score, best.depth))
        };
        let Some(point) = point else { break };
        game.place(point)?;
        line += &format!(" {}{note}", point.name(size));
    }
    Ok(line)
}
