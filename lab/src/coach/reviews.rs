//! How often a longer search overturns what a review says.

use anyhow::Result;
use gomoku::{
    engine::{
        Engine, Limits, WinKind,
        coach::{Coach, Flaw, ReviewedMove, chance},
        search::score::is_proven,
    },
    rules::{Game, Point},
};

use super::{corpus, solver};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How many games to review.
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Longer games are left out.
    #[arg(long, default_value_t = 80)]
    max_moves: usize,
    /// The nodes for each second opinion: many times the review's longest search.
    #[arg(long, default_value_t = 1_500_000)]
    nodes: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let mut missed_wins = Vec::new();
    let mut turning_points = Vec::new();
    for (number, game) in corpus::won_games(args.games, args.max_moves)?.iter().enumerate() {
        let review = Coach(&mut engine).review(game, &mut |_| {})?;
        for (at, played) in review.moves.iter().enumerate() {
            let is_missed = played.flaw == Some(Flaw::MissedWin);
            let is_turning = review.turning_point == Some(at);
            let Some(better) = played.better.as_ref().filter(|_| is_missed || is_turning) else { continue };
            let mut chance_of = |point| second_opinion(&mut engine, game, played, point, args.nodes);
            let own = chance_of(played.point)?;
            let place = format!("game {number}, move {}: {:.2} is now {own:.2}", at + 1, played.chance);
            if is_missed {
                println!("missed win in {place}");
                missed_wins.push(own == 1.0);
            }
            if is_turning {
                let other = chance_of(Some(better.point))?;
                println!(
                    "turning point in {place}; the better move's {:.2} is now {other:.2}",
                    better.chance
                );
                turning_points.push(other <= own);
            }
        }
    }
    for (name, marks) in [("missed wins", missed_wins), ("turning points", turning_points)] {
        let overturned = marks.iter().filter(|&&is_overturned| is_overturned).count();
        println!("{name}: {overturned} of {} overturned", marks.len());
    }
    Ok(())
}

/// The mover's chance with `point` in place of the move played, by the search and then the solver.
fn second_opinion(
    engine: &mut Engine,
    game: &Game,
    played: &ReviewedMove,
    point: Option<Point>,
    nodes: u64,
) -> Result<f32> {
    let mut game = Game::with_history(game.setup().clone(), &game.history()[..played.index])?;
    match point {
        Some(point) => game.place(point)?,
        None => game.pass()?,
    }
    if let Some(outcome) = game.check_win() {
        return Ok(if outcome.winner.is_some() { 1.0 } else { 0.5 });
    }
    let score = -engine.best_move(game.position(), Limits::default().nodes(nodes))?.score;
    if is_proven(score) {
        return Ok(chance(score));
    }
    let mut solver = solver(game.position(), nodes);
    Ok(match score {
        1.. if solver.loss().is_ok() => 1.0,
        ..=0 if solver.win(WinKind::Vct).is_ok() => 0.0,
        _ => chance(score),
    })
}
