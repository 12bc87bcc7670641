//! Plays out, by the rules alone, every line that the engine calls proved.

use std::{collections::BTreeMap, ops::ControlFlow, time::Duration};

use anyhow::{Result, ensure};
use gomoku::{
    engine::{
        Best, Engine, Limits, WinKind,
        coach::Analyst,
        search::{
            Budget,
            score::{is_proven, moves_to_five, win_in},
        },
    },
    rules::{Game, Point, Position},
};

use super::corpus;

/// How many moves before the five each game is stopped.
const MOVES_LEFT: [usize; 5] = [4, 7, 10, 15, 20];
const SLICES: u64 = 4;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How many games to take five positions from.
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// The nodes for each search.
    #[arg(long, default_value_t = 30_000)]
    nodes: u64,
}

/// By call: whether each proved line held.
type Checks = BTreeMap<&'static str, Vec<bool>>;

pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let mut checks = Checks::new();
    let mut positions = 0;
    let mut analyst = Analyst::default();
    for game in corpus::won_games(args.games, usize::MAX)? {
        for left in MOVES_LEFT {
            let history = &game.history()[..game.history().len().saturating_sub(left)];
            let game = Game::with_history(game.setup().clone(), history)?;
            let position = game.position();
            let mut note = |call, score, line: &[Point]| {
                if is_proven(score) {
                    checks.entry(call).or_default().push(runs_to_five(position, score, line));
                }
            };
            let mut progress = |best: &Best| {
                note("on_progress", best.score, &best.line);
                ControlFlow::Continue(())
            };
            let best =
                engine.best_move(position, Limits::default().nodes(args.nodes).on_progress(&mut progress))?;
            note("best_move", best.score, &best.line);
            let line = engine.solve(position, WinKind::Vct, Duration::from_millis(20))?.line;
            note("solve", if line.is_empty() { 0 } else { win_in(line.len()) }, &line);
            for best in engine.best_moves(position, 5, &[], Limits::default().nodes(args.nodes))? {
                note("best_moves", best.score, &best.line);
            }
            for _ in 0..SLICES {
                let slice = Budget::new(|| 0.0, None, Some(args.nodes / SLICES));
                for suggestion in analyst.think(position, 5, &[], slice)?.suggestions {
                    note("analysis", suggestion.score, &suggestion.line);
                }
            }
            positions += 1;
        }
    }
    println!("{positions} positions");
    for (call, lines) in &checks {
        println!(
            "{call}: {} of {} proved lines run to the five",
            lines.iter().filter(|&&held| held).count(),
            lines.len()
        );
    }
    ensure!(checks.values().flatten().all(|&held| held), "some lines do not hold");
    Ok(())
}

/// Whether the line is legal, and ends in a five for the side and within the moves that the score names.
fn runs_to_five(position: &Position, score: i32, line: &[Point]) -> bool {
    let winner = if score > 0 { position.turn() } else { !position.turn() };
    let Ok(mut game) = Game::new(position.to_setup()) else { return false };
    line.len() <= moves_to_five(score)
        && line.iter().all(|&point| game.place(point).is_ok())
        && game.check_win().is_some_and(|outcome| outcome.winner == Some(winner))
}
