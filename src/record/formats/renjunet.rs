//! RenjuNet's XML: tables of rules, players and tournaments, then games that refer to them by id.

use std::collections::BTreeMap;

use quick_xml::events::BytesStart;

use crate::{
    play::GameResult,
    record::{
        collection::Job,
        text::xml::{Xml, attributes},
        tree::{
            Draft, Error, Fifths, Format, RENJU_FIRST, Size, Warning, only, rules_named, unify_line_ends,
        },
        typed::{Kind, Token, tokens},
    },
    rules::{Action, Rule},
};

pub fn read(job: &mut Job) -> Result<(), Error> {
    let text = job.source.0;
    let Some(start) = text.find('<').filter(|&start| !text[..start].contains('[')) else {
        return Err(Error::NotARecord);
    };
    let root = ["<?xml", "<!--", "<database", "<game"].iter().any(|mark| text[start..].starts_with(mark));
    if !root || !text.contains("<move") {
        return Err(Error::NotARecord);
    }
    let tables = Tables::read(Xml::new(job.source))?;
    let mut xml = Xml::new(job.source);
    while let Some(element) = xml.next()? {
        if element.name().0 == "game" {
            let [moves, info] = xml.children(["move", "info"])?;
            let mut draft = tables.game(job, &element, &moves)?;
            draft.add_comment(0, &unify_line_ends(info.trim().to_owned()));
            job.add(draft)?;
            job.reached(xml.offset());
        }
    }
    Ok(())
}

/// The attributes that games need from each table, by the name of its rows.
const COLUMNS: [(&str, [&str; 4]); 3] = [
    ("rule", ["id", "name", "category", ""]),
    ("player", ["id", "name", "surname", "native_name"]),
    ("tournament", ["id", "name", "start", "year"]),
];

/// Every table's rows, under keys such as `player 12`.
struct Tables(BTreeMap<String, Vec<String>>);

impl Tables {
    fn read(mut xml: Xml) -> Result<Self, Error> {
        let mut rows = BTreeMap::new();
        while let Some(element) = xml.next()? {
            if let Some((table, columns)) = COLUMNS.iter().find(|(table, _)| *table == element.name().0) {
                let [id, values @ ..] = attributes(&element, *columns);
                rows.insert(format!("{table} {id}"), values.map(String::from).into());
            } else if element.name().0 == "game" && !rows.is_empty() {
                // The games are nearly all of the file, and come after the tables if any does.
                break;
            }
        }
        Ok(Self(rows))
    }

    /// Empty where the table has no such row.
    fn row(&self, table: &str, id: &str) -> [&str; 3] {
        let row = self.0.get(&format!("{table} {id}"));
        [0, 1, 2].map(|column| row.map_or("", |row| &row[column]))
    }

    /// A slip in one game must not refuse all the others, so it only cuts that game short.
    fn game(&self, job: &mut Job, element: &BytesStart, moves: &str) -> Result<Draft, Error> {
        let [rule, tournament, black, white, score, alt, swap] =
            attributes(element, ["rule", "tournament", "black", "white", "bresult", "alt", "swap"]);
        let [rule, category, _] = self.row("rule", &rule);
        let rules = rules(rule, category);
        let opening = Fifths::opening_named(rule);
        let words = tokens(moves).filter(|token| token.kind != Kind::Filler);
        let words = words.map(|token| job.budget.node().map(|()| token)).collect::<Result<Vec<_>, _>>()?;
        // Renju has one board, so there a point beyond it is a slip.
        let size = Size::assume(words.iter().map(Token::reach).max().unwrap_or(0), Format::Rif, job.hints);
        let size = if rules == only(Rule::Renju) { Size::stated(15) } else { size };

        let mut draft = Draft::new(Format::Rif, size, rules);
        for word in words {
            match (word.point(size.side), word.kind) {
                (Some(point), _) => draft.extend([Action::Place { point }]),
                (_, Kind::Dashes | Kind::Action(Action::Pass)) => draft.extend([Action::Pass]),
                _ => {
                    draft.warn(Warning::skipped(word.text));
                    break;
                }
            }
        }
        let offers = tokens(&alt).filter_map(|word| word.point(size.side)).collect();
        draft.fifths = Some(Fifths { opening, offers, swaps: Fifths::swaps(&swap) });

        let players = [black, white].map(|id| self.row("player", &id));
        draft.keywords = players.map(|[.., native]| native).join("\n").trim().to_owned();
        let info = draft.info_mut();
        [info.black, info.white] = players.map(|[name, surname, native]| match (name, surname) {
            ("", "") => native.to_owned(),
            _ => [name, surname].join(" ").trim().to_owned(),
        });
        let [event, start, year] = self.row("tournament", &tournament);
        let date = if start.is_empty() || start.starts_with("0000") { year } else { start };
        [info.event, info.date] = [event, date].map(str::to_owned);
        let result = match &*score {
            "1" | "1.0" => Some(GameResult::Black),
            "0" | "0.0" => Some(GameResult::White),
            "0.5" | "0,5" => Some(GameResult::Draw),
            _ => None,
        };
        info.result = result.map_or("", GameResult::as_sgf).to_owned();
        Ok(draft)
    }
}

/// The database has Renju, under the names of its openings, and Gomoku, which is played to exactly five.
fn rules(name: &str, category: &str) -> &'static [Rule] {
    match rules_named(name) {
        _ if name.to_ascii_lowercase().contains("gomoku") => &[Rule::Standard, Rule::Freestyle],
        _ if category == "1" => only(Rule::Renju),
        named => named.unwrap_or(RENJU_FIRST),
    }
}
