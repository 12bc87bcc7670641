//! The grammar of one game's moves: variations, numbering, labels, choices and passes.

use super::token::{Kind, Token, leave_out, recast};
use crate::{
    record::tree::{Error, LONGEST_LINE, Source},
    rules::{Action, Choice, Game, Opening, Point, Rule, Setup, Stone},
};

pub fn is_turn(token: &Token) -> bool {
    matches!(token.kind, Kind::Point(..) | Kind::Action(Action::Pass))
}

const fn is_dashes(token: &Token) -> bool {
    matches!(token.kind, Kind::Dashes)
}

const fn is_long_dash(token: &Token) -> bool {
    matches!(token.kind, Kind::LongDash)
}

/// Makes each token a move, a closing score, padding, or a word that has no place.
pub fn settle(source: Source, tokens: &mut [Token], is_playok: bool) -> Result<(), Error> {
    if tokens.iter().any(|token| matches!(token.kind, Kind::Open)) {
        leave_out_variations(tokens);
    }
    if tokens.iter().any(is_long_dash) && (is_playok || dashes_fill_pairs(tokens)) {
        recast(tokens, is_long_dash, Kind::Dashes);
    }
    if tokens.iter().any(Token::is_label) {
        settle_labels(source, tokens)?;
        settle_choices(tokens);
    }
    // Only PlayOK writes both dashes and choices, and it has no pass.
    let has_pass = !is_playok
        && tokens.iter().any(is_dashes)
        && (has_renju_or_swap1(tokens) || !tokens.iter().any(is_choice));
    let last_move = tokens.iter().rposition(|token| token.is_move() || is_dashes(token));
    let closing = tokens
        .iter()
        .rposition(|token| token.is_move() || matches!(token.kind, Kind::Dashes | Kind::Score(_)));
    let mut moves = 0;
    let mut turns = 0;
    let mut first_number = None;
    for (index, token) in tokens.iter_mut().enumerate() {
        turns += i32::from(token.is_move() || is_dashes(token));
        token.kind = match token.kind {
            // A number that counts neither moves nor pairs of them may be a point that lost its letter.
            Kind::Number(number) => {
                let first = *first_number.get_or_insert(i32::from(number != 0));
                let counts = [moves, moves / 2, turns / 2].map(|count| count + first).contains(&number);
                if counts && Some(index) < last_move { Kind::Filler } else { Kind::Word }
            }
            Kind::Dashes if has_pass => Kind::Action(Action::Pass),
            Kind::Dashes => Kind::Filler,
            Kind::Score(_) if Some(index) < closing => Kind::Word,
            Kind::Colour(_) | Kind::Sign(_) | Kind::Size(..) => Kind::Word,
            kind => kind,
        };
        moves += i32::from(is_turn(token));
    }
    Ok(())
}

/// Brackets hold a variation or a remark, unless all of the moves are in brackets.
fn leave_out_variations(tokens: &mut [Token]) {
    let mut depth = 0_usize;
    let mut is_outside = move |token: &Token| {
        depth = (depth + usize::from(token.kind == Kind::Open))
            .saturating_sub((token.kind == Kind::Close).into());
        depth == 0
    };
    let mut ends_group = is_outside;
    if tokens.iter().any(|token| is_outside(token) && token.is_point()) {
        let groups = tokens.split_inclusive_mut(|token| ends_group(token));
        let is_aside = |group: &&mut [Token]| {
            group.len() > 1 && group.iter().any(|token| token.is_move() || token.is_word())
        };
        groups.filter(is_aside).for_each(leave_out);
    }
}

/// Whether the turns are numbered in pairs, of which long dashes are part: `1. h8 i9 2. j10 — 3. g7`.
fn dashes_fill_pairs(tokens: &[Token]) -> bool {
    let words: Vec<_> = tokens.iter().filter(|token| is_long_dash(token) || !token.is_padding()).collect();
    let runs = words.split(|token| matches!(token.kind, Kind::Number(_) | Kind::Score(_)));
    let mut pairs = runs.filter(|run| !run.is_empty());
    pairs
        .clone()
        .rev()
        .enumerate()
        .all(|(from_end, pair)| pair.len() == 2 || (from_end, pair.len()) == (0, 1))
        && pairs.any(|pair| pair.len() == 2 && pair.iter().all(|token| token.is_point()))
}

/// Colours are labels if every move has one: before it, or after it in a way that no choice is written.
fn settle_labels(source: Source, tokens: &mut [Token]) -> Result<(), Error> {
    let words: Vec<_> =
        tokens.iter().filter(|token| token.is_label() || is_turn(token) || is_dashes(token)).collect();
    let is_before = words[0].is_label();
    let is_labelled =
        |pair: &[&Token]| matches!(pair, [a, b] if a.is_label() == is_before && b.is_label() != is_before);
    let may_be_choices = || {
        let after = source.0.get(source.offset_after(words[1].text)..).unwrap_or_default();
        let after = after.trim_start_matches([' ', '\t', ',', ';', '"']);
        let is_set_off = after.starts_with([')', ']']) || (after.starts_with('\n') && words.len() > 2);
        choice(words[1]).is_some() && !is_set_off
    };
    if !words.chunks(2).all(is_labelled) || may_be_choices() {
        if is_before {
            recast(tokens, |token| token.is_label(), Kind::Word);
        }
        return Ok(());
    }
    // Of X and O, the first to move is Black.
    let first = words[usize::from(!is_before)].kind;
    let black = if matches!(first, Kind::Sign(_)) { first } else { Kind::Colour(Stone::Black) };
    for (index, pair) in words.chunks(2).enumerate() {
        if (pair[usize::from(!is_before)].kind == black) != (index % 2 == 0) {
            return Err(source.syntax(pair[usize::from(is_before)].text, "Black and White to move in turn"));
        }
    }
    recast(tokens, |token| token.is_label(), Kind::Filler);
    Ok(())
}

/// `black` and `white` are choices in Renju's openings and Swap1, and once in Swap2, after three stones or five.
fn settle_choices(tokens: &mut [Token]) {
    let is_always_due = has_renju_or_swap1(tokens);
    let mut stones = 0;
    let mut has_chosen = false;
    for token in tokens {
        stones += usize::from(token.is_point());
        let is_due = is_always_due || (!has_chosen && matches!(stones, 3 | 5));
        if let Some(choice) = choice(token).filter(|_| is_due) {
            token.kind = Kind::Action(Action::Choose { choice });
            has_chosen = true;
        }
    }
}

fn choice(token: &Token) -> Option<Choice> {
    let is_named = |choice: &Choice| token.text.eq_ignore_ascii_case(choice.as_str());
    [Choice::Black, Choice::White]
        .into_iter()
        .find(is_named)
        .filter(|_| !token.is_word() && !token.is_padding())
}

fn is_choice(token: &Token) -> bool {
    matches!(token.kind, Kind::Action(Action::Choose { .. }))
}

/// Whether there is a word that only Renju's openings have, or a choice after one stone, as in Swap1.
fn has_renju_or_swap1(tokens: &[Token]) -> bool {
    let mut turns = tokens.iter().filter(|token| token.is_move() || token.is_label());
    let is_own = |token: &Token| {
        matches!(token.kind, Kind::Action(Action::Declare { .. }))
            || (token.is_point() && token.has_prefix("offer-"))
    };
    tokens.iter().any(is_own) || turns.nth(1).and_then(choice).is_some()
}

/// The actions of settled tokens, and the opening that they imply. Its first steps may be those of a Renju opening
/// and of Swap1, and then `may_be_renju` decides.
pub fn actions(
    tokens: &[Token],
    point: impl Fn(&Token) -> Option<Point>,
    may_be_renju: bool,
) -> (Vec<Action>, Opening) {
    let action = |token: &Token| match (point(token), token.kind) {
        (Some(point), _) if token.has_prefix("foul-") => Some(Action::Foul { point }),
        (Some(point), _) if token.has_prefix("offer-") => Some(Action::Offer { point }),
        (Some(point), _) => Some(Action::Place { point }),
        (_, Kind::Action(action)) => Some(action),
        _ => None,
    };
    // A longer list has met an illegal move by then, and is cut there.
    let mut actions = Vec::with_capacity(tokens.len().min(LONGEST_LINE));
    actions.extend(tokens.iter().filter_map(action).take(LONGEST_LINE));
    let opening = if has_renju_or_swap1(tokens) {
        let (renju, legal) = renju_opening(&actions);
        if is_swap1(&actions) && !(may_be_renju && legal == actions.len()) { Opening::Swap1 } else { renju }
    } else if tokens.iter().any(is_choice) {
        // A fourth stone shows the choice that PlayOK does not write.
        if matches!(actions.get(3), Some(Action::Place { .. } | Action::Foul { .. })) {
            actions.insert(3, Action::Choose { choice: Choice::AddTwo });
        }
        Opening::Swap2
    } else {
        Opening::Free
    };
    (actions, opening)
}

/// Whether a choice follows the first stone, and no other step of an opening comes later.
fn is_swap1(actions: &[Action]) -> bool {
    let is_step = |action: &Action| {
        matches!(action, Action::Choose { .. } | Action::Declare { .. } | Action::Offer { .. })
    };
    matches!(actions, [_, Action::Choose { .. }, rest @ ..] if !rest.iter().any(is_step))
}

/// The first of Renju's openings that allows the most of these actions, and how many that is.
fn renju_opening(actions: &[Action]) -> (Opening, usize) {
    let legal = |opening: &Opening| {
        let game = Game::new(Setup { opening: *opening, ..Setup::new(15, Rule::Renju) });
        game.map_or(0, |mut game| actions.iter().take_while(|&&action| game.play(action).is_ok()).count())
    };
    let openings = Opening::ALL.iter().copied().filter(|opening| opening.is_renju());
    openings
        .rev()
        .map(|opening| (opening, legal(&opening)))
        .max_by_key(|&(_, legal)| legal)
        .unwrap_or_default()
}
