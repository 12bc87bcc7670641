use super::{Board, Error, Foul, NearMiss, Outcome, Point, Reason, Rule, Setup, Stone, five, fouls};

/// Stones, a rule and the side to move: all that the next move depends on.
///
/// A position has no history, so it knows nothing of openings, or of how a
/// game ended. [`Game`](super::Game) adds those.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    rule: Rule,
    turn: Stone,
}

impl Position {
    /// The position that `setup` starts from; its opening plays no part.
    ///
    /// ```
    /// # use gomoku::rules::{Point, Position, Setup, Stone};
    /// let h8 = Point::parse("h8", 15)?;
    /// let position = Position::new(&Setup { black: vec![h8], turn: Stone::White, ..Setup::default() })?;
    /// assert_eq!(position.board().get(h8), Some(Stone::Black));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadSize`] or [`Error::BadSetupStone`].
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut board = Board::empty(setup.size)?;
        for (stone, points) in [(Stone::Black, &setup.black), (Stone::White, &setup.white)] {
            for &point in points {
                board.check_vacant(point).map_err(|_| Error::BadSetupStone(point))?;
                board.set(point, Some(stone));
            }
        }
        Ok(Self { board, rule: setup.rule, turn: setup.turn })
    }

    /// A set-up that starts from this position.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Setup};
    /// let game = Game::from_notation(Setup::default(), "h8 i9 j10")?;
    /// let from_here = Game::new(game.position().to_setup())?;
    /// assert_eq!(from_here.position(), game.position());
    /// assert!(from_here.history().is_empty());
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn to_setup(&self) -> Setup {
        Setup {
            black: self.board.stones(Stone::Black).collect(),
            white: self.board.stones(Stone::White).collect(),
            turn: self.turn,
            ..Setup::new(self.size(), self.rule)
        }
    }

    /// The stones.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The number of points along a side.
    pub const fn size(&self) -> u8 {
        self.board.size()
    }

    /// The rule in force.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The colour of the next stone.
    pub const fn turn(&self) -> Stone {
        self.turn
    }

    /// Checks that the side to move may play on `point`.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`], [`Error::Occupied`], [`Error::Forbidden`] or [`Error::TooComplex`].
    pub fn check(&self, point: Point) -> Result<(), Error> {
        self.board.check_vacant(point)?;
        self.foul(point, &mut 0)?.map_or(Ok(()), |foul| Err(Error::Forbidden(foul)))
    }

    /// The points that the side to move may play on.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Setup};
    /// let game = Game::from_notation(Setup::default(), "h8 i9")?;
    /// assert_eq!(game.position().legal_points().count(), 15 * 15 - 2);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.board.points().filter(|&point| self.check(point).is_ok())
    }

    /// The empty points that the rule forbids to the side to move.
    ///
    /// ```
    /// # use gomoku::rules::{Foul, Game, Point, Rule, Setup};
    /// let game = Game::from_notation(Setup::new(15, Rule::Renju), "f8 a1 g8 a3 h9 a5 h10 a7")?;
    /// let forbidden: Vec<_> = game.position().forbidden().collect();
    /// assert_eq!(forbidden, [(Point::parse("h8", 15)?, Foul::DoubleThree)]);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn forbidden(&self) -> impl Iterator<Item = (Point, Foul)> {
        self.board.points().filter_map(|point| Some((point, self.check(point).err()?.foul()?)))
    }

    /// As [`forbidden`](Self::forbidden), which leaves out any point that is too complex to judge.
    /// This gives all or none, and has a limit of work for the whole board.
    ///
    /// # Errors
    ///
    /// [`Error::TooComplex`], on a board far more entangled than that of any real game.
    pub fn try_forbidden(&self) -> Result<Vec<(Point, Foul)>, Error> {
        let mut fouls = Vec::new();
        let mut total = 0;
        for point in self.board.points() {
            let mut trials = 0;
            fouls.extend(self.foul(point, &mut trials)?.map(|foul| (point, foul)));
            total += trials;
            if total > fouls::MAX_BOARD_TRIALS {
                return Err(Error::TooComplex);
            }
        }
        Ok(fouls)
    }

    /// How many apparent double threes the verdict on `point` looks into, for the lab to measure.
    #[doc(hidden)]
    pub fn trials(&self, point: Point) -> u32 {
        let mut trials = 0;
        let _ = self.foul(point, &mut trials);
        trials
    }

    /// Puts down a stone for the side to move, and hands over the turn.
    ///
    /// ```
    /// # use gomoku::rules::{Point, Position, Stone};
    /// let mut position = Position::default();
    /// position.place(Point::center(15))?;
    /// assert_eq!(position.turn(), Stone::White);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check); the position is then unchanged.
    pub fn place(&mut self, point: Point) -> Result<(), Error> {
        self.check(point)?;
        self.put(point);
        Ok(())
    }

    /// Hands over the turn.
    pub fn pass(&mut self) {
        self.turn = !self.turn;
    }

    /// The row that a `stone` on `point` wins with, or would win with if the point is empty.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Point, Setup, Stone};
    /// let game = Game::from_notation(Setup::default(), "h8 a1 i8 a2 j8 a3 k8")?;
    /// let l8 = Point::parse("l8", 15)?;
    /// assert!(game.position().winning_line(l8, Stone::Black).is_some());
    /// assert!(game.position().winning_line(l8, Stone::White).is_none());
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn winning_line(&self, point: Point, stone: Stone) -> Option<Vec<Point>> {
        if !self.board.contains(point) || self.board.get(point) == Some(!stone) {
            return None;
        }
        five::winning_line(&self.board, self.rule, point, stone)
    }

    /// The result that the stones alone show: a winning row anywhere, or a full board.
    /// If both sides have such a row, the side that is not to move got there last, and wins.
    pub fn outcome(&self) -> Option<Outcome> {
        [!self.turn, self.turn]
            .into_iter()
            .find_map(|stone| self.board.stones(stone).find_map(|point| self.win_through(point)))
            .or_else(|| self.full_board())
    }

    /// The result that the stone just played on `point` brings about.
    pub fn outcome_after(&self, point: Point) -> Option<Outcome> {
        self.win_through(point).or_else(|| self.full_board())
    }

    pub(super) fn near_miss(&self, point: Point) -> Option<NearMiss> {
        five::near_miss(&self.board, self.rule, point)
    }

    /// Plays a point that has been checked.
    pub(super) fn put(&mut self, point: Point) {
        self.board.set(point, Some(self.turn));
        self.pass();
    }

    pub(super) fn take_back(&mut self, point: Option<Point>) {
        if let Some(point) = point {
            self.board.set(point, None);
        }
        self.pass();
    }

    fn foul(&self, point: Point, trials: &mut u32) -> Result<Option<Foul>, Error> {
        if self.rule.has_fouls(self.turn) && self.board.check_vacant(point).is_ok() {
            fouls::Judge { rule: self.rule, stone: self.turn }.foul(&self.board, point, trials)
        } else {
            Ok(None)
        }
    }

    fn win_through(&self, point: Point) -> Option<Outcome> {
        let stone = self.board.get(point)?;
        let line = self.winning_line(point, stone)?;
        Some(Outcome { line, ..Outcome::win(stone, Reason::Five) })
    }

    fn full_board(&self) -> Option<Outcome> {
        self.board.is_full().then(|| Outcome::draw(Reason::FullBoard))
    }
}
