//! The records module's explorer.

use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    boundary::{Options, Thrown, property, read, read_list, read_setup, read_text, write},
    records::Collection,
};
use crate::{
    play::GameResult,
    record::{self, Continuation, Filter, GameRecord, Study, Tally},
    rules::{Action, Game, NamedOpening, Position, Seat, Stone},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Which games count. `stone` is the colour that `player` had. */
export interface Filter { player?: string; stone?: Stone | undefined; rule?: Rule | undefined; from?: string; to?: string }
/** A game of My games. `seats` names the players of one that was played here; a record has them in its `sgf`. */
export interface ExplorerGame { setup: Setup; moves: string; seats: [string, string]; sgf?: string | undefined; date: string; result: GameResult | null }
"#;

const MOST_PLAYERS: usize = 12;

/// The games that reached a position.
#[derive(Serialize, Tsify)]
struct Explored<'a> {
    tally: Tally,
    moves: &'a [Continuation],
    /// The latest of them.
    games: &'a [usize],
    /// The names that the filter's `player` may be part of.
    players: Vec<&'a str>,
}

#[derive(Serialize, Tsify)]
struct OpeningTally {
    opening: NamedOpening,
    tally: Tally,
}

/// Where a game reaches a position.
#[derive(Serialize, Tsify)]
struct Reached<'a> {
    line: &'a [Action],
    /// The index of the symmetry that makes the game's board look like the position.
    symmetry: usize,
}

/// `record::Explorer` describes each call.
#[wasm_bindgen]
pub struct Explorer(record::Explorer);

#[wasm_bindgen]
impl Explorer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        games: &Collection,
        #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] progress: &Function,
    ) -> Self {
        Self(record::Explorer::new(&games.0, |done| drop(progress.call1(&JsValue::NULL, &done.into()))))
    }

    #[wasm_bindgen(unchecked_return_type = "Explored")]
    pub fn explore(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Filter")] filter: JsValue,
        most_games: usize,
    ) -> Result<JsValue, Thrown> {
        let position = read_position(position)?;
        let (found, mut players) =
            with_filter(filter, |filter| (self.0.explore(&position, filter), self.0.players(filter.player)))?;
        players.truncate(MOST_PLAYERS);
        let games = &found.games[..found.games.len().min(most_games)];
        Ok(write(&Explored { tally: found.tally, moves: &found.moves, games, players }))
    }

    #[wasm_bindgen(unchecked_return_type = "OpeningTally[]")]
    pub fn openings(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Filter")] filter: JsValue,
    ) -> Result<JsValue, Thrown> {
        let tallies = NamedOpening::ALL.iter().zip(with_filter(filter, |filter| self.0.openings(filter))?);
        Ok(write(&tallies.map(|(&opening, tally)| OpeningTally { opening, tally }).collect::<Vec<_>>()))
    }
}

/// So that a larger file is refused before it is read into memory.
#[wasm_bindgen]
pub fn most_file_bytes() -> usize {
    record::MAX_BYTES
}

/// Where one of the games reaches a position, if it does.
#[wasm_bindgen(unchecked_return_type = "Reached | null")]
pub fn find_position(
    games: &Collection,
    index: usize,
    #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
) -> Result<JsValue, Thrown> {
    let position = read_position(position)?;
    Ok(write(&games.0.games().get(index).and_then(|game| {
        let (actions, symmetry) = game.reaches(&position)?;
        Some(Reached { line: &game.main_line()[..actions], symmetry: symmetry.index() })
    })))
}

/// The player's own games as a collection, in the same order.
#[wasm_bindgen]
pub fn gather_games(
    #[wasm_bindgen(unchecked_param_type = "ExplorerGame[]")] games: JsValue,
) -> Result<Collection, Thrown> {
    let records = read_list("games", Some(games))?.into_iter().map(|saved| read_saved(&saved));
    Ok(Collection(records.collect::<Result<_, _>>()?))
}

fn read_saved(saved: &JsValue) -> Result<GameRecord, Thrown> {
    let text = |key| read_text(key, &property(saved, key));
    let game = Game::from_notation(read_setup("setup", property(saved, "setup"))?, &text("moves")?)?;
    let mut record = GameRecord::new(&game);
    let info = &mut record.info;
    // A study that cannot be read costs the game only its players' names.
    if let Some(study) = property(saved, "sgf").as_string().and_then(|sgf| Study::read(&sgf).ok()) {
        info.clone_from(&study.as_read().info);
    } else {
        let (first, second) = read("seats", property(saved, "seats"))?;
        let is_swapped = game.phase().colors.of(Seat::First) == Stone::White;
        (info.black, info.white) = if is_swapped { (second, first) } else { (first, second) };
    }
    if info.date.is_empty() {
        info.date = text("date")?;
    }
    let result = property(saved, "result").as_string().and_then(|result| result.parse().ok());
    result.map_or("", GameResult::as_sgf).clone_into(&mut info.result);
    Ok(record)
}

fn read_position(position: JsValue) -> Result<Position, Thrown> {
    Ok(Position::new(&read_setup("position", position)?)?)
}

fn with_filter<T>(filter: JsValue, ask: impl FnOnce(&Filter) -> T) -> Result<T, Thrown> {
    let options = Options::new("filter", filter, &["player", "stone", "rule", "from", "to"])?;
    let text = |key| options.get::<String>(key).map(Option::unwrap_or_default);
    Ok(ask(&Filter {
        player: &text("player")?,
        stone: options.get("stone")?,
        rule: options.get("rule")?,
        from: &text("from")?,
        to: &text("to")?,
    }))
}
