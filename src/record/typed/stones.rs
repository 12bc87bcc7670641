//! Positions as lists of stones: `H8,J9/I9`, `{H8J9}{I9}`, or `Black: h8 j9` and `White: i9`.

use super::{
    lines::SHORTEST_GAME,
    lists::Lists,
    moves::Row,
    token::{Kind, Token, count_points},
};
use crate::{
    record::{
        collection::Job,
        tree::{MOST_STONES, RENJU_FIRST, Reading, Source, Warning},
    },
    rules::Stone,
};

/// `None` if the rows are no lists of stones.
pub fn positions<'a>(job: &mut Job, rows: &[Row<'_, 'a>], has_pairs: bool) -> Option<Vec<Lists<'a>>> {
    let source = job.source;
    let with_points = || rows.iter().filter(|row| count_points(row) > 0);
    // Of several lines, each must have more than the pair of moves that a slash may also part.
    let least = if with_points().nth(1).is_some() { SHORTEST_GAME } else { 1 };
    let slashed = || {
        with_points().map(|row| around_slash(source, row).filter(|_| count_points(row) >= least)).collect()
    };
    let unlabelled = if has_pairs { None } else { in_braces(source, rows).or_else(slashed) };
    unlabelled.filter(|all| !all.is_empty()).or_else(|| labelled(job, rows, has_pairs))
}

/// Quintet's `H8,J9/I9`.
fn around_slash<'a>(source: Source, row: Row<'_, 'a>) -> Option<Lists<'a>> {
    let first = row.iter().find(|token| token.is_point())?;
    let line = source.0[source.offset(first.text)..].lines().next()?;
    let (left, _) = line.split_once('/').filter(|(_, right)| !right.contains('/'))?;
    let words = row.iter().filter(|token| !token.is_word() && !token.is_padding());
    let (black, white): (Vec<Token>, Vec<_>) =
        words.partition(|token| source.offset(token.text) < source.offset_after(left));
    // Without quintet's commas, a slash at the end is only punctuation.
    let are_lists = !white.is_empty() || (left.contains(',') && line.trim_end().ends_with('/'));
    (are_lists && black.iter().all(Token::is_point) && white.first().is_none_or(Token::is_point)).then(|| {
        let white = white.into_iter().take_while(Token::is_point).collect();
        Lists { black, white, rules: RENJU_FIRST, ..Lists::default() }
    })
}

/// Renjutool's `moves{black}{white}`.
fn in_braces<'a>(source: Source, rows: &[Row<'_, 'a>]) -> Option<Vec<Lists<'a>>> {
    let (moves, rest) = source.0.split_once('{')?;
    let (black, rest) = rest.split_once('}')?;
    let (white, _) = rest.trim_start().strip_prefix('{')?.split_once('}')?;
    let [moves, black, white] = [moves, black, white].map(|part| {
        let range = source.offset(part)..source.offset_after(part);
        let points = rows.iter().copied().flatten().filter(|token| token.is_point());
        points.filter(|token| range.contains(&source.offset(token.text))).copied().collect()
    });
    Some(vec![Lists { moves, black, white, rules: RENJU_FIRST, ..Lists::default() }])
}

/// Two lists for each position, each after its colour, its sign, or both.
fn labelled<'a>(job: &mut Job, rows: &[Row<'_, 'a>], has_pairs: bool) -> Option<Vec<Lists<'a>>> {
    let mut lists = Vec::<Vec<Token>>::new();
    let mut is_open = false;
    for &token in rows.iter().copied().flatten() {
        let has_begun = !lists.is_empty();
        let last = lists.last_mut().filter(|_| is_open);
        match (token.kind, last) {
            (Kind::Sign(_), Some(list)) if matches!(list[..], [Token { kind: Kind::Colour(_), .. }]) => {
                list.push(token);
            }
            (Kind::Colour(_) | Kind::Sign(_), _) => {
                lists.push(vec![token]);
                is_open = true;
            }
            (Kind::Point(..), Some(list)) if list.len() <= MOST_STONES => list.push(token),
            // Colours after moves are choices or labels.
            (Kind::Point(..), None) if has_begun => {}
            (Kind::Point(..) | Kind::Action(_), _) => return None,
            // What follows `Moves:` is no more of the stones.
            (Kind::Filler, Some(list)) if token.has_prefix("move") => is_open = count_points(list) == 0,
            _ => {}
        }
    }
    if lists.len() > 2 {
        lists.retain(|list| count_points(list) > 0);
    }
    // Games that are listed after their winners share points. Two lists with colons only have a slip.
    let may_overlap =
        lists.len() == 2 && job.source.0[job.source.offset_after(lists[0][0].text)..].starts_with(':');
    let is_position = |pair: &[Vec<Token>]| match pair {
        [one, other] => {
            let is_shared =
                |token: &Token| token.is_point() && other.iter().any(|own| own.kind == token.kind);
            is_black(one) != is_black(other) && (may_overlap || !one.iter().any(is_shared))
        }
        _ => false,
    };
    if !lists.iter().any(|list| count_points(list) > 1) || !lists.chunks(2).all(is_position) {
        return None;
    }
    Some(lists.chunks(2).map(|pair| position(job, pair, has_pairs)).collect())
}

fn is_black(list: &[Token]) -> bool {
    matches!(list[0].kind, Kind::Colour(Stone::Black) | Kind::Sign(Stone::Black))
}

fn position<'a>(job: &mut Job, pair: &[Vec<Token<'a>>], has_pairs: bool) -> Lists<'a> {
    let first_black = usize::from(!is_black(&pair[0]));
    let mut lists =
        Lists { black: pair[first_black].clone(), white: pair[1 - first_black].clone(), ..Lists::default() };
    let is_turned = match pair[0][0].kind {
        // The readings are taken up by the coordinates, so this doubt stays whichever is picked.
        Kind::Sign(_) if has_pairs => {
            let doubt = "X or O may be Black; the one with more stones was taken, or else X";
            lists.warnings.push(Warning::new("ambiguous", doubt));
            lists.white.len() > lists.black.len()
        }
        Kind::Sign(_) => job.either(&[Reading::XBlack, Reading::OBlack]) == Reading::OBlack,
        _ => false,
    };
    if is_turned {
        std::mem::swap(&mut lists.black, &mut lists.white);
    }
    lists
}
