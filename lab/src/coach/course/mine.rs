//! Keeps, for each step, the positions with the fewest stones.

use anyhow::Result;
use gomoku::{
    engine::{
        Engine, Level, Limits, WinKind,
        board::{Cell, Grid},
        coach::{Coach, Ruling, Task},
        random::Random,
    },
    play::Goal,
    rules::{Game, Point, Position, Rule, Setup, Stone},
};

use indicatif::ProgressIterator;

use super::{Example, STEPS, Step, confirm_example};
use crate::coach::{plain, puzzles::wins, solver};

const EXAMPLES: usize = 3;
/// Small boards have large points, and fewer stones to read.
const SIZES: [u8; 2] = [9, 11];
const FEWEST_STONES: usize = 7;
const MOST_STONES: usize = 40;
const NODES: u64 = 500;
const MOST_HOLDS: usize = 8;
/// A position must be this much barer to replace another, which spares most second looks.
const MARGIN: usize = 4;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How many games to play, at the lower levels.
    #[arg(long, default_value_t = 4000)]
    games: usize,
    /// Only these steps.
    #[arg(long, value_delimiter = ',')]
    steps: Vec<String>,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let mut random = Random::new(args.seed);
    let is_wanted = |step: &&Step| args.steps.is_empty() || args.steps.iter().any(|name| name == step.name);
    let mut found: Vec<(&Step, Vec<Example>)> =
        STEPS.iter().filter(is_wanted).map(|step| (step, Vec::new())).collect();
    // Wins by fours are far quicker to find, which the rare steps need.
    let by_fours = found.iter().all(|(step, _)| !step.shapes.contains(['3', 'Y', 'q']));
    for _ in (0..args.games).progress() {
        let rule = found[random.below(found.len())].0.rule();
        let size = SIZES[random.below(SIZES.len())];
        // One from each game, so that no step gives another away.
        for position in positions(&mut engine, Setup::new(size, rule), &mut random)? {
            let line = winning_line(&position, by_fours).unwrap_or_default();
            if consider(&mut engine, &mut found, &position, &line) {
                break;
            }
        }
    }
    for (step, examples) in &found {
        examples.iter().for_each(|example| println!("{}", example.write(step)));
    }
    Ok(())
}

/// Each of a game's positions, with either side to move.
fn positions(engine: &mut Engine, setup: Setup, random: &mut Random) -> Result<Vec<Position>> {
    let mut game = Game::new(setup)?;
    let level = Level::new(1 + random.below(4) as u8).unwrap_or(Level::MAX);
    let mut positions = Vec::new();
    while game.check_win().is_none() && game.history().len() <= MOST_STONES {
        if game.history().len() >= FEWEST_STONES {
            positions.extend([game.position().clone(), plain::passed(game.position())]);
        }
        let best = engine.best_move(game.position(), Limits::default().level(level).seed(random.bits()))?;
        let Some(point) = best.point else { break };
        game.place(point)?;
    }
    Ok(positions)
}

fn winning_line(position: &Position, by_fours: bool) -> Option<Vec<Point>> {
    let mut solver = solver(position, 3 * NODES);
    let kind = if by_fours { WinKind::Vcf } else { WinKind::Vct };
    let proof =
        solver.within(NODES, |solver| if by_fours { solver.win(kind) } else { solver.short_win(true, 5) });
    let line = solver.shorten(kind, proof.ok()?).line(&Grid::new(position));
    Some(line.into_iter().map(Cell::point).collect())
}

/// Whether a step takes the position, in which the side to move wins along `line` if there is one.
fn consider(
    engine: &mut Engine,
    found: &mut [(&Step, Vec<Example>)],
    attack: &Position,
    line: &[Point],
) -> bool {
    let shapes = plain::shapes(attack, line);
    for (step, examples) in found {
        let weight = |position: &Position| {
            let stones =
                Stone::ALL.iter().map(|&stone| position.board().stones(stone).count()).sum::<usize>();
            stones + usize::from(position.size()) * if step.shapes.len() <= 3 { 4 } else { 1 }
        };
        let is_better =
            examples.get(EXAMPLES - 1).is_none_or(|worst| weight(attack) + MARGIN <= weight(&worst.position));
        let may_fit =
            if step.goal == Goal::Follow { line.is_empty() } else { shapes.as_deref() == Some(step.shapes) };
        if !is_better || !may_fit || attack.rule() != step.rule() {
            continue;
        }
        if let Some(example) =
            example(engine, step, attack, line).filter(|it| confirm_example(step, it).is_ok())
        {
            examples.push(example);
            examples.sort_by_key(|example| weight(&example.position));
            examples.truncate(EXAMPLES);
            return true;
        }
    }
    false
}

fn example(engine: &mut Engine, step: &Step, attack: &Position, line: &[Point]) -> Option<Example> {
    let posed = if step.goal == Goal::Hold { plain::passed(attack) } else { attack.clone() };
    let position = if posed.turn() == step.player() { posed } else { swapped(&posed)? };
    let singly = |points: Vec<Point>| points.into_iter().map(|point| vec![point]).collect::<Vec<_>>();
    let (threat, lines) = match step.goal {
        Goal::Follow => (Vec::new(), singly(step.makers(&position))),
        _ if !step.fits_attack(attack, line) => return None,
        Goal::Win => {
            let is_sharp = winning_line(attack, false).is_none_or(|other| other.len() >= line.len())
                && !wins::wins_anyway(attack)
                && (line.len() == 1 || wins::has_few_solutions(attack, step.shapes.len() as u16));
            (Vec::new(), is_sharp.then(|| vec![line.to_vec()])?)
        }
        Goal::Hold if winning_line(&position, false).is_some() => return None,
        Goal::Hold => (line.to_vec(), singly(holds(engine, step, &position)?)),
    };
    (!lines.is_empty()).then_some(Example { position, threat, lines })
}

/// As the page judges them. That is costly, so a glance must first find them to be the step's.
fn holds(engine: &mut Engine, step: &Step, position: &Position) -> Option<Vec<Point>> {
    let mut glance = solver(position, 100 * NODES);
    let survives = |&point: &Point| {
        glance.after(point.into(), |solver| solver.within(NODES, |solver| solver.win(WinKind::Vct))).is_err()
    };
    let mut holds: Vec<_> = position.legal_points().filter(survives).take(MOST_HOLDS + 1).collect();
    if holds.len() > MOST_HOLDS || !step.fits_holds(position, &holds) {
        return None;
    }
    let task = Task { goal: Goal::Hold, lines: Vec::new() };
    holds.retain(|&point| {
        Coach(engine).judge(position, &task, Some(point)).is_ok_and(|judged| judged.ruling != Ruling::Wrong)
    });
    Some(holds)
}

/// With the colours exchanged, where the rule treats them alike.
fn swapped(position: &Position) -> Option<Position> {
    let setup = Some(position.to_setup()).filter(|setup| setup.rule != Rule::Renju)?;
    Position::new(&Setup {
        black: setup.white.clone(),
        white: setup.black.clone(),
        turn: !setup.turn,
        ..setup
    })
    .ok()
}
