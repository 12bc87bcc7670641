//! Mines puzzles from the engine's games against itself.

mod defences;
pub(super) mod line;
pub(super) mod wins;

use std::{collections::HashSet, fs, ops::RangeInclusive, path::PathBuf};

use anyhow::{Result, ensure};
use gomoku::{
    engine::{
        Engine, WinKind,
        board::{Duty, Grid},
        coach::Theme,
        random::Random,
    },
    rules::{Game, Rule, Setup},
};
use line::{Puzzle, SIZE};

use super::{quick_game, solver, winning_run};

pub(super) const COLLECTION: &str = "www/game/puzzle/puzzles.txt";
/// Fewer stones give the answer away, and more are hard to read on a phone.
const STONES: RangeInclusive<usize> = 10..=56;
/// A phone must be able to follow the solution at once.
const SOLVE_NODES: u64 = 3_000;
/// Stronger players take longer over a game, and leave no better puzzles in it.
const LEVEL: u8 = 3;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// freestyle, standard, renju, caro, caro-exact or omok.
    #[arg(long, default_value_t)]
    rule: Rule,
    /// How many to find that are won in 2, 3, 4 or 5, 6 or 7, and more.
    #[arg(long, value_delimiter = ',', default_value = "10,10,10,10,10")]
    wins: Vec<usize>,
    /// How many to find that defend against an open three, and against a hidden threat.
    #[arg(long, value_delimiter = ',', default_value = "10,10")]
    defences: Vec<usize>,
    /// Only puzzles of this theme, such as trap or counter-four.
    #[arg(long)]
    theme: Option<Theme>,
    /// Games from `lab self-play`, in place of new ones at a low level. They are richer in rare themes.
    #[arg(long)]
    from: Option<PathBuf>,
    /// The most games to look at.
    #[arg(long, default_value_t = 100_000)]
    games: usize,
    /// Puzzles that are not to be found again.
    #[arg(long, default_value = COLLECTION)]
    known: PathBuf,
    /// The same seed gives the same games, for one version of the engine. Take a new one each time.
    #[arg(long)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.wins.len() == wins::GRADES.len(), "--wins takes {} numbers", wins::GRADES.len());
    ensure!(args.defences.len() == 2, "--defences takes 2 numbers");
    let mut engine = Engine::new();
    let mut random = Random::new(args.seed);
    let mut ids: HashSet<_> = line::read(&args.known)?.iter().map(Puzzle::id).collect();
    let mut wins = args.wins.clone();
    let mut defences = args.defences.clone();
    let has_theme = |puzzle: &Puzzle| args.theme.is_none_or(|theme| puzzle.themes.contains(&theme));
    let by_four = args.theme == Some(Theme::CounterFour);
    let file = args.from.as_ref().map(fs::read_to_string).transpose()?;
    let start = format!("{} {SIZE} ", args.rule);
    let mut stored = file.as_ref().map(|text| text.lines().filter_map(|line| line.strip_prefix(&start)));
    for _ in 0..args.games {
        if wins.iter().chain(&defences).all(|&count| count == 0) {
            break;
        }
        let setup = Setup::new(SIZE, args.rule);
        let game = match stored.as_mut().map(Iterator::next) {
            None => quick_game(&mut engine, setup, LEVEL, &mut random)?,
            Some(Some(moves)) => stored_game(setup, moves)?,
            Some(None) => break,
        };
        // One from each game, so that no puzzle gives another away.
        let found = match defences::mine(&mut engine, game.clone(), &defences, by_four) {
            Some((kind, puzzle)) => Some((&mut defences[kind], puzzle)),
            None if wins.iter().all(|&count| count == 0) => None,
            None => winning_run(game, SOLVE_NODES)
                .iter()
                .filter(|(game, proof)| has_theme(&Puzzle::win(game.clone(), proof)))
                .find_map(|(game, proof)| wins::mine(game, proof, &wins))
                .map(|(grade, puzzle)| (&mut wins[grade], puzzle)),
        };
        if let Some((wanted, puzzle)) = found
            && has_theme(&puzzle)
            && ids.insert(puzzle.id())
        {
            *wanted -= 1;
            println!("{puzzle}");
        }
    }
    Ok(())
}

/// A stored game may stop once it is decided, so any forced win is played out.
fn stored_game(setup: Setup, moves: &str) -> Result<Game> {
    let names: Vec<_> = moves.split(' ').filter_map(|word| word.split(':').next()).collect();
    let mut game = Game::from_notation(setup, &names.join(" "))?;
    if game.check_win().is_none() && solver(game.position(), SOLVE_NODES).loss().is_ok() {
        game.undo();
    }
    if game.check_win().is_none()
        && let Ok(proof) = solver(game.position(), SOLVE_NODES).win(WinKind::Vct)
    {
        proof.line(&Grid::new(game.position())).into_iter().try_for_each(|cell| game.place(cell.point()))?;
    }
    Ok(game)
}

/// Whether the board is neither bare nor crowded, and has no four that dictates the move.
fn is_readable(game: &Game) -> bool {
    STONES.contains(&game.history().len()) && Grid::new(game.position()).duty() != Duty::Block
}
