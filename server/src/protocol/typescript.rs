//! Keeps the page's copy of these types the same as the server's.

use std::{env, fs};

use tsify::Tsify;

use super::*;
use crate::limits::{NAME_LENGTH, TOURNAMENT_ROUNDS};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../www/api/protocol.ts");
const REFRESH: &str = "REFRESH=1 cargo test -p gomoku-server --lib typescript";

fn source() -> String {
    let header = format!(
        r#"// The messages of gomoku-server, which docs/protocol.md explains.
// Generated from server/src/protocol/ by `{REFRESH}`.

import type {{ BySeat, TimeControl }} from "../../build/wasm/core/core.js";
import type {{ Action, Point, Seat, Setup, Stone }} from "./core.ts";

export const PROTOCOL = {VERSION};
export const NAME_LENGTH = {NAME_LENGTH};
export const TOURNAMENT_ROUNDS = {TOURNAMENT_ROUNDS};"#
    );
    let types = [
        Greeting::DECL,
        Request::DECL,
        Reply::DECL,
        State::DECL,
        ClockState::DECL,
        Offer::DECL,
        OfferKind::DECL,
        GameResult::DECL,
        Ruling::DECL,
        RulingKind::DECL,
        Reaction::DECL,
        ReactionKind::DECL,
        EarlierGame::DECL,
        TournamentRequest::DECL,
        TournamentState::DECL,
        TournamentStage::DECL,
        System::DECL,
        PlayerStatus::DECL,
        Standing::DECL,
        CardRow::DECL,
        RoundKind::DECL,
        Pairing::DECL,
        LiveBoard::DECL,
        LobbyRequest::DECL,
        LobbyState::DECL,
        Challenge::DECL,
        ListedGame::DECL,
    ];
    format!("{header}\n\n{}\n", types.join("\n\n"))
}

#[test]
fn the_pages_types_are_current() {
    if env::var_os("REFRESH").is_some() {
        fs::write(PATH, source()).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap_or_default();
    assert!(committed.lines().eq(source().lines()), "www/api/protocol.ts is stale; run `{REFRESH}`");
}
