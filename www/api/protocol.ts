// The messages of gomoku-server, which docs/protocol.md explains.
// Generated from server/src/protocol/ by `REFRESH=1 cargo test -p gomoku-server --lib typescript`.

import type { BySeat, TimeControl } from "../../build/wasm/core/core.js";
import type { Action, Point, Seat, Setup, Stone } from "./core.ts";

export const PROTOCOL = 1;
export const NAME_LENGTH = 24;
export const TOURNAMENT_ROUNDS = 20;

/**
 * A client's first message, which says where the socket goes.
 */
export type Greeting = { type: "hello"; protocol: number; room: string; token?: string } | { type: "hello-club"; protocol: number; club: string; token?: string; boards?: boolean } | { type: "hello-lobby"; protocol: number; token: string };

/**
 * What a client may ask in a room. `at` is the [revision](State::revision) that it last saw.
 */
export type Request = { type: "join"; seat?: Seat; name?: string } | { type: "set-name"; name: string } | { type: "stand" } | { type: "react"; kind: ReactionKind } | { type: "get-games" } | { type: "play"; at: number; action: Action } | { type: "resign"; at: number } | { type: "offer"; at: number; kind: OfferKind } | { type: "accept"; at: number; kind: OfferKind } | { type: "decline"; at: number; kind: OfferKind } | { type: "get-code" } | { type: "use-code"; code: string } | { type: "withdraw"; at: number; point: Point };

/**
 * What the server sends. `id` repeats that of the request.
 */
export type Reply = { type: "welcome"; protocol: number; url: string } | ({ type: "state" } & { you: Seat | null; connected: BySeat<boolean> } & State) | ({ type: "club" } & { you: number | null; organiser: boolean; yours: Pairing[] } & TournamentState) | { type: "boards"; boards: LiveBoard[] } | ({ type: "lobby" } & { yours: number | null; nearest: number | null; room: string | null } & LobbyState) | { type: "ack"; id: number | null; seat_code?: string; games?: EarlierGame[]; card?: CardRow[] } | { type: "error"; id: number | null; code: string; message: string } | { type: "pong" };

/**
 * All that anybody may know of a room. It is always sent whole, so catching up is nothing special.
 */
export interface State {
    /**
     * Grows whenever the moves change.
     */
    revision: number;
    /**
     * Counts the room's games, from 1.
     */
    round: number;
    /**
     * How each game starts.
     */
    setup: Required<Setup>;
    /**
     * The game so far, in notation.
     */
    moves: string;
    /**
     * Which seats have a player.
     */
    taken: BySeat<boolean>;
    /**
     * The open offer.
     */
    offer: Offer | null;
    /**
     * The clocks, if the room has them.
     */
    clock: ClockState | null;
    /**
     * What the players call themselves.
     */
    names: BySeat<string | null>;
    /**
     * The points from all the room's finished games.
     */
    score: BySeat<number>;
    /**
     * Which seats can still be given up.
     */
    can_stand: BySeat<boolean>;
    /**
     * What each player has just said.
     */
    reactions: BySeat<Reaction | null>;
    /**
     * The tournament whose game this is.
     */
    club: string | null;
    /**
     * In a tournament's game, or an untimed one from the lobby: how long the seat to act has left to turn up.
     */
    forfeit_in_ms: number | null;
    /**
     * Whether the tournament ended this game, rather than its players.
     */
    settled: boolean;
    /**
     * What the tournament ruled, which stands above the end of `moves`.
     */
    ruling: Ruling | null;
    /**
     * In a lobby's game that has yet to begin, how long the seat to act has left to move.
     */
    call_off_in_ms: number | null;
    /**
     * Whether that game was called off. It has no result, and only the one who came keeps a seat.
     */
    called_off: boolean;
    /**
     * When the game was set up, in seconds since 1970.
     */
    date: number;
}

/**
 * The clocks at one moment.
 */
export interface ClockState extends TimeControl {
    /**
     * What each seat has left.
     */
    left_ms: BySeat<number>;
    /**
     * Whose clock runs.
     */
    running: Seat | null;
    /**
     * How long it waits before running, so that players can come back after a restart.
     */
    hold_ms: number;
}

/**
 * An offer that awaits its answer.
 */
export interface Offer {
    /**
     * What is offered.
     */
    kind: OfferKind;
    /**
     * Who offers it.
     */
    by: Seat;
}

/**
 * What needs the consent of both players.
 */
export type OfferKind = "undo" | "draw" | "rematch";

/**
 * Which seat won a game.
 */
export type GameResult = "first" | "second" | "draw";

/**
 * A result that the tournament gave, rather than the board.
 */
export interface Ruling {
    /**
     * Why.
     */
    kind: RulingKind;
    /**
     * Which seat won.
     */
    result: GameResult;
    /**
     * That seat's colour.
     */
    winner: Stone | null;
    /**
     * What the players themselves played, in notation.
     */
    moves: string;
}

/**
 * Why a tournament gave a result.
 */
export type RulingKind = "decided" | "forfeit" | "abandoned";

/**
 * Something that a player said. It is not stored.
 */
export interface Reaction {
    /**
     * What was said.
     */
    kind: ReactionKind;
    /**
     * Tells it from the one before.
     */
    at: number;
}

/**
 * All that players can say to each other.
 */
export type ReactionKind = "hello" | "good-move" | "oops" | "thanks" | "good-game";

/**
 * A game that a rematch has followed. The seats swap at each rematch; these are its own.
 */
export interface EarlierGame {
    /**
     * Which of the room's games it was.
     */
    round: number;
    /**
     * The game, in notation.
     */
    moves: string;
    /**
     * Who played it.
     */
    names: BySeat<string | null>;
    /**
     * How it ended.
     */
    result: GameResult;
    /**
     * When it was set up, in seconds since 1970; 0 if that was not kept.
     */
    date?: number;
}

/**
 * What a client may ask in a tournament. All but the first four are for the organiser alone.
 */
export type TournamentRequest = { type: "join"; name: string } | { type: "leave" } | { type: "get-card"; player: number } | { type: "use-code"; code: string } | { type: "get-code"; player: number } | { type: "start"; round: number } | { type: "rename"; player: number; name: string } | { type: "remove"; player: number } | { type: "settle"; room: string; result: GameResult } | { type: "correct"; room: string; result: GameResult } | { type: "finish" };

/**
 * All that anybody may know of a tournament.
 */
export interface TournamentState {
    /**
     * The tournament's title.
     */
    name: string | null;
    /**
     * How each game starts.
     */
    setup: Required<Setup>;
    /**
     * Each game's time control.
     */
    clock: TimeControl | null;
    /**
     * How far it has come.
     */
    stage: TournamentStage;
    /**
     * How it is scored: as a Swiss, once any round has been paired as one.
     */
    system: System;
    /**
     * How many rounds have been paired.
     */
    round: number;
    /**
     * How many there will be, if these players stay.
     */
    rounds: number;
    /**
     * Whether a round is left for a newcomer to play in.
     */
    is_open: boolean;
    /**
     * How long the break lasts; null in a break that waits for players.
     */
    next_in_ms: number | null;
    /**
     * How long it is since a game ended, or anybody asked for a change.
     */
    idle_ms: number;
    /**
     * The standings, in order of rank.
     */
    players: Standing[];
    /**
     * The latest round's games.
     */
    games: Pairing[];
    /**
     * The players who sit that round out.
     */
    byes: number[];
}

/**
 * How far a tournament has come.
 */
export type TournamentStage = "gathering" | "playing" | "break" | "over";

/**
 * How a round is paired, and a tournament scored.
 */
export type System = "round-robin" | "swiss";

/**
 * Whether a player is paired.
 */
export type PlayerStatus = "in" | "out" | "removed";

/**
 * A row of a tournament's standings.
 */
export interface Standing {
    id: number;
    name: string;
    status: PlayerStatus;
    /**
     * Whether the player has a socket in the tournament, or in their game.
     */
    connected: boolean;
    /**
     * Shared by players whom no tie-break parts.
     */
    rank: number;
    points: number;
    wins: number;
    draws: number;
    losses: number;
    byes: number;
    /**
     * The sum of the opponents' points, as the player's card shows it.
     */
    buchholz: number;
    /**
     * The same, each times the score against that opponent.
     */
    sonneborn_berger: number;
}

/**
 * One round on a player's card. The rows add up to the player's [`Standing`].
 */
export interface CardRow {
    /**
     * What the player did.
     */
    kind: RoundKind;
    /**
     * The game, unless they had none.
     */
    game: Pairing | null;
    /**
     * Whom that was against.
     */
    opponent: number | null;
    /**
     * What they scored; null while the game goes on.
     */
    points: number | null;
    /**
     * What the opponent counts for, or the dummy who stands in for one.
     */
    buchholz: number;
    /**
     * That, times the points.
     */
    sonneborn_berger: number;
}

/**
 * What a player did in a round.
 */
export type RoundKind = "played" | "forfeit" | "bye" | "absent";

/**
 * One game of a round.
 */
export interface Pairing {
    /**
     * Its room, whose seats belong to the tokens that the players have in the tournament.
     */
    room: string;
    /**
     * The players' ids.
     */
    players: BySeat<number>;
    /**
     * How it ended.
     */
    result: GameResult | null;
    /**
     * Whether the loser never made a move. With a draw, neither player came, and both lose.
     */
    forfeit?: boolean;
}

/**
 * One game of a round, for those who watch them all.
 */
export interface LiveBoard {
    /**
     * Its room.
     */
    room: string;
    /**
     * The game so far, in notation.
     */
    moves: string;
    /**
     * The colour that each seat holds by now.
     */
    colors: BySeat<Stone>;
    /**
     * Its clocks.
     */
    clock: ClockState | null;
}

/**
 * What a client may ask in the lobby.
 */
export type LobbyRequest = { type: "seek"; setup: Setup; clock?: TimeControl; name?: string } | { type: "take"; challenge: number; name?: string } | { type: "cancel" };

/**
 * All that anybody may know of the lobby.
 */
export interface LobbyState {
    /**
     * The oldest challenges.
     */
    challenges: Challenge[];
    /**
     * How many people are there.
     */
    present: number;
    /**
     * Some of the games that the lobby has made, and that are being played.
     */
    games: ListedGame[];
}

/**
 * A game that waits for an opponent.
 */
export interface Challenge {
    /**
     * What `take` names it by.
     */
    id: number;
    /**
     * Its owner's name.
     */
    name: string | null;
    /**
     * How the game starts.
     */
    setup: Required<Setup>;
    /**
     * Its time control.
     */
    clock: TimeControl | null;
}

/**
 * A game that anybody may watch.
 */
export interface ListedGame {
    /**
     * Its room.
     */
    room: string;
    /**
     * Who holds the black stones; empty for a guest.
     */
    black: string;
    /**
     * Who holds the white ones.
     */
    white: string;
    /**
     * How it started.
     */
    setup: Required<Setup>;
    /**
     * Its time control.
     */
    clock: TimeControl | null;
}
