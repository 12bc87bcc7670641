//! The levels: how each scores against the one below, and what each overlooks.

use anyhow::{Context, Result};
use gomoku::{
    engine::{
        Engine, Level, Limits,
        board::{Cell, Grid, Threat},
        random::Random,
    },
    rules::{Action, Game, Point, Setup, Stone},
};

use crate::{
    arena::Bot,
    openings::{Variant, balanced},
};

/// The nodes with which an opening is judged to be even.
const OPENING_NODES: u64 = 20_000;
/// Stones of each colour that are strewn round a planted threat.
const BYSTANDERS: usize = 4;
/// A last move at least this far from a line is elsewhere.
const FAR: u8 = 5;
const MAX_TRIES: usize = 100_000;

/// A threat to plant, as steps from a point. Its last stone is the last move, unless it is `old`.
struct PlantedThreat {
    name: &'static str,
    stones: &'static [(u8, u8)],
    old: bool,
    /// The moves in which it makes five if it is let be.
    wins_in: usize,
}

const THREATS: [PlantedThreat; 6] = [
    PlantedThreat { name: "Plain three", stones: &[(0, 0), (1, 0), (2, 0)], old: false, wins_in: 3 },
    PlantedThreat { name: "Diagonal", stones: &[(0, 0), (1, 1), (2, 2)], old: false, wins_in: 3 },
    PlantedThreat { name: "Broken", stones: &[(0, 0), (1, 0), (3, 0)], old: false, wins_in: 3 },
    PlantedThreat { name: "Broken diagonal", stones: &[(0, 0), (1, 1), (3, 3)], old: false, wins_in: 3 },
    PlantedThreat { name: "Far three", stones: &[(0, 0), (1, 0), (2, 0)], old: true, wins_in: 3 },
    PlantedThreat { name: "Fork", stones: &[(0, 0), (1, 0), (3, 1), (4, 2)], old: false, wins_in: 5 },
];

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    variant: Variant,
    /// The games of each step, rounded up to an even number.
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// The positions for each kind of threat.
    #[arg(long, default_value_t = 500)]
    threats: usize,
    /// The levels to measure. Each one's figures are the same whichever others are asked for.
    #[arg(default_values_t = 1..=8u8)]
    levels: Vec<u8>,
    /// The nodes of a move at level 8, which has no limit of its own.
    #[arg(long, default_value_t = 16_000)]
    nodes: u64,
    /// The same seed gives the same figures, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy)]
enum Player {
    Bot(Bot),
    Level(Level),
}

struct Bench {
    engine: Engine,
    random: Random,
    nodes: u64,
}

/// Prints a Markdown table. Level 1 plays `bot:simple`.
pub fn run(args: &Args) -> Result<()> {
    let setup = args.variant.setup();
    let mut bench = Bench { engine: Engine::new(), random: Random::new(args.seed), nodes: args.nodes };
    let Bench { engine, random, .. } = &mut bench;
    let openings = (0..args.games.div_ceil(2)).map(|_| balanced(&setup, OPENING_NODES, engine, random));
    let openings = openings.collect::<Result<Vec<_>>>()?;
    let planted =
        THREATS.iter().map(|shape| (0..args.threats).map(|_| shape.plant(&setup, random)).collect());
    let planted = planted.collect::<Result<Vec<Vec<_>>>>()?;

    println!("| Level | Score | {} |", THREATS.map(|shape| shape.name).join(" | "));
    println!("|{}", " --- |".repeat(2 + THREATS.len()));
    for &number in &args.levels {
        let player = Player::Level(Level::new(number).context("the levels are 1 to 8")?);
        let below = Level::new(number - 1).map_or(Player::Bot(Bot::Simple), Player::Level);
        bench.random = Random::new(args.seed << 8 | u64::from(number));
        print!("| {number} | {:.1}% |", 100.0 * bench.score(player, below, &openings)?);
        for games in &planted {
            print!(" {:.0}% |", 100.0 * bench.miss_rate(player, games)?);
        }
        println!();
    }
    Ok(())
}

impl Bench {
    fn action(&mut self, player: Player, game: &Game) -> Result<Action> {
        Ok(match player {
            Player::Bot(bot) => {
                let point = bot.choose(game.position(), &mut self.random);
                point.map_or(Action::Pass, |point| Action::Place { point })
            }
            Player::Level(level) => {
                let limits = Limits::default().level(level).nodes(self.nodes).seed(self.random.bits());
                self.engine.best_action(game, limits)?
            }
        })
    }

    /// The player's share of the points, with each colour in each opening.
    fn score(&mut self, player: Player, opponent: Player, openings: &[Game]) -> Result<f64> {
        let mut points = 0.0;
        for (opening, &stone) in
            openings.iter().flat_map(|game| Stone::ALL.iter().map(move |stone| (game, stone)))
        {
            let mut game = opening.clone();
            while game.check_win().is_none() {
                let mover = if game.position().turn() == stone { player } else { opponent };
                game.play(self.action(mover, &game)?)?;
            }
            let winner = game.check_win().and_then(|outcome| outcome.winner);
            points += winner.map_or(0.5, |winner| f64::from(winner == stone));
        }
        Ok(points / (2 * openings.len()).max(1) as f64)
    }

    /// How often the player's reply leaves the opponent a win by an open four or a fork.
    fn miss_rate(&mut self, player: Player, games: &[Game]) -> Result<f64> {
        let mut misses = 0;
        for game in games {
            let mut after = game.clone();
            after.play(self.action(player, game)?)?;
            misses += u32::from(Grid::new(after.position()).quick_win().is_some());
        }
        Ok(f64::from(misses) / games.len().max(1) as f64)
    }
}

impl PlantedThreat {
    /// A game in which the side to move faces this threat, can stop it, and can make none of its own.
    fn plant(&self, setup: &Setup, random: &mut Random) -> Result<Game> {
        (0..MAX_TRIES)
            .find_map(|_| self.try_planting(setup, random))
            .context("the threats do not fit this board")
    }

    fn try_planting(&self, setup: &Setup, random: &mut Random) -> Option<Game> {
        let attacker = random.pick(Stone::ALL)?;
        let is_upright = random.below(2) == 0;
        let mut anywhere =
            || Point::new(random.below(setup.size.into()) as u8, random.below(setup.size.into()) as u8);
        let origin = anywhere();
        let at = |&(x, y): &(u8, u8)| Point::new(origin.x + x, origin.y + y);
        let turned = |point: Point| if is_upright { Point::new(point.y, point.x) } else { point };
        let shape: Vec<_> = self.stones.iter().map(at).map(turned).collect();
        let mut attacking: Vec<_> = (0..BYSTANDERS).map(|_| anywhere()).collect();
        let defending: Vec<_> = (0..BYSTANDERS + shape.len() - 1).map(|_| anywhere()).collect();
        let others = [&attacking[..], &defending].concat();
        attacking.splice(if self.old { 0..0 } else { BYSTANDERS..BYSTANDERS }, shape.iter().copied());
        let last = attacking.pop()?;
        let distance = |point: Point| shape.iter().map(|&stone| stone.distance(point)).min();
        // A stone that touches the shape may turn it into another.
        if others.iter().any(|&point| distance(point) <= Some(1)) || (self.old && distance(last) < Some(FAR))
        {
            return None;
        }
        let (black, white) =
            if attacker == Stone::Black { (attacking, defending) } else { (defending, attacking) };
        let mut game = Game::new(Setup { black, white, turn: attacker, ..setup.clone() }).ok()?;
        game.place(last).ok()?;
        let mut grid = Grid::new(game.position());
        let cells = grid.legal(grid.near());
        if cells.iter().any(|&cell| grid.threat(cell, !attacker) >= Threat::Three) {
            return None;
        }
        let mut win_after = |cell| {
            grid.play(cell);
            let win = grid.quick_win();
            grid.undo();
            win
        };
        let is_threat = win_after(Cell::NONE) == Some(self.wins_in);
        (is_threat && cells.into_iter().any(|cell| win_after(cell).is_none())).then_some(game)
    }
}
