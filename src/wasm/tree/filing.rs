//! What My games keeps of a file or a friend's link that is opened. Not public.
//!
//! An `opening` is the page's `Opening`, in `www/storage/records.ts`.

use js_sys::JSON;
use wasm_bindgen::prelude::*;

use crate::{
    play::{GameInPlay, Opponent, SavedGame, SavedState},
    record::{GameRecord, Hints},
    rules::Game,
    wasm::{
        boundary::{Thrown, object, property, read_game},
        browser::new_author,
        summary::file_stem,
    },
};

const LONGEST_NAME: usize = 120;

/// The text of a record that nobody has acted in yet. `time` is where its date sorts, if it does.
#[wasm_bindgen]
pub fn new_record(opening: &JsValue, id: &str, time: f64) -> Result<String, Thrown> {
    let record = property(opening, "record");
    let game = read_game(property(&record, "setup"), property(&record, "history"))?;
    let opponent = Opponent::Record { result: text(&record, "declared").parse().ok() };
    let mut saved = SavedGame::start(id, &GameInPlay::new(game, None), &opponent, new_author());
    let name = text(&record, "name");
    let file_name = text(&property(opening, "hints"), "file_name");
    let name = if name.is_empty() { file_stem(&file_name) } else { &name };
    if !name.is_empty() {
        saved.set_initial_name(&name.chars().take(LONGEST_NAME).collect::<String>());
    }
    let date = text(&property(&record, "info"), "date");
    if !date.is_empty() {
        saved.set_date(&date, (time >= 0.0).then_some(time as u64));
    }
    saved.name_source(&text(&record, "source"));
    Ok(saved.text())
}

/// A record with all that its file can give it: the names to know it by, contents that storage may have lost, and
/// the means to read the file another way.
#[wasm_bindgen(unchecked_return_type = "{ text: string; files: Record<string, string | Blob> }")]
pub fn with_file(saved: &str, opening: &JsValue, origins: Vec<String>) -> Result<JsValue, Thrown> {
    let mut saved = SavedGame::read(saved, new_author())?;
    saved.prolong();
    origins.iter().for_each(|origin| saved.add_origin(origin));

    let [record, hints, from, content] =
        ["record", "hints", "from", "content"].map(|key| property(opening, key));
    let source = text(&record, "source");
    let file = format!("file-{}", text(&from, "id"));
    let assumed = property(&record, "assumed");
    let is_open = has_any(&assumed);
    let known = saved.summary();
    let is_as_read = known.sources.contains(&source.as_str());
    let lacks_hints = known.hints.is_none();
    let is_its_file = content.is_truthy() && known.file.map_or(is_as_read, |known| known == file);

    let mut files = Vec::new();
    if is_as_read {
        files.push((source.as_str(), property(&record, "sgf")));
    }
    if is_open && is_as_read && lacks_hints {
        saved.set_hints(&json(&[("hints", hints), ("assumed", assumed)]));
    }
    if is_open && is_its_file {
        saved.set_file(&file, 1);
        files.push((&file, content));
    }
    Ok(object(&[("text", saved.text().into()), ("files", object(&files))]))
}

/// The text of a file of several games that has been opened. One that is `known` keeps the choices made for it,
/// until others are.
#[wasm_bindgen]
pub fn opened_collection(
    known: Option<String>,
    id: &str,
    file: &JsValue,
    games: u32,
) -> Result<String, Thrown> {
    let hints = property(file, "hints");
    let is_chosen = known.is_none() || has_any(&hints);
    let mut saved = match known {
        Some(known) => SavedGame::read(&known, new_author())?,
        None => {
            let empty = GameInPlay::new(Game::default(), None);
            let mut saved = SavedGame::start(id, &empty, &Opponent::Record { result: None }, new_author());
            saved.set_initial_name(file_stem(&text(&hints, "file_name")));
            saved.set_file(&text(file, "id"), games);
            saved
        }
    };
    // The latest drafts are those that stay.
    if saved.state() == SavedState::Draft {
        saved.date();
    }
    if is_chosen {
        saved.set_hints(&json(&[("hints", hints)]));
    }
    Ok(saved.text())
}

/// The game that a friend's link carries on, and whether a move in it was changed after it had been answered.
#[wasm_bindgen(unchecked_return_type = "{ text: string; is_changed: boolean }")]
pub fn receive_link(
    link: &str,
    key: Option<String>,
    known: Vec<String>,
    spare_id: &str,
) -> Result<JsValue, Thrown> {
    let told = GameInPlay::new(GameRecord::read_own(link, &Hints::default())?.main_line(), None);
    let known: Vec<_> = known.iter().filter_map(|text| SavedGame::read(text, new_author()).ok()).collect();
    let key = key.as_deref().filter(|key| !key.is_empty());
    let mut saved = SavedGame::for_link(&told, key, &known, spare_id, new_author());
    let is_changed = saved.receive(&told);
    Ok(object(&[("text", saved.text().into()), ("is_changed", is_changed.into())]))
}

/// Whether any of a rule, a size and a turn is among what was chosen, or assumed.
fn has_any(settings: &JsValue) -> bool {
    ["rule", "size", "turn"].into_iter().any(|key| property(settings, key).is_truthy())
}

fn text(object: &JsValue, key: &str) -> String {
    property(object, key).as_string().unwrap_or_default()
}

fn json(entries: &[(&str, JsValue)]) -> String {
    JSON::stringify(&object(entries)).map(String::from).unwrap_or_default()
}
