//! The play module: what a player keeps. `play::SavedGame` describes each call. Not public.

use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, property, read_action, read_list, write},
    browser::{new_author, random_id},
    game_in_play::{GameInPlay, read_count},
};
use crate::{
    play::{self, Opponent, Unsent},
    rules::BySeat,
};

#[wasm_bindgen]
pub struct SavedGame(play::SavedGame);

#[wasm_bindgen]
impl SavedGame {
    #[wasm_bindgen(constructor)]
    pub fn new(
        in_play: &GameInPlay,
        #[wasm_bindgen(unchecked_param_type = "Opponent")] opponent: JsValue,
        id: Option<String>,
    ) -> Result<Self, Thrown> {
        let id = id.unwrap_or_else(random_id);
        Ok(Self(play::SavedGame::start(&id, &in_play.in_play, &read_opponent(&opponent)?, new_author())))
    }

    pub fn read(text: &str) -> Result<Self, Thrown> {
        Ok(Self(play::SavedGame::read(text, new_author())?))
    }

    pub fn text(&self) -> String {
        self.0.text()
    }

    #[wasm_bindgen(unchecked_return_type = "SavedSummary")]
    pub fn summary(&self) -> JsValue {
        write(&self.0.summary())
    }

    pub fn in_play(&self) -> GameInPlay {
        self.0.in_play().clone().into()
    }

    pub fn play(&mut self, in_play: &GameInPlay) -> bool {
        self.0.play(&in_play.in_play)
    }

    pub fn receive(&mut self, in_play: &GameInPlay) -> bool {
        self.0.receive(&in_play.in_play)
    }

    pub fn set_players(
        &mut self,
        first: &str,
        second: &str,
        #[wasm_bindgen(unchecked_param_type = "GameResult | \"\"")] ruling: &str,
    ) {
        self.0.set_players(BySeat { first, second }, ruling.parse().ok());
    }

    pub fn change_opponent(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Opponent")] opponent: JsValue,
        parent: Option<String>,
    ) -> Result<Self, Thrown> {
        let parent = parent.map(|text| Self::read(&text)).transpose()?;
        Ok(Self(self.0.change_opponent(
            &read_opponent(&opponent)?,
            parent.as_ref().map(|parent| &parent.0),
            &random_id(),
        )))
    }

    #[wasm_bindgen(unchecked_return_type = "Merged")]
    pub fn merge(&mut self, theirs: &str) -> Result<JsValue, Thrown> {
        Ok(write(&self.0.merge(&Self::read(theirs)?.0)))
    }

    #[wasm_bindgen(unchecked_return_type = "Merged")]
    pub fn import(&mut self, backup: &str, browser: &str) -> Result<JsValue, Thrown> {
        Ok(write(&self.0.import(&Self::read(backup)?.0, browser)))
    }

    pub fn log_result(&self, log: &str) -> Option<String> {
        self.0.log_result(log)
    }

    pub fn keep(&mut self) {
        self.0.keep();
    }

    pub fn delete(&mut self, browser: &str) {
        self.0.delete(browser);
    }

    pub fn rename(&mut self, name: &str) {
        self.0.rename(name);
    }

    pub fn count_as_whole(&mut self) {
        self.0.count_as_whole();
    }

    pub fn note_help(&mut self) {
        self.0.note_help();
    }

    pub fn continue_from(&mut self, parent: &str) {
        self.0.continue_from(parent);
    }

    pub fn set_date(&mut self, date: &str) {
        self.0.set_date(date, None);
    }

    pub fn set_hints(&mut self, hints: &str) {
        self.0.set_hints(hints);
    }
}

/// What only the page does with a game in play.
#[wasm_bindgen]
impl GameInPlay {
    pub fn equals(&self, other: &Self) -> bool {
        self.in_play == other.in_play
    }

    /// Plays the unsent actions that still wait, on this game of the server's, and gives them.
    #[wasm_bindgen(unchecked_return_type = "Unsent")]
    pub fn rebase(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Unsent")] unsent: JsValue,
        revision: u32,
    ) -> JsValue {
        let actions = read_list("actions", Some(property(&unsent, "actions"))).unwrap_or_default();
        let actions = actions.iter().map_while(|action| read_action(&action, self.size()).ok()).collect();
        let unsent = Unsent { at: read_count(&unsent, "at").unwrap_or_default(), actions };
        write(&unsent.rebase(&mut self.in_play, revision))
    }
}

fn read_opponent(opponent: &JsValue) -> Result<Opponent, Thrown> {
    let word = |key| property(opponent, key).as_string().unwrap_or_default();
    let level = property(opponent, "level").as_f64().map_or(word("name"), |level| (level as u8).to_string());
    let text = format!("{}|{}{}|{level}", word("kind"), word("seat"), word("result"));
    Opponent::read(&text)
        .ok_or_else(|| Thrown::invalid("opponent", "expected a kind, with its seat and level"))
}
