//! The analysis of a branch: its proofs against the checker, and its strength against plain analysis.

use std::{
    collections::HashMap,
    iter,
    rc::Rc,
    sync::LazyLock,
    time::{Duration, Instant},
};

use anyhow::{Context, Error, Result, ensure};
use gomoku::{
    engine::{
        Engine, WinKind,
        board::Cell,
        coach::{Analysis, Analyst},
        random::Random,
        search::{Budget, score::is_proven},
        solver::Proof,
    },
    record::{Branch, Format, GameRecord, Searched, Study, Suggested},
    rules::{Game, Point, Position, Rule, Setup},
};

use super::{checker::check, corpus, plain, quick_game, solver, winning_run};

/// So few that a proof takes many steps, and so rests on the backing up.
const NODES_PER_MS: f64 = 15.0;
const STEPS: std::ops::RangeInclusive<usize> = 4..=60;
/// For a position in which the study has no move, before each of its replies is looked at in turn.
const SOLVER_NODES: u64 = 30_000;

/// A score of 96%, which with the game's result makes a position count as won.
const CLEAR_LEAD: i32 = 700;

/// A study of one position, with its branch under way.
struct Workbench {
    study: Study,
    branch: Branch,
    analyst: Analyst,
    steps: usize,
}

impl Workbench {
    fn new(position: &Position) -> Result<Self> {
        let study = GameRecord::new(&Game::new(position.to_setup())?).into();
        Ok(Self { study, branch: Branch::new(0), analyst: Analyst::default(), steps: 0 })
    }

    /// Does what the page does. `budget` is for so many milliseconds. False if nothing is left to do.
    fn step(&mut self, budget: &dyn Fn(f64) -> Budget) -> Result<bool> {
        let Some(task) = self.branch.next(&mut self.study) else { return Ok(false) };
        let part = |share| budget(share * f64::from(task.time_ms));
        let Analysis { suggestions, depth, done, lost_in, .. } =
            self.analyst.examine(&Position::new(&task.position)?, &task.exclude, &part)?;
        let moves = suggestions.into_iter().map(|it| Suggested {
            line: it.line,
            chance: it.chance,
            wins_in: it.wins_in,
            loses_in: it.loses_in,
        });
        let found =
            Searched { depth: depth as u16, moves: moves.collect(), excluded: task.exclude, lost_in, done };
        self.branch.take(&mut self.study, task.node, &found)?;
        self.steps += 1;
        Ok(true)
    }

    fn is_proved(&self) -> bool {
        self.study.evaluation(0).is_some_and(|value| value.winner.is_some())
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct CheckArgs {
    /// How many proved branches to check, each from a game of its own, under each rule in turn.
    #[arg(long, default_value_t = 50)]
    count: usize,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn check_proofs(args: &CheckArgs) -> Result<()> {
    let mut engine = Engine::new();
    let mut random = Random::new(args.seed);
    let mut steps = 0;
    let mut proved = 0;
    for &rule in Rule::ALL.iter().cycle().take(args.count) {
        let (game, bench) = loop {
            let run = winning_run(quick_game(&mut engine, Setup::new(15, rule), 5, &mut random)?, 5_000);
            let Some((mut game, _)) = run.into_iter().next() else { continue };
            (0..random.below(3)).for_each(|_| _ = game.undo());
            let mut bench = Workbench::new(game.position())?;
            let nodes = |ms| Budget::new(|| 0.0, None, Some((ms * NODES_PER_MS) as u64));
            while bench.steps < *STEPS.end() && bench.step(&nodes)? {}
            if bench.is_proved() && STEPS.contains(&bench.steps) {
                break (game, bench);
            }
        };
        let confirmed =
            confirm(&bench.study).with_context(|| format!("under {rule} after {}", game.notation()))?;
        println!("{rule}: {} steps, {confirmed} proved positions", bench.steps);
        proved += confirmed;
        steps += bench.steps;
    }
    println!(
        "{} branches hold, with all {proved} positions that they call proved; {steps} steps",
        args.count
    );
    Ok(())
}

/// Puts every proved position of the tree to the checker, and counts them.
fn confirm(study: &Study) -> Result<usize> {
    // Read back, so that a node's id is its index.
    let study = Study::read(&study.record().write(Format::Sgf)?)?;
    let record = study.record();
    let mut builder = ProofBuilder::default();
    let mut proved = Vec::new();
    for node in 0..record.node_count() {
        let game = record.game_at(node)?;
        let Some(value) = study.evaluation(node).filter(|_| game.check_win().is_none()) else { continue };
        let Some(winner) = value.winner else { continue };
        let position = game.position().clone();
        if winner == position.turn() {
            builder.attacks.extend(value.best.map(|best| (position.clone(), best)));
        }
        proved.push((position, winner));
    }
    for (position, winner) in &proved {
        // The checker starts with the winner to move.
        let starts = if *winner == position.turn() {
            vec![position.clone()]
        } else {
            replies(position).map(|it| it.1).collect()
        };
        for start in starts {
            ensure!(start.outcome().is_none(), "the loser can end the game");
            check(&start, &*builder.attack(&start)?).map_err(Error::msg)?;
        }
    }
    Ok(proved.len())
}

/// Makes a whole proof: with the study's moves where it has them, and elsewhere with the engine's.
#[derive(Default)]
struct ProofBuilder {
    attacks: HashMap<Position, Point>,
    built: HashMap<Position, Rc<Proof>>,
    analyst: Analyst,
}

impl ProofBuilder {
    fn attack(&mut self, position: &Position) -> Result<Rc<Proof>> {
        if let Some(proof) = self.built.get(position) {
            return Ok(proof.clone());
        }
        let by_solver = |kind, nodes| solver(position, nodes).win(kind).ok();
        let known = self.attacks.get(position).copied();
        let makes_five = |point| position.winning_line(point, position.turn()).is_some();
        let solved = known.is_none_or(makes_five).then(|| {
            by_solver(WinKind::Vcf, SOLVER_NODES / 10).or_else(|| by_solver(WinKind::Vct, SOLVER_NODES))
        });
        let proof = if let Some(proof) = solved.flatten() {
            proof
        } else {
            let point = known.map_or_else(|| self.search(position), Ok)?;
            let then = self.defence(&plain::placed(position, point).context("the attack is illegal")?)?;
            Rc::new(Proof { moves: then.moves + 1, branches: vec![(point.into(), then)] })
        };
        self.built.insert(position.clone(), proof.clone());
        Ok(proof)
    }

    fn defence(&mut self, position: &Position) -> Result<Rc<Proof>> {
        if let Ok(proof) = solver(position, SOLVER_NODES).loss() {
            return Ok(proof);
        }
        let branches = replies(position).map(|(cell, after)| Ok((cell, self.attack(&after)?)));
        let branches = branches.collect::<Result<Vec<_>>>()?;
        Ok(Rc::new(Proof {
            moves: branches.iter().map(|branch| branch.1.moves).max().unwrap_or(1),
            branches,
        }))
    }

    fn search(&mut self, position: &Position) -> Result<Point> {
        for _ in 0..200 {
            let analysis = self.analyst.think(position, 1, &[], Budget::new(|| 0.0, None, Some(20_000)))?;
            if let Some(best) = analysis.suggestions.first().filter(|best| best.wins_in.is_some()) {
                return Ok(best.point);
            }
        }
        anyhow::bail!("no win is found in {position:?}")
    }
}

/// The position after a pass, and after each legal stone.
fn replies(position: &Position) -> impl Iterator<Item = (Cell, Position)> {
    let stones =
        position.board().points().filter_map(|point| Some((point.into(), plain::placed(position, point)?)));
    iter::once((Cell::NONE, plain::passed(position))).chain(stones)
}

#[derive(clap::Args)]
#[group(skip)]
pub struct RaceArgs {
    /// How many positions to race on, each from a game of the corpus.
    #[arg(long, default_value_t = 20)]
    positions: usize,
    /// The time for each side on each.
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// Each is the winner's last that plain analysis does not prove in this many seconds.
    #[arg(long, default_value_t = 5)]
    easy: u64,
    /// How many moves plain analysis shows.
    #[arg(long, default_value_t = 3)]
    count: usize,
}

fn timed(ms: f64) -> Budget {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Budget::new(|| START.elapsed().as_secs_f64() * 1000.0, Some(ms), None)
}

/// Plain analysis of one position, in slices as in the page.
struct Plain {
    position: Position,
    analyst: Analyst,
    spent: Duration,
    score: i32,
}

impl Plain {
    fn slice(&mut self, count: usize) -> Result<()> {
        let started = Instant::now();
        let analysis = self.analyst.think(&self.position, count, &[], timed(50.0))?;
        self.score = analysis.suggestions.first().context("no move is legal")?.score;
        self.spent += started.elapsed();
        Ok(())
    }

    /// Goes back through the winner's turns to the first that is hard to prove. None if that is not clearly won.
    fn of_hard_win(mut game: Game, args: &RaceArgs) -> Result<Option<Self>> {
        while game.undo() {
            let position = game.position().clone();
            let mut plain = Self { position, analyst: Analyst::default(), spent: Duration::ZERO, score: 0 };
            while !is_proven(plain.score) {
                plain.slice(args.count)?;
                if plain.score < CLEAR_LEAD && plain.spent >= Duration::from_secs(1) {
                    return Ok(None);
                }
                if !is_proven(plain.score) && plain.spent >= Duration::from_secs(args.easy) {
                    return Ok(Some(plain));
                }
            }
            game.undo();
        }
        Ok(None)
    }
}

/// The two take turns on one thread, whichever has had less time, so that a busy machine slows both alike.
pub fn race(args: &RaceArgs) -> Result<()> {
    let limit = Duration::from_secs(args.seconds);
    let games = corpus::won_games(10 * args.positions, 100)?.into_iter();
    let mut raced = 0;
    let mut wins = [0; 2];
    for plain in games.filter_map(|game| Plain::of_hard_win(game, args).transpose()).take(args.positions) {
        let mut plain = plain?;
        let mut bench = Workbench::new(&plain.position)?;
        let mut spent = Duration::ZERO;
        let mut is_over = false;
        loop {
            let plain_goes_on = !is_proven(plain.score) && plain.spent < limit;
            if !is_over && spent < limit && (spent <= plain.spent || !plain_goes_on) {
                let started = Instant::now();
                is_over = !bench.step(&timed)? || bench.is_proved();
                spent += started.elapsed();
            } else if plain_goes_on {
                plain.slice(args.count)?;
            } else {
                break;
            }
        }
        let results = [(is_proven(plain.score), plain.spent), (bench.is_proved(), spent)];
        let [plain, branch] = [0, 1].map(|side| match results[side] {
            (true, spent) if spent <= limit => {
                wins[side] += 1;
                format!("{:.1} s", spent.as_secs_f64())
            }
            _ => "unproved".to_owned(),
        });
        raced += 1;
        let nodes = bench.study.record().node_count();
        println!("{raced}: plain {plain}; branch {branch}, {} steps, {nodes} nodes", bench.steps);
    }
    println!("of {raced} positions, plain analysis proves {} and the branch {}", wins[0], wins[1]);
    ensure!(wins[1] >= wins[0], "the branch proves fewer");
    Ok(())
}
