//! A game of version 2, with its study.

use std::{collections::BTreeMap, fmt::Write};

use serde::{Deserialize, Serialize};

use super::{ALWAYS, Facts};
use crate::{
    play::{Damaged, GameInPlay, notes},
    rules::{Game, Seat, Setup},
};

/// A game as the second release stored it.
#[derive(Debug, Deserialize)]
pub struct GameV2 {
    pub(super) id: String,
    pub(super) started: u64,
    pub(super) updated: u64,
    /// The latest last.
    pub(super) names: Vec<String>,
    pub(super) setup: Setup,
    pub(super) opponent: OldOpponent,
    pub(super) whole: bool,
    pub(super) draft: bool,
    pub(super) helped: Option<bool>,
    pub(super) play: Play,
}

#[derive(Debug, Deserialize)]
pub(super) struct OldOpponent {
    pub kind: String,
    pub seat: Option<Seat>,
    pub level: Option<u8>,
    pub name: Option<String>,
    pub result: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
pub(super) struct Play {
    pub moves: String,
    /// How many of them wait for redo.
    #[serde(default)]
    pub undone: usize,
    /// The lines that were undone and left.
    #[serde(default)]
    pub others: Vec<String>,
    pub control: Option<Control>,
    #[serde(default)]
    pub spent_ms: Vec<Option<f64>>,
    #[serde(default)]
    pub since_undo_ms: Vec<Option<f64>>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Control {
    pub initial_ms: f64,
    pub increment_ms: f64,
}

/// A study as either release stored it.
#[derive(Debug, Deserialize)]
pub struct OldStudy {
    sgf: String,
    /// The played lines that it had taken in. Version 1 had one, in `moves`.
    lines: Option<Vec<String>>,
    moves: Option<String>,
}

/// An old game in today's form.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-upgrade", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Upgraded {
    /// As it was.
    pub id: String,
    /// When it was last played, in milliseconds since 1970.
    pub updated: u64,
    /// Its [saved text](crate::play::SavedGame::text).
    pub text: String,
    /// The SGF that its study starts from, by name.
    #[cfg_attr(feature = "wasm-upgrade", tsify(type = "Record<string, string>"))]
    pub files: BTreeMap<String, String>,
    /// Its result as a line of the [log](crate::play::Log), or else empty.
    pub log: String,
}

impl GameV2 {
    /// `base` is the SGF that the study was made from, and so replaces.
    ///
    /// # Errors
    ///
    /// If it is damaged, or breaks the rules.
    pub fn upgrade(self, study: Option<OldStudy>, base: Option<&str>) -> Result<Upgraded, Damaged> {
        let Self { id, updated, .. } = &self;
        let mut facts = Facts::default();
        facts.set("play", &self.play.text(&self.setup).ok_or(Damaged("play"))?, *updated);
        facts.set("opponent", &self.opponent.text(), ALWAYS);
        facts.set("started", &self.started.to_string(), ALWAYS);
        facts.set("updated", &updated.to_string(), ALWAYS);
        for (name, time) in self.names.iter().zip(ALWAYS..) {
            facts.set("name", name, time);
        }
        let flags = [("whole", self.whole), ("helped", self.helped == Some(true)), ("kept", !self.draft)];
        for (key, _) in flags.into_iter().filter(|&(_, is_set)| is_set) {
            facts.set(key, "", ALWAYS);
        }
        for line in &self.play.others {
            let key = notes::key(&format!("/{}", line.replace(' ', "/")), notes::LEFT);
            facts.set(&key, "", ALWAYS);
            // The study has the lines that it took in, unless they were deleted there.
            if study.as_ref().is_some_and(|study| study.took_in(line)) {
                facts.unset(&key);
            }
        }
        let sgf = study.map(|study| study.sgf);
        for source in
            [base.filter(|&base| Some(base) != sgf.as_deref()), sgf.as_deref()].into_iter().flatten()
        {
            facts.set("source", &fingerprint(source), *updated);
        }

        let mut saved = facts.saved_as(id)?;
        // A record's id came from its SGF as it was opened, so either may know it again.
        if saved.is_record() {
            saved.add_origin(id);
            if let Some(sgf) = &sgf {
                saved.add_origin(&fingerprint(&as_written_now(sgf, self.setup.size)));
            }
        }
        Ok(Upgraded {
            id: id.clone(),
            updated: *updated,
            text: saved.text(),
            files: sgf.into_iter().map(|sgf| (fingerprint(&sgf), sgf)).collect(),
            log: saved.log_result("").unwrap_or_default(),
        })
    }
}

impl OldOpponent {
    fn text(&self) -> String {
        let Self { kind, name, result, .. } = self;
        let seat = self.seat.map_or("", Seat::as_str);
        match kind.as_str() {
            "computer" => format!("{kind}|{seat}|{}", self.level.unwrap_or(0)),
            "online" => format!("{kind}|{seat}|{}", name.as_deref().unwrap_or("")),
            "link" => format!("{kind}|{seat}"),
            "record" => format!("{kind}|{}", result.as_deref().unwrap_or("")),
            _ => kind.clone(),
        }
    }
}

impl Play {
    /// As [`GameInPlay::text`] writes it.
    pub fn text(&self, setup: &Setup) -> Option<String> {
        let mut in_play = GameInPlay::new(Game::from_notation(setup.clone(), &self.moves).ok()?, None);
        let end = in_play.length();
        let cursor = end.checked_sub(self.undone)?;
        in_play.seek(cursor);
        let mut text = in_play.text();
        let Some(Control { initial_ms, increment_ms }) = self.control else { return Some(text) };

        let at = |times: &[Option<f64>], step: usize| times.get(step).copied().flatten().unwrap_or(0.0);
        let running =
            |step: usize| step.checked_sub(cursor).map_or(0.0, |step| at(&self.since_undo_ms, step));
        let steps = (0..end).flat_map(|step| [at(&self.spent_ms, step), running(step)]);
        for ms in [initial_ms, increment_ms].into_iter().chain(steps).chain([0.0, at(&self.spent_ms, end)]) {
            let _ = write!(text, "|{}", ms.ceil() as i64);
        }
        Some(text)
    }
}

impl OldStudy {
    fn took_in(&self, line: &str) -> bool {
        self.lines.as_deref().unwrap_or(self.moves.as_slice()).iter().any(|taken| taken == line)
    }
}

/// The first release gave each of an opening's choices a node of its own, and left a pass empty.
fn as_written_now(sgf: &str, size: u8) -> String {
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'-'));
    let mut parts = sgf.split(";GKA");
    let mut written = parts.next().unwrap_or("").to_owned();
    let mut follows_choice = false;
    for part in parts {
        let value = part.strip_prefix('[').and_then(|part| part.split_once(']'));
        let choice = value.filter(|(word, _)| is_word(word) && written.ends_with(']'));
        written.push_str(match choice {
            None => ";GKA",
            Some(_) if follows_choice => "",
            Some(_) => "GKA",
        });
        written.push_str(part);
        follows_choice = choice.is_some_and(|(_, rest)| rest.is_empty());
    }
    if size < 20 { written.replace(";B[]", ";B[tt]").replace(";W[]", ";W[tt]") } else { written }
}

/// The name that `www/api/fingerprint.ts` gives a text.
fn fingerprint(text: &str) -> String {
    let hash = |prime: u32| {
        let hash =
            text.encode_utf16().fold(0x811c_9dc5, |hash, unit| (hash ^ u32::from(unit)).wrapping_mul(prime));
        let places = (0..=hash.checked_ilog(36).unwrap_or(0)).rev();
        places.filter_map(|place| char::from_digit(hash / 36_u32.pow(place) % 36, 36)).collect::<String>()
    };
    format!("{}-{}-{}", text.encode_utf16().count(), hash(0x0100_0193), hash(0x5bd1_e995))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_ride_on_the_node_before_them() {
        let old = "(;B[hh];GKA[add-two];GKA[white];W[](;GKA[black])(;B[aa];GKA[white]C[x];GKA[black]))";
        let new = "(;B[hh]GKA[add-two][white];W[tt](;GKA[black])(;B[aa]GKA[white]C[x]GKA[black]))";
        assert_eq!(as_written_now(old, 15), new);
        assert_eq!(as_written_now("(;B[])", 20), "(;B[])");
    }
}
