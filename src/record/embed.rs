//! The HTML that puts a board on another site. docs/embedding.md describes the attributes.

use serde::Serialize;

use super::{
    study::{Mark, Shape, marks},
    tree::{Error, Format, GameRecord},
};
use crate::rules::{Game, Point, Stage, Stone, words::words};

const WIDTH: u32 = 480;
/// Half of the longest address that Firefox opens.
const LONGEST_ADDRESS: usize = 500_000;
/// The colour of a shape, as in Study.
const SHAPE_COLOUR: &str = "#1f4f9e";

/// What an embedded board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EmbedKind {
    /// To play on.
    Game,
    /// To step through.
    Replay,
    /// To look at.
    Diagram,
    /// To solve.
    Puzzle,
}

words!(EmbedKind, "a kind of board", { Game => "game", Replay => "replay", Diagram => "diagram", Puzzle => "puzzle" });

/// The element's attributes. A flag has no value.
pub type Attributes = Vec<(&'static str, Option<String>)>;

/// Where a board comes from, and what every kind of it has.
#[derive(Clone, Debug, Default)]
pub struct Site<'a> {
    /// The address of the site's folder, with its last slash.
    pub base: &'a str,
    /// Names a frame for screen readers.
    pub title: &'a str,
    /// A frame cannot see the language of the page around it.
    pub language: &'a str,
    /// Such as the look.
    pub attributes: Attributes,
}

/// One board, ready to paste.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Embed {
    /// What it is for.
    pub kind: EmbedKind,
    /// Whether it is the one to offer first.
    pub is_likeliest: bool,
    /// Of the page that shows it alone; empty if it is too large for one.
    pub address: String,
    /// As a frame.
    pub iframe: String,
    /// As a script and the element.
    pub script: String,
    /// The room that it needs below the board, in pixels.
    pub below: u32,
}

impl Site<'_> {
    /// A puzzle of ours by its id, or a set by its link or SGF.
    pub fn puzzle(&self, id: Option<String>, set: Option<String>) -> Embed {
        let mut attributes = vec![("puzzle", id)];
        attributes.extend(set.map(|set| ("record", Some(set))));
        self.embed(EmbedKind::Puzzle, true, attributes)
    }

    /// Each kind of board that suits the position at `node`, on the line to `end`. `players` are a game's attributes.
    ///
    /// ```
    /// # use gomoku::record::{Site, Study};
    /// let record = Study::read("(;SZ[15];B[hh];W[ig])")?.record();
    /// let boards = Site::default().study(&record, 1, 2, Vec::new())?;
    /// let first = boards.iter().find(|board| board.is_likeliest).unwrap();
    /// assert!(first.script.contains(r#"moves="h8 i9" replay step="1""#));
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn study(
        &self,
        record: &GameRecord,
        node: usize,
        end: usize,
        players: Attributes,
    ) -> Result<Vec<Embed>, Error> {
        let game = record.game_at(node)?;
        let with = |game: &Game, more: Attributes| [position(game), more].concat();
        // The replay opens at the position, or where its variation leaves the main line.
        let on_main_line = record.path(node).into_iter().filter(|&at| at <= record.line_end(0));
        let step = ("step", Some(on_main_line.filter_map(|at| record.nodes.action(at)).count().to_string()));
        // A bare line spares the reader the download of the tree module.
        let replay = if record.is_bare() {
            with(&record.main_line(), vec![("replay", None), step])
        } else {
            vec![("record", Some(record.write(Format::Sgf)?)), step]
        };
        let marks: Vec<_> =
            marks(record.nodes.notes(node), record.setup.size).iter().map(|it| mark(it, &game)).collect();
        let diagram = with(&game, vec![("marks", Some(marks.join(" "))), ("readonly", None)]);
        let is_over = game.check_win().is_some();
        let is_behind = is_over || node != end;
        let boards = [
            (!is_over).then(|| {
                let playing = with(&game, [players, vec![("controls", None)]].concat());
                self.embed(EmbedKind::Game, !is_behind, playing)
            }),
            Some(self.embed(EmbedKind::Replay, is_behind, replay)),
            Some(self.embed(EmbedKind::Diagram, false, diagram)),
            (game.phase().stage == Stage::Play)
                .then(|| self.embed(EmbedKind::Puzzle, false, with(&game, vec![("puzzle", None)]))),
        ];
        Ok(boards.into_iter().flatten().collect())
    }

    fn embed(&self, kind: EmbedKind, is_likeliest: bool, mut attributes: Attributes) -> Embed {
        attributes.extend_from_slice(&self.attributes);
        attributes.retain(|(_, value)| value.as_deref() != Some(""));
        let mut query = String::new();
        let mut fragment = String::new();
        for (name, value) in &attributes {
            let value = encoded(value.as_deref().unwrap_or("1"));
            // Servers refuse a long query.
            if *name == "record" {
                fragment = format!("#record={value}");
            } else {
                query += &format!("{name}={value}&");
            }
        }
        let below = match kind {
            EmbedKind::Diagram => 0,
            EmbedKind::Replay | EmbedKind::Puzzle if !fragment.is_empty() => 190,
            EmbedKind::Replay => 84,
            EmbedKind::Game | EmbedKind::Puzzle => 64,
        };
        let Self { base, title, language, .. } = self;
        let mut address = format!("{base}embed.html?{query}lang={}{fragment}", encoded(language));
        if address.len() > LONGEST_ADDRESS {
            address.clear();
        }
        // A frame is transparent only while it has its page's colour scheme.
        let iframe = format!(
            r#"<iframe src="{}" title="{}" width="{WIDTH}" height="{}" style="max-width: 100%; border: 0; color-scheme: light" loading="lazy"></iframe>"#,
            quoted(&format!("{base}embed.html?{}{fragment}", query.trim_end_matches('&'))),
            quoted(title),
            WIDTH + below,
        );
        let mut script = format!(
            "<script type=\"module\" src=\"{}gomoku-board.js\"></script>\n<gomoku-board",
            quoted(base)
        );
        for (name, value) in attributes {
            script +=
                &value.map_or_else(|| format!(" {name}"), |value| format!(" {name}=\"{}\"", quoted(&value)));
        }
        Embed { kind, is_likeliest, address, iframe, script: script + "></gomoku-board>", below }
    }
}

fn position(game: &Game) -> Attributes {
    let setup = game.setup();
    let names =
        |points: &[Point]| points.iter().map(|point| point.name(setup.size)).collect::<Vec<_>>().join(" ");
    let values = [
        ("size", setup.size.to_string()),
        ("rule", setup.rule.to_string()),
        ("opening", setup.opening.to_string()),
        ("turn", setup.turn.to_string()),
        ("black", names(&setup.black)),
        ("white", names(&setup.white)),
        ("moves", game.notation()),
    ];
    values.into_iter().map(|(name, value)| (name, Some(value))).collect()
}

/// A word of the attribute `marks`.
fn mark(Mark { point, shape, text }: &Mark, game: &Game) -> String {
    let name = point.name(game.setup().size);
    let is_on_black = game.position().board().get(*point) == Some(Stone::Black);
    match shape {
        None => format!("{name}={}", text.replace([' ', '\t', '\n', '\r'], "\u{a0}")),
        Some(Shape::Circle) => format!("{name}=○"),
        Some(shape) => format!("{name}:{shape}:{}", if is_on_black { "#fff" } else { SHAPE_COLOUR }),
    }
}

/// For a form's value in an address.
fn encoded(text: &str) -> String {
    let mut encoded = String::new();
    for byte in text.bytes() {
        match byte {
            b' ' => encoded.push('+'),
            _ if byte.is_ascii_alphanumeric() || b"-_.".contains(&byte) => encoded.push(byte.into()),
            _ => encoded += &format!("%{byte:02X}"),
        }
    }
    encoded
}

/// Blogs rewrite line breaks and angle brackets, even within an attribute.
fn quoted(text: &str) -> String {
    let mut quoted = String::new();
    for letter in text.chars() {
        match letter {
            '&' => quoted += "&amp;",
            '"' | '<' | '>' | '\r' | '\n' => quoted += &format!("&#{};", letter as u32),
            _ => quoted.push(letter),
        }
    }
    quoted
}
