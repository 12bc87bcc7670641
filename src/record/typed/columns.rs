//! Telling when the letters of the columns may skip `i`.

use super::{
    lists::{COLUMN_I, Lists},
    token::{Kind, Token},
};
use crate::{
    record::tree::Reading,
    rules::{Board, Game},
};

const USUAL: u8 = Board::DEFAULT_SIZE;
/// So many stones on each side of an empty column seldom happen.
const CROWD: usize = 3;

/// Both readings, the likelier first, if no point has an `i` and the points suggest that none could.
pub fn readings(games: &[Lists], hinted_size: Option<u8>) -> Option<[Reading; 2]> {
    let count = |game: &Lists, column: i8| {
        game.tokens().filter(|token| matches!(token.kind, Kind::Point(own, _) if own == column)).count()
    };
    if games.iter().any(|game| count(game, COLUMN_I) > 0) {
        return None;
    }
    // The last column is then `p`, on a board that nothing else shows to be larger.
    let overhangs = |game: &Lists| {
        let opens_on_centre =
            game.tokens().find(|token| token.is_point()).is_some_and(|first| first.kind == Kind::Point(8, 8));
        let is_usual =
            game.size.map(|size| size.side).or(hinted_size).map_or(opens_on_centre, |side| side == USUAL);
        is_usual
            && count(game, USUAL as i8 + 1) > 0
            && game.tokens().all(|token| matches!(token.kind, Kind::Point(..=16, ..=15)) || !token.is_point())
    };
    let beside = |game: &Lists| count(game, COLUMN_I - 1).min(count(game, COLUMN_I + 1));
    let gains_five = |game: &Lists| {
        ends_in_five(&game.moves, Reading::WithoutI) && !ends_in_five(&game.moves, Reading::WithI)
    };
    if games.iter().any(|game| overhangs(game) || (beside(game) > 0 && gains_five(game))) {
        Some([Reading::WithoutI, Reading::WithI])
    } else {
        games.iter().any(|game| beside(game) >= CROWD).then_some([Reading::WithI, Reading::WithoutI])
    }
}

fn ends_in_five(moves: &[Token], reading: Reading) -> bool {
    let lists = Lists { reading, ..Lists::default() };
    let mut game = Game::default();
    let mut points = moves.iter().filter_map(|token| lists.point(token, USUAL));
    points.all(|point| game.place(point).is_ok()) && game.check_win().is_some()
}
