//! One room: who sits where, whose word counts, and what needs consent.

mod as_notation;
mod consent;
mod lobby_game;
mod tournament_game;

use gomoku::{
    play::{self, GameInPlay, Scoresheet},
    rules::{Action, Clock, ClockReading, Game, Point, Seat, Setup, Stone},
};
use serde::{Deserialize, Serialize};

use self::{lobby_game::LobbyGame, tournament_game::TournamentGame};
use crate::{
    clock::{self, TimeControl, Uptime},
    error::Error,
    limits::{REACTION_GAP_MS, REACTION_SHOWN_MS},
    name,
    protocol::{
        BySeat, CardRow, ClockState, EarlierGame, GameResult, Offer, OfferKind, Reaction, ReactionKind,
        Request, State, Summary,
    },
    secret::{Code, Key},
};

/// A room. Its serialised form is what the [store](crate::store) keeps, and so part of the schema.
#[derive(Debug, Serialize, Deserialize)]
pub struct Room {
    #[serde(with = "as_notation")]
    game: Game,
    revision: u64,
    round: u32,
    /// The revision at which this round began.
    round_start: u64,
    players: BySeat<Option<Player>>,
    offer: Option<Offer>,
    clock: Option<Clock>,
    #[serde(rename = "fixture")]
    tournament_game: Option<TournamentGame>,
    lobby_game: Option<LobbyGame>,
    /// When the present game was set up, in seconds since 1970.
    #[serde(default)]
    date: u64,
}

/// Whoever has a seat.
#[derive(Debug, Serialize, Deserialize)]
pub struct Player {
    token: Key,
    name: Option<String>,
    /// From the room's earlier games.
    #[serde(default)]
    points: f64,
    #[serde(skip)]
    reaction: Option<Reaction>,
    code: Option<Code>,
}

impl Player {
    /// A player who has yet to play.
    pub const fn new(token: Key, name: Option<String>) -> Self {
        Self { token, name, points: 0.0, reaction: None, code: None }
    }
}

/// What came of a request that was granted.
#[derive(Debug, PartialEq)]
pub enum Granted {
    /// It is done.
    Done,
    /// It was so already.
    Already,
    /// It is to be shown, but not stored.
    Said,
    /// Here is the one-time code.
    Code(String),
    /// The earlier games may be read from the store.
    Games,
    /// Here is a tournament player's card.
    Card(Vec<CardRow>),
    /// A rematch has begun, and this game is to be stored.
    Rematch(EarlierGame),
}

impl Room {
    /// A room with two free seats.
    ///
    /// # Errors
    ///
    /// If the set-up or the time control is invalid, or the set-up leaves nothing to play.
    pub fn new(setup: Setup, control: Option<TimeControl>) -> Result<Self, Error> {
        let game = Game::new(setup)?;
        game.check(Action::Draw)?;
        let clock = control.map(clock::check).transpose()?.map(Clock::new);
        Ok(Self {
            game,
            revision: 0,
            round: 1,
            round_start: 0,
            players: BySeat::default(),
            offer: None,
            clock,
            tournament_game: None,
            lobby_game: None,
            date: clock::today(),
        })
    }

    /// The same room, with both seats taken.
    pub fn seating(self, first: Player, second: Player) -> Self {
        Self { players: BySeat { first: Some(first), second: Some(second) }, ..self }
    }

    /// The present game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// When the present game was set up, in seconds since 1970.
    pub const fn date(&self) -> u64 {
        self.date
    }

    /// Who has which colour in the present game, and who won it.
    pub fn scoresheet(&self) -> Scoresheet<'_> {
        let name = |seat: Seat| self.players[seat].as_ref()?.name.as_deref();
        let ruling =
            self.ruled().map(|(_, result)| play::GameResult::with_winner(self.color_of_winner(result)));
        Scoresheet::new(&self.game, BySeat::from_fn(|seat| name(seat).unwrap_or("")), ruling)
    }

    /// How the present game ended.
    pub fn result(&self) -> Option<GameResult> {
        self.game.check_win()?;
        Some(self.scoresheet().winning_seat.map_or(GameResult::Draw, |seat| GameResult::loss_for(!seat)))
    }

    /// When the room must next be looked at, even if nobody is in it.
    pub fn due(&self, now: Uptime) -> Option<Uptime> {
        let flag =
            self.clock.as_ref().and_then(|clock| Some(now + clock.left_ms(clock.read(now).running?, now)));
        [flag, self.roll_call(now), self.call_off_at(), self.stranger_forfeits_at()]
            .into_iter()
            .flatten()
            .min()
    }

    /// The seat that `token` holds.
    pub fn seat_of(&self, token: Option<&Key>) -> Option<Seat> {
        self.players.find(|player| player.as_ref().is_some_and(|player| Some(&player.token) == token))
    }

    /// What everybody in the room is shown.
    pub fn state(&self, now: Uptime, hold_ms: u64) -> State {
        let time_until = |at: Uptime| at.saturating_sub(now) + hold_ms;
        State {
            revision: self.revision,
            round: self.round,
            setup: self.game.setup().clone(),
            moves: self.game.notation(),
            taken: BySeat::from_fn(|seat| self.players[seat].is_some()),
            offer: self.offer,
            clock: self.clock.as_ref().map(|clock| {
                let ClockReading { left_ms, running } = clock.read(now);
                ClockState { control: clock.control(), left_ms, running, hold_ms }
            }),
            names: self.names(),
            score: BySeat::from_fn(|seat| self.score(seat)),
            can_stand: BySeat::from_fn(|seat| self.players[seat].is_some() && self.can_stand(seat)),
            reactions: BySeat::from_fn(|seat| {
                self.players[seat].as_ref()?.reaction.filter(|said| now < said.at + REACTION_SHOWN_MS)
            }),
            tournament: self.tournament().map(str::to_owned),
            forfeit_in_ms: self.forfeit_at().or(self.stranger_forfeits_at()).map(time_until),
            settled: self.is_settled(),
            ruling: self.ruling(),
            call_off_in_ms: self.call_off_at().map(time_until),
            called_off: self.is_called_off(),
            date: self.date,
        }
    }

    /// What the holder of `token` is shown in a list of games.
    pub fn summary(&self, token: Option<&Key>, now: Uptime) -> Summary {
        let you = self.seat_of(token);
        let phase = self.game.phase();
        let color = you.map(|seat| phase.colors.of(seat));
        Summary { you, color, turn: phase.seat, result: self.result(), state: self.state(now, 0) }
    }

    /// Ends the game if a clock has run out, and says whether it did. Call it before [`handle`](Self::handle).
    pub fn call_flag(&mut self, now: Uptime) -> bool {
        let Some(seat) = self.clock.as_ref().and_then(|clock| clock.flagged(now)) else { return false };
        self.end(Action::Timeout { stone: self.game.phase().colors.of(seat) }, now).is_ok()
    }

    /// Carries out a request from the holder of `token`. Sending one twice does no more than sending it once.
    ///
    /// # Errors
    ///
    /// Why it was refused, in which case nothing has changed.
    pub fn handle(&mut self, token: Option<&Key>, request: Request, now: Uptime) -> Result<Granted, Error> {
        let seated = self.seat_of(token).ok_or(Error::NotSeated);
        let token = token.ok_or_else(Error::no_token);
        match request {
            Request::Join { .. } | Request::UseCode { .. } if seated.is_ok() => return Ok(Granted::Already),
            Request::SetName { .. }
            | Request::Stand
            | Request::GetCode
            | Request::Offer { kind: OfferKind::Rematch, .. }
                if self.tournament_game.is_some() =>
            {
                return Err(Error::InTournament);
            }
            Request::GetGames => return Ok(Granted::Games),
            Request::Stand if seated.is_err() => return Ok(Granted::Already),
            _ if self.is_called_off() => return Err(gomoku::rules::Error::GameOver.into()),
            Request::Join { seat, name } => self.join(token?, seat, name::optional(name)?)?,
            Request::SetName { name } => self.set_name(seated?, name::optional(Some(name))?),
            Request::Stand => self.stand(seated?)?,
            Request::React { kind } => return self.react(seated?, kind, now).map(|()| Granted::Said),
            Request::UseCode { code } => self.use_code(token?, &code, now)?,
            Request::GetCode => return Ok(Granted::Code(self.make_code(seated?, now))),
            // A resignation may cross a move on the wire, but must not reach into the next game.
            Request::Resign { at } if at >= self.round_start => {
                self.end(Action::Resign { stone: self.game.phase().colors.of(seated?) }, now)?;
            }
            Request::Play { at, action } if at == self.revision => self.play(seated?, action, now)?,
            Request::Withdraw { at, point } if at == self.revision => self.withdraw(seated?, point, now)?,
            Request::Offer { at, kind } if at == self.revision => return self.offer(seated?, kind, now),
            Request::Accept { at, kind } if at == self.revision => return self.accept(seated?, kind, now),
            Request::Decline { at, kind } if at == self.revision => {
                seated?;
                self.offer.take_if(|offer| offer.kind == kind);
            }
            _ => return seated.and(Err(Error::Stale)),
        }
        Ok(Granted::Done)
    }

    /// Names the player in `seat`.
    pub fn set_name(&mut self, seat: Seat, name: Option<String>) {
        if let Some(player) = &mut self.players[seat] {
            player.name = name;
        }
    }

    /// Gives `seat` to the holder of `token`.
    pub fn reseat(&mut self, seat: Seat, token: Key) {
        if let Some(player) = &mut self.players[seat] {
            player.token = token;
            player.code = None;
        }
    }

    fn color_of_winner(&self, result: GameResult) -> Option<Stone> {
        result.loser().map(|loser| self.game.phase().colors.of(!loser))
    }

    fn names(&self) -> BySeat<Option<String>> {
        BySeat::from_fn(|seat| self.players[seat].as_ref()?.name.clone())
    }

    fn score(&self, seat: Seat) -> f64 {
        let latest = self.result().map_or(0.0, |result| result.points(seat));
        self.players[seat].as_ref().map_or(0.0, |player| player.points + latest)
    }

    fn has_acted(&self, seat: Seat) -> bool {
        self.game.seats().contains(&Some(seat))
    }

    fn join(&mut self, token: &Key, wanted: Option<Seat>, name: Option<String>) -> Result<(), Error> {
        let seat = wanted.or_else(|| self.players.find(Option::is_none));
        let seat = seat.filter(|&seat| self.players[seat].is_none()).ok_or(Error::SeatTaken)?;
        self.players[seat] = Some(Player::new(token.clone(), name));
        Ok(())
    }

    /// An undo can empty the board and leave a clock running, which must not run for an empty seat.
    fn can_stand(&self, seat: Seat) -> bool {
        let is_timed = self.clock.as_ref().is_some_and(|clock| clock.read(0).running.is_some());
        self.round == 1
            && self.tournament_game.is_none()
            && self.result().is_none()
            && !self.is_called_off()
            && !is_timed
            && !self.has_acted(seat)
    }

    fn stand(&mut self, seat: Seat) -> Result<(), Error> {
        if !self.can_stand(seat) {
            return Err(Error::TooLate);
        }
        self.vacate(seat);
        Ok(())
    }

    fn react(&mut self, seat: Seat, kind: ReactionKind, now: Uptime) -> Result<(), Error> {
        let player = self.players[seat].as_mut().ok_or(Error::NotSeated)?;
        if player.reaction.is_some_and(|last| now < last.at + REACTION_GAP_MS) {
            return Err(Error::RateLimited);
        }
        player.reaction = Some(Reaction { kind, at: now });
        Ok(())
    }

    fn make_code(&mut self, seat: Seat, now: Uptime) -> String {
        let (code, text) = Code::new(now);
        if let Some(player) = &mut self.players[seat] {
            player.code = Some(code);
        }
        text
    }

    fn use_code(&mut self, token: &Key, typed: &str, now: Uptime) -> Result<(), Error> {
        let seat = self.players.find(
            |player| matches!(player, Some(Player { code: Some(code), .. }) if code.admits(typed, now)),
        );
        self.reseat(seat.ok_or(Error::BadCode)?, token.clone());
        Ok(())
    }

    fn play(&mut self, seat: Seat, action: Action, now: Uptime) -> Result<(), Error> {
        if !action.is_turn() {
            return Err(Error::malformed("only place, pass, choose, declare and offer can be played"));
        }
        self.check_turn(seat)?;
        self.game.play(action)?;
        if let Some(clock) = &mut self.clock {
            clock.press(seat, self.game.phase().seat, now);
        }
        self.moves_changed(now);
        Ok(())
    }

    fn withdraw(&mut self, seat: Seat, point: Point, now: Uptime) -> Result<(), Error> {
        self.check_turn(seat)?;
        let game = self.changed(|in_play| in_play.withdraw(point));
        self.game = game.ok_or(Error::BadOffer("no fifth move can be taken back there"))?;
        self.moves_changed(now);
        Ok(())
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Error> {
        if self.game.phase().seat == Some(!seat) { Err(Error::OutOfTurn) } else { Ok(()) }
    }

    /// The game as `change` would leave it; `None` if that would change nothing.
    fn changed(&self, change: impl FnOnce(&mut GameInPlay) -> bool) -> Option<Game> {
        let mut in_play = GameInPlay::new(self.game.clone(), None);
        change(&mut in_play).then(|| in_play.game().clone())
    }

    fn end(&mut self, action: Action, now: Uptime) -> Result<(), Error> {
        self.game.play(action)?;
        self.moves_changed(now);
        Ok(())
    }

    fn moves_changed(&mut self, now: Uptime) {
        self.revision += 1;
        self.offer = None;
        if let Some(tournament_game) = &mut self.tournament_game {
            tournament_game.forfeit_at = None;
        }
        self.await_beginning(now);
        if let Some(clock) = &mut self.clock {
            clock.switch(self.game.phase().seat, now);
        }
    }
}
