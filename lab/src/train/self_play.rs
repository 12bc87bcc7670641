//! A game is one line: the rule, the size, then the moves. A searched move
//! carries its score and depth, as in `h8:-35:7`; one without was played at random.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use gomoku::{
    engine::{
        Engine, Limits,
        board::{Cell, Duty, Grid},
        eval::tables,
        random::{Random, scramble},
    },
    rules::{Game, Point, Rule, Setup},
};
use indicatif::ProgressIterator;

use super::games::whole_lines;
use crate::openings::scatter;

/// The games take these rules and sizes in turn.
const VARIANTS: [(Rule, u8); 12] = [
    (Rule::Freestyle, 15),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::Renju, 15),
    (Rule::Standard, 15),
    (Rule::Freestyle, 20),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::CaroExact, 15),
];
/// A start must score within `FAIR_SCORE` of even at `FAIR_NODES`, or it is drawn again.
const FAIR_SCORE: i32 = 200;
const FAIR_NODES: u64 = 400;
/// A search meets mostly positions that follow a poor move, so one quiet move in this many is a slip.
const MOVES_PER_SLIP: usize = 14;
/// A slip is the best of this many random points, so most are poor rather than absurd.
const SLIP_CHOICES: usize = 12;
/// Longer games are nearly all drawn, and teach little.
const MAX_MOVES: usize = 120;

#[derive(clap::Args)]
pub struct Args {
    /// The file to fill. The games that it already holds are kept, so a stopped run can go on.
    file: PathBuf,
    /// How many games the file should hold.
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The nodes to search for each move.
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut file, done) =
        resume(&args.file).with_context(|| format!("cannot write {}", args.file.display()))?;
    let mut engine = Engine::new();
    for number in (done..args.games).progress_count(args.games.saturating_sub(done)) {
        let mut random = Random::new(scramble(args.seed) ^ scramble(!number));
        let (rule, size) = VARIANTS[number as usize % VARIANTS.len()];
        let game = fair_start(&mut engine, Setup::new(size, rule), &mut random)?;
        file.write_all(play_out(&mut engine, game, args.nodes, &mut random)?.as_bytes())?;
    }
    Ok(())
}

/// Opens the file for more games, less any line that was cut short, and counts those that it has.
fn resume(path: &Path) -> Result<(File, u64)> {
    let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    let opening = format!("{} {} ", VARIANTS[0].0, VARIANTS[0].1);
    ensure!(text.starts_with(&opening) || opening.starts_with(&text), "it holds something other than games");
    let games = whole_lines(&text);
    file.set_len(games.len() as u64)?;
    file.seek(SeekFrom::End(0))?;
    Ok((file, games.lines().count() as u64))
}

fn fair_start(engine: &mut Engine, setup: Setup, random: &mut Random) -> Result<Game> {
    loop {
        let game = scatter(setup.clone(), random)?;
        if engine.best_move(game.position(), Limits::default().nodes(FAIR_NODES))?.score.abs() <= FAIR_SCORE {
            return Ok(game);
        }
    }
}

fn play_out(engine: &mut Engine, mut game: Game, nodes: u64, random: &mut Random) -> Result<String> {
    let Setup { rule, size, .. } = *game.setup();
    let mut line = format!("{rule} {size} {}", game.notation());
    while game.check_win().is_none() && game.history().len() < MAX_MOVES {
        let mut grid = Grid::new(game.position());
        if grid.quick_win().is_some() {
            break;
        }
        let (point, note) = if grid.duty() == Duty::Free && random.below(MOVES_PER_SLIP) == 0 {
            (slip(&mut grid, random), String::new())
        } else {
            let best =
                engine.best_move(game.position(), Limits::default().nodes(nodes).seed(random.bits()))?;
            (best.point, format!(":{}:{}", best.score, best.depth))
        };
        let Some(point) = point else { break };
        game.place(point)?;
        line += &format!(" {}{note}", point.name(size));
    }
    Ok(line + "\n")
}

fn slip(grid: &mut Grid, random: &mut Random) -> Option<Point> {
    let cells: Vec<_> = grid.near().into_iter().filter(|&cell| grid.is_legal(cell)).collect();
    let promise = tables::promises(grid);
    (0..SLIP_CHOICES).filter_map(|_| random.pick(&cells)).max_by_key(|&cell| promise(cell)).map(Cell::point)
}
