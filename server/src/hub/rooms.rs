//! The hub's work for rooms.

use std::sync::Arc;

use super::{
    Answer, Snapshot,
    places::{Member, Open, asker},
    worker::Worker,
};
use crate::{
    error::Error,
    protocol::{BySeat, Request, RulingKind},
    room::{Granted, Room},
};

impl Open<Room> {
    /// Each seat's newest socket.
    fn players(&self) -> BySeat<Option<u64>> {
        let holds = |member: &Member, seat| self.it.seat_of(member.token()) == Some(seat);
        BySeat::from_fn(|seat| {
            self.members.iter().rfind(|member| holds(member, seat)).map(|member| member.id)
        })
    }

    pub fn connected(&self) -> BySeat<bool> {
        let players = self.players();
        BySeat::from_fn(|seat| players[seat].is_some())
    }
}

impl Worker {
    pub fn ask_room(&mut self, id: &str, member: u64, request: Request) -> Answer {
        let (token, _) = asker(&mut self.rooms.get(id)?.members, member)?;
        self.look_at_room(id)?;
        let granted = self.rooms.get(id)?.it.handle(token.as_ref(), request, self.stopwatch.uptime())?;
        match granted {
            Granted::Already | Granted::Games | Granted::Card(_) => return Ok(granted),
            Granted::Said => &mut self.rooms.changed,
            Granted::Done | Granted::Code(_) | Granted::Rematch(_) => &mut self.rooms.unsaved,
        }
        .insert(id.to_owned());
        if let Granted::Rematch(game) = &granted {
            self.unsaved_games.push((id.to_owned(), game.clone()));
        }
        self.look_at_room(id).map(|()| granted)
    }

    /// After somebody has come or gone, which a tournament's standings show too.
    pub fn room_visited(&mut self, id: &str) -> Result<(), Error> {
        self.tournaments.changed.extend(self.rooms.get(id)?.it.tournament().map(str::to_owned));
        self.look_at_room(id)
    }

    /// Does what time and attendance call for, and tells the room's tournament of a result.
    pub fn look_at_room(&mut self, id: &str) -> Result<(), Error> {
        let now = self.stopwatch.uptime();
        let open = self.rooms.load(id, self.store.read())?;
        let connected = open.connected();
        let room = &mut open.it;
        let changes = [
            room.call_flag(now),
            room.call_off(now),
            room.attend(connected, now),
            room.await_stranger(connected, now),
        ];
        let gone = room.call_forfeit(now);
        let report = room.tournament().map(str::to_owned).zip(room.result());
        let is_forfeit = room.ruling().is_some_and(|ruling| ruling.kind == RulingKind::Forfeit);
        if changes.contains(&true) || !gone.is_empty() {
            self.rooms.unsaved.insert(id.to_owned());
        }
        if let Some((tournament, result)) = report
            && self
                .tournaments
                .load(&tournament, self.store.read())?
                .it
                .record(id, result, is_forfeit, &gone, now)
        {
            self.tournaments.unsaved.insert(tournament);
        }
        Ok(())
    }

    pub fn publish_rooms(&mut self) {
        for id in self.rooms.take_news() {
            let Some(open @ Open { it: room, members }) = self.rooms.open.get(&id) else { continue };
            self.moved_in.extend(room.tournament().map(str::to_owned));
            let state = Arc::new(room.state(self.stopwatch.uptime(), self.stopwatch.hold_ms()));
            let players = open.players();
            let connected = open.connected();
            if let Some(lobby) = &mut self.lobby {
                lobby.list(&id, room.listing(&id).filter(|_| connected.first || connected.second));
            }
            for member in members {
                // No crowd slows the players down.
                let crowd =
                    if players.find(|&id| id == Some(member.id)).is_some() { 0 } else { members.len() };
                member.show(
                    Snapshot::Room { you: room.seat_of(member.token()), connected, state: state.clone() },
                    crowd,
                );
            }
        }
    }
}
