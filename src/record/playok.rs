//! PlayOK exports: tags as in chess's PGN, then a move list in which two seats take turns.

use super::{
    Error, Format, Hints, Warning,
    draft::{Budget, Draft, Size},
    error::Source,
    tokens::{Kind, Token, tokens},
    turns,
};
use crate::rules::{Action, Choice, Rule};

/// The site plays exactly five, but its exports do not say so.
const RULES: &[Rule] = &[Rule::Standard, Rule::Freestyle, Rule::Caro];

#[derive(Default)]
struct Export<'a> {
    tags: Vec<(&'a str, &'a str)>,
    tokens: Vec<Token<'a>>,
}

pub(super) fn is_in(text: &str) -> bool {
    text.lines().any(|line| tag(line).is_some_and(|(name, _)| matches!(name, "Event" | "Black" | "GameType")))
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    Some((name, value.trim().trim_matches(['"', '“', '”']).trim()))
}

pub(super) fn read(source: Source, hints: &Hints) -> Result<Vec<Draft>, Error> {
    let (mut exports, mut budget) = (Vec::<Export>::new(), Budget::default());
    for line in source.0.lines() {
        if let Some(tag) = tag(line) {
            if exports.last().is_none_or(|export| !export.tokens.is_empty()) {
                budget.game()?;
                exports.push(Export::default());
            }
            exports.last_mut().into_iter().for_each(|export| export.tags.push(tag));
        } else if let Some(export) = exports.last_mut() {
            if line.trim_start().starts_with('[') {
                return Err(source.truncated(line, "a tag"));
            }
            // Text between one game's score and the next game's tags is no move.
            if !export.has_score() || tokens(line).any(|token| token.is_point()) {
                for token in tokens(line) {
                    budget.node()?;
                    export.tokens.push(token);
                }
            }
        }
    }
    exports.iter().map(|export| export.draft(source, hints)).collect()
}

impl Export<'_> {
    fn tag(&self, name: &str) -> &str {
        let found = self.tags.iter().find(|tag| tag.0 == name && !matches!(tag.1, "?" | "-"));
        found.map_or("", |tag| tag.1)
    }

    fn has_score(&self) -> bool {
        self.tokens.last().is_some_and(|token| token.kind == Kind::Score)
    }

    fn draft(&self, source: Source, hints: &Hints) -> Result<Draft, Error> {
        let (words, variation) = turns::main_line(&self.tokens, Format::Playok);
        let size = match self.tag("GameType").split(',').nth(1) {
            Some(side) => Size::parse(side, side).ok_or_else(|| source.out_of_range(side))?,
            None => turns::assume_size(&words, Format::Playok, hints),
        };
        let mut draft = turns::draft(source, &words, Format::Playok, size, RULES)?;
        variation.into_iter().for_each(|warning| draft.warn(warning));
        if !self.has_score() && !matches!(self.tag("Result"), "" | "*") {
            draft.warn(Warning::new("cut-short", "the moves stop before the score, so some may be missing"));
        }

        // The tags call the first seat Black, whichever stones it ends up with.
        let choices = draft.record.nodes.iter().filter_map(|node| match node.action {
            Some(Action::Choose { choice }) => Some(choice),
            _ => None,
        });
        let swapped =
            matches!(choices.collect::<Vec<_>>()[..], [Choice::Black] | [Choice::AddTwo, Choice::White]);
        let (black, white) = if swapped { ("White", "Black") } else { ("Black", "White") };
        let info = &mut draft.record.info;
        info.black = self.tag(black).to_owned();
        info.white = self.tag(white).to_owned();
        info.event = self.tag("Event").to_owned();
        info.date = self.tag("Date").replace('.', "-");
        info.result = match (self.tag("Result"), swapped) {
            ("1-0", false) | ("0-1", true) => "B+",
            ("1-0", true) | ("0-1", false) => "W+",
            ("1/2-1/2", _) => "0",
            _ => "",
        }
        .to_owned();
        Ok(draft)
    }
}
