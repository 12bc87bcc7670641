//! A game in play: with a cursor for undo and redo, and clocks.

mod played;
mod text;
mod time;

pub use played::PlayedAction;

use crate::rules::{Action, Error, Game, Point, Seat, Stage, TimeControl};

/// A [`Game`] as people play it.
///
/// ```
/// use gomoku::{play::GameInPlay, rules::{Game, Seat, Setup}};
///
/// let mut in_play = GameInPlay::new(Game::from_notation(Setup::default(), "h8 h9 i8 i9")?, None);
/// in_play.undo(Some(Seat::Second));
/// assert_eq!(in_play.game().notation(), "h8 h9");
/// assert_eq!(in_play.length(), 4);
/// # Ok::<(), gomoku::rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInPlay {
    /// Stands at the cursor, and can redo the rest of the main line.
    game: Game,
    control: Option<TimeControl>,
    /// One for each action of the main line, and one for its end.
    times: Vec<Time>,
}

/// The time that goes with one step of the main line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Time {
    /// What the action played from here took.
    spent_ms: u64,
    /// What has passed with the cursor here. It is 0 behind the cursor, so undo gives a turn's time back.
    running_ms: u64,
}

impl GameInPlay {
    /// Its main line is the history of `game`, and what it can redo. No time has been used.
    pub fn new(game: Game, control: Option<TimeControl>) -> Self {
        let mut in_play = Self { game, control, times: Vec::new() };
        in_play.times = vec![Time::default(); in_play.at_end().history().len() + 1];
        in_play
    }

    /// The game at the cursor.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// None in an untimed game.
    pub const fn control(&self) -> Option<TimeControl> {
        self.control
    }

    /// How many actions stand.
    pub fn step(&self) -> usize {
        self.game.history().len()
    }

    /// How many actions the main line has, with those that wait for redo.
    pub fn length(&self) -> usize {
        self.times.len() - 1
    }

    /// What choosing `point` means now: an offer while fifth moves are offered, and otherwise a stone.
    pub fn action_at(&self, point: Point) -> Action {
        if self.game.phase().stage == Stage::Offer {
            Action::Offer { point }
        } else {
            Action::Place { point }
        }
    }

    /// Plays an action. What waited for redo is dropped.
    ///
    /// # Errors
    ///
    /// As for [`Game::check`].
    pub fn play(&mut self, action: Action) -> Result<(), Error> {
        let step = self.step();
        self.game.play(action)?;
        self.times[step] = Time { spent_ms: self.times[step].running_ms, running_ms: 0 };
        self.times.truncate(step + 1);
        self.times.push(Time::default());
        Ok(())
    }

    /// Takes back the fifth move offered on `point`, while the offering is unfinished; `false` if there is none.
    pub fn withdraw(&mut self, point: Point) -> bool {
        let phase = self.game.phase();
        let place = phase.offers.iter().position(|&offer| offer == point);
        let Some(place) = place.filter(|_| phase.stage == Stage::Offer) else { return false };
        let step = self.step();
        let withdrawn = step - phase.offers.len() + place;
        let mut history = self.game.history().to_vec();
        history.remove(withdrawn);
        let Ok(game) = Game::with_history(self.game.setup().clone(), &history) else { return false };
        self.game = game;
        // The turn goes on, and its time stays spent.
        let running_ms = self.times[step].running_ms + self.times.remove(withdrawn).spent_ms;
        self.times.truncate(step);
        self.times[step - 1] = Time { spent_ms: 0, running_ms };
        true
    }

    /// Whether [`undo`](Self::undo) has anywhere to go.
    pub fn can_undo(&self, other: Option<Seat>) -> bool {
        self.last_decision(other).is_some()
    }

    /// Takes back the last decision that was not made by `other`, and all since; `false` if there is none.
    ///
    /// `other` is the computer's seat, or that of the opponent who grants the undo.
    pub fn undo(&mut self, other: Option<Seat>) -> bool {
        self.last_decision(other).is_some_and(|step| self.seek(step))
    }

    /// Plays the next action again, and the replies of `other`; `false` if none waits.
    pub fn redo(&mut self, other: Option<Seat>) -> bool {
        let steps = self.played_actions();
        let next = (self.step() + 1..steps.len()).find(|&index| steps[index].is_decision(other));
        self.seek(next.unwrap_or(steps.len()))
    }

    /// Moves the cursor until `step` actions stand, or as near as can be; `false` if nothing changed.
    pub fn seek(&mut self, step: usize) -> bool {
        let before = self.step();
        while self.step() > step && self.game.undo() {}
        while self.step() < step && self.game.redo() {
            self.times[self.game.history().len() - 1].running_ms = 0;
        }
        self.step() != before
    }

    /// Whether this game is `earlier` as it stands, with or without more actions.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.game.setup() == earlier.game.setup() && self.game.history().starts_with(earlier.game.history())
    }

    fn last_decision(&self, other: Option<Seat>) -> Option<usize> {
        played::of(&self.game).iter().rposition(|step| step.is_decision(other))
    }

    /// The game at the end of the main line.
    pub fn at_end(&self) -> Game {
        let mut game = self.game.clone();
        while game.redo() {}
        game
    }

    /// The main line's notation, without an unfinished offering of fifth moves: that may yet be withdrawn.
    pub(super) fn settled_line(&self) -> String {
        let mut game = self.at_end();
        while game.phase().stage == Stage::Offer
            && matches!(game.history().last(), Some(Action::Offer { .. }))
        {
            game.undo();
        }
        game.notation()
    }
}
