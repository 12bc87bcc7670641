//! Whole tournaments of 2 to 64 players, with seeded results.

use std::collections::BTreeSet;

use gomoku::rules::Seat;
use gomoku_server::{
    limits::{TOURNAMENT_PLAYERS, TOURNAMENT_ROUNDS},
    protocol::System,
    tournament::pairing::{Entrant, RoundPairing, pair, rounds_needed, system},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

struct Field {
    entrants: Vec<Entrant>,
    last_id: u32,
    seed: u64,
}

impl Field {
    fn new(players: usize, seed: u64) -> Self {
        let mut field = Self { entrants: Vec::new(), last_id: 0, seed };
        (0..players).for_each(|_| field.add());
        field
    }

    fn add(&mut self) {
        self.last_id += 1;
        self.entrants.push(Entrant { id: self.last_id, ..Entrant::default() });
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.seed >> 33) as usize % sides
    }

    fn get(&mut self, id: u32) -> &mut Entrant {
        self.entrants.iter_mut().find(|entrant| entrant.id == id).unwrap()
    }

    /// Plays a round, and checks what holds of every round.
    fn play(&mut self, rounds_left: usize) -> RoundPairing {
        let draw = pair(&self.entrants, rounds_left);
        let seated = draw.games.iter().flat_map(|game| [game.first, game.second]);
        let mut placed: Vec<_> = seated.chain(draw.byes.iter().copied()).collect();
        placed.sort_unstable();
        let everybody: BTreeSet<_> = self.entrants.iter().map(|entrant| entrant.id).collect();
        assert!(placed.iter().eq(&everybody), "everybody has one place");

        for game in &draw.games {
            let score = [1.0, 1.0, 0.5, 0.0, 0.0][self.roll(5)];
            for (seat, score) in [(Seat::First, score), (Seat::Second, 1.0 - score)] {
                let entrant = self.get(game[seat]);
                assert!(entrant.games.iter().all(|&(met, _)| met != game[!seat]), "nobody meets twice");
                entrant.games.push((game[!seat], seat));
                entrant.points += score;
            }
        }
        for &id in &draw.byes {
            let entrant = self.get(id);
            let has_met = |other: &u32| *other == id || entrant.games.iter().any(|(met, _)| met == other);
            assert!(draw.byes.iter().all(has_met), "no two sit out who could play");
            entrant.byes += 1;
            entrant.points += 1.0;
        }
        self.entrants.sort_by(|a, b| b.points.total_cmp(&a.points).then(a.id.cmp(&b.id)));
        draw
    }

    fn worst_imbalance(&self) -> usize {
        let firsts =
            |entrant: &Entrant| entrant.games.iter().filter(|(_, seat)| *seat == Seat::First).count();
        self.entrants.iter().map(|entrant| (2 * firsts(entrant)).abs_diff(entrant.games.len())).max().unwrap()
    }

    fn check_swiss(mut self, rounds: usize) {
        let players = self.entrants.len();
        for left in (1..=rounds).rev() {
            assert_eq!(system(&self.entrants, left), System::Swiss);
            assert_eq!(
                self.play(left).games.len(),
                players / 2,
                "{players} players, {rounds} rounds: all play"
            );
            assert!(self.worst_imbalance() <= 3, "{players} players, {rounds} rounds: fair seats");
        }
        assert!(
            self.entrants.iter().all(|entrant| entrant.byes <= 1),
            "{players} players, {rounds} rounds: byes"
        );
        assert!(
            rounds > players / 2 || self.worst_imbalance() <= 2,
            "{players} players, {rounds} rounds: seats"
        );
    }
}

#[test]
fn in_a_round_robin_all_meet_with_even_seats_and_byes() {
    for players in 2..=TOURNAMENT_PLAYERS {
        let mut field = Field::new(players, 1);
        let rounds = (players - 1) | 1;
        assert_eq!(rounds_needed(&field.entrants), rounds);
        for left in (1..=rounds).rev() {
            assert_eq!(field.play(left).games.len(), players / 2);
            assert!(field.worst_imbalance() <= 2, "{players} players");
        }
        assert!(
            field.entrants.iter().all(|e| e.games.len() == players - 1 && e.byes as usize == players % 2)
        );
        assert!(field.worst_imbalance() <= 1, "{players} players");
    }
}

#[test]
fn every_size_of_field_gets_full_and_fair_swiss_rounds() {
    for players in 3..=TOURNAMENT_PLAYERS {
        Field::new(players, players as u64).check_swiss(7.min(players - 2));
    }
}

#[test]
fn a_swiss_that_is_nearly_a_round_robin_does_not_get_stuck() {
    for (players, seed) in (4..=14).flat_map(|players| (0..8).map(move |seed| (players, seed))) {
        Field::new(players, seed).check_swiss(((players - 1) | 1) - 1);
    }
}

#[test]
fn leaders_meet_leaders_and_the_last_has_the_bye() {
    let mut field = Field::new(9, 0);
    for (entrant, points) in field.entrants.iter_mut().zip([2.0, 2.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0]) {
        entrant.points = points;
    }
    let draw = field.play(1);
    let games: Vec<_> = draw.games.iter().map(|game| (game.first, game.second)).collect();
    assert_eq!((games, draw.byes), (vec![(1, 2), (5, 3), (4, 6), (8, 7)], vec![9]));
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_swiss_is_full_and_fair(players in 3..=TOURNAMENT_PLAYERS, rounds in 1..=TOURNAMENT_ROUNDS as usize, seed: u64) {
        Field::new(players, seed).check_swiss(rounds.min(players - 2));
    }

    #[test]
    fn comings_and_goings_stall_no_round(
        players in prop_oneof![2..=8usize, 2..=TOURNAMENT_PLAYERS],
        rounds in 1..=12usize,
        seed: u64,
    ) {
        let mut field = Field::new(players, seed);
        for left in (1..=rounds).rev() {
            let can_play = rounds_needed(&field.entrants) > 0;
            prop_assert_eq!(!field.play(left).games.is_empty(), can_play);
            match field.roll(4) {
                0 => field.add(),
                1 if field.entrants.len() > 1 => {
                    let leaver = field.roll(field.entrants.len());
                    field.entrants.remove(leaver);
                }
                _ => {}
            }
        }
    }
}
