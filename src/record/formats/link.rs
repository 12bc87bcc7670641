//! Share links: `#game=1&size=15&rule=renju&moves=h8i9+pass&n=3`.
//!
//! The count of actions comes last, so that a link which a chat app has cut short is noticed.

use std::str::FromStr;

use crate::{
    record::{
        collection::{Budget, Job},
        tree::{Draft, Error, Format, Size, Source, only},
    },
    rules::{self, Action, Game, Opening, Point, Setup, Stone, excerpt},
};

const PREFIX: &str = "#game=";
const VERSION: &str = "1";

pub fn write(game: &Game) -> String {
    let Setup { size, rule, opening, black, white, turn } = game.setup();
    let stones = |points: &[Point]| points.iter().map(|point| point.name(*size)).collect::<String>();
    let mut moves = String::new();
    for action in game.history() {
        let joins = matches!(action, Action::Place { .. }) && moves.ends_with(|c: char| c.is_ascii_digit());
        if !moves.is_empty() && !joins {
            moves.push('+');
        }
        moves.push_str(&action.word(*size));
    }
    let optional = [
        ("opening", if *opening == Opening::Free { String::new() } else { opening.to_string() }),
        ("black", stones(black)),
        ("white", stones(white)),
        ("turn", if *turn == Stone::Black { String::new() } else { turn.to_string() }),
        ("moves", moves),
    ];
    let given = optional.iter().filter(|(_, value)| !value.is_empty());
    let fields: String = given.map(|(key, value)| format!("&{key}={value}")).collect();
    format!("{PREFIX}{VERSION}&size={size}&rule={rule}{fields}&n={}", game.history().len())
}

pub fn read(job: &mut Job) -> Result<(), Error> {
    let source = job.source;
    for rest in source.0.split(PREFIX).skip(1) {
        let is_in_link = |c: char| c.is_ascii_alphanumeric() || "&=+-%;".contains(c);
        let link = Link { source, text: rest.split(|c| !is_in_link(c)).next().unwrap_or(rest) };
        let draft = link.draft(&mut job.budget)?;
        job.add(draft)?;
    }
    Ok(())
}

struct Link<'a> {
    source: Source<'a>,
    /// From the version on.
    text: &'a str,
}

impl Link<'_> {
    fn draft(&self, budget: &mut Budget) -> Result<Draft, Error> {
        let cut_off = || self.source.truncated(self.text, "a link");
        let (version, _) = self.text.split_once('&').ok_or_else(cut_off)?;
        if version != VERSION {
            return Err(Error::NewerVersion(excerpt(version)));
        }
        let count: usize = self.field("n").parse().map_err(|_| cut_off())?;
        let side = self.field("size");
        let size = Size::parse(side, side).ok_or_else(|| self.source.out_of_range(side))?;

        let mut draft = Draft::new(Format::Link, size, only(self.word("rule", "a rule")?));
        let setup = draft.setup_mut();
        setup.opening = self.word("opening", "an opening")?;
        setup.turn = self.word("turn", "a colour")?;
        setup.black = self.list("black", budget, |word| Point::parse(word, size.side))?;
        setup.white = self.list("white", budget, |word| Point::parse(word, size.side))?;
        let actions = self.list("moves", budget, |word| Action::parse(word, size.side))?;
        if actions.len() != count {
            return Err(cut_off());
        }
        draft.extend(actions);
        Ok(draft)
    }

    /// Empty if the link leaves it out. `;` ends the `&amp;` of a link copied from HTML.
    fn field(&self, key: &str) -> &str {
        let value = self.text.split(['&', ';']).find_map(|field| field.strip_prefix(key)?.strip_prefix('='));
        value.unwrap_or(&self.text[self.text.len()..])
    }

    fn word<T: FromStr + Default>(&self, key: &str, expected: &'static str) -> Result<T, Error> {
        match self.field(key) {
            "" => Ok(T::default()),
            word => word.parse().map_err(|_| self.source.syntax(word, expected)),
        }
    }

    fn list<T>(
        &self,
        key: &str,
        budget: &mut Budget,
        parse: impl Fn(&str) -> Result<T, rules::Error>,
    ) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        // Some apps escape the plus signs, or the spaces that they take them for.
        let parts =
            self.field(key).split('+').flat_map(|part| part.split("%2B")).flat_map(|part| part.split("%20"));
        for mut rest in parts {
            while !rest.is_empty() {
                let letters = rest.bytes().take_while(|byte| !byte.is_ascii_digit()).count();
                let (word, tail) =
                    rest.split_at(letters + rest[letters..].bytes().take_while(u8::is_ascii_digit).count());
                budget.node()?;
                items.push(parse(word).map_err(|error| match error {
                    rules::Error::OffBoard { .. } => self.source.out_of_range(word),
                    _ => self.source.syntax(word, "a move such as h8"),
                })?);
                rest = tail;
            }
        }
        Ok(items)
    }
}
