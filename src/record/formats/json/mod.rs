//! Games and problem books as JSON. No schema is common, so the keys that programs use are looked for.

mod game;
mod item;

use game::{Game, Role, state};
use item::{Item, Numbers, Object, field};
use serde_json::{Deserializer, Value};

use crate::{
    record::{
        collection::Job,
        tree::{Error, Format, MAX_GAMES, Reading, Source, Warning},
        typed::{FROM_A_CORNER, Kind, Lists, coordinate, tokens},
    },
    rules::Board,
};

pub fn read(job: &mut Job) -> Result<(), Error> {
    let source = job.source;
    let mut values = parse(source)?;
    // An object on each line is an item of one list.
    if values.len() > 1 && values[0].is_object() {
        values = vec![Value::Array(values)];
    }
    let mut reader = Reader { job, games: Vec::new(), numbers: None, is_bare: values[0].is_array() };
    let found = values.iter().try_for_each(|value| reader.find(value, &[]));
    found.and_then(|()| reader.finish()).map_err(|error| {
        // The values are copies, so a fault is located by its text.
        let at = error.found().and_then(|found| source.0.find(found));
        source.relocate(error, &source.0[at.unwrap_or(0)..])
    })
}

/// One value, or one on each line, perhaps under a title. Bare lists of points are left to typed text.
fn parse(source: Source) -> Result<Vec<Value>, Error> {
    let mut lines = source.0.lines().map(str::trim_start);
    let first = lines.find(|line| line.starts_with(['{', '[']) || tokens(line).any(|token| token.is_point()));
    // Markdown closes its block with a fence.
    let text = source.0[source.offset(first.ok_or(Error::NotARecord)?)..].trim_end().trim_end_matches('`');
    let inner = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
    let has_key = inner.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let depth = text[..text.len() - inner.len()].matches('[').count();
    if !(has_key || (depth > 1 && inner.starts_with('"')) || depth > 2) {
        return Err(Error::NotARecord);
    }
    Deserializer::from_str(text).into_iter().collect::<Result<_, _>>().map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or(text);
        match line.get(error.column().saturating_sub(1)..) {
            _ if error.is_eof() => source.truncated(source.end(), "the JSON"),
            rest if has_key => source.syntax(rest.unwrap_or(line), "valid JSON"),
            _ => Error::NotARecord,
        }
    })
}

type Setting<'v> = (&'v String, &'v Value);

/// Every game goes through those around it, so their number is bounded.
fn settings(object: &Object) -> Vec<Setting<'_>> {
    const MOST: usize = 200;
    object.iter().filter(|(_, value)| value.is_string() || value.is_number()).take(MOST).collect()
}

struct Reader<'j, 'a, 'v> {
    job: &'j mut Job<'a>,
    /// Each with whether its points are numbers.
    games: Vec<(Lists<'v>, bool)>,
    numbers: Option<Numbers>,
    /// Whether the file is an array, with no key to say what it holds.
    is_bare: bool,
}

impl<'v> Reader<'_, '_, 'v> {
    /// Looks for games at any depth. `outer` has the settings of the object around them, which they share.
    fn find(&mut self, value: &'v Value, outer: &[Setting<'v>]) -> Result<(), Error> {
        if self.games.len() > MAX_GAMES {
            return Err(Error::TooLarge);
        }
        match value {
            Value::Array(values) if values.first().and_then(Item::read).is_some() => {
                let mut game = Game::default();
                game.add(self.job.source, value, Role::Moves)?;
                // `[["h8", "i9"], ["j10", "g7"]]` may be one game, by pairs of moves.
                if self.is_bare
                    && values.len() < 3
                    && values[0].is_string()
                    && game.lists.black.is_empty()
                    && game.lists.white.is_empty()
                {
                    return Err(Error::NotARecord);
                }
                self.add(game, &[], outer);
                Ok(())
            }
            Value::Array(values) => values.iter().try_for_each(|value| self.find(value, outer)),
            Value::Object(object) => {
                if let Some(game) = Game::of(self.job, object)? {
                    self.add(game, &settings(object), outer);
                    return Ok(());
                }
                let shared = settings(
                    field(object, &["defaultsettings"]).and_then(Value::as_object).unwrap_or(object),
                );
                // A list of points under a key that is not known may be anything, such as a winning line.
                let holds_games = |value: &&Value| value.get(0).and_then(Item::read).is_none();
                object.values().filter(holds_games).try_for_each(|value| self.find(value, &shared))
            }
            _ => Ok(()),
        }
    }

    /// The game's own settings come first, and win.
    fn add(&mut self, game: Game<'v>, own: &[Setting], outer: &[Setting]) {
        let Game { mut lists, numbers } = game;
        for (index, (key, value)) in own.iter().chain(outer).enumerate() {
            if !state(&mut lists, key, value) && index < own.len() {
                lists.warnings.push(Warning::skipped(&format!("{key}: {value}")));
            }
        }
        self.numbers = self.numbers.max(numbers);
        self.games.push((Lists { format: Format::Json, ..lists }, numbers.is_some()));
    }

    fn finish(self) -> Result<(), Error> {
        // A program counts from 0, and a game that opens on the centre that way confirms it.
        let opens_on_centre = |(lists, _): &(Lists, bool)| {
            let centre = coordinate(lists.size.map_or(Board::DEFAULT_SIZE, |size| size.side) / 2);
            lists.moves.first().is_some_and(|first| first.kind == Kind::Point(centre, centre))
        };
        let reading = match self.numbers {
            None => Reading::WithI,
            Some(Numbers::Named) if self.games.iter().all(opens_on_centre) => Reading::From0,
            Some(Numbers::Named) => self.job.either(&[Reading::From0, Reading::From1, Reading::From1RowsUp]),
            Some(Numbers::Bare) => self.job.either(&FROM_A_CORNER),
        };
        for (mut lists, has_numbers) in self.games {
            if has_numbers {
                lists.reading = reading;
            }
            let draft = lists.draft(self.job)?;
            self.job.add(draft)?;
        }
        Ok(())
    }
}
