//! One game's lists and settings.

use serde_json::Value;

use super::item::{Item, Numbers, Object, field, integer, stone};
use crate::{
    play::GameResult,
    record::{
        collection::Job,
        tree::{Error, Format, RENJU_FIRST, Source, Warning},
        typed::{Header, Kind, Lists, Token, diagram, plain_key, tokens},
    },
    rules::{Action, Stone},
};

const MOVES: &[&str] = &["moves", "history", "movehistory", "movelist", "steps"];
const EXPECTED: &str = "a move such as \"h8\", [7, 7] or {\"x\": 7, \"y\": 7}";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Moves,
    /// Set-up stones, each with its owner or else in turn.
    Stones,
    StonesOf(Stone),
}

#[derive(Default)]
pub struct Game<'v> {
    pub lists: Lists<'v>,
    pub numbers: Option<Numbers>,
}

impl<'v> Game<'v> {
    /// `None` if the object has no moves, stones or board of its own.
    pub fn of(job: &mut Job, object: &'v Object) -> Result<Option<Self>, Error> {
        let mut game = Self::default();
        let own = |stone, names| (Role::StonesOf(stone), field(object, names).filter(|value| is_list(value)));
        let parts = [
            (Role::Stones, field(object, &["stones", "setup"])),
            own(Stone::Black, &["blackstones"]),
            own(Stone::White, &["whitestones"]),
            own(Stone::Black, &["black"]),
            own(Stone::White, &["white"]),
            (Role::Moves, field(object, MOVES)),
        ];
        for (role, value) in parts {
            value
                .filter(|value| value.is_array() || value.is_string())
                .map_or(Ok(()), |value| game.add(job.source, value, role))?;
        }
        if field(object, &["blackstones", "whitestones", "mode"]).is_some() {
            game.lists.rules = RENJU_FIRST;
        }
        if game.lists.tokens().next().is_some() {
            return Ok(Some(game));
        }
        let Some(rows) = field(object, &["board", "grid"]).and_then(board) else { return Ok(None) };
        Ok(diagram::positions(job, &rows)?.into_iter().next().map(|mut lists| {
            lists.moves.clear();
            Self { lists, numbers: None }
        }))
    }

    pub fn add(&mut self, source: Source, value: &'v Value, role: Role) -> Result<(), Error> {
        let items: Vec<_> = match value {
            Value::String(text) => {
                let lists = Lists::exported(source, tokens(text).collect(), Format::Json)?;
                self.lists.warnings.extend(lists.warnings);
                let moves = lists.moves.into_iter().filter(Token::is_move);
                moves.map(|token| Item { token, owner: None, numbers: None }).collect()
            }
            _ => {
                let item =
                    |value| Item::read(value).ok_or_else(|| source.syntax(&value.to_string(), EXPECTED));
                value.as_array().into_iter().flatten().map(item).collect::<Result<_, _>>()?
            }
        };
        let Some(first) = items.first() else { return Ok(()) };
        let is_new = self.lists.tokens().next().is_none();
        let has_numbers = if is_new { first.numbers.is_some() } else { self.numbers.is_some() };
        if let Some(odd) =
            items.iter().find(|item| item.token.is_point() && item.numbers.is_some() != has_numbers)
        {
            return Err(source.syntax(odd.token.text, "every point of a game to be written in one way"));
        }
        self.numbers = self.numbers.max(items.iter().filter_map(|item| item.numbers).max());

        // Renjutool's older books give each stone its colour, in no order. Other owners must take turns.
        let is_coded = first.owner.is_some() && first.token.text.contains(',');
        let has_owners = items.iter().all(|item| item.owner.is_some());
        let take_turns =
            items.windows(2).all(|pair| pair[0].owner.is_none() || pair[0].owner != pair[1].owner);
        if role == Role::Moves && !is_coded && take_turns {
            self.lists.turn = first.owner.filter(|_| has_owners);
            self.lists.moves = items.iter().map(|item| item.token).collect();
            return Ok(());
        }
        if role == Role::Moves && !is_coded {
            self.lists.warnings.push(Warning::new(
                "ambiguous",
                "the players do not take turns, so the moves were read as a position",
            ));
        }
        for (item, in_turn) in items.iter().zip([Stone::Black, Stone::White].into_iter().cycle()) {
            let owner = if let Role::StonesOf(stone) = role { stone } else { item.owner.unwrap_or(in_turn) };
            match (item.token.kind, owner) {
                (Kind::Action(Action::Pass), _) => {}
                (Kind::Action(_), _) => return Err(source.syntax(item.token.text, "a point such as h8")),
                (_, Stone::Black) => self.lists.black.push(item.token),
                (_, Stone::White) => self.lists.white.push(item.token),
            }
        }
        Ok(())
    }
}

/// The rows of a board given as arrays of cells, or as strings.
fn board(value: &Value) -> Option<Vec<diagram::Row<'static>>> {
    let cell = |value: &Value| match value {
        Value::Null => Some(None),
        Value::String(text) if text.trim().is_empty() => Some(None),
        Value::String(text) if text.chars().count() == 1 => diagram::sign(text.chars().next()?),
        Value::String(_) => Some(Some(Kind::Colour(stone(value)?))),
        _ => diagram::value(integer(value)?),
    };
    let row = |value: &Value| {
        let cells = match value {
            Value::String(text) => {
                text.chars().filter(|&c| c != ' ').map(diagram::sign).collect::<Option<_>>()
            }
            _ => value.as_array()?.iter().map(cell).collect(),
        };
        Some(diagram::Row { text: "board", label: None, cells: cells? })
    };
    let rows: Vec<_> = value.as_array()?.iter().map(row).collect::<Option<_>>()?;
    (rows.len() <= rows.first()?.cells.len()).then_some(rows)
}

/// Takes a setting. `false` if its key is known and its value cannot hold.
pub fn state(lists: &mut Lists, key: &str, value: &Value) -> bool {
    let text = match value {
        Value::String(text) if !text.is_empty() => text.clone(),
        Value::Number(number) => integer(value).map_or_else(|| number.to_string(), |whole| whole.to_string()),
        _ => return true,
    };
    let header = match (plain_key(key).as_str(), stone(value)) {
        ("side" | "turn" | "currentplayer" | "tomove" | "nextplayer", Some(stone)) => {
            Some(Header::Turn(stone))
        }
        ("winner", Some(stone)) => Some(Header::Result(GameResult::with_winner(Some(stone)).as_sgf())),
        // As a number, this is a count or a program's own code.
        ("turn" | "winner" | "result" | "next", _) if value.is_number() => None,
        ("width" | "height", _) => Header::new("size", &text),
        _ => Header::new(key, &text).filter(|header| !matches!(header, Header::Name(..)) || !is_list(value)),
    };
    // In a finished game, programs leave the turn with either side.
    header.is_none_or(|header| {
        lists.state(header) || (matches!(header, Header::Turn(_)) && !lists.moves.is_empty())
    })
}

fn is_list(value: &Value) -> bool {
    value.is_array()
        || value.as_str().is_some_and(|text| tokens(text).all(|token| token.is_point() || token.is_padding()))
}
