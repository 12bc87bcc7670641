//! Remarks with no brackets in a numbered list, whose numbers tell how many of the points are moves.

use super::{before_link, offers_alternative, points_back};
use crate::record::{
    Error,
    error::Source,
    moves::{self, SHORTEST_GAME},
    text::{is_among, lines},
    tokens::{Kind, MOST_STONES, Token, slip, tokens},
};

/// Far more than a game with a paragraph on each move has.
const MOST_WORDS: usize = 100 * MOST_STONES;
/// Words that start a sentence of their own, as the `was` of `h7 was better` does not.
const OPENERS: &str = "i it a an the and but now here what only";
/// Words that may be all of a remark, and so may start or end one.
const VERDICTS: &str = "good bad nice great strong weak forced mistake blunder oops block move";

#[derive(Clone, Copy)]
struct Word<'a> {
    token: Token<'a>,
    /// The text between this and the word before it on its line, if there is one.
    gap: Option<&'a str>,
}

/// A move number, and all up to the next.
struct Entry<'w, 'a> {
    number: Word<'a>,
    words: &'w [Word<'a>],
    /// Where in `words` the turns are that come before any remark, on the number's own line.
    turns: Vec<usize>,
    next: Option<Word<'a>>,
}

/// The `1` that starts a list on this line.
pub(super) fn start(line: &str) -> Option<&str> {
    let mut before_point = tokens(before_link(line)).take_while(|token| !token.is_point());
    let one = before_point.find(|token| token.kind == Kind::Number(1))?;
    let rest = &line[Source(line).offset(one.text) + one.text.len()..];
    let first = tokens(rest).find(|token| token.is_word() && !matches!(token.kind, Kind::Color(_)))?;
    first.is_point().then_some(one.text)
}

/// The remarks in a list, or an error where one cannot be told from the moves after it.
pub(super) fn remarks<'a>(source: Source<'a>, list: &'a str) -> Result<Vec<&'a str>, Error> {
    let words = words(list);
    let entries = entries(source, &words);
    let unclear = |word: &Word| source.syntax(word.token.text, "a move such as h8, or a remark in brackets");
    let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return Ok(Vec::new()) };
    if first.is_stone_list() || entries.iter().all(|entry| !entry.has_remark()) {
        return Ok(Vec::new());
    }
    let Some(model) = model(source, &entries) else {
        let goes_on = (0..words.len()).any(|index| number_at(&words, index) == Some(2));
        let doubt = entries.iter().find(|entry| entry.has_point_after(entry.turns.len()));
        let doubt = doubt.and_then(Entry::first_word).filter(|_| goes_on && first.turns.len() <= 2);
        return doubt.map_or(Ok(Vec::new()), |word| Err(unclear(word)));
    };
    let full = model.turns.len();
    if entries.iter().any(|entry| !entry.has_remark() && entry.turns.len() > full) {
        return Ok(Vec::new());
    }

    // In `2. j8 - h7 was better`, only the dash tells h7 from a move.
    let sure =
        |entry: &Entry| if entry.is_parted() && !model.is_parted() { 1 } else { entry.turns.len().min(full) };
    let mut found = Vec::new();
    for entry in &entries {
        let (Some(word), Some(next)) = (entry.first_word(), entry.next) else { continue };
        if sure(entry) < full {
            return Err(unclear(word));
        }
        let before_next = &source.0[..source.offset(next.token.text)];
        let end = if next.gap.is_none() { before_next.rfind('\n') } else { None };
        found.push(&source.0[entry.end_of_turn(source, full)..end.unwrap_or(before_next.len())]);
    }

    let follows_remark =
        last.number.gap.is_some() && entries.iter().nth_back(1).is_some_and(Entry::has_remark);
    let mut kept = sure(last);
    let Some(word) = last.first_word().filter(|_| kept > 0) else {
        // A number that comes twice shows that the first was part of a remark.
        let repeated = last.words.iter().find(|word| matches!(word.token.kind, Kind::Number(_)));
        return repeated.filter(|_| follows_remark).map_or(Ok(found), |word| Err(unclear(word)));
    };
    let has_alternative =
        last.has_point_after(kept) || offers_alternative(&source.0[last.end_of_turn(source, kept)..]);
    if found.is_empty() && !has_alternative && moves_on_last_line(&entries) >= SHORTEST_GAME {
        // These stand out in a sentence, which needs no warning.
        return Ok(found);
    }
    // No number follows to show that a pair is whole.
    if !last.is_set_off_after(kept) {
        if follows_remark {
            return Err(unclear(word));
        }
        kept = 1;
    }
    let rest = &source.0[last.end_of_turn(source, kept)..source.offset(list) + list.len()];
    let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
    if lines(below).map(before_link).any(moves::is_list) {
        return Err(unclear(word));
    }
    found.push(closing_remark(before_link(line), last.has_point_after(kept)));
    Ok(found)
}

/// The entry that best shows whether the numbers count moves or pairs.
fn model<'e, 'w, 'a>(source: Source, entries: &'e [Entry<'w, 'a>]) -> Option<&'e Entry<'w, 'a>> {
    let clear = || entries.iter().filter(|entry| entry.shows_numbering(source));
    clear().find(|entry| !entry.has_remark()).or_else(|| clear().rev().max_by_key(|entry| entry.turns.len()))
}

/// A score beside the last remark is the game's. So is a phrase, which is blank by now, unless the remark
/// has a point: `if h7 Black wins`.
fn closing_remark(rest: &str, has_point: bool) -> &str {
    let score = |token: Option<Token>| {
        let text = token.filter(|token| token.kind == Kind::Score)?.text;
        Some((Source(rest).offset(text), text.len()))
    };
    let start = score(tokens(rest).next()).map_or(0, |(start, length)| start + length);
    let end = score(tokens(rest).last()).map_or(rest.len(), |(start, _)| start);
    let remark = &rest[start..end.max(start)];
    if has_point { remark } else { remark.trim_matches([' ', ',', ';', '.']) }
}

fn moves_on_last_line(entries: &[Entry]) -> usize {
    let start = entries.iter().rposition(|entry| entry.number.gap.is_none()).unwrap_or(0);
    entries[start..].iter().map(|entry| entry.turns.len()).sum()
}

/// The words outside brackets and links.
fn words(list: &str) -> Vec<Word<'_>> {
    let (mut words, mut depth) = (Vec::new(), 0_usize);
    for line in lines(list).map(before_link) {
        let mut end = None;
        for token in tokens(line) {
            match token.kind {
                Kind::OpenBracket => depth += 1,
                Kind::CloseBracket => depth = depth.saturating_sub(1),
                _ if words.len() == MOST_WORDS => return Vec::new(),
                _ if depth == 0 && token.is_word() => {
                    let start = Source(line).offset(token.text);
                    words.push(Word { token, gap: end.map(|end| &line[end..start]) });
                    end = Some(start + token.text.len());
                }
                _ => {}
            }
        }
    }
    words
}

/// The number here, if a turn follows it, as none does in `3 in a row`.
fn number_at(words: &[Word], index: usize) -> Option<usize> {
    let Kind::Number(number) = words[index].token.kind else { return None };
    (is_turn_or_label(words, index + 1) && words[index + 1].gap.is_some()).then_some(number)
}

/// Not a colour or a dash that starts a remark.
fn is_turn_or_label(words: &[Word], index: usize) -> bool {
    let leads_words = words.get(index + 1).is_some_and(|next| next.gap.is_some() && next.is_unknown());
    words.get(index).is_some_and(|word| {
        word.token.is_move() || (matches!(word.token.kind, Kind::Color(_) | Kind::Dashes) && !leads_words)
    })
}

/// The entries, for as long as the numbers count up. The last has only the rest of its line.
fn entries<'w, 'a>(source: Source, mut rest: &'w [Word<'a>]) -> Vec<Entry<'w, 'a>> {
    let has_labels = rest.get(1).is_some_and(Word::is_colour);
    let mut entries: Vec<Entry> = Vec::new();
    while let [number, words @ ..] = rest {
        let line = words.iter().take_while(|word| word.gap.is_some()).count();
        let played = (0..line).take_while(|&index| is_turn_or_label(words, index));
        let turns = played.filter(|&index| !(has_labels && words[index].is_colour())).collect();
        let has_own_line =
            number.gap.is_none() && entries.last().is_some_and(|last| last.number.gap.is_none());
        let next = next_number(source, words, entries.len() + 2, has_own_line)
            .filter(|_| entries.len() < MOST_STONES);
        let own = &words[..next.unwrap_or(line)];
        entries.push(Entry { number: *number, words: own, turns, next: next.map(|index| words[index]) });
        rest = next.map_or(&[], |index| &words[index..]);
    }
    entries
}

/// Where the list goes on. After a remark on the same line, a number may be the remark's: `threatens 3. k8`.
fn next_number(source: Source, words: &[Word], wanted: usize, has_own_line: bool) -> Option<usize> {
    let mut numbers = (0..words.len()).filter_map(|index| Some((index, number_at(words, index)?)));
    let (first, number) = numbers.clone().next()?;
    let Some(remark) = words[..first].iter().position(Word::is_unknown) else {
        return (number == wanted).then_some(first);
    };
    let on_new_line = numbers.find(|&(index, _)| words[index].gap.is_none());
    if let Some((index, _)) = on_new_line.filter(|&(_, number)| number == wanted) {
        return Some(index);
    }
    let before = source.0[..source.offset(words[first].token.text)].trim_end();
    let has_ended = before.ends_with(['.', '!', ';'])
        || before.rsplit(' ').next().is_some_and(|word| is_among(word.trim_end_matches(','), VERDICTS));
    let has_point = words[remark..first].iter().any(|word| word.token.is_point());
    (number == wanted && has_ended && !has_point && !has_own_line).then_some(first)
}

impl Word<'_> {
    fn is_unknown(&self) -> bool {
        self.token.kind == Kind::Unknown
    }

    const fn is_colour(&self) -> bool {
        matches!(self.token.kind, Kind::Color(_))
    }

    fn follows_punctuation(&self) -> bool {
        self.gap.is_some_and(|gap| gap.contains([',', ';', ':', '.', '-', '–', '—', '#', '/', '<', '←']))
    }
}

impl<'a> Entry<'_, 'a> {
    /// The first word that no list of moves has.
    fn first_word(&self) -> Option<&Word<'a>> {
        self.words.iter().find(|word| word.is_unknown())
    }

    fn has_remark(&self) -> bool {
        self.first_word().is_some()
    }

    fn after(&self, turns: usize) -> &[Word<'a>] {
        &self.words[self.turns[..turns].last().map_or(0, |last| last + 1)..]
    }

    fn has_point_after(&self, turns: usize) -> bool {
        self.after(turns).iter().any(|word| word.token.is_point())
    }

    fn end_of_turn(&self, source: Source, turn: usize) -> usize {
        let text = self.words[self.turns[turn - 1]].token.text;
        source.offset(text) + text.len()
    }

    /// Whether the last of these turns is plainly no part of what follows it.
    fn is_set_off_after(&self, turns: usize) -> bool {
        let [word, more @ ..] = self.after(turns) else { return true };
        let text = word.token.text;
        let opens =
            word.is_colour() || points_back(text) || is_among(text, OPENERS) || is_among(text, VERDICTS);
        word.gap.is_none()
            || word.follows_punctuation()
            || matches!(word.token.kind, Kind::Score | Kind::Dashes)
            || (opens && !more.first().is_some_and(|next| next.token.is_point()))
    }

    /// Whether punctuation stands between the first two turns.
    fn is_parted(&self) -> bool {
        self.turns.len() > 1 && self.words[self.turns[0] + 1].follows_punctuation()
    }

    /// Whether this leaves no doubt that the numbers count moves, or that they count pairs.
    fn shows_numbering(&self, source: Source) -> bool {
        let turns = self.turns.len();
        let remark = self.first_word().zip(self.words.last());
        let has_slip = remark
            .is_some_and(|(first, last)| slip(source.span(first.token.text, last.token.text)).is_some());
        !self.has_point_after(turns)
            && ((turns == 1 && self.next.is_some() && !has_slip)
                || (turns == 2 && self.is_set_off_after(turns)))
    }

    /// As in `1. Black: h8 j9`.
    fn is_stone_list(&self) -> bool {
        let mut words = self.words.iter().filter(|word| !is_among(word.token.text, "and 和"));
        words.next().is_some_and(Word::is_colour)
            && words.nth(1).is_some_and(|second| second.token.is_point())
    }
}
