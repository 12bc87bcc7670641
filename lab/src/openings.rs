//! Random starts that favour neither side.

use anyhow::{Result, bail};
use gomoku::{
    engine::{Engine, Limits, random::Random},
    rules::{Game, Point, Rule, Setup},
};

/// What the nodes are divided by, and the largest score that an opening may then get. The cheap tests come first.
const TESTS: [(u64, i32); 3] = [(100, 200), (10, 110), (1, 70)];
const MAX_TRIES_EACH: usize = 10_000;

/// The board and rule of a command's games.
#[derive(clap::Args)]
pub struct Variant {
    /// freestyle, standard, renju, caro, caro-exact or omok.
    #[arg(long, default_value_t)]
    rule: Rule,
    /// The number of points along a side.
    #[arg(long, default_value_t = 15)]
    size: u8,
}

impl Variant {
    pub const fn setup(&self) -> Setup {
        Setup::new(self.size, self.rule)
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    variant: Variant,
    /// How many openings to print.
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// The nodes with which each is judged.
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// The same seed gives the same openings, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let mut random = Random::new(args.seed);
    for _ in 0..args.count {
        println!("{}", balanced(&args.variant.setup(), args.nodes, &mut engine, &mut random)?.notation());
    }
    Ok(())
}

/// A start that a search of this many nodes finds even.
pub fn balanced(setup: &Setup, nodes: u64, engine: &mut Engine, random: &mut Random) -> Result<Game> {
    for _ in 0..MAX_TRIES_EACH {
        let game = scatter(setup.clone(), random)?;
        let is_even = |&(share, bound): &(u64, i32)| {
            let best = engine.best_move(game.position(), Limits::default().nodes(nodes / share));
            best.is_ok_and(|best| best.score.abs() <= bound)
        };
        if TESTS.iter().all(is_even) {
            return Ok(game);
        }
    }
    bail!("found no balanced opening on this board")
}

/// Three to seven stones, in a patch anywhere on the board.
pub fn scatter(setup: Setup, random: &mut Random) -> Result<Game> {
    let mut game = Game::new(setup)?;
    let mut inner = || 2 + random.below(usize::from(game.setup().size) - 4) as u8;
    let patch = Point::new(inner(), inner());
    for _ in 0..3 + random.below(5) {
        let points: Vec<_> =
            game.position().legal_points().filter(|&point| patch.distance(point) <= 3).collect();
        random.pick(&points).map(|point| game.place(point)).transpose()?;
    }
    Ok(game)
}
