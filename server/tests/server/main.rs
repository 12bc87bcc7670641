//! Rooms, tournaments, storage and limits, with time as an argument. `tests/node/online*.spec.ts` test the wire.

mod clock;
mod limits;
mod lobby_game;
mod matches;
mod names;
mod openings;
mod pairing;
mod room;
mod standings;
mod store;
mod tournament;

use gomoku::rules::{Action, Setup};
use gomoku_server::{
    clock::{TimeControl, Uptime},
    protocol::{OfferKind, Request, State},
    room::{Granted, Room},
    secret::Key,
};

/// What a request came to: nothing, or the code of its error.
type Outcome = Result<(), &'static str>;

fn key(name: &str) -> Key {
    Key::from_token(&format!("{name:-<32}")).unwrap()
}

/// Choices that a seed repeats.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

/// A room in which "ann" has the first seat and "bob" the second.
struct SeatedRoom {
    room: Room,
    now: Uptime,
}

impl SeatedRoom {
    fn new(setup: Setup, control: Option<TimeControl>) -> Self {
        let mut seated = Self { room: Room::new(setup, control).unwrap(), now: 0 };
        for name in ["ann", "bob"] {
            seated.ask(name, Request::Join { seat: None, name: None }).unwrap();
        }
        seated
    }

    fn untimed() -> Self {
        Self::new(Setup::default(), None)
    }

    fn state(&self) -> State {
        self.room.state(self.now, 0)
    }

    /// Also checks that a refusal changes nothing.
    fn ask(&mut self, name: &str, request: Request) -> Outcome {
        self.room.call_flag(self.now);
        let before = serde_json::to_string(&self.room).unwrap();
        self.room.handle(Some(&key(name)), request, self.now).map(drop).map_err(|error| {
            assert_eq!(serde_json::to_string(&self.room).unwrap(), before);
            error.code()
        })
    }

    fn play(&mut self, name: &str, words: &str) -> Outcome {
        words.split(' ').try_for_each(|word| {
            let action = Action::parse(word, 15).unwrap();
            self.ask(name, Request::Play { at: self.state().revision, action })
        })
    }

    fn alternate(&mut self, words: &str) {
        for (word, name) in words.split(' ').zip(["ann", "bob"].into_iter().cycle()) {
            self.play(name, word).unwrap();
        }
    }

    fn offer(&mut self, name: &str, kind: OfferKind) -> Outcome {
        self.ask(name, Request::Offer { at: self.state().revision, kind })
    }

    fn accept(&mut self, name: &str, kind: OfferKind) -> Outcome {
        self.ask(name, Request::Accept { at: self.state().revision, kind })
    }

    fn agree(&mut self, asker: &str, other: &str, kind: OfferKind) {
        self.offer(asker, kind).unwrap();
        self.accept(other, kind).unwrap();
    }

    fn get_code(&mut self, name: &str) -> String {
        match self.room.handle(Some(&key(name)), Request::GetCode, self.now) {
            Ok(Granted::Code(code)) => code,
            other => panic!("{other:?}"),
        }
    }
}
