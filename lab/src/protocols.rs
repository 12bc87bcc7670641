//! How well the engine plays each opening protocol: against random opening actions, and against itself.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use gomoku::{
    engine::{Engine, Limits, random::Random},
    rules::{Action, Choice, Game, Opening, Point, Rule, Seat, Setup, Stage},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Renju's are played under Renju, swap1 under freestyle, and the others under the standard rule.
    #[arg(default_values = ["swap1", "swap2", "rif", "yamaguchi", "soosyrv-8", "taraguchi-10"])]
    openings: Vec<Opening>,
    /// How many games to play against each opponent.
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// The nodes for each action of the opening.
    #[arg(long, default_value_t = 40_000)]
    opening_nodes: u64,
    /// The nodes for each later move.
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    for &opening in &args.openings {
        let rule = match opening {
            _ if opening.is_renju() => Rule::Renju,
            Opening::Swap1 => Rule::Freestyle,
            _ => Rule::Standard,
        };
        let start = Game::new(Setup { opening, ..Setup::new(15, rule) })?;
        let mut random = Random::new(args.seed);
        let mut against_random = 0.0;
        let mut opener = 0.0;
        let mut games = Vec::new();
        for number in 0..args.games {
            let seat = if number % 2 == 0 { Seat::First } else { Seat::Second };
            against_random += share(&play(&mut engine, &start, Some(!seat), args, &mut random)?, seat);
            let game = play(&mut engine, &start, None, args, &mut random)?;
            opener += share(&game, Seat::First);
            games.push(game);
        }
        let percent = |points: f64| 100.0 * points / args.games as f64;
        println!("{opening}: {:.1}% against random opening actions", percent(against_random));
        println!("  against itself, the opener scores {:.1}%", percent(opener));
        print_variety(&games);
    }
    Ok(())
}

/// One game, in which the `careless` seat picks its opening actions at random.
fn play(
    engine: &mut Engine,
    start: &Game,
    careless: Option<Seat>,
    args: &Args,
    random: &mut Random,
) -> Result<Game> {
    let mut game = start.clone();
    while game.check_win().is_none() {
        let phase = game.phase();
        let action = if phase.stage != Stage::Play && phase.seat == careless {
            random.pick(&legal_turns(&game)).context("no action is legal")?
        } else {
            let nodes = if phase.stage == Stage::Play { args.nodes } else { args.opening_nodes };
            engine.best_action(&game, Limits::default().nodes(nodes).seed(random.bits()))?
        };
        game.play(action)?;
    }
    Ok(game)
}

/// Declarations stop at 8, since the dozens that Yamaguchi allows would make the random seat too easy to beat.
fn legal_turns(game: &Game) -> Vec<Action> {
    let points = game.position().board().points();
    let pointed = points.flat_map(|point| [Action::Place { point }, Action::Offer { point }]);
    let choices = Choice::ALL.iter().map(|&choice| Action::Choose { choice });
    let declarations = (1..=8).map(|count| Action::Declare { count });
    pointed.chain(choices).chain(declarations).filter(|&action| game.check(action).is_ok()).collect()
}

fn share(game: &Game, seat: Seat) -> f64 {
    let winner = game.check_win().and_then(|outcome| outcome.winner);
    winner.map_or(0.5, |stone| f64::from(game.phase().colors.of(seat) == stone))
}

fn print_variety(games: &[Game]) {
    let count = |test: &dyn Fn(&[Action]) -> bool| games.iter().filter(|game| test(game.history())).count();
    let chose = |choice| count(&|history| history.contains(&Action::Choose { choice }));
    let is_outer = |point: Point| point.distance(Point::center(15)) > 4;
    let outer = count(&|history| history[0].point().is_some_and(is_outer));
    let names: BTreeSet<_> = games.iter().filter_map(|game| Some(game.opening_name()?.id)).collect();
    println!(
        "  {} of the 26 openings, {outer} starts on the outer three lines, {} add-two, {} offer-ten",
        names.len(),
        chose(Choice::AddTwo),
        chose(Choice::OfferTen),
    );
}
