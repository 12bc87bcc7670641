//! Random evenings, whose standings are held to the rules as docs/playing-online.md states them.

use std::collections::BTreeMap;

use gomoku::rules::{Action, BySeat, Seat};
use gomoku_server::{
    limits::FORFEIT_MS,
    protocol::{GameResult, Pairing, Request, System, TournamentRequest, TournamentStage},
    room::Granted,
};

use crate::{Dice, key, tournament::TestTournament};

const RESULTS: [GameResult; 3] = [GameResult::First, GameResult::Second, GameResult::Draw];

/// What a player did in a round, as somebody in the room would note it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Note {
    Game { against: u32, points: f64 },
    Forfeit { against: u32, points: f64 },
    Bye,
    Away,
}

/// By round, and then by player.
struct Notebook {
    rounds: Vec<BTreeMap<u32, Note>>,
    is_swiss: bool,
}

impl Notebook {
    fn notes(&self, id: u32) -> Vec<Note> {
        self.rounds.iter().map(|round| round.get(&id).copied().unwrap_or(Note::Away)).collect()
    }

    fn points_for(&self, note: Note) -> f64 {
        match note {
            Note::Game { points, .. } | Note::Forfeit { points, .. } => points,
            Note::Bye if self.is_swiss => 1.0,
            Note::Bye | Note::Away => 0.0,
        }
    }

    fn points(&self, id: u32) -> f64 {
        self.notes(id).into_iter().map(|note| self.points_for(note)).sum()
    }

    fn as_opponent(&self, id: u32) -> f64 {
        let notes = self.notes(id);
        let came = |note: &Note| !matches!(note, Note::Away | Note::Forfeit { points: 0.0, .. });
        let as_draws =
            (0..notes.len()).filter(|&at| notes[at] == Note::Away && !notes[at..].iter().any(came));
        self.points(id) + if self.is_swiss { as_draws.count() as f64 * 0.5 } else { 0.0 }
    }

    fn counts_for(&self, id: u32, note: Note) -> f64 {
        match note {
            Note::Game { against, .. } => self.as_opponent(against),
            Note::Forfeit { against, .. } if self.is_swiss => self.points(id).min(self.as_opponent(against)),
            Note::Forfeit { against, .. } => self.as_opponent(against),
            Note::Bye | Note::Away if self.is_swiss => self.points(id).min(0.5 * self.rounds.len() as f64),
            Note::Bye | Note::Away => 0.0,
        }
    }

    /// Points, Buchholz, Sonneborn-Berger and rounds won.
    fn figures(&self, id: u32) -> [f64; 4] {
        let sum = |of: &dyn Fn(Note) -> f64| self.notes(id).into_iter().map(of).sum();
        [
            self.points(id),
            sum(&|note| self.counts_for(id, note)),
            sum(&|note| self.counts_for(id, note) * self.points_for(note)),
            sum(&|note| f64::from(self.points_for(note) == 1.0)),
        ]
    }

    fn merit(&self, id: u32) -> [f64; 4] {
        let [points, buchholz, sonneborn_berger, won] = self.figures(id);
        [points, if self.is_swiss { buchholz } else { 0.0 }, sonneborn_berger, won]
    }

    fn write(&mut self, round: usize, game: &Pairing, note: impl Fn(Seat, u32) -> Note) {
        for &seat in Seat::ALL {
            self.rounds[round].insert(game.players[seat], note(seat, game.players[!seat]));
        }
    }

    fn check(&self, event: &mut TestTournament, seed: u64) {
        let table = event.state().players;
        for row in &table {
            let figures = [row.points, row.buchholz, row.sonneborn_berger];
            assert_eq!(figures, self.figures(row.id)[..3], "seed {seed}: {row:?} {:?}", self.notes(row.id));
            let ahead = table.iter().filter(|other| self.merit(other.id) > self.merit(row.id)).count();
            assert_eq!(row.rank as usize, ahead + 1, "seed {seed}: {row:?}");

            let asked = event.tournament.handle(None, TournamentRequest::GetCard { player: row.id }, 0);
            let Ok((Granted::Card(card), _)) = asked else { panic!("{asked:?}") };
            let shown: Vec<_> = card.iter().map(|round| (round.points.unwrap(), round.buchholz)).collect();
            let noted = self
                .notes(row.id)
                .into_iter()
                .map(|note| (self.points_for(note), self.counts_for(row.id, note)));
            assert_eq!(shown, noted.collect::<Vec<_>>(), "seed {seed}");
        }
        assert!(table.is_sorted_by_key(|row| row.rank));
    }
}

fn name(id: u32) -> String {
    format!("p{id}")
}

/// Ends a game in one of the ways that games end, and notes it.
fn end(event: &mut TestTournament, game: &Pairing, book: &mut Notebook, dice: &mut Dice) {
    let round = book.rounds.len() - 1;
    let loser = dice.pick(Seat::ALL);
    let won = |seat| f64::from(seat != loser);
    let id = game.room.clone();
    match dice.below(12) {
        0 => {
            event.ask(&name(game.players[loser]), TournamentRequest::Leave).unwrap();
            book.write(round, game, |seat, against| Note::Forfeit { against, points: won(seat) });
        }
        1 => {
            let second_came = dice.below(2) == 0;
            event.room(&id).attend(BySeat { first: false, second: second_came }, 0);
            let gone = event.room(&id).call_forfeit(FORFEIT_MS);
            event.report(&id, &gone);
            let points = |seat| f64::from(second_came && seat == Seat::Second);
            book.write(round, game, |seat, against| Note::Forfeit { against, points: points(seat) });
        }
        2 => {
            for (at, &seat) in (0..).zip(Seat::ALL) {
                let request =
                    Request::Play { at, action: Action::parse(["h8", "h9"][at as usize], 15).unwrap() };
                event.room(&id).handle(Some(&key(&name(game.players[seat]))), request, 0).unwrap();
            }
            event.ask(&name(game.players[loser]), TournamentRequest::Leave).unwrap();
            book.write(round, game, |seat, against| Note::Game { against, points: won(seat) });
        }
        _ => {
            let result = dice.pick(&RESULTS);
            event.ask("host", TournamentRequest::Settle { room: id, result }).unwrap();
            book.write(round, game, |seat, against| Note::Game { against, points: result.points(seat) });
        }
    }
}

#[test]
fn the_standings_follow_the_stated_rules_through_latecomers_leavers_and_corrections() {
    let mut evenings = [0; 2];
    for seed in 0..300 {
        let mut dice = Dice(seed);
        let mut event = TestTournament::new(1 + dice.below(7) as u32, &[]);
        let mut arrived = 2 + dice.below(9) as u32;
        (1..=arrived).for_each(|id| event.join(&name(id)).unwrap());
        let mut book = Notebook { rounds: Vec::new(), is_swiss: false };
        let mut games = Vec::new();
        while event.state().stage != TournamentStage::Over && event.start().is_ok() {
            let state = event.state();
            assert!(state.system == System::Swiss || !book.is_swiss, "seed {seed}: once a Swiss, always");
            book.is_swiss = state.system == System::Swiss;
            book.rounds.push(state.byes.iter().map(|&id| (id, Note::Bye)).collect());
            if dice.below(3) == 0 && event.join(&name(arrived + 1)).is_ok() {
                arrived += 1;
            }
            for game in state.games {
                end(&mut event, &game, &mut book, &mut dice);
                games.push((book.rounds.len() - 1, game));
            }
            book.check(&mut event, seed);

            let (round, game) = dice.pick(&games);
            let result = dice.pick(&RESULTS);
            event.ask("host", TournamentRequest::Correct { room: game.room.clone(), result }).unwrap();
            book.write(round, &game, |seat, against| Note::Game { against, points: result.points(seat) });
            assert_eq!(event.room(&game.room).result(), Some(result));
            // One who has left may return.
            let _ = event.join(&name(1 + dice.below(arrived as usize) as u32));
            book.check(&mut event, seed);
        }
        evenings[usize::from(book.is_swiss)] += 1;
    }
    assert!(evenings.iter().all(|&count| count > 40), "{evenings:?}");
}
