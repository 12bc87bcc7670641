//! Lays a position out: the grid, the stones, their numbers, the author's marks and a caption.

use std::ops::RangeInclusive;

use super::drawing::{Colour, Drawing, Figure, Outline, Palette};
use crate::{
    record::{
        study::{Mark, Shape, marks},
        tree::{Error, GameRecord},
    },
    rules::{Game, Point, Stone, Symmetry},
};

const CELL: i32 = 80;
const HALF: i32 = CELL / 2;
const STONE: i32 = 38;
const MARGIN: i32 = 20;
/// The room for the coordinates, and their size.
const GUTTER: i32 = 48;
const COORDINATE: i32 = 34;
const CAPTION: i32 = 44;
const CAPTION_LINE: i32 = 60;
/// A crop leaves this many points around the stones, and is at least so many across.
const AROUND: i32 = 2;
const NARROWEST: i32 = 7;

/// How to draw a position. By default: the whole board in black and white, with coordinates and move numbers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagram {
    /// The first move to show its number; none for no numbers.
    pub numbers_from: Option<usize>,
    /// Letters and numbers along two edges.
    pub coordinates: bool,
    /// Only the part of the board that is in use.
    pub crop: bool,
    /// Further points that a crop keeps in view.
    pub in_view: Vec<Point>,
    /// Text beneath the board.
    pub caption: String,
    /// X and O in squares, in place of stones on crossings.
    pub paper: bool,
    /// How the board is turned. Points keep their names.
    pub orientation: Symmetry,
    /// None for black and white.
    pub palette: Option<Palette>,
}

impl Default for Diagram {
    fn default() -> Self {
        Self {
            numbers_from: Some(1),
            coordinates: true,
            crop: false,
            in_view: Vec::new(),
            caption: String::new(),
            paper: false,
            orientation: Symmetry::IDENTITY,
            palette: None,
        }
    }
}

impl Diagram {
    /// The position at `node`, with its letters and shapes.
    ///
    /// ```
    /// # use gomoku::record::{Diagram, Study};
    /// let record = Study::read("(;SZ[15];B[hh];W[ig]LB[gg:A])")?.record();
    /// let svg = Diagram::default().draw(&record, 2)?.svg();
    /// assert!(svg.starts_with("<svg") && svg.contains(">A</text>"));
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn draw(&self, record: &GameRecord, node: usize) -> Result<Drawing, Error> {
        let game = record.game_at(node)?;
        Ok(self.draw_game(&game, &marks(record.nodes.notes(node), record.setup.size)))
    }

    pub(super) fn colours(&self) -> Palette {
        self.palette.unwrap_or(Palette::plain(self.paper))
    }

    pub(super) fn draw_game(&self, game: &Game, marks: &[Mark]) -> Drawing {
        let board = game.position().board();
        let size = board.size();
        let stones = || board.points().filter_map(|point| Some((point, board.get(point)?)));
        let used = stones().map(|(point, _)| point).chain(marks.iter().map(|mark| mark.point));
        let used: Vec<_> = used.chain(self.in_view.iter().copied()).filter(|_| self.crop).collect();
        let [columns, rows] = window(&used, self.orientation, size);
        let mut sheet =
            Sheet { diagram: self, size, columns, rows, colours: self.colours(), figures: Vec::new() };

        let (right, bottom) = sheet.corner();
        let gutter = if self.coordinates { GUTTER } else { 0 };
        let width = right + MARGIN + gutter / 3;
        let caption = wrap(&self.caption, (width - 2 * MARGIN) * 100 / CAPTION);
        let bottom = bottom + if caption.is_empty() { 0 } else { MARGIN };
        let height = bottom + gutter + MARGIN + CAPTION_LINE * caption.len() as i32;
        sheet.fill(Outline::Path(format!("M0 0H{width}V{height}H0z")), sheet.colours.board);
        sheet.grid();
        if self.coordinates {
            sheet.coordinates();
        }
        for (line, text) in (1..).zip(caption) {
            let baseline = bottom + gutter + line * CAPTION_LINE - 8;
            sheet.fill(Outline::Text(width / 2, baseline, CAPTION, text), sheet.colours.line);
        }

        let played: Vec<_> = game.moves().map(|played| played.point).collect();
        let five = game.check_win().map_or(&[][..], |outcome| &outcome.line);
        for point in board.points() {
            let number = played.iter().position(|&at| at == Some(point)).map(|index| index + 1);
            let shown = number.filter(|&number| self.numbers_from.is_some_and(|first| number >= first));
            let here = || marks.iter().filter(|mark| mark.point == point);
            let shape = here().find_map(|mark| mark.shape);
            let label =
                here().map(|mark| mark.text.chars().take(4).collect::<String>()).find(|it| !it.is_empty());
            sheet.point(
                point,
                board.get(point),
                Signs {
                    text: label.or(shown.map(|number| number.to_string())),
                    shape,
                    is_last: number == Some(played.len()),
                    is_in_five: five.contains(&point),
                },
            );
        }
        Drawing { width, height, figures: sheet.figures }
    }
}

/// What is written on a point.
struct Signs {
    text: Option<String>,
    shape: Option<Shape>,
    is_last: bool,
    is_in_five: bool,
}

struct Sheet<'a> {
    diagram: &'a Diagram,
    size: u8,
    /// Those in view, as the board is turned.
    columns: RangeInclusive<i32>,
    rows: RangeInclusive<i32>,
    colours: Palette,
    figures: Vec<Figure>,
}

impl Sheet<'_> {
    fn x(&self, column: i32) -> i32 {
        let gutter = if self.diagram.coordinates { GUTTER } else { 0 };
        MARGIN + gutter + HALF + (column - self.columns.start()) * CELL
    }

    fn y(&self, row: i32) -> i32 {
        let balance = if self.diagram.coordinates { GUTTER / 3 } else { 0 };
        MARGIN + balance + HALF + (row - self.rows.start()) * CELL
    }

    /// The bottom right of the last cell.
    fn corner(&self) -> (i32, i32) {
        (self.x(*self.columns.end()) + HALF, self.y(*self.rows.end()) + HALF)
    }

    /// None if the point is out of view.
    fn place(&self, point: Point) -> Option<(i32, i32)> {
        let shown = self.diagram.orientation.apply(point, self.size);
        let (column, row) = (i32::from(shown.x), i32::from(shown.y));
        (self.columns.contains(&column) && self.rows.contains(&row)).then(|| (self.x(column), self.y(row)))
    }

    fn fill(&mut self, outline: Outline, colour: Colour) {
        self.figures.push(Figure { outline, fill: Some(colour), stroke: None });
    }

    fn stroke(&mut self, outline: Outline, colour: Colour, width: i32) {
        self.figures.push(Figure { outline, fill: None, stroke: Some((colour, width)) });
    }

    /// The board's edges are heavy, and where it is cropped the lines run on.
    fn grid(&mut self) {
        let Diagram { paper, .. } = *self.diagram;
        let last = i32::from(self.size) - 1;
        // On paper the lines lie between the points, so there is one more.
        let (shift, more, overhang) = if paper { (HALF, 1, HALF + 12) } else { (0, 0, HALF) };
        let reach = |is_edge| if is_edge { shift + 2 } else { overhang };
        let span = |range: &RangeInclusive<i32>, at: &dyn Fn(i32) -> i32| {
            (at(*range.start()) - reach(*range.start() == 0), at(*range.end()) + reach(*range.end() == last))
        };
        let (left, right) = span(&self.columns, &|column| self.x(column));
        let (top, bottom) = span(&self.rows, &|row| self.y(row));
        let mut paths = [String::new(), String::new()];
        let weight = |line| usize::from(line == 0 || line == last + more);
        for column in *self.columns.start()..=self.columns.end() + more {
            paths[weight(column)] += &format!("M{} {top}V{bottom}", self.x(column) - shift);
        }
        for row in *self.rows.start()..=self.rows.end() + more {
            paths[weight(row)] += &format!("M{left} {}H{right}", self.y(row) - shift);
        }
        let Palette { board, line, .. } = self.colours;
        let [inner, edges] = paths;
        let is_soft = paper || self.diagram.palette.is_some();
        self.stroke(Outline::Path(inner), if is_soft { line.towards(board, 1, 3) } else { line }, 2);
        if !edges.is_empty() {
            self.stroke(Outline::Path(edges), line, 4);
        }
        for (x, y) in stars(self.size)
            .into_iter()
            .filter(|_| !paper)
            .filter_map(|at| self.place(at))
            .collect::<Vec<_>>()
        {
            self.fill(Outline::Circle(x, y, 7), line);
        }
    }

    fn coordinates(&mut self) {
        let back = self.diagram.orientation.inverse();
        let size = self.size;
        let name = |column: i32, row: i32| back.apply(Point::new(column as u8, row as u8), size).name(size);
        let has_letters_below = name(0, 0)[..1] != name(1, 0)[..1];
        let part = |name: String, is_letter| if is_letter { &name[..1] } else { &name[1..] }.to_owned();
        let baseline = self.corner().1 + GUTTER - 6;
        for column in self.columns.clone() {
            let text = part(name(column, 0), has_letters_below);
            self.fill(Outline::Text(self.x(column), baseline, COORDINATE, text), self.colours.line);
        }
        for row in self.rows.clone() {
            let text = part(name(0, row), !has_letters_below);
            self.fill(Outline::Text(MARGIN + 16, self.y(row) + 12, COORDINATE, text), self.colours.line);
        }
    }

    fn point(&mut self, point: Point, stone: Option<Stone>, signs: Signs) {
        let Some((x, y)) = self.place(point) else { return };
        let Palette { board, line, black, white, accent } = self.colours;
        let Diagram { paper, palette, .. } = *self.diagram;
        let Signs { text, shape, is_last, is_in_five } = signs;
        let is_written = text.is_some() || shape.is_some();
        let stands_out = palette.is_some() && (is_in_five || is_last);
        let ink = match stone {
            Some(stone) if paper => {
                if stands_out {
                    let cell = format!("M{} {}h78v78h-78z", x - 39, y - 39);
                    self.fill(Outline::Path(cell), accent.towards(board, 5, 6));
                }
                let ink = if stone == Stone::Black { black } else { white };
                let (sign, width) = match (stone, is_written) {
                    (Stone::Black, false) => (cross(x, y, 0, 24), 8),
                    (Stone::Black, true) => (cross(x, y, 18, 34), 6),
                    (Stone::White, false) => (Outline::Circle(x, y, 26), 8),
                    (Stone::White, true) => (Outline::Circle(x, y, 33), 4),
                };
                self.stroke(sign, ink, width);
                ink
            }
            Some(stone) => {
                let (fill, ink) = if stone == Stone::Black { (black, white) } else { (white, black) };
                let rim = if stands_out && (is_written || is_in_five) { (accent, 7) } else { (black, 3) };
                let outline = Outline::Circle(x, y, STONE - rim.1 / 2 + 1);
                self.figures.push(Figure { outline, fill: Some(fill), stroke: Some(rim) });
                if is_last && !is_written {
                    self.fill(Outline::Circle(x, y, 11), if stands_out { accent } else { ink });
                }
                ink
            }
            None => {
                if is_written && !paper {
                    self.fill(Outline::Circle(x, y, 30), board);
                }
                line
            }
        };
        // Around a text, a shape is as large as the stone allows.
        let (reach, width) = if text.is_some() { (31, 3) } else { (21, 5) };
        if let Some(shape) = shape {
            self.stroke(outline(shape, x, y, reach, text.is_some()), ink, width);
        }
        if let Some(text) = text {
            let is_tight = shape.is_some() || (paper && stone.is_some());
            let room = if is_tight { 44 } else { 58 };
            let size = (room * 100 / ems(&text).max(1))
                .min(if stone.is_some() { room - 14 } else { room - 4 }.max(36));
            self.fill(Outline::Text(x, y + size * 36 / 100, size, text), ink);
        }
    }
}

fn outline(shape: Shape, x: i32, y: i32, reach: i32, is_hollow: bool) -> Outline {
    let side = reach * 4 / 5;
    match shape {
        Shape::Circle => Outline::Circle(x, y, reach),
        Shape::Cross => cross(x, y, if is_hollow { 16 } else { 0 }, side),
        Shape::Square => {
            Outline::Path(format!("M{} {}H{}V{}H{}z", x - side, y - side, x + side, y + side, x - side))
        }
        Shape::Triangle => Outline::Path(format!(
            "M{x} {}L{} {}H{}z",
            y - reach - 4,
            x + reach,
            y + reach * 3 / 5,
            x - reach
        )),
    }
}

/// Four arms, each from `inner` to `outer` along both axes.
fn cross(x: i32, y: i32, inner: i32, outer: i32) -> Outline {
    let arm = |(dx, dy): (i32, i32)| {
        format!("M{} {}L{} {}", x + dx * inner, y + dy * inner, x + dx * outer, y + dy * outer)
    };
    Outline::Path([(1, 1), (-1, -1), (1, -1), (-1, 1)].map(arm).concat())
}

/// The columns and the rows that show these points in a square, or all if there are none.
fn window(points: &[Point], orientation: Symmetry, size: u8) -> [RangeInclusive<i32>; 2] {
    let shown = || points.iter().map(|&point| orientation.apply(point, size));
    let size = i32::from(size);
    let bounds = |axis: fn(Point) -> u8| {
        let all = || shown().map(axis).map(i32::from);
        (
            all().min().map_or(0, |least| (least - AROUND).max(0)),
            all().max().map_or(size, |most| most + AROUND).min(size - 1),
        )
    };
    let both = [bounds(|point| point.x), bounds(|point| point.y)];
    let side = both.iter().fold(NARROWEST, |side, (first, last)| side.max(last - first + 1)).min(size);
    both.map(|(first, last)| {
        let first = ((first + last + 1 - side) / 2).clamp(0, size - side);
        first..=first + side - 1
    })
}

fn stars(size: u8) -> Vec<Point> {
    let near = if size >= 13 { 3 } else { 2 };
    let far = size - 1 - near;
    let corners = [(near, near), (near, far), (far, near), (far, far)].map(|(x, y)| Point::new(x, y));
    corners.into_iter().filter(|_| size >= 8).chain((size % 2 == 1).then(|| Point::center(size))).collect()
}

/// A generous guess at a text's width, in hundredths of its size. No font is at hand to measure it.
fn ems(text: &str) -> i32 {
    let width = |letter| match letter {
        ' ' | 'i' | 'l' | 'j' | 't' | 'f' | 'r' | '.' | ',' | '\'' | ':' => 32,
        'm' | 'w' | 'M' | 'W' | '@' => 92,
        'A'..='Z' | '\u{400}'..='\u{42f}' => 72,
        '\u{430}'..='\u{4ff}' => 62,
        '\u{1100}'..='\u{1dff}' | '\u{2000}'.. => 100,
        _ => 56,
    };
    text.chars().map(width).sum()
}

/// Lines of at most this [width](ems), broken at spaces where there are any.
fn wrap(text: &str, width: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.trim().lines() {
        let mut line = String::new();
        for letter in paragraph.chars() {
            line.push(letter);
            if ems(&line) > width && !" ，。、！？".contains(letter) {
                let last = line.len() - letter.len_utf8();
                // Chinese and Japanese break between any two characters.
                let space = line.rfind(' ').filter(|_| !('\u{2e80}'..'\u{ac00}').contains(&letter));
                let rest = line.split_off(space.map_or(last, |space| space + 1));
                lines.push(line.trim_end().to_owned());
                line = rest;
            }
        }
        lines.push(line);
    }
    lines
}
