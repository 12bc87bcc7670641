//! Move lists: where one game ends and the next begins.

use super::{
    lines::SHORTEST_GAME,
    lists::Lists,
    token::{Kind, Token, count_points},
    turns,
};
use crate::record::{
    collection::Job,
    tree::{Error, MOST_STONES, Reading, Source, Warning},
};

/// The tokens of a line that a list may draw on.
pub type Row<'r, 'a> = &'r [Token<'a>];

/// `h8`, where most games open.
const CENTRE: Kind = Kind::Point(8, 8);

/// `pairs` is how pairs of numbers count, if the points are such.
pub fn games<'a>(
    job: &mut Job,
    rows: &[Row<'_, 'a>],
    pairs: Option<Reading>,
) -> Result<Vec<Lists<'a>>, Error> {
    let Some(start) = rows.iter().position(|row| row.iter().any(Token::is_move)) else {
        return Ok(Vec::new());
    };
    // A label may stand on the line above its move.
    let start = start - usize::from(start > 0 && rows[start - 1].iter().any(Token::is_label));
    let has_titles = pairs.is_none() && is_title(&rows[start..]);
    let rows = &rows[start + usize::from(has_titles)..];
    let has_winners = rows.len() > 1
        && rows.iter().all(|row| follows_winner(row))
        && rows.iter().any(|row| !row[0].is_word());

    let mut games = Vec::new();
    let mut end = 0;
    for group in groups(rows) {
        end += group.len();
        let ends_in_title = has_titles && group.len() > 1 && is_title(&rows[end - 1..]);
        let group = &group[..group.len() - usize::from(ends_in_title)];
        let are_separate = has_winners
            || pairs == Some(Reading::FromCentre)
            || (pairs.is_none()
                && group.len() > 1
                && group.iter().all(|row| could_be_game(row))
                && (group.iter().map(|row| count_points(row)).sum::<usize>() > MOST_STONES
                    || job.either(&[Reading::OneGame, Reading::GamePerLine]) == Reading::GamePerLine));
        for rows in group.chunks(if are_separate { 1 } else { group.len() }) {
            let mut game = Lists { moves: rows.concat(), ..Lists::default() };
            if let Some(result) = winner(&game.moves[0]).filter(|_| has_winners) {
                game.info.result = result.to_owned();
                game.moves[0].kind = Kind::Filler;
            }
            if pairs.is_none() && starts_with_code(job.source, &game.moves) {
                game.moves[0].kind = Kind::Word;
            }
            game.warnings.extend(first_gap(job.source, &game.moves).map(Warning::skipped));
            turns::settle(job.source, &mut game.moves, false)?;
            if game.moves.iter().any(Token::is_move) {
                games.push(game);
            }
        }
    }
    Ok(games)
}

/// A new game starts the numbering again, or is a line of several moves that opens as the last game did.
fn groups<'g, 'r, 'a>(mut rows: &'g [Row<'r, 'a>]) -> impl Iterator<Item = &'g [Row<'r, 'a>]> {
    std::iter::from_fn(move || {
        let is_numbered = starts_numbering(rows.first()?);
        let opening = first_point(rows[0]);
        let starts_game = |pair: &[Row]| {
            // Both moves of a pair may have its number.
            let is_reply = || starts_numbering(pair[0]) && count_points(pair[0]) == 1;
            (is_numbered && starts_numbering(pair[1]) && !is_reply())
                || (count_points(pair[1]) >= SHORTEST_GAME && first_point(pair[1]) == opening)
        };
        rows.split_off(..rows.windows(2).position(starts_game).map_or(rows.len(), |last| last + 1))
    })
}

fn first_word(row: Row) -> Option<Kind> {
    row.iter().find(|token| !token.is_padding()).map(|token| token.kind)
}

fn first_point(row: Row) -> Option<Kind> {
    row.iter().find(|token| token.is_point()).map(|token| token.kind)
}

fn starts_numbering(row: Row) -> bool {
    matches!(first_word(row), Some(Kind::Number(1)))
}

fn could_be_game(row: Row) -> bool {
    matches!(first_word(row), Some(Kind::Point(..))) && count_points(row) >= SHORTEST_GAME
}

/// Whether the first line is a title such as `D4` or `v1.2`, which the next line shows to be no move.
fn is_title(rows: &[Row]) -> bool {
    let [first, next, ..] = rows else { return false };
    let has_more = first.iter().any(|token| token.is_word() || token.number().is_some());
    first[0].is_point()
        && count_points(first) == 1
        && (starts_numbering(next) || (first[0].kind != CENTRE && (has_more || count_points(next) > 1)))
}

/// Whether the first point is set off from the moves, as an opening's code is in `D4: h8 h9` or `D4 1. h8`.
fn starts_with_code(source: Source, moves: Row) -> bool {
    let mut rest = moves[1..].iter().filter(|token| !token.is_padding());
    let (Some(next), Some(last)) = (rest.next(), moves.last()) else { return false };
    let is_set_off = || {
        let gap = &source.0[source.offset_after(moves[0].text)..source.offset(next.text)];
        gap.contains([':', '=', '-', '–', '—', '|', '\t'])
            && !gap.contains('\n')
            && !source.span(next.text, last.text).contains(gap)
            && (next.kind == CENTRE || count_points(moves) > SHORTEST_GAME)
    };
    moves[0].is_point()
        && moves[0].kind != CENTRE
        && (next.number() == Some(1) || (next.is_point() && is_set_off()))
}

/// The first `?` or `...` that may stand for a move. `h8?` is a judgement, and `1... i9` may number a reply.
fn first_gap<'a>(source: Source<'a>, moves: Row) -> Option<&'a str> {
    let mut end = source.0[..source.offset(moves[0].text)].rfind('\n').map_or(0, |line| line + 1);
    let mut last = Kind::Open;
    let mut is_reply = false;
    for token in moves {
        let gap = source.0.get(end..source.offset(token.text)).unwrap_or_default();
        let gap = if matches!(last, Kind::Open | Kind::Number(_)) {
            gap
        } else {
            gap.trim_start_matches(['?', '!'])
        };
        let is_numbering = is_reply && matches!(last, Kind::Number(_)) && token.is_move();
        let is_mark = |part: &&str| {
            (part.contains('?') || (!is_numbering && (part.contains("..") || part.contains('…'))))
                && !part.contains(char::is_alphanumeric)
        };
        // A word has its own warning.
        if !gap.trim_ascii().is_empty()
            && last != Kind::Word
            && let Some(mark) = gap.lines().find(is_mark)
        {
            return Some(mark.trim());
        }
        is_reply ^= turns::is_turn(token) || token.kind == Kind::Dashes;
        last = token.kind;
        end = source.offset_after(token.text);
    }
    None
}

/// Whether a line is one word and then a game, as in `white h8 i9 j10`.
fn follows_winner(row: Row) -> bool {
    (row[0].is_word() || winner(&row[0]).is_some())
        && could_be_game(&row[1..])
        && !row[1..].iter().any(Token::is_label)
}

fn winner(token: &Token) -> Option<&'static str> {
    token.result().or_else(|| token.text.eq_ignore_ascii_case("unknown").then_some(""))
}
