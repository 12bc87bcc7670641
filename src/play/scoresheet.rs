//! Who had which colour, and who won, by name.

use serde::Serialize;

use super::GameResult;
use crate::rules::{BySeat, Game, Seat, Stone};

/// The people in a game. Rooms and tournaments know them by seat and records by colour, and a swap sets the two
/// apart, so whatever names a player asks here. A name that is not known is empty.
///
/// ```
/// use gomoku::{play::Scoresheet, rules::{BySeat, Game, Opening, Setup}};
///
/// let setup = Setup { opening: Opening::Swap, ..Setup::default() };
/// let game = Game::from_notation(setup, "h8 h9 j10 black resign-white")?;
/// let sheet = Scoresheet::new(&game, BySeat { first: "Ann", second: "Gus" }, None);
/// assert_eq!([sheet.black, sheet.white, sheet.winner], ["Gus", "Ann", "Gus"]);
/// # Ok::<(), gomoku::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Scoresheet<'a> {
    /// Who began the game.
    pub first: &'a str,
    /// Who did not.
    pub second: &'a str,
    /// Who holds the black stones, after any swap.
    pub black: &'a str,
    /// Who holds the white ones.
    pub white: &'a str,
    /// Who won, if anybody has.
    pub winner: &'a str,
    /// The winner's seat.
    #[serde(skip)]
    pub winning_seat: Option<Seat>,
    /// Which colour won, once the game is over.
    #[serde(skip)]
    pub result: Option<GameResult>,
}

impl<'a> Scoresheet<'a> {
    /// From the names by seat. A `ruling`, such as an organiser's, stands above what the board shows.
    pub fn new(game: &Game, names: BySeat<&'a str>, ruling: Option<GameResult>) -> Self {
        let colors = game.phase().colors;
        let result = ruling.or_else(|| game.check_win().map(GameResult::from));
        let winning_seat = result.and_then(GameResult::winner).map(|stone| colors.seat_of(stone));
        Self {
            first: names.first,
            second: names.second,
            black: names[colors.seat_of(Stone::Black)],
            white: names[colors.seat_of(Stone::White)],
            winner: winning_seat.map_or("", |seat| names[seat]),
            winning_seat,
            result,
        }
    }

    /// From the names by colour, as a record has them.
    pub fn by_color(game: &Game, black: &'a str, white: &'a str, ruling: Option<GameResult>) -> Self {
        let colors = game.phase().colors;
        Self::new(
            game,
            BySeat::from_fn(|seat| if colors.of(seat) == Stone::Black { black } else { white }),
            ruling,
        )
    }
}
