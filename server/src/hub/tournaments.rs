//! The hub's work for tournaments.

use std::sync::Arc;

use gomoku::rules::Seat;

use super::{
    Answer, Snapshot,
    places::{Open, asker},
    worker::Worker,
};
use crate::{
    error::Error,
    protocol::{BySeat, LiveBoard, State, TournamentRequest},
    room::Granted,
    tournament::{RoomCommand, RoomCommands, Tournament},
};

impl Worker {
    pub fn ask_tournament(&mut self, id: &str, member: u64, request: TournamentRequest) -> Answer {
        let Open { it: tournament, members } = self.tournaments.get(id)?;
        let (token, address) = asker(members, member)?;
        match (&request, tournament.player_of(token.as_ref())) {
            // A tournament's rooms are never refused, so each player pays for them on entering.
            (TournamentRequest::Join { .. }, None) => self.quota.spend(address)?,
            (TournamentRequest::Leave, None) => return Ok(Granted::Already),
            _ => {}
        }
        let (granted, commands) = tournament.handle(token.as_ref(), request, self.stopwatch.uptime())?;
        if !matches!(granted, Granted::Card(_)) {
            self.carry_out(id, commands);
        }
        Ok(granted)
    }

    /// Pairs the round that is due.
    pub fn end_break(&mut self, id: &str) -> Result<(), Error> {
        let tournament = &mut self.tournaments.load(id, self.store.read())?.it;
        // The organiser may have done so in this very batch.
        if tournament.due().is_some_and(|due| due <= self.stopwatch.uptime()) {
            let commands = tournament.pair_round()?;
            self.carry_out(id, commands);
        }
        Ok(())
    }

    fn carry_out(&mut self, tournament: &str, commands: RoomCommands) {
        self.tournaments.unsaved.insert(tournament.to_owned());
        for (id, command) in commands {
            // A room that cannot be read must not hold its tournament up.
            let _ = self.carry_out_in_room(tournament, id, command);
        }
    }

    fn carry_out_in_room(&mut self, tournament: &str, id: String, command: RoomCommand) -> Result<(), Error> {
        let now = self.stopwatch.uptime();
        let store = self.store.read();
        match command {
            RoomCommand::Open(room) => {
                self.unsaved_count += 1;
                self.rooms.add(id.clone(), room.in_tournament(tournament.to_owned()));
            }
            RoomCommand::Settle(result) => self.rooms.load(&id, store)?.it.settle(result, now),
            RoomCommand::Forfeit(seat) => self.rooms.load(&id, store)?.it.forfeit(seat, now),
            RoomCommand::Reseat(seat, token) => self.rooms.load(&id, store)?.it.reseat(seat, token),
            RoomCommand::Rename(seat, name) => self.rooms.load(&id, store)?.it.set_name(seat, Some(name)),
        }
        self.rooms.unsaved.insert(id.clone());
        self.look_at_room(&id)
    }

    pub fn publish_tournaments(&mut self) {
        for id in self.tournaments.take_news() {
            let Some(open @ Open { it: tournament, members }) = self.tournaments.open.get(&id) else {
                continue;
            };
            let connected = self.connected_players(open);
            let state =
                Arc::new(tournament.state(&connected, self.stopwatch.uptime(), self.stopwatch.hold_ms()));
            for member in members {
                let you = tournament.player_of(member.token());
                let organiser = tournament.is_organiser(member.token());
                let yours = you
                    .iter()
                    .flat_map(|&id| tournament.games_of(id))
                    .map(|(game, _)| game.clone())
                    .collect();
                member.show(
                    Snapshot::Tournament { you, organiser, yours, state: state.clone() },
                    members.len(),
                );
            }
            self.publish_boards(&id);
        }
    }

    pub fn publish_boards(&mut self, id: &str) {
        let Some(Open { it: tournament, members }) = self.tournaments.open.get(id) else { return };
        let watchers: Vec<_> = members.iter().filter(|member| member.visitor.wants_boards).collect();
        if watchers.is_empty() {
            return;
        }
        let boards = tournament.games().iter().filter_map(|game| {
            let room = &self.rooms.load(&game.room, self.store.read()).ok()?.it;
            let State { moves, clock, .. } = room.state(self.stopwatch.uptime(), self.stopwatch.hold_ms());
            let colors = room.game().phase().colors;
            Some(LiveBoard {
                room: game.room.clone(),
                moves,
                colors: BySeat::from_fn(|seat| colors.of(seat)),
                clock,
            })
        });
        let boards: Arc<[_]> = boards.collect();
        for watcher in watchers {
            watcher.feed.send_modify(|feed| feed.boards = Some(boards.clone()));
        }
    }

    /// Those with a socket in the tournament, or in their game.
    fn connected_players(&self, Open { it: tournament, members }: &Open<Tournament>) -> Vec<u32> {
        let mut players: Vec<_> =
            members.iter().filter_map(|member| tournament.player_of(member.token())).collect();
        for game in tournament.games() {
            let connected = self.rooms.open.get(&game.room).map(Open::connected).unwrap_or_default();
            players.extend(Seat::ALL.iter().filter(|&&seat| connected[seat]).map(|&seat| game.players[seat]));
        }
        players
    }
}
