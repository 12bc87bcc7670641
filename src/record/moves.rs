//! Move lists such as `h8 i9`, `1. H8，2. I9` or `h8i9`, alone or in a gomocalc link.

use super::{
    Error, Format, Hints, MAX_NODES, Warning,
    draft::{ANY_RULE, Budget, Draft},
    error::Source,
    tokens::{self, Kind, Token, tokens},
};
use crate::rules::{Action, Game};

pub(super) fn write(game: &Game) -> Result<String, Error> {
    if !game.setup().starts_empty() {
        Err(Error::Unrepresentable("set-up stones, or White moving first"))
    } else if game.history().is_empty() {
        Err(Error::Unrepresentable("a game with no moves"))
    } else {
        Ok(game.notation())
    }
}

/// The tokens of one game, and the text around them that was passed over.
#[derive(Default)]
struct List<'a> {
    tokens: Vec<Token<'a>>,
    skipped: Option<&'a str>,
}

pub(super) fn read(source: Source, hints: &Hints) -> Result<Vec<Draft>, Error> {
    let mut budget = Budget::default();
    let mut lists = vec![List::default()];
    // Prose after some moves: a footer, the next game's title, or a mistake.
    let mut prose = None;
    for line in source.0.lines().filter(|line| !is_comment(line)) {
        let line = moves_part(line);
        let count = Count::of(line);
        let last = lists.len() - 1;
        let list = &mut lists[last];
        if count.is_prose() || (list.tokens.is_empty() && count.moves == 0) {
            if !list.tokens.is_empty() {
                prose = prose.or(Some(line));
            } else if count.moves > 0 {
                list.skipped = Some(line);
            }
            continue;
        }
        if count.moves > 0 && begins_another(&list.tokens, line, count.moves) {
            budget.game()?;
            lists.push(List::default());
            prose = None;
        } else if let Some(prose) = prose.filter(|_| count.moves > 0) {
            let word = tokens(prose).find(|token| token.kind == Kind::Unknown);
            return Err(source.syntax(word.map_or(prose, |word| word.text), "a move such as h8"));
        }
        let last = lists.len() - 1;
        for token in tokens(line) {
            budget.node()?;
            lists[last].tokens.push(token);
        }
    }
    let last = lists.len() - 1;
    lists[last].skipped = prose.or(lists[last].skipped);
    if lists[0].tokens.is_empty() {
        return Err(Error::NotARecord);
    }

    let draft = |List { tokens, skipped }: List| {
        let size = tokens::assume_size(&tokens, Format::Moves, hints);
        let mut draft = tokens::draft(source, &tokens, Format::Moves, size, ANY_RULE)?;
        if let Some(text) = skipped.or_else(|| stray_number(&tokens)) {
            draft.warn(Warning::skipped(text));
        }
        Ok(draft)
    };
    lists.into_iter().map(draft).collect()
}

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with('#') && !line.starts_with("#/")) || line.starts_with("//")
}

/// Whether a line holds moves and nothing else.
pub(super) fn is_list(line: &str) -> bool {
    let count = Count::of(moves_part(line));
    count.moves > 0 && count.unknown == 0
}

/// A line without the address of a gomocalc link, or a lead-in such as `Moves:`.
fn moves_part(line: &str) -> &str {
    if let Some((_, route)) = line.split_once("#/") {
        return route.split([' ', '?']).next().unwrap_or(route);
    }
    match line.split_once(':') {
        Some((lead, rest)) if Count::of(lead).is_prose() && Count::of(rest).is_several_moves() => rest,
        _ => line,
    }
}

#[derive(Default)]
struct Count {
    moves: usize,
    unknown: usize,
}

impl Count {
    fn of(line: &str) -> Self {
        let mut count = Self::default();
        for token in tokens(line).take(MAX_NODES) {
            count.moves += usize::from(matches!(token.kind, Kind::Point(..) | Kind::Action(_)));
            count.unknown += usize::from(token.kind == Kind::Unknown);
        }
        count
    }

    /// Whether this is a title or a remark, rather than moves with a slip among them.
    const fn is_prose(&self) -> bool {
        self.unknown > 0 && self.unknown >= self.moves
    }

    const fn is_several_moves(&self) -> bool {
        self.moves > 1 && self.unknown == 0
    }
}

/// A new game starts the numbering again, or is a line of its own that opens as the last game did.
fn begins_another(game: &[Token], line: &str, moves: usize) -> bool {
    let (Some(first), Some(next)) = (game.first(), tokens(line).next()) else { return false };
    first.kind == next.kind && (next.kind == Kind::Number(1) || (next.is_point() && moves >= 3))
}

/// A number that counts neither moves nor pairs of moves, and so may be a point that lost its letter.
fn stray_number<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let (mut moves, mut turns) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Number(number) => {
                let counts = [moves + 1, moves / 2 + 1, turns / 2 + 1].contains(&number);
                if !counts || index + 1 == tokens.len() {
                    return Some(token.text);
                }
            }
            Kind::Point(..) | Kind::Action(Action::Pass) => (moves, turns) = (moves + 1, turns + 1),
            _ => turns += 1,
        }
    }
    None
}
