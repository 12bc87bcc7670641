//! Reviews games that a level lost to one two steps higher, and puts every moment to a second opinion.

use std::{collections::BTreeMap, time::Instant};

use anyhow::{Context, Result, ensure};
use gomoku::{
    engine::{
        Engine, Level, Limits,
        board::{Grid, Threat},
        coach::{Coach, Moment, Ruling, Task},
        random::Random,
    },
    play::Goal,
    rules::{Game, Point, Position, Rule, Setup, Stone},
};

use super::{confirm, plain};

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Renju, Rule::Caro];

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How many games to play. Rules, colours and the levels from 1 to 5 take turns.
    #[arg(long, default_value_t = 300)]
    games: usize,
    /// The one rule to play by, in place of freestyle, Renju and Caro.
    #[arg(long)]
    rule: Option<Rule>,
    /// How many other likely moves to try at each moment, besides the coach's own.
    #[arg(long, default_value_t = 2)]
    tries: usize,
    /// The nodes that a defence must withstand: ten times what the coach's own did.
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let mut random = Random::new(args.seed);
    let mut counts = BTreeMap::<String, usize>::new();
    let mut times = Vec::new();
    let mut faults = 0;
    for number in 0..args.games {
        let side = Stone::ALL[number % 2];
        let level = 1 + (number / 6 % 5) as u8;
        let game = play(&mut engine, args.rule.unwrap_or(RULES[number % 3]), side, level, &mut random)?;
        let started = Instant::now();
        let moments = Coach(&mut engine).moments(&game, Some(side), Level::new(level + 2))?;
        times.push(started.elapsed());

        let mut note = |what: String, result: Result<()>| {
            *counts.entry(what.clone()).or_default() += 1;
            if let Err(error) = result {
                println!("{what}: {error:#}, as {side} under {}: {}", game.setup().rule, game.notation());
                *counts.entry(format!("{what} that failed")).or_default() += 1;
                faults += 1;
            }
        };
        if game.check_win().is_some_and(|outcome| outcome.winner == Some(!side)) {
            note("losses".into(), moments.first().filter(|it| it.decisive).map(drop).context("no answer"));
        }
        for moment in &moments {
            let before = Game::with_history(game.setup().clone(), &game.history()[..moment.index])?;
            let position = before.position();
            let kind = format!("{}{:?} moments", if moment.decisive { "decisive " } else { "" }, moment.kind);
            note(kind, confirm_shape(position, moment));
            if let Some(point) = moment.last_chance {
                let before = Game::with_history(game.setup().clone(), &game.history()[..moment.since - 1])?;
                note("last chances".into(), confirm::holds(before.position(), point, args.nodes));
            }
            for point in tries(position, &moment.task, args.tries, &mut random) {
                if Coach(&mut engine).judge(position, &moment.task, Some(point))?.ruling == Ruling::Wrong {
                    continue;
                }
                let result = match moment.task.goal {
                    Goal::Hold => confirm::holds(position, point, args.nodes),
                    Goal::Win => confirm::wins(position, point, None).map(drop),
                    Goal::Follow => confirm_block(position, point, moment),
                };
                let place = || format!("{} after {} moves", point.name(position.size()), moment.index);
                note(format!("moves accepted to {:?}", moment.task.goal), result.with_context(place));
            }
        }
    }
    counts.iter().for_each(|(what, count)| println!("{count} {what}"));
    times.sort_unstable();
    println!(
        "a review takes {:.0?} at the median, and {:.0?} at most",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    ensure!(faults == 0, "{faults} claims failed");
    Ok(())
}

fn play(engine: &mut Engine, rule: Rule, weaker: Stone, level: u8, random: &mut Random) -> Result<Game> {
    let mut game = Game::new(Setup::new(15, rule))?;
    while game.check_win().is_none() {
        let level =
            Level::new(if game.position().turn() == weaker { level } else { level + 2 }).context("level")?;
        game.play(engine.best_action(&game, Limits::default().level(level).seed(random.bits()))?)?;
    }
    Ok(game)
}

/// The win is real, is as long as stated, has the shape that is named, and is drawn on its side's stones.
fn confirm_shape(position: &Position, moment: &Moment) -> Result<()> {
    let Some(idea) = &moment.idea else { return Ok(()) };
    let (position, line) = match (moment.task.goal, moment.played) {
        (Goal::Hold | Goal::Follow, Some(played)) => {
            (plain::placed(position, played).context("illegal")?, &moment.consequence[1..])
        }
        _ => (position.clone(), &moment.consequence[..]),
    };
    ensure!(idea.side == position.turn(), "it is the other side's");
    ensure!(plain::has_theme(&position, line, idea.theme), "move {} is no {}", moment.index + 1, idea.theme);
    ensure!(!idea.stones.is_empty(), "nothing is drawn");
    ensure!(
        idea.stones.iter().all(|&stone| position.board().get(stone) == Some(idea.side)),
        "a wrong stone is drawn"
    );
    confirm::wins(&position, line[0], moment.moves).map(drop)
}

/// No move is left that makes the five, or the four that cannot be blocked.
fn confirm_block(position: &Position, point: Point, moment: &Moment) -> Result<()> {
    let after = plain::placed(position, point).context("illegal")?;
    let fatal = if moment.moves == Some(1) { "5" } else { "5OD" };
    let is_fatal = |next| plain::shape(&after, next).is_some_and(|shape| fatal.contains(shape));
    ensure!(!after.legal_points().any(is_fatal), "it does not block");
    Ok(())
}

/// The coach's move, and some that make or block a threat.
fn tries(position: &Position, task: &Task, count: usize, random: &mut Random) -> Vec<Point> {
    let grid = Grid::new(position);
    let whose = if task.goal != Goal::Win { !position.turn() } else { position.turn() };
    let own = task.lines[0][0];
    let is_likely = |&point: &Point| point != own && grid.threat(point.into(), whose) >= Threat::FourPlus;
    let mut likely: Vec<_> = position.legal_points().filter(is_likely).collect();
    let others = (0..count.min(likely.len())).map(|_| likely.swap_remove(random.below(likely.len())));
    others.chain([own]).collect()
}
