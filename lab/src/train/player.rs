//! The engine's games against itself, as lines of a games file.
//!
//! A line is the rule, the size, then the moves. A searched move carries its score and depth, as in `h8:-35:7`.
//! One without was played at random, and one with a depth of 0 was forced.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom},
    ops::ControlFlow,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use gomoku::{
    engine::{
        Best,
        board::{Duty, Grid},
        eval::{Evaluator, POLICY_SCALE},
        random::Random,
        search::{Budget, RootOptions, Search, TranspositionTable, Tuning},
    },
    rules::{Game, NamedOpening, Point, Rule, Setup, Stone},
};

use crate::openings::scatter;

/// The games take these rules and sizes in turn.
const VARIANTS: [(Rule, u8); 16] = [
    (Rule::Freestyle, 15),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::Renju, 15),
    (Rule::Standard, 15),
    (Rule::Freestyle, 20),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::CaroExact, 15),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::Caro, 19),
];
/// One Renju start in this many grows from one of the 26 openings.
const STARTS_PER_NAMED: usize = 4;
/// The policy's logits are divided by this for a poor move, so that an absurd one is drawn now and then.
const POOR_MOVE_TEMPERATURE: f64 = 1.5;
/// Longer games are nearly all drawn, and teach little. So are those that are dull for long after the middle.
const MAX_MOVES: usize = 140;
const MIDDLE: usize = 60;
const DULL_SCORE: i32 = 40;
const DULL_MOVES: usize = 10;
const TABLE_BYTES_PER_NODE: usize = 32;

/// How one game is played.
#[derive(Clone, Copy)]
pub struct GameSettings {
    pub nodes: u64,
    /// Black's, and White's.
    pub tunings: [Tuning; 2],
    /// One unforced move in this many is a poor one.
    pub moves_per_poor_move: Option<usize>,
}

pub struct Played {
    pub line: String,
    pub winner: Option<Stone>,
}

/// The rule and size of the game with this number.
pub fn variant(number: u64, only: Option<Rule>) -> (Rule, u8) {
    let variants = Vec::from_iter(VARIANTS.iter().filter(|(rule, _)| only.is_none_or(|only| only == *rule)));
    *variants[number as usize % variants.len()]
}

/// A start which a search of `nodes` scores within `bound` of even.
pub fn fair_start((rule, size): (Rule, u8), nodes: u64, bound: i32, random: &mut Random) -> Result<Game> {
    let is_named = rule == Rule::Renju && random.below(STARTS_PER_NAMED) == 0;
    let mut table = TranspositionTable::default();
    loop {
        let setup = Setup::new(size, rule);
        let game = if is_named { named_start(setup, random)? } else { scatter(setup, random)? };
        // A glance rules out most.
        let is_fair = |&(nodes, bound): &(u64, i32)| {
            table.prepare(usize::MAX, Some(nodes));
            search(Grid::new(game.position()), nodes, Tuning::SHIPPED, &mut table, 0).score.abs() <= bound
        };
        if [(1, bound + 100), (nodes, bound)].iter().all(is_fair) {
            return Ok(game);
        }
    }
}

fn named_start(setup: Setup, random: &mut Random) -> Result<Game> {
    let mut game = Game::new(setup)?;
    let stones = NamedOpening::ALL[random.below(NamedOpening::ALL.len())].stones;
    stones.into_iter().try_for_each(|point| game.place(point).map(drop))?;
    for _ in 0..1 + random.below(3) {
        let points: Vec<_> =
            game.position().legal_points().filter(|&point| stones[0].distance(point) <= 3).collect();
        random.pick(&points).map(|point| game.place(point)).transpose()?;
    }
    Ok(game)
}

pub fn play_out(start: &Game, settings: GameSettings, random: &mut Random) -> Played {
    let Setup { rule, size, .. } = *start.setup();
    let mut line = format!("{rule} {size} {}", start.notation());
    let mut grid = Grid::new(start.position());
    let mut position = start.position().clone();
    let mut tables = [TranspositionTable::default(), TranspositionTable::default()];
    let mut score = 0;
    let mut dull_moves = 0;
    // Players who differ must not learn from each other's searches.
    let sides = if settings.tunings[0] == settings.tunings[1] { 1 } else { 2 };
    for moves in start.history().len()..MAX_MOVES {
        let mover = grid.turn();
        let duty = grid.duty();
        if grid.quick_win().is_some() {
            return Played { line: line + "\n", winner: Some(mover) };
        }
        let forced =
            (duty == Duty::Block).then(|| grid.only_block()).flatten().filter(|&cell| grid.is_legal(cell));
        let (point, note) = if let Some(cell) = forced {
            score = -score;
            (Some(cell.point()), format!(":{score}:0"))
        } else if settings.moves_per_poor_move.is_some_and(|moves| random.below(moves) == 0)
            && let Some(point) = poor_move(&mut grid, random)
        {
            (Some(point), String::new())
        } else {
            let table = &mut tables[mover as usize % sides];
            table.prepare(TABLE_BYTES_PER_NODE * settings.nodes as usize, None);
            let best = search(
                Grid::new(&position),
                settings.nodes,
                settings.tunings[mover as usize],
                table,
                random.bits(),
            );
            score = best.score;
            (best.point, format!(":{score}:{}", best.depth.max(1)))
        };
        let Some(point) = point.filter(|&point| position.place(point).is_ok()) else { break };
        grid.play(point.into());
        line += &format!(" {}{note}", point.name(size));
        dull_moves = if moves >= MIDDLE && score.abs() <= DULL_SCORE { dull_moves + 1 } else { 0 };
        if dull_moves == DULL_MOVES {
            break;
        }
    }
    Played { line: line + "\n", winner: None }
}

fn search(grid: Grid, nodes: u64, tuning: Tuning, table: &mut TranspositionTable, seed: u64) -> Best {
    let root = RootOptions { noise: 10, seed, ..RootOptions::default() };
    let mut search = Search::new(grid, Budget::new(|| 0.0, None, Some(nodes)), table).tuned(tuning);
    search.run(root, &mut |_| ControlFlow::Continue(()))
}

/// One of the moves that a search tries after the likeliest, drawn by a softened policy.
fn poor_move(grid: &mut Grid, random: &mut Random) -> Option<Point> {
    let cells = grid.legal(grid.candidates()).into_iter().collect();
    let mut moves = Vec::new();
    Evaluator::fastest(grid, true).policy(grid, &cells, |cell, logit| moves.push((logit, cell.point())));
    moves.sort_by_key(|&(logit, _)| logit);
    moves.pop();
    // The Gumbel-max trick.
    let mut noise = || -(-((1 + random.below(1 << 20)) as f64 / f64::from(2 + (1 << 20))).ln()).ln();
    let scale = POOR_MOVE_TEMPERATURE * f64::from(POLICY_SCALE);
    moves.into_iter().max_by_key(|&(logit, _)| logit + (scale * noise()) as i32).map(|(_, point)| point)
}

/// Opens a games file for more, less any line that was cut short, and counts those that it has.
pub fn resume(path: &Path) -> Result<(File, u64)> {
    let open = || {
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let mut openings = VARIANTS.iter().map(|(rule, size)| format!("{rule} {size} "));
        ensure!(
            openings.any(|opening| text.starts_with(&opening) || opening.starts_with(&text)),
            "it holds something other than games"
        );
        file.set_len(text.rfind('\n').map_or(0, |end| end + 1) as u64)?;
        file.seek(SeekFrom::End(0))?;
        Ok((file, text.matches('\n').count() as u64))
    };
    open().with_context(|| format!("cannot write {}", path.display()))
}
