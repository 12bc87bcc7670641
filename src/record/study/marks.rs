//! What a player notes on a position: a comment, letters, shapes, and a judgement of the move.
//!
//! Shapes and judgements live in their standard SGF properties, so other programs show them too.

use serde::Serialize;

use super::{
    Error, ROOT, Study, analysis,
    points::{point_value, read_point},
};
use crate::{
    play::notes::{COMMENT, MARK},
    record::tree::{GameRecord, Label, Notes, unify_line_ends},
    rules::{self, Point, Symmetry, words::words},
};

const JUDGEMENT: &str = "judgement";
const PARAGRAPH: &str = "\n\n";

/// An outline drawn on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// `TR`.
    Triangle,
    /// `SQ`.
    Square,
    /// `CR`.
    Circle,
    /// `MA`.
    Cross,
}

words!(Shape, "a shape", { Triangle => "triangle", Square => "square", Circle => "circle", Cross => "cross" });

const SHAPES: [(Shape, &str); 4] =
    [(Shape::Triangle, "TR"), (Shape::Square, "SQ"), (Shape::Circle, "CR"), (Shape::Cross, "MA")];

/// What a tap puts on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// The first that is free of A to Z, then AA.
    Letter,
    /// The first that is free, from 1.
    Number,
    /// An outline.
    Shape(Shape),
}

/// What an annotator thinks of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    /// `!!`, or `TE[2]`.
    Brilliant,
    /// `!`, or `TE[1]`.
    Good,
    /// `!?`, or `IT[]`.
    Interesting,
    /// `?!`, or `DO[]`.
    Doubtful,
    /// `?`, or `BM[1]`.
    Bad,
    /// `??`, or `BM[2]`.
    Blunder,
}

words!(Judgement, "a judgement", {
    Brilliant => "brilliant", Good => "good", Interesting => "interesting",
    Doubtful => "doubtful", Bad => "bad", Blunder => "blunder",
});

/// The stronger forms come first, since any other value stands for the weaker.
const JUDGEMENTS: [(Judgement, &str, &str); 6] = [
    (Judgement::Brilliant, "TE", "2"),
    (Judgement::Good, "TE", "1"),
    (Judgement::Blunder, "BM", "2"),
    (Judgement::Bad, "BM", "1"),
    (Judgement::Interesting, "IT", ""),
    (Judgement::Doubtful, "DO", ""),
];

/// A shape or some text on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Mark {
    /// Where.
    pub point: Point,
    /// None for text alone.
    pub shape: Option<Shape>,
    /// Empty for a shape alone.
    pub text: String,
}

impl Study {
    /// Replaces the comment at the cursor.
    ///
    /// ```
    /// # use gomoku::record::{Format, Study};
    /// let mut study = Study::read("(;SZ[15];B[hh](;W[ig])(;W[hg]))")?;
    /// study.seek(1);
    /// study.set_comment("The centre");
    /// assert!(study.record().write(Format::Sgf)?.contains("B[hh]C[The centre]"));
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn set_comment(&mut self, comment: &str) {
        self.write_note(COMMENT, &unify_line_ends(comment.to_owned()));
    }

    /// Replaces whatever is on the mark's point. A mark with no shape and no text clears it.
    ///
    /// ```
    /// # use gomoku::{record::{Format, Mark, Shape, Study}, rules::Point};
    /// let mut study = Study::read("(;SZ[15])")?;
    /// study.set_mark(Mark { point: Point::new(7, 7), shape: Some(Shape::Triangle), text: String::new() })?;
    /// assert!(study.record().write(Format::Sgf)?.contains("TR[hh]"));
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the point is off the board.
    pub fn set_mark(&mut self, mark: Mark) -> Result<(), Error> {
        let size = self.setup().size;
        if mark.point.x.max(mark.point.y) >= size {
            return Err(rules::Error::OffBoard { size }.into());
        }
        let value = format!("{}|{}", mark.shape.map_or("", Shape::as_str), unify_line_ends(mark.text));
        self.write_note(&format!("{MARK}{}", mark.point.name(size)), if value == "|" { "" } else { &value });
        Ok(())
    }

    /// Marks a point with a tool, or clears it if it has a mark of that kind.
    ///
    /// # Errors
    ///
    /// If the point is off the board.
    pub fn toggle_mark(&mut self, point: Point, tool: Tool) -> Result<(), Error> {
        let marks = marks(self.notes(self.current()), self.setup().size);
        let mut here = marks.iter().filter(|mark| mark.point == point);
        let mut mark = Mark { point, shape: None, text: String::new() };
        if let Tool::Shape(shape) = tool {
            mark.shape = here.all(|mark| mark.shape != Some(shape)).then_some(shape);
        } else if here.all(|mark| mark.text.is_empty()) {
            let mut names =
                (0..).map(|at| if tool == Tool::Letter { letters(at) } else { (at + 1).to_string() });
            mark.text = names.find(|name| marks.iter().all(|mark| mark.text != *name)).unwrap_or_default();
        }
        self.set_mark(mark)
    }

    /// Judges the move at the cursor, or withdraws the judgement.
    pub fn set_judgement(&mut self, judgement: Option<Judgement>) {
        self.write_note(JUDGEMENT, judgement.map_or("", Judgement::as_str));
    }

    /// The [record](Self::record) to make exercises from. A move that is proved to lose, where its position is not,
    /// is rated `??`, so that what analysis only tried is never taken for an answer.
    pub fn record_to_practise(&self) -> GameRecord {
        let mut record = self.record();
        let winner = |id| self.evaluation(id).and_then(|value| value.winner);
        let mut ids = vec![Some(ROOT)];
        for node in 1..record.node_count() {
            let parent = record.nodes.parent(node).and_then(|parent| ids[parent]);
            let id = parent.and_then(|parent| self.child(parent, record.nodes.action(node)));
            ids.push(id);
            if let (Some(parent), Some(id)) = (parent, id)
                && let Some(side) = winner(id)
                && side != self.turn_at(parent)
                && winner(parent) != Some(side)
            {
                set_judgement(record.nodes.notes_mut(node), Some(Judgement::Blunder));
            }
        }
        record
    }
}

fn letters(index: usize) -> String {
    let mut text = if index < 26 { String::new() } else { letters(index / 26 - 1) };
    text.push(char::from(b'A' + (index % 26) as u8));
    text
}

/// Shows a slot's values on a node. Conflicting comments and marks all stay, and of judgements the latest.
pub(super) fn apply(node: &mut Notes, slot: &str, values: &[String], size: u8) {
    if slot == COMMENT {
        node.comment.clear();
        values.iter().for_each(|value| add_paragraphs(&mut node.comment, value));
    } else if slot == JUDGEMENT {
        set_judgement(node, values.last().and_then(|value| value.parse().ok()));
    } else if let Some(point) = slot.strip_prefix(MARK).and_then(|name| Point::parse(name, size).ok()) {
        let mut marks = marks(node, size);
        marks.retain(|mark| mark.point != point);
        for (shape, text) in values.iter().filter_map(|value| value.split_once('|')) {
            let mark = Mark { point, shape: shape.parse().ok(), text: text.to_owned() };
            marks.extend(Some(mark).filter(|mark| !marks.contains(mark)));
        }
        set_marks(node, marks);
    }
}

/// The slots and values that would [`apply`] as these notes.
pub(super) fn slots(node: &Notes, size: u8) -> Vec<(String, String)> {
    let marks = marks(node, size);
    let on_point = |Mark { point, .. }: &Mark| {
        let here = || marks.iter().filter(|mark| mark.point == *point);
        let shape = here().find_map(|mark| mark.shape);
        let text = here().next().map_or("", |mark| &mark.text);
        (format!("{MARK}{}", point.name(size)), format!("{}|{text}", shape.map_or("", Shape::as_str)))
    };
    let mut slots: Vec<_> = marks.iter().map(on_point).collect();
    slots.extend(judgement(node).map(|judged| (JUDGEMENT.to_owned(), judged.as_str().to_owned())));
    slots.extend((!node.comment.is_empty()).then(|| (COMMENT.to_owned(), node.comment.clone())));
    slots
}

/// Adds to a node what another version says of it, where neither is known to be the later.
pub(super) fn unite(ours: &mut Notes, theirs: &Notes, size: u8) {
    add_paragraphs(&mut ours.comment, &theirs.comment);
    let judged = judgement(ours).or(judgement(theirs));
    let mut all = marks(ours, size);
    let others: Vec<_> = marks(theirs, size).into_iter().filter(|mark| !all.contains(mark)).collect();
    all.extend(others);
    for (name, values) in theirs.properties() {
        if ours.property(name).is_empty() {
            ours.set_property(name, values.clone());
        }
    }
    set_marks(ours, all);
    set_judgement(ours, judged);
}

/// The same notes on a board that is turned or mirrored. In our properties, any word of two letters is a point.
pub(super) fn turned(node: &Notes, symmetry: Symmetry, size: u8) -> Notes {
    let turn = |point: Point| if point.x.max(point.y) < size { symmetry.apply(point, size) } else { point };
    let turn_value = |value: &String| {
        let mut turned = String::new();
        for part in value.split_inclusive(|letter: char| !letter.is_ascii_alphabetic()) {
            let word = part.trim_end_matches(|letter: char| !letter.is_ascii_alphabetic());
            turned += &read_point(word).map_or_else(|| word.to_owned(), |point| point_value(turn(point)));
            turned += &part[word.len()..];
        }
        turned
    };
    let mut notes = node.clone();
    notes.labels.iter_mut().for_each(|label| label.point = turn(label.point));
    for name in SHAPES.map(|shape| shape.1).into_iter().chain(analysis::PROPERTIES) {
        notes.set_property(name, node.property(name).iter().map(turn_value).collect());
    }
    notes
}

/// By paragraphs, so that what two texts share is said once.
fn add_paragraphs(ours: &mut String, theirs: &str) {
    if theirs.starts_with(ours.as_str()) {
        theirs.clone_into(ours);
    } else if !ours.starts_with(theirs) {
        for paragraph in theirs.split(PARAGRAPH) {
            if !ours.split(PARAGRAPH).any(|known| known == paragraph) {
                ours.extend([PARAGRAPH, paragraph]);
            }
        }
    }
}

fn set_judgement(node: &mut Notes, judgement: Option<Judgement>) {
    for (_, name, _) in JUDGEMENTS {
        node.set_property(name, Vec::new());
    }
    if let Some((_, name, value)) = JUDGEMENTS.into_iter().find(|known| Some(known.0) == judgement) {
        node.add_value(name, value);
    }
}

pub fn judgement(node: &Notes) -> Option<Judgement> {
    let found = JUDGEMENTS.into_iter().find(|&(_, name, value)| {
        node.property(name).first().is_some_and(|first| value != "2" || first.trim() == value)
    });
    found.map(|known| known.0)
}

pub(super) fn has_marks(node: &Notes) -> bool {
    !node.labels.is_empty() || SHAPES.iter().any(|(_, name)| !node.property(name).is_empty())
}

pub fn marks(node: &Notes, size: u8) -> Vec<Mark> {
    let label = |label: &Label| Mark { point: label.point, shape: None, text: label.text.clone() };
    let mut marks: Vec<_> = node.labels.iter().map(label).collect();
    for (shape, name) in SHAPES {
        let values = node.property(name).iter();
        let areas: Vec<_> = values.filter_map(|value| area(value)).collect();
        // By the board's points, since a few bytes can name all of them again and again.
        let points = (0..size).flat_map(|y| (0..size).map(move |x| Point::new(x, y)));
        let marked = points.filter(|point| areas.iter().any(|is_in| is_in(*point)));
        marks.extend(marked.map(|point| Mark { point, shape: Some(shape), text: String::new() }));
    }
    marks
}

fn set_marks(node: &mut Notes, marks: Vec<Mark>) {
    for (shape, name) in SHAPES {
        let points = marks.iter().filter(|mark| mark.shape == Some(shape));
        node.set_property(name, points.map(|mark| point_value(mark.point)).collect());
    }
    let labels = marks.into_iter().filter(|mark| !mark.text.is_empty());
    node.labels = labels.map(|Mark { point, text, .. }| Label { point, text }).collect();
}

/// A test for the points of a value: one point, or the rectangle between two, as in `aa:cc`.
fn area(value: &str) -> Option<impl Fn(Point) -> bool + use<>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (read_point(first)?, read_point(last)?);
    let between = |at: u8, a: u8, b: u8| (a.min(b)..=a.max(b)).contains(&at);
    Some(move |point: Point| between(point.x, first.x, last.x) && between(point.y, first.y, last.y))
}
