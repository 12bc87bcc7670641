//! PlayOK exports: tags as in chess's PGN, then a move list in which two seats take turns.

use crate::{
    play::GameResult,
    record::{
        collection::Job,
        tree::{Draft, Error, Format, Size, Source, Warning},
        typed::{Kind, Lists, Token, tokens},
    },
    rules::Rule,
};

/// The site plays exactly five, but its exports do not say so.
const RULES: &[Rule] = &[Rule::Standard, Rule::Freestyle, Rule::Caro];

#[derive(Default)]
struct Export<'a> {
    tags: Vec<(&'a str, &'a str)>,
    tokens: Vec<Token<'a>>,
}

fn tag(line: &str) -> Option<(&str, &str)> {
    // A spreadsheet quotes a line that has quotes, and pads it to its widest.
    let line = line.trim().trim_end_matches([',', ';', '\t', '"']).trim_start_matches('"');
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    Some((name, value.trim().trim_matches(['"', '“', '”']).trim()))
}

pub fn read(job: &mut Job) -> Result<(), Error> {
    each_game(job, job.source, &mut Job::add)
}

/// Reads `source`, which is the job's text or a link's.
pub fn each_game<'a>(
    job: &mut Job<'a>,
    source: Source,
    take: &mut dyn FnMut(&mut Job<'a>, Draft) -> Result<(), Error>,
) -> Result<(), Error> {
    let is_own = |line| tag(line).is_some_and(|(name, _)| matches!(name, "Event" | "Black" | "GameType"));
    if !source.0.contains('[') || !source.0.lines().any(is_own) {
        return Err(Error::NotARecord);
    }
    let mut export = Export::default();
    let mut offset = 0;
    for line in source.0.lines() {
        offset += line.len() + 1;
        if let Some(tag) = tag(line) {
            if !export.tokens.is_empty() {
                let draft = std::mem::take(&mut export).draft(job, source)?;
                take(job, draft)?;
                job.reached(offset);
            }
            job.budget.note()?;
            export.tags.push(tag);
        } else if !export.tags.is_empty() {
            if line.trim_start().starts_with('[') {
                return Err(source.truncated(line, "a tag"));
            }
            // Text between one game's score and the next game's tags is no move.
            if !export.has_score() || tokens(line).any(|token| token.is_point()) {
                for token in tokens(line) {
                    job.budget.note()?;
                    export.tokens.push(token);
                }
            }
        }
    }
    let draft = export.draft(job, source)?;
    take(job, draft)
}

impl Export<'_> {
    fn tag(&self, name: &str) -> &str {
        let found = self.tags.iter().find(|tag| tag.0 == name && !matches!(tag.1, "?" | "-"));
        found.map_or("", |tag| tag.1)
    }

    fn has_score(&self) -> bool {
        self.tokens.last().is_some_and(|token| matches!(token.kind, Kind::Score(_)))
    }

    fn draft(&self, job: &mut Job, source: Source) -> Result<Draft, Error> {
        let side = self.tag("GameType").split(',').nth(1);
        let size = side.map(|side| Size::parse(side, side).ok_or_else(|| source.out_of_range(side)));
        let lists = Lists::exported(source, self.tokens.clone(), Format::Playok)?;
        let mut draft = Lists { size: size.transpose()?, rules: RULES, ..lists }.draft(job)?;
        if !self.has_score() && !matches!(self.tag("Result"), "" | "*") {
            draft.warn(Warning::new("cut-short", "the moves stop before the score, so some may be missing"));
        }

        // The tags call the first seat Black, whichever stones it ends up with.
        let swapped = draft.has_swapped_seats();
        let (black, white) = if swapped { ("White", "Black") } else { ("Black", "White") };
        let info = draft.info_mut();
        info.black = self.tag(black).to_owned();
        info.white = self.tag(white).to_owned();
        info.event = self.tag("Event").to_owned();
        info.date = self.tag("Date").replace('.', "-");
        let result = match (self.tag("Result"), swapped) {
            ("1-0", false) | ("0-1", true) => Some(GameResult::Black),
            ("1-0", true) | ("0-1", false) => Some(GameResult::White),
            ("1/2-1/2", _) => Some(GameResult::Draw),
            _ => None,
        };
        info.result = result.map_or("", GameResult::as_sgf).to_owned();
        Ok(draft)
    }
}
