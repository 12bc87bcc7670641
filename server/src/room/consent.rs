//! Undo, draw and rematch, each of which takes both players.

use gomoku::rules::{self, Action, Clock, Game, Seat};

use super::{Granted, Room};
use crate::{
    clock::{self, Uptime},
    error::Error,
    protocol::{EarlierGame, Offer, OfferKind},
};

impl Room {
    pub(super) fn offer(&mut self, seat: Seat, kind: OfferKind, now: Uptime) -> Result<Granted, Error> {
        // Two players who ask for an undo mean different moves; other offers that cross agree.
        if kind != OfferKind::Undo && self.offer == Some(Offer { kind, by: !seat }) {
            return self.accept(seat, kind, now);
        }
        match (kind, self.game.check_win().is_some()) {
            _ if self.players[!seat].is_none() => Err(Error::BadOffer("nobody has joined yet")),
            _ if self.offer.is_some_and(|offer| offer.by != seat) => {
                Err(Error::BadOffer("the other player's offer needs an answer first"))
            }
            (OfferKind::Rematch, false) => Err(Error::BadOffer("the game is not over")),
            (OfferKind::Undo | OfferKind::Draw, true) => Err(rules::Error::GameOver.into()),
            (OfferKind::Undo, false) => self.before_last_action_of(seat).map(drop),
            _ => Ok(()),
        }?;
        self.offer = Some(Offer { kind, by: seat });
        Ok(Granted::Done)
    }

    pub(super) fn accept(&mut self, seat: Seat, kind: OfferKind, now: Uptime) -> Result<Granted, Error> {
        if self.offer != Some(Offer { kind, by: !seat }) {
            return Err(Error::BadOffer("there is no such offer"));
        }
        let mut granted = Granted::Done;
        match kind {
            OfferKind::Draw => self.game.play(Action::Draw)?,
            OfferKind::Undo => self.game = self.before_last_action_of(!seat)?,
            OfferKind::Rematch => granted = Granted::Rematch(self.rematch()?),
        }
        self.moves_changed(now);
        Ok(granted)
    }

    /// Begins the next game, and returns the one that is over.
    fn rematch(&mut self) -> Result<EarlierGame, Error> {
        let result = self.result().ok_or(Error::BadOffer("the game is not over"))?;
        let earlier = EarlierGame {
            round: self.round,
            moves: self.game.notation(),
            names: self.names(),
            result,
            date: self.date,
        };
        self.game = Game::new(self.game.setup().clone())?;
        self.clock = self.clock.as_ref().map(|clock| Clock::new(clock.control()));
        for &seat in Seat::ALL {
            if let Some(player) = &mut self.players[seat] {
                player.points += result.points(seat);
            }
        }
        std::mem::swap(&mut self.players.first, &mut self.players.second);
        self.round += 1;
        self.date = clock::today();
        self.round_start = self.revision + 1;
        Ok(earlier)
    }

    fn before_last_action_of(&self, seat: Seat) -> Result<Game, Error> {
        let game = self.changed(|in_play| in_play.undo(Some(!seat)));
        game.ok_or(Error::BadOffer("there is no move of yours to take back"))
    }
}
