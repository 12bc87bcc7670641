//! A game as the page plays it. This is not part of the package's public interface.

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, property, read_action, read_game_or_notation, read_point, write},
    position::{Forbidden, OpeningName, forbidden, opening_name, position},
};
use crate::{
    play::{self, PlayedAction},
    rules::{self, NearMiss, Outcome, Phase, Seat, Setup, Stone, TimeControl},
};

/// What a screen shows of a game in play, besides its stones and clocks.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct GameView<'a> {
    #[tsify(type = "Required<Setup>")]
    setup: &'a Setup,
    phase: Phase,
    outcome: Option<&'a Outcome>,
    winner: Option<Seat>,
    forbidden: Vec<Forbidden>,
    near_miss: Option<NearMiss>,
    /// How many actions stand.
    step: u32,
    /// The same, with those that wait for redo.
    length: u32,
    /// How many stones and passes stand.
    move_count: u32,
    /// What the last seat to act has done since the other did, newest last.
    recent: Vec<PlayedAction>,
    /// Whether the opening can change the seats' colours.
    swappable: bool,
    opening_name: Option<OpeningName>,
    control: Option<TimeControl>,
}

#[wasm_bindgen]
pub struct GameInPlay {
    pub(super) in_play: play::GameInPlay,
    /// The part of a millisecond that is not charged yet.
    owed_ms: f64,
}

#[wasm_bindgen]
impl GameInPlay {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup | undefined")] setup: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly Action[] | string | undefined")] history: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "TimeControl | null")] control: JsValue,
    ) -> Result<Self, Thrown> {
        let time = |key| read_count(&control, key).map(u64::from);
        let control = time("initial_ms").zip(time("increment_ms"));
        let control = control.map(|(initial_ms, increment_ms)| TimeControl { initial_ms, increment_ms });
        Ok(play::GameInPlay::new(read_game_or_notation(setup, history)?, control).into())
    }

    #[wasm_bindgen(unchecked_return_type = "GameView")]
    pub fn view(&self) -> JsValue {
        let in_play = &self.in_play;
        let game = self.in_play.game();
        write(&GameView {
            setup: game.setup(),
            phase: game.phase(),
            outcome: game.check_win(),
            winner: in_play.winner(),
            forbidden: forbidden(game).unwrap_or_default(),
            near_miss: game.near_miss(),
            step: in_play.step() as u32,
            length: in_play.length() as u32,
            move_count: game.moves().count() as u32,
            recent: in_play.recent(),
            swappable: game.setup().opening.can_swap(),
            opening_name: opening_name(game),
            control: in_play.control(),
        })
    }

    /// Four numbers for each stone, in order: x, y, 1 if white, and the move's number or 0 in the set-up.
    pub fn stones(&self) -> Vec<u16> {
        let game = self.in_play.game();
        let mut numbers = Vec::new();
        let mut add = |rules::Point { x, y }, stone, number| {
            numbers.extend_from_slice(&[x.into(), y.into(), (stone == Stone::White).into(), number]);
        };
        for (points, stone) in [(&game.setup().black, Stone::Black), (&game.setup().white, Stone::White)] {
            points.iter().for_each(|&point| add(point, stone, 0));
        }
        for (played, number) in game.moves().zip(1..) {
            if let Some(point) = played.point {
                add(point, played.stone, number);
            }
        }
        numbers
    }

    pub fn notation(&self) -> String {
        self.in_play.game().notation()
    }

    #[wasm_bindgen(unchecked_return_type = "Action[]")]
    pub fn history(&self) -> JsValue {
        write(self.in_play.game().history())
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(&self) -> JsValue {
        position(self.in_play.game())
    }

    #[wasm_bindgen(unchecked_return_type = "PlayedAction[]")]
    pub fn played_actions(&self) -> JsValue {
        write(&self.in_play.played_actions())
    }

    #[wasm_bindgen(unchecked_return_type = "Action")]
    pub fn action_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Point")] point: JsValue,
    ) -> Result<JsValue, Thrown> {
        Ok(write(&self.in_play.action_at(read_point(&point, self.size())?)))
    }

    pub fn check(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.in_play.game().check(read_action(&action, self.size())?)?)
    }

    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.in_play.play(read_action(&action, self.size())?)?)
    }

    pub fn withdraw(&mut self, #[wasm_bindgen(unchecked_param_type = "Point")] point: JsValue) -> bool {
        read_point(&point, self.size()).is_ok_and(|point| self.in_play.withdraw(point))
    }

    pub fn can_undo(&self, #[wasm_bindgen(unchecked_param_type = "Seat | null")] other: JsValue) -> bool {
        self.in_play.can_undo(read_seat(&other))
    }

    pub fn undo(&mut self, #[wasm_bindgen(unchecked_param_type = "Seat | null")] other: JsValue) -> bool {
        self.in_play.undo(read_seat(&other))
    }

    pub fn redo(&mut self, #[wasm_bindgen(unchecked_param_type = "Seat | null")] other: JsValue) -> bool {
        self.in_play.redo(read_seat(&other))
    }

    pub fn seek(&mut self, step: f64) -> bool {
        // The cast saturates.
        !step.is_nan() && self.in_play.seek(step as usize)
    }

    pub fn elapse(&mut self, ms: f64) -> bool {
        let owed_ms = self.owed_ms + if ms > 0.0 { ms } else { 0.0 };
        self.owed_ms = if owed_ms.is_finite() { owed_ms.fract() } else { 0.0 };
        self.in_play.elapse(owed_ms as u64)
    }

    #[wasm_bindgen(unchecked_return_type = "ClockReading | null")]
    pub fn clocks(&self) -> JsValue {
        write(&self.in_play.clocks())
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        self.in_play.continues(&earlier.in_play)
    }

    pub(super) fn size(&self) -> u8 {
        self.in_play.game().setup().size
    }
}

#[wasm_bindgen]
pub fn takes_turn(#[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue) -> Result<bool, Thrown> {
    Ok(read_action(&action, rules::Board::MAX_SIZE)?.is_turn())
}

impl From<play::GameInPlay> for GameInPlay {
    fn from(in_play: play::GameInPlay) -> Self {
        Self { in_play, owed_ms: 0.0 }
    }
}

pub fn read_count(object: &JsValue, key: &str) -> Option<u32> {
    property(object, key).as_f64().map(|count| count as u32)
}

fn read_seat(seat: &JsValue) -> Option<Seat> {
    seat.as_string()?.parse().ok()
}
