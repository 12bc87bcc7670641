//! What SGF's properties mean.

mod setup;

use super::{
    ACTION, CURRENT_VERSION, FIFTHS, INFO, OPENING, RULE, VERSION, info_fields, is_known,
    syntax::{Property, Tree, next_tree, unescape},
};
use crate::{
    record::{
        collection::{Budget, Job},
        tree::{
            ANY_RULE, Draft, Error, Fifths, Format, GameRecord, Hints, IMPORTED, Imported, Label,
            MOST_STONES, RENJU_FIRST, Size, Source, Warning, only, rules_named,
        },
    },
    rules::{Action, Board, Point, Rule, Stone, excerpt},
};

/// What Go programs write for a pass, on boards too small to have this point.
const PASS: Point = Point::new(19, 19);

pub fn read(job: &mut Job) -> Result<(), Error> {
    let source = job.source;
    let mut rest = job.source.0;
    while let Some(tree) = next_tree(source, &mut rest)? {
        job.budget.node()?;
        let size = read_size(source, &tree, job.hints)?;
        let drafts = vec![read_header(source, &tree, size)?];
        let mut reader = Reader { source, size, drafts, budget: &mut job.budget };
        reader.read_nodes(&tree)?;
        drop(tree);
        reader.drafts.into_iter().try_for_each(|draft| job.add(draft))?;
        job.reached(source.offset(rest));
    }
    Ok(())
}

/// The first game of a text.
pub fn read_first(text: &str, hints: &Hints) -> Result<GameRecord, Error> {
    Job::first_game(text, hints, read)
}

fn read_size(source: Source, tree: &Tree, hints: &Hints) -> Result<Size, Error> {
    if let Some(value) = tree.find("SZ").filter(|value| !value.trim().is_empty()) {
        let (width, height) = value.split_once(':').unwrap_or((value, value));
        return Size::parse(width, height).ok_or_else(|| source.out_of_range(value));
    }
    let stones = tree.properties.iter().filter(|property| matches!(property.name(), "B" | "W" | "AB" | "AW"));
    let points = stones.flat_map(|property| property.value.split(':')).filter_map(parse_point);
    Ok(Size::holding(points.filter(|&point| point != PASS), Format::Sgf, hints))
}

fn read_header(source: Source, tree: &Tree, size: Size) -> Result<Draft, Error> {
    let version = tree.find(VERSION);
    if let Some(newer) = version.filter(|&version| version != CURRENT_VERSION) {
        return Err(Error::NewerVersion(excerpt(newer)));
    }
    // ORC has no `RU`, but ends the game's name as in "ann-ben : RIF rule".
    let in_name = tree.find("GN").and_then(|name| name.split(':').skip(1).find(|part| part.contains("rule")));
    let named = tree.find("RU").into_iter().chain(in_name).find_map(|name| Some((name, rules_named(name)?)));
    let rules = match (tree.find(RULE), named) {
        (Some(rule), _) => only(rule.parse().map_err(|_| source.syntax(rule, "a rule"))?),
        (_, Some((_, rules))) => rules,
        _ if tree.find(FIFTHS).is_some_and(|offer| !offer.is_empty()) => RENJU_FIRST,
        _ if tree.find("AP").is_some_and(|program| program.contains("Renju")) => RENJU_FIRST,
        _ => ANY_RULE,
    };
    let mut draft = Draft::new(Format::Sgf, size, rules);
    if tree.find(OPENING).is_none() {
        let offers = read_offers(tree, &mut draft, size);
        let opening = named.and_then(|(name, _)| Fifths::opening_named(name));
        let swaps = Fifths::swaps(tree.find("SW").filter(|_| version.is_none()).unwrap_or_default());
        draft.fifths = Some(Fifths { opening, offers, swaps });
    }
    if let Some(opening) = tree.find(OPENING) {
        draft.setup_mut().opening = opening.parse().map_err(|_| source.syntax(opening, "an opening"))?;
    }
    for (name, field) in INFO.into_iter().zip(info_fields(draft.info_mut())) {
        *field = unescape(tree.find(name).unwrap_or_default()).trim().to_owned();
    }
    let result = &mut draft.info_mut().result;
    // Little Golem names the winner and no more.
    if version.is_none() && matches!(result.as_str(), "B" | "W") {
        result.push('+');
    }
    // Our own files have a node for the ending.
    draft.ending = ending(result).filter(|_| version.is_none());
    Ok(draft)
}

/// Each value of `5A` is a point as SGF writes it, or several as people do.
fn read_offers(tree: &Tree, draft: &mut Draft, size: Size) -> Vec<Point> {
    let mut offers = Vec::new();
    for Property { value, .. } in tree.properties.iter().filter(|property| property.name() == FIFTHS) {
        let found = match parse_point(value) {
            Some(point) => (point.x.max(point.y) < size.side).then(|| vec![point]),
            None => named_points(value, size.side),
        };
        match found {
            Some(points) if offers.len() < MOST_STONES => offers.extend(points),
            _ => draft.warn(Warning::skipped(value)),
        }
    }
    offers
}

/// Points such as `g9, i7` or `g9i7`.
fn named_points(mut text: &str, side: u8) -> Option<Vec<Point>> {
    let mut points = Vec::new();
    while let Some(start) = text.find(char::is_alphanumeric).filter(|_| points.len() <= MOST_STONES) {
        let digits = text.get(start + 1..)?.bytes().take_while(u8::is_ascii_digit).count();
        let (name, rest) = text[start..].split_at(1 + digits);
        points.push(Point::parse(name, side).ok()?);
        text = rest;
    }
    Some(points)
}

fn ending(result: &str) -> Option<Action> {
    let stone = match result.get(..2)? {
        "B+" => Stone::White,
        "W+" => Stone::Black,
        _ => return None,
    };
    match &result[2..] {
        "R" | "Resign" => Some(Action::Resign { stone }),
        "T" | "Time" => Some(Action::Timeout { stone }),
        _ => None,
    }
}

fn parse_point(value: &str) -> Option<Point> {
    let coordinate = |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match *value.trim().as_bytes() {
        [x, y] => Some(Point::new(coordinate(x)?, coordinate(y)?)),
        _ => None,
    }
}

/// Where one of the file's nodes has got to.
#[derive(Clone, Copy, Default)]
struct Cursor {
    draft: usize,
    node: usize,
    moves: usize,
    /// Whether a move or a fork has gone by, after which the set-up is fixed.
    started: bool,
}

struct Reader<'a> {
    source: Source<'a>,
    size: Size,
    /// The game, then one more for each position that is set up in the middle of it.
    drafts: Vec<Draft>,
    budget: &'a mut Budget,
}

impl Reader<'_> {
    fn read_nodes(&mut self, tree: &Tree) -> Result<(), Error> {
        self.drafts[0].reserve(tree.nodes.len());
        let mut cursors: Vec<Cursor> = Vec::with_capacity(tree.nodes.len());
        for raw in &tree.nodes {
            let properties = &tree.properties[raw.properties.clone()];
            let mut at = raw.parent.map_or_else(Cursor::default, |parent| cursors[parent]);
            let is_variation = raw.parent.is_some_and(|parent| tree.nodes[parent].children > 1);
            at.started |= is_variation;
            let before = at;
            self.set_up(&mut at, properties)?;

            // Notes belong to the node's move even if they come before it, except in the root.
            let is_action = |property: &Property| matches!(property.name(), "B" | "W" | ACTION);
            let first = properties.iter().position(is_action);
            let leading = first.filter(|_| raw.parent.is_some());
            if let Some(first) = leading {
                self.play(&mut at, &properties[first])?;
            } else if is_variation && raw.children == 0 && at.draft == before.draft {
                self.push(&mut at, None)?;
            }
            for (index, property) in properties.iter().enumerate() {
                match property {
                    _ if Some(index) == leading => {}
                    _ if is_action(property) => self.play(&mut at, property)?,
                    _ => self.note(at, property)?,
                }
            }
            cursors.push(at);
        }
        // A collection of problems has nothing but set-up positions under its root.
        let game = &self.drafts[0];
        if self.drafts.len() > 1 && game.last() == 0 && game.setup().starts_empty() {
            self.drafts.remove(0);
        }
        Ok(())
    }

    fn push(&mut self, at: &mut Cursor, action: Option<Action>) -> Result<(), Error> {
        self.budget.node()?;
        at.node = self.drafts[at.draft].add(at.node, action);
        at.moves += usize::from(matches!(action, Some(Action::Place { .. } | Action::Pass)));
        at.started = true;
        Ok(())
    }

    fn play(&mut self, at: &mut Cursor, property: &Property) -> Result<(), Error> {
        let size = self.size.side;
        let value = property.value;
        let stone = match property.name() {
            "B" => Stone::Black,
            "W" => Stone::White,
            _ => {
                let action =
                    Action::parse(value, size).map_err(|_| self.source.syntax(value, "an action"))?;
                return self.push(at, Some(action));
            }
        };
        // As Little Golem ends a game.
        if value.trim().eq_ignore_ascii_case("resign") {
            return self.push(at, Some(Action::Resign { stone }));
        }
        let point = if matches!(value.trim(), "" | "pass") { None } else { Some(self.point(value)?) };
        let point = point.filter(|&point| point != PASS || size > PASS.x);

        let draft = &mut self.drafts[at.draft];
        if draft.last() == 0 {
            draft.setup_mut().turn = stone;
        }
        if (stone == draft.setup().turn) != at.moves.is_multiple_of(2) {
            let cause = format!("{stone} moves out of turn, so a pass was put before it");
            draft.warn(Warning::at_move("out-of-turn", at.moves + 1, &cause));
            self.push(at, Some(Action::Pass))?;
        }
        self.push(at, Some(point.map_or(Action::Pass, |point| Action::Place { point })))
    }

    fn note(&mut self, at: Cursor, property: &Property) -> Result<(), Error> {
        let name = property.name();
        let value = property.value;
        let label = match value.split_once(':') {
            Some((point, text)) if name == "LB" => {
                Some(Label { point: self.point(point)?, text: unescape(text) })
            }
            _ => None,
        };
        let draft = &mut self.drafts[at.draft];
        if let Some(Label { point, text }) = label {
            self.budget.note()?;
            if point.x.max(point.y) < self.size.side {
                draft.add_label(at.node, point, text);
            }
        } else if name == "C" {
            draft.add_comment(at.node, &unescape(value));
        } else if name == IMPORTED {
            draft.set_imported(at.node, Imported::parse(value));
        } else if !(is_known(name) || (name == "RU" && value.parse::<Rule>().is_ok())) {
            self.budget.note()?;
            draft.add_property(at.node, name, value);
        }
        Ok(())
    }

    fn point(&self, value: &str) -> Result<Point, Error> {
        let point = parse_point(value)
            .ok_or_else(|| self.source.syntax(value, "a point of two letters, such as hh"))?;
        if point.x.max(point.y) < Board::MAX_SIZE { Ok(point) } else { Err(self.source.out_of_range(value)) }
    }
}
