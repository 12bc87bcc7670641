//! A puzzle as one line: its id, the rule, the moves that the win takes, the game so far, its themes, and the
//! solution, the defences or `retired`.

use std::{fmt, fs, path::Path, str::FromStr};

use anyhow::{Context, Error, Result, bail, ensure};
use gomoku::{
    engine::{
        board::{Cell, Grid, Threat},
        coach::{Theme, themes},
        random::scramble,
        solver::Proof,
    },
    rules::{Game, Point, Setup, Stone},
};

use crate::coach::{join_points, split_points};

pub const SIZE: u8 = 15;
const RETIRED: &str = "retired";

pub struct Puzzle {
    pub game: Game,
    /// The moves that the win takes: that of the side to move, or in a defence puzzle the one that is threatened.
    pub moves: u16,
    pub themes: Vec<Theme>,
    /// A win against the longest defence, or else each move that holds, row by row. None once it is retired.
    pub lines: Vec<Vec<Point>>,
}

pub fn read(file: &Path) -> Result<Vec<Puzzle>> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    text.lines().map(|line| line.parse().with_context(|| format!("in the line \"{line}\""))).collect()
}

impl Puzzle {
    pub fn win(game: Game, proof: &Proof) -> Self {
        let line = proof.line(&Grid::new(game.position())).into_iter().map(Cell::point).collect();
        Self { game, moves: proof.moves, themes: Vec::new(), lines: vec![line] }.tagged()
    }

    pub fn defence(game: Game, moves: u16, holds: &[Point]) -> Self {
        let lines = holds.iter().map(|&hold| vec![hold]).collect();
        Self { game, moves, themes: vec![Theme::Block], lines }.tagged()
    }

    pub fn is_defence(&self) -> bool {
        matches!(self.themes[..], [Theme::Block | Theme::CounterFour])
    }

    pub const fn is_retired(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn tagged(self) -> Self {
        if self.is_retired() {
            return self;
        }
        let grid = Grid::new(self.game.position());
        let is_four = |line: &Vec<Point>| grid.threat(line[0].into(), grid.turn()) >= Threat::Four;
        let themes = match self.is_defence() {
            true if self.lines.iter().all(is_four) => vec![Theme::CounterFour],
            true => vec![Theme::Block],
            false => themes(&grid, &self.lines[0]),
        };
        Self { themes, ..self }
    }

    /// A hash of the stones that no turn, reflection or shift of the board changes, nor a swap of colours.
    pub fn id(&self) -> String {
        let position = self.game.position();
        let hash = |symmetry: u8| {
            let turn = |Point { x, y }| {
                let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
                [(x, 2), (y, 4)]
                    .map(|(value, bit)| if symmetry & bit == 0 { value } else { SIZE - 1 - value })
            };
            let stones = |stone: Stone| position.board().stones(stone).map(move |point| (turn(point), stone));
            let stones: Vec<_> = stones(Stone::Black).chain(stones(Stone::White)).collect();
            let corner = [0, 1].map(|axis| stones.iter().map(|(at, _)| at[axis]).min().unwrap_or(0));
            stones.iter().fold(0, |hash, &([x, y], stone)| {
                let is_own = u8::from(stone == position.turn());
                hash ^ scramble(u32::from_le_bytes([x - corner[0], y - corner[1], is_own, 1]).into())
            })
        };
        format!("{:06x}", (0..8).map(hash).min().unwrap_or(0) & 0xff_ffff)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game.notation().replace(' ', "");
        let themes = Vec::from_iter(self.themes.iter().map(|theme| theme.as_str())).join(",");
        write!(f, "{} {} {} {game} {themes}", self.id(), self.game.setup().rule, self.moves)?;
        if self.is_retired() {
            return write!(f, " {RETIRED}");
        }
        self.lines.iter().try_for_each(|line| write!(f, " {}", join_points(line, SIZE)))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let [id, rule, moves, game, themes, ref lines @ ..] = line.split(' ').collect::<Vec<_>>()[..] else {
            bail!("expected an id, a rule, a number of moves, a game and themes");
        };
        ensure!(!lines.is_empty(), "expected a solution, the defences or {RETIRED}");
        let lines = if lines == [RETIRED] { &[] } else { lines };
        let puzzle = Self {
            game: Game::from_notation(Setup::new(SIZE, rule.parse()?), game)?,
            moves: moves.parse()?,
            themes: themes.split(',').map(str::parse).collect::<Result<_, _>>()?,
            lines: lines.iter().map(|line| split_points(line, SIZE)).collect::<Result<_>>()?,
        };
        ensure!(puzzle.id() == id, "these stones have the id {}", puzzle.id());
        Ok(puzzle)
    }
}
