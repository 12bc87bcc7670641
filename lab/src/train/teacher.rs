//! Positions for a teacher, and its advice on them. `lab/teacher/parcels.py` describes the bytes.

use std::{
    array::from_fn,
    collections::BTreeMap,
    io::{self, BufReader, BufWriter, Read, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
};

use anyhow::{Context, Result};
use gomoku::{
    engine::board::{AXES, Cell, Grid},
    rules::Point,
};

use super::{
    games::{Advice, Lesson},
    learner::{logistic, softmax},
    library::Library,
    pools,
};

const POSITIONS_PER_PARCEL: usize = 2048;
/// In place of a pair of patterns: the mover's stone, and the opponent's.
const STONES: [u8; 2] = [0xEE, 0xFF];
const CANDIDATE: u8 = 1;
const CHOSEN: u8 = 2;
const LOGIT_UNIT: f32 = 1024.0;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `self-play` wrote.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Writes the games that `fit` keeps back, in place of those that it learns from.
    #[arg(long)]
    kept_back: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let (library, mut output) = (Library::open(&args.games)?, io::stdout().lock());
    for games in if args.kept_back { &library.kept_back } else { &library.to_learn }.chunks(pools::GAMES) {
        let questions = library.read(games.iter().copied(), |grid, lesson| Question::new(grid, &lesson))?;
        let (questions, _): (Vec<_>, Vec<()>) = by_size(questions.iter().map(|question| (question, ())));
        write_parcels(&questions, &mut output)?;
    }
    Ok(())
}

/// A position, and what the search made of it.
pub struct Question {
    size: u8,
    variant: u8,
    chance: f32,
    cells: Vec<[u8; AXES + 1]>,
}

impl Question {
    pub fn new(grid: &Grid, lesson: &Lesson) -> Self {
        let (size, mover) = (lesson.size, grid.turn());
        let describe = |cell: Cell| {
            let lines = match grid.stone(cell) {
                Some(stone) => [STONES[usize::from(stone != mover)]; AXES],
                None => {
                    let [own, other] = [grid.patterns(cell, mover), grid.patterns(cell, !mover)];
                    from_fn(|axis| own[axis] as u8 | (other[axis] as u8) << 4)
                }
            };
            [lines[0], lines[1], lines[2], lines[3], 0]
        };
        let mut cells = Vec::with_capacity(usize::from(size).pow(2));
        (0..size).for_each(|y| cells.extend((0..size).map(|x| describe(Point::new(x, y).into()))));
        for (rank, &cell) in lesson.moves.iter().enumerate() {
            cells[place(cell, size)][AXES] = if rank == 0 { CHOSEN } else { CANDIDATE };
        }
        Self {
            size,
            variant: 2 * grid.rule() as u8 + mover as u8,
            chance: lesson.chance.unwrap_or(f32::NAN),
            cells,
        }
    }
}

/// A program that answers questions.
pub struct Teacher(Child);

impl Teacher {
    pub fn start(command: &str) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().context("the teacher's command is empty")?);
        let child = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        child.map(Self).with_context(|| format!("cannot start the teacher, {command}"))
    }

    pub fn advise<'a>(&mut self, asked: impl Iterator<Item = (&'a Question, &'a mut Lesson)>) -> Result<()> {
        let (questions, lessons) = by_size(asked);
        let (input, output) =
            self.0.stdin.as_mut().zip(self.0.stdout.as_mut()).context("the teacher has left")?;
        let mut output = BufReader::new(output);
        thread::scope(|scope| {
            // If a write fails, so does the read that waits for its answer.
            scope.spawn(|| write_parcels(&questions, input).is_ok());
            lessons.into_iter().try_for_each(|lesson| read_advice(&mut output, lesson))
        })
        .context("the teacher stopped answering")
    }
}

impl Drop for Teacher {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

fn by_size<'a, T>(asked: impl Iterator<Item = (&'a Question, T)>) -> (Vec<&'a Question>, Vec<T>) {
    let mut sizes = BTreeMap::<u8, Vec<_>>::new();
    asked.for_each(|pair| sizes.entry(pair.0.size).or_default().push(pair));
    sizes.into_values().flatten().unzip()
}

fn write_parcels(questions: &[&Question], output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(1 << 20, output);
    for parcel in
        questions.chunk_by(|a, b| a.size == b.size).flat_map(|alike| alike.chunks(POSITIONS_PER_PARCEL))
    {
        output
            .write_all([parcel[0].size.into(), parcel.len() as u32].map(u32::to_le_bytes).as_flattened())?;
        parcel.iter().try_for_each(|question| output.write_all(&question.chance.to_le_bytes()))?;
        parcel.iter().try_for_each(|question| output.write_all(&[question.variant]))?;
        parcel.iter().try_for_each(|question| output.write_all(question.cells.as_flattened()))?;
    }
    output.flush()
}

fn read_advice(output: &mut impl Read, lesson: &mut Lesson) -> io::Result<()> {
    let mut logits = vec![[0; 2]; 1 + usize::from(lesson.size).pow(2)];
    output.read_exact(logits.as_flattened_mut())?;
    let logit = |index: usize| f32::from(i16::from_le_bytes(logits[index])) / LOGIT_UNIT;
    let mut shares: Vec<_> = lesson.moves.iter().map(|&cell| logit(1 + place(cell, lesson.size))).collect();
    softmax(&mut shares);
    lesson.advice = Some(Advice { chance: logistic(logit(0)), shares });
    Ok(())
}

fn place(cell: Cell, size: u8) -> usize {
    let Point { x, y } = cell.point();
    usize::from(y) * usize::from(size) + usize::from(x)
}

#[cfg(test)]
mod tests {
    use gomoku::engine::board::Pattern;

    use super::*;
    use crate::train::games::replay;

    /// White, to move, chooses d1.
    fn only_position() -> (Question, Lesson) {
        let mut found = Vec::new();
        let keep = |grid: &Grid, lesson| found.push((Question::new(grid, &lesson), lesson));
        replay("renju 15 b2 a15 c2 d1:0:1", keep).unwrap();
        found.remove(0)
    }

    fn place_of(name: &str) -> usize {
        place(Point::parse(name, 15).unwrap().into(), 15)
    }

    #[test]
    fn a_parcel_shows_the_board_from_the_movers_side() {
        let mut bytes = Vec::new();
        write_parcels(&[&only_position().0], &mut bytes).unwrap();
        let (head, cells) = bytes.split_at(13);
        assert_eq!(head, [&[15, 0, 0, 0, 1, 0, 0, 0][..], &0.5_f32.to_le_bytes(), &[5]].concat());
        assert_eq!(cells.len(), 225 * 5);

        let cell = |name| cells.as_chunks::<5>().0[place_of(name)];
        assert_eq!((place_of("a15"), cell("a15")), (0, [0xEE, 0xEE, 0xEE, 0xEE, 0]));
        assert_eq!(cell("b2"), [0xFF, 0xFF, 0xFF, 0xFF, 0]);
        assert_eq!(cell("d2")[0] >> 4, Pattern::OpenThree as u8);
        assert_eq!(["d1", "d2", "m8"].map(|name| cell(name)[AXES]), [CHOSEN, CANDIDATE, 0]);
    }

    #[test]
    fn advice_shares_out_the_candidates_alone() {
        let (mut lesson, mut logits) = (only_position().1, [-30_000_i16; 226]);
        (logits[0], logits[1 + place_of("m8")]) = (1125, 0);
        (logits[1 + place_of("d1")], logits[1 + place_of("d2")]) = (-2000, -2000);
        read_advice(&mut logits.map(i16::to_le_bytes).as_flattened(), &mut lesson).unwrap();

        let Advice { chance, shares } = lesson.advice.unwrap();
        assert!((chance - 0.75).abs() < 0.001, "{chance}");
        for (&cell, share) in lesson.moves.iter().zip(shares) {
            let expected = if ["d1", "d2"].map(place_of).contains(&place(cell, 15)) { 0.5 } else { 0.0 };
            assert!((share - expected).abs() < 0.001, "{cell:?}: {share}");
        }
    }
}
