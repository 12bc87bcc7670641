use super::{
    Action, Board, Choice, Error, Foul, Move, NamedOpening, NearMiss, Opening, Outcome, Phase, Point,
    Position, Protocol, Reason, Rule, Seat, Setup, Stage, Stone,
};

/// One line of play, with unlimited undo and redo.
///
/// An action that is refused changes nothing.
///
/// ```
/// use gomoku::rules::{Choice, Game, Opening, Seat, Setup, Stone};
///
/// let setup = Setup { opening: Opening::Swap, ..Setup::default() };
/// let mut game = Game::from_notation(setup, "h8 h9 j10")?;
/// game.choose(Choice::Black)?;
/// assert_eq!(game.phase().colors.of(Seat::Second), Stone::Black);
/// # Ok::<(), gomoku::rules::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    history: Vec<Action>,
    /// What `redo` will play, next action last.
    undone: Vec<Action>,
    position: Position,
    protocol: Protocol,
    outcome: Option<Outcome>,
}

impl Game {
    /// Starts a game. If the set-up stones already win, or fill the board, it is over at once.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Rule, Setup};
    /// let game = Game::new(Setup::new(19, Rule::Caro))?;
    /// assert_eq!(game.position().size(), 19);
    /// assert!(Game::new(Setup::new(4, Rule::Caro)).is_err());
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the size, a set-up stone or the opening does not fit; the code is `"invalid-argument"`.
    pub fn new(setup: Setup) -> Result<Self, Error> {
        let position = Position::new(&setup)?;
        let opening = setup.opening;
        if !opening.fits(setup.size, setup.rule) {
            let misfit = if opening.is_renju() { Error::OpeningNeedsRenju } else { Error::OpeningNeedsRoom };
            return Err(misfit(opening));
        }
        if opening != Opening::Free && !setup.starts_empty() {
            return Err(Error::OpeningNeedsEmptyBoard(opening));
        }
        let protocol = Protocol::new(opening);
        let outcome = if setup.starts_empty() { None } else { position.outcome() };
        Ok(Self { setup, history: Vec::new(), undone: Vec::new(), position, protocol, outcome })
    }

    /// Starts a game and plays `history`.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Setup};
    /// let game = Game::from_notation(Setup::default(), "h8 i9 j10")?;
    /// let earlier = Game::with_history(game.setup().clone(), &game.history()[..2])?;
    /// assert_eq!(earlier.notation(), "h8 i9");
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or [`Error::InHistory`] naming the first action refused.
    pub fn with_history(setup: Setup, history: &[Action]) -> Result<Self, Error> {
        let mut game = Self::new(setup)?;
        for (index, &action) in history.iter().enumerate() {
            game.play(action).map_err(|error| error.at_index(index))?;
        }
        Ok(game)
    }

    /// Plays any action. What was undone can no longer be redone.
    ///
    /// ```
    /// # use gomoku::rules::{Action, Game, Point};
    /// let mut game = Game::default();
    /// game.play(Action::Place { point: Point::new(7, 7) })?;
    /// game.play(Action::Draw)?;
    /// assert_eq!(game.notation(), "h8 draw");
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check).
    pub fn play(&mut self, action: Action) -> Result<(), Error> {
        self.apply(action)?;
        self.undone.clear();
        Ok(())
    }

    /// Puts down the next stone.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Point};
    /// let mut game = Game::default();
    /// let h8 = Point::parse("h8", 15)?;
    /// game.place(h8)?;
    /// assert_eq!(game.place(h8).unwrap_err().code(), "occupied");
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the point is off the board, occupied or forbidden, if the opening
    /// wants something else, or if the game is over.
    pub fn place(&mut self, point: Point) -> Result<(), Error> {
        self.play(Action::Place { point })
    }

    /// Gives up the turn. Two passes in a row draw the game.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Reason};
    /// let mut game = Game::default();
    /// game.pass()?;
    /// game.pass()?;
    /// assert_eq!(game.check_win().unwrap().reason, Reason::Passes);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// During an opening protocol, or if the game is over.
    pub fn pass(&mut self) -> Result<(), Error> {
        self.play(Action::Pass)
    }

    /// Answers where the opening allows a swap.
    ///
    /// # Errors
    ///
    /// If the choice is not open, or if the game is over.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Error> {
        self.play(Action::Choose { choice })
    }

    /// Gives up the game for `stone`, whoever's turn it is.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Stone};
    /// let mut game = Game::default();
    /// game.resign(Stone::White)?;
    /// assert_eq!(game.check_win().unwrap().winner, Some(Stone::Black));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn resign(&mut self, stone: Stone) -> Result<(), Error> {
        self.play(Action::Resign { stone })
    }

    /// Takes back the last action; `false` if there is none.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Setup};
    /// let mut game = Game::from_notation(Setup::default(), "h8 i9")?;
    /// assert!(game.undo());
    /// assert_eq!(game.notation(), "h8");
    /// assert!(game.redo());
    /// assert_eq!(game.notation(), "h8 i9");
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        let Some(action) = self.history.pop() else { return false };
        match action {
            Action::Place { point } => self.position.take_back(Some(point)),
            Action::Pass => self.position.take_back(None),
            _ => {}
        }
        self.protocol = Protocol::after(self.setup.opening, &self.history);
        self.outcome = None;
        self.undone.push(action);
        true
    }

    /// Plays the last undone action again; `false` if there is none.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().is_some_and(|action| self.apply(action).is_ok())
    }

    /// Whether [`redo`](Self::redo) has an action to play.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Checks that `action` may be played now.
    ///
    /// ```
    /// # use gomoku::rules::{Action, Game, Opening, Setup};
    /// let game = Game::new(Setup { opening: Opening::Pro, ..Setup::default() })?;
    /// assert!(game.check(Action::parse("h8", 15)?).is_ok());
    /// assert_eq!(game.check(Action::parse("a1", 15)?).unwrap_err().kind(), Some("outside-area"));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason why not.
    pub fn check(&self, action: Action) -> Result<(), Error> {
        match action {
            _ if self.outcome.is_some() => Err(Error::GameOver),
            Action::Resign { .. } | Action::Timeout { .. } | Action::Draw => Ok(()),
            _ => self.protocol.check(action, &self.position),
        }
    }

    /// How the game ended; `None` while play goes on.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Setup, Stone};
    /// let game = Game::from_notation(Setup::default(), "h8 a1 i8 a2 j8 a3 k8 a4 l8")?;
    /// let outcome = game.check_win().unwrap();
    /// assert_eq!((outcome.winner, outcome.line.len()), (Some(Stone::Black), 5));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub const fn check_win(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Who acts next, and what they may do.
    ///
    /// ```
    /// # use gomoku::rules::{Choice, Game, Opening, Seat, Setup};
    /// let setup = Setup { opening: Opening::Swap2, ..Setup::default() };
    /// let phase = Game::from_notation(setup, "h8 h9 j10")?.phase();
    /// assert_eq!(phase.seat, Some(Seat::Second));
    /// assert_eq!(phase.choices, [Choice::Black, Choice::White, Choice::AddTwo]);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn phase(&self) -> Phase {
        let phase = self.protocol.phase(&self.position);
        if self.outcome.is_some() { Phase::plain(Stage::Over, None, phase.colors, phase.turn) } else { phase }
    }

    /// Which of Renju's 26 openings the first three stones make, under any opening protocol or none.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Rule, Setup};
    /// let game = Game::from_notation(Setup::new(15, Rule::Renju), "h8 g8 g7 a1")?;
    /// assert_eq!(game.opening_name().map(|opening| opening.name), Some("Kagetsu"));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn opening_name(&self) -> Option<&'static NamedOpening> {
        if (self.setup.size, self.setup.rule) != (Board::DEFAULT_SIZE, Rule::Renju)
            || !self.setup.starts_empty()
        {
            return None;
        }
        let mut points = self.moves().map(|played| played.point);
        NamedOpening::of([points.next()??, points.next()??, points.next()??])
    }

    /// How the game started.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every action so far.
    pub fn history(&self) -> &[Action] {
        &self.history
    }

    /// The seat behind each action of the [history](Self::history), through every swap.
    /// A resignation or a timeout is the loser's, and an agreed draw is nobody's.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Opening, Seat::{First, Second}, Setup};
    /// let setup = Setup { opening: Opening::Swap, ..Setup::default() };
    /// let game = Game::from_notation(setup, "h8 h9 j10 black g7 draw")?;
    /// assert_eq!(game.seats()[2..], [Some(First), Some(Second), Some(First), None]);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn seats(&self) -> Vec<Option<Seat>> {
        let mut protocol = Protocol::new(self.setup.opening);
        let mut turn = self.setup.turn;
        let seats = self.history.iter().map(|&action| {
            let seat = match action {
                Action::Resign { stone } | Action::Timeout { stone } => {
                    Some(protocol.colors().seat_of(stone))
                }
                Action::Draw => None,
                _ => Some(protocol.seat(turn)),
            };
            protocol.advance(action);
            if matches!(action, Action::Place { .. } | Action::Pass) {
                turn = !turn;
            }
            seat
        });
        seats.collect()
    }

    /// The stones and passes so far.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Move, Setup, Stone};
    /// let game = Game::from_notation(Setup::default(), "h8 pass resign-white")?;
    /// assert_eq!(game.moves().last(), Some(Move { stone: Stone::White, point: None }));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let points = self.history.iter().filter_map(|action| match action {
            Action::Place { point } => Some(Some(*point)),
            Action::Pass => Some(None),
            _ => None,
        });
        let turns = [self.setup.turn, !self.setup.turn].into_iter().cycle();
        points.zip(turns).map(|(point, stone)| Move { stone, point })
    }

    /// The stones as they stand, and the side to move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The points that the rule forbids to the side to move; none once the game is over.
    pub fn forbidden(&self) -> Vec<(Point, Foul)> {
        if self.outcome.is_some() { Vec::new() } else { self.position.forbidden().collect() }
    }

    /// The same, with a limit of work for the whole board.
    ///
    /// # Errors
    ///
    /// As for [`Position::try_forbidden`].
    pub fn try_forbidden(&self) -> Result<Vec<(Point, Foul)>, Error> {
        if self.outcome.is_some() { Ok(Vec::new()) } else { self.position.try_forbidden() }
    }

    /// Five or more in a row that the last stone made without winning, and why.
    ///
    /// ```
    /// # use gomoku::rules::{Game, NearMissKind, Rule, Setup};
    /// let game = Game::from_notation(Setup::new(15, Rule::Standard), "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8")?;
    /// assert_eq!(game.near_miss().unwrap().kind, NearMissKind::Overline);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn near_miss(&self) -> Option<NearMiss> {
        match self.history.last() {
            Some(Action::Place { point }) if self.outcome.is_none() => self.position.near_miss(*point),
            _ => None,
        }
    }

    /// How far the opening has come.
    pub(crate) const fn protocol(&self) -> &Protocol {
        &self.protocol
    }

    fn apply(&mut self, action: Action) -> Result<(), Error> {
        self.check(action)?;
        self.outcome = match action {
            Action::Place { point } => {
                self.position.put(point);
                self.position.outcome_after(point)
            }
            Action::Pass => {
                self.position.pass();
                (self.history.last() == Some(&Action::Pass)).then(|| Outcome::draw(Reason::Passes))
            }
            Action::Choose { .. } | Action::Declare { .. } | Action::Offer { .. } => None,
            Action::Resign { stone } => Some(Outcome::win(!stone, Reason::Resignation)),
            Action::Timeout { stone } => Some(Outcome::win(!stone, Reason::Timeout)),
            Action::Draw => Some(Outcome::draw(Reason::Agreement)),
            Action::Foul { .. } => Some(Outcome::win(!self.position.turn(), Reason::Foul)),
        };
        self.protocol.advance(action);
        self.history.push(action);
        Ok(())
    }
}
