//! The phrases in which people state a game's size, rule or result, or who is to move.

use super::{
    draft::{Size, rules_named},
    text::strip_word,
};
use crate::rules::{Board, Rule, Stone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fact {
    Size(u8),
    Rules(&'static [Rule]),
    Turn(Stone),
    /// "Can White win?", which gives White the move unless more is said.
    Question(Stone),
    /// As SGF writes it.
    Result(&'static str),
    /// The seat that a score such as `1-0` names as the winner, by the colour that it began with.
    Score(Stone),
    /// A resignation (`R`) or a loss on time (`T`) that names no colour.
    Ending(char),
    /// A player's name, for this colour.
    Name(Stone),
    /// A remark, or a size or a rule that cannot be played.
    Unread,
}

/// A fact, and the text after its phrase.
type Found<'a> = Option<(Fact, &'a str)>;

/// Lists of words, parted by `|`. A word comes before any that it starts with.
type Words = &'static str;

/// What stands between a key and its value.
const GAP: [char; 6] = [' ', '\t', '"', '\'', ':', '='];

/// Reads the phrase at the start of `text`. `before` is the text up to there.
pub(super) fn read<'a>(before: &str, text: &'a str) -> Found<'a> {
    size(before, text)
        .or_else(|| rule(before, text))
        .or_else(|| turn(text))
        .or_else(|| result(text))
        .or_else(|| ending(before, text))
}

/// The text after the first of these words that it starts with.
fn after(text: &str, words: Words) -> Option<&str> {
    let text = text.trim_start_matches(GAP);
    let is_letter = |c: char| c.is_ascii_alphanumeric();
    words.split('|').find_map(|word| {
        strip_word(text, word).filter(|rest| !word.ends_with(is_letter) || !rest.starts_with(is_letter))
    })
}

fn skip(text: &str, words: Words) -> &str {
    after(text, words).unwrap_or(text)
}

/// The value of a key that has a colon or an equals sign.
fn value(text: &str, keys: Words) -> Option<&str> {
    Some(
        after(text, keys)?
            .trim_start_matches([' ', '"', '\''])
            .strip_prefix([':', '='])?
            .trim_start_matches(GAP),
    )
}

pub(super) fn colour(text: &str) -> Option<(Stone, &str)> {
    let named = |stone, words| Some((stone, after(text, words)?));
    named(Stone::Black, "black|黑棋|黑方|黑子|黑").or_else(|| named(Stone::White, "white|白棋|白方|白子|白"))
}

fn digits(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(GAP);
    Some(text.split_at(text.bytes().take_while(u8::is_ascii_digit).count()))
        .filter(|(run, _)| !run.is_empty())
}

fn size<'a>(before: &str, text: &'a str) -> Found<'a> {
    let keyed = after(text, "board size|board_size|boardsize|size|棋盘大小|棋盘尺寸")
        .or_else(|| value(text, "board|width|height|棋盘"));
    let (width, rest) = digits(keyed.unwrap_or_else(|| skip(text, "board|棋盘")))?;
    let by = rest.trim_start_matches(' ').strip_prefix(['x', 'X', '×', '*']).and_then(digits);
    // In `9,7 X 10,6` the X labels a move.
    let is_label = |after: &str| {
        rest.starts_with(' ')
            && before.trim_end_matches([' ', ',']).ends_with(|c: char| c.is_ascii_digit())
            && after.trim_start_matches([' ', ',']).starts_with(|c: char| c.is_ascii_digit())
    };
    let by = by.filter(|(_, after)| !is_label(after));
    let (height, rest) = by.or_else(|| Some((width, after(rest, "路").or(keyed.and(Some(rest)))?)))?;
    // A fork is "4x3", and a picture "640x480".
    let is_side = |side: &str| side.parse().is_ok_and(|side| (Board::MIN_SIZE..100).contains(&side));
    let fact = Size::parse(width, height).map_or(Fact::Unread, |size| Fact::Size(size.side));
    (keyed.is_some() || (is_side(width) && is_side(height))).then(|| (fact, skip(rest, "board|棋盘")))
}

fn rule<'a>(before: &str, text: &'a str) -> Found<'a> {
    const KEYS: Words = "rules|ruleset|rule|规则";
    const PLAIN: Words = "renju|freestyle|free-style|连珠|連珠|有禁手|有禁|无禁手|无禁";
    // These are also a name and an everyday word, so they need a key or a clause of their own.
    const OTHERS: Words = "exact caro|caro exact|caro-exact|caro|standard";
    let named = |start: &'a str, rest: &'a str| {
        let rules = rules_named(&start[..start.len() - rest.len()]);
        Some((rules.map_or(Fact::Unread, Fact::Rules), skip(rest, KEYS)))
    };
    if let Some(name) = value(text, KEYS) {
        let word = || name.trim_start_matches(|c: char| c.is_alphanumeric() || c == '-');
        return named(name, after(name, PLAIN).or_else(|| after(name, OTHERS)).unwrap_or_else(word));
    }
    let name = skip(text, KEYS);
    if let Some(rest) = after(name, PLAIN) {
        return named(name, rest).filter(|_| !["not ", "non-", "不是"].iter().any(|no| before.ends_with(no)));
    }
    let rest = after(name, OTHERS)?;
    let is_alone = !before.trim_end_matches(' ').ends_with(|c: char| c.is_alphabetic() || c == ':')
        && !skip(rest, "gomoku").trim_start_matches(' ').starts_with(char::is_alphabetic);
    named(name, rest).filter(|_| is_alone || name.len() < text.len() || after(rest, KEYS).is_some())
}

fn turn(text: &str) -> Found<'_> {
    const KEYS: Words = "side to move|to move|to_move|tomove|to play|to_play|next player|next|turn";
    const TO_MOVE: Words = "to move|to play|to win|to go|is to move|is to play|s turn|’s turn|moves first|moves next|\
        plays first|plays next|plays and wins|first|next|先手|先行|先走|先下|先";
    if let Some((stone, rest)) = value(text, KEYS).or_else(|| after(text, "轮到|轮|该")).and_then(colour)
    {
        return Some((Fact::Turn(stone), skip(rest, "走棋|走了|下了|走|下|行棋|落子|了")));
    }
    if let Some((stone, rest)) = after(text, "can").and_then(colour) {
        return Some((Fact::Question(stone), after(rest, "win")?));
    }
    let (stone, rest) = colour(text)?;
    // With a point after them, these words are a label.
    let closing = after(rest, "s move|’s move|moves|plays|走|下").filter(|rest| {
        rest.trim_start_matches(' ').chars().next().is_none_or(|next| ".,;!?)}\n".contains(next))
    });
    let is_label = |rest: &&str| rest.trim_start().starts_with(|c: char| c.is_ascii_alphanumeric());
    let rest = after(rest, TO_MOVE).or(closing.filter(|rest| !is_label(rest)))?;
    Some((Fact::Turn(stone), skip(rest, "and win|必胜|胜")))
}

fn result(text: &str) -> Found<'_> {
    /// What follows a colour, and the result if that is Black or White.
    const ENDINGS: [(Words, [&str; 2]); 6] = [
        ("wins by resignation|won by resignation|中盘胜", ["B+R", "W+R"]),
        ("wins on time|won on time", ["B+T", "W+T"]),
        ("wins|won|获胜|胜利|胜|赢了|赢", ["B+", "W+"]),
        ("resigns|resigned|resign|认输|投子", ["W+R", "B+R"]),
        ("loses on time|lost on time|timed out|超时负|超时", ["W+T", "B+T"]),
        ("loses|lost|负|输了", ["W+", "B+"]),
    ];
    const SCORES: [(Words, Fact); 7] = [
        ("1-0|1–0", Fact::Score(Stone::Black)),
        ("0-1|0–1", Fact::Score(Stone::White)),
        ("1/2-1/2|1/2–1/2|½-½|½–½|0.5-0.5|和棋|平局", Fact::Result("0")),
        ("B+Resign|B+R", Fact::Result("B+R")),
        ("W+Resign|W+R", Fact::Result("W+R")),
        ("B+Time|B+T", Fact::Result("B+T")),
        ("W+Time|W+T", Fact::Result("W+T")),
    ];
    let keyed = value(text, "result|winner|结果|胜方");
    let text = keyed.unwrap_or(text);
    if let Some((stone, rest)) = colour(text) {
        let of = |results: [&'static str; 2]| Fact::Result(results[usize::from(stone == Stone::White)]);
        let ending = ENDINGS.iter().find_map(|&(words, results)| Some((of(results), after(rest, words)?)));
        return ending.or_else(|| keyed.map(|_| (of(["B+", "W+"]), rest)));
    }
    let score = SCORES.iter().find_map(|&(words, fact)| Some((fact, after(text, words)?)));
    score.filter(|(_, rest)| !rest.starts_with('-')).or_else(|| {
        let text = keyed?;
        let known = [("draw", "0"), ("B+", "B+"), ("W+", "W+")];
        let known = known.iter().find_map(|&(word, result)| Some((Fact::Result(result), after(text, word)?)));
        known.or_else(|| Some((Fact::Unread, text.trim_start_matches(char::is_alphanumeric))))
    })
}

/// `resign` in the place of a move, with or without its number. In a sentence it may mean anything.
fn ending<'a>(before: &str, text: &'a str) -> Found<'a> {
    const ENDINGS: [(Words, char); 2] = [
        ("resigns|resigned|resignation|resign|认输|投子|投了", 'R'),
        ("timeout|time out|timed out|lost on time|超时", 'T'),
    ];
    const PUNCTUATION: [char; 12] = [' ', '\t', '.', ',', ';', '!', '-', '—', '"', ')', ']', '}'];
    // In `8, 9. Resigns` the number is a coordinate.
    let numbered = digits(text)
        .filter(|_| !before.trim_end_matches(' ').ends_with(','))
        .and_then(|(_, rest)| rest.strip_prefix('.'));
    let text = numbered.unwrap_or(text);
    let (how, rest) = ENDINGS.iter().find_map(|&(words, how)| Some((how, after(text, words)?)))?;
    let is_edge = |beside: Option<char>| beside.is_none_or(|c| c == '\n' || c.is_numeric());
    let is_alone = is_edge(before.trim_end_matches(PUNCTUATION).chars().next_back())
        && is_edge(rest.trim_start_matches(PUNCTUATION).chars().next());
    is_alone.then_some((Fact::Ending(how), rest))
}
