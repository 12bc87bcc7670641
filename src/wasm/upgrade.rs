//! The upgrade module, for what the first two releases stored. `play::upgrade` describes each call. Not public.

use wasm_bindgen::prelude::*;

use super::boundary::{Thrown, property, read, write};
use crate::play::upgrade::{GameV1, GameV2, OldCollection, OldProgress};

/// Takes a game of either version.
#[wasm_bindgen(unchecked_return_type = "Upgraded")]
pub fn upgrade_game(
    game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "unknown")] study: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "unknown")] base: JsValue,
) -> Result<JsValue, Thrown> {
    let is_first = property(&game, "play").is_undefined();
    let game: GameV2 = if is_first { read::<GameV1>("game", game)?.into() } else { read("game", game)? };
    Ok(write(&game.upgrade(read("study", study)?, base.as_string().as_deref())?))
}

#[wasm_bindgen]
pub fn upgrade_collection(collection: JsValue, hints: &str) -> Result<String, Thrown> {
    Ok(read::<OldCollection>("collection", collection)?.upgrade(hints)?)
}

/// Gives the text of a log.
#[wasm_bindgen]
pub fn upgrade_progress(progress: JsValue) -> Result<String, Thrown> {
    Ok(read::<Option<OldProgress>>("progress", progress)?.unwrap_or_default().upgrade()?.text())
}
