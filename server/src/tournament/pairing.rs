//! Pairs a round, from nothing but what each player has done so far.
//!
//! Nobody meets twice, and as many play as can. Of such rounds it seeks one that leaves the later rounds
//! full, then one with fair byes and seats, then the one in which equal scores meet.

use std::cmp::{Ordering, Reverse};

use gomoku::rules::{BySeat, Seat};
use petgraph::{algo::maximum_matching, graph::UnGraph};

use crate::protocol::System;

/// How many rounds are weighed before the best of them will do. Eight players have fewer.
const TRIES: usize = 120;
/// How much more often a player may have had one seat than the other.
const MOST_IMBALANCE: i32 = 2;

/// A player who is to be paired.
#[derive(Clone, Debug, Default)]
pub struct Entrant {
    /// Grows in the order of entry.
    pub id: u32,
    /// The score so far.
    pub points: f64,
    /// The opponent and the entrant's own seat in each game so far.
    pub games: Vec<(u32, Seat)>,
    /// The rounds sat out.
    pub byes: u32,
}

/// A round, by the players' ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundPairing {
    /// Who meets whom.
    pub games: Vec<BySeat<u32>>,
    /// Who sits out.
    pub byes: Vec<u32>,
}

/// The fewest rounds in which all could meet who have not yet.
pub fn rounds_needed(entrants: &[Entrant]) -> usize {
    Unmet::among(entrants).rounds_needed()
}

/// A round robin if it fits into the rounds that are left.
pub fn system(entrants: &[Entrant], rounds_left: usize) -> System {
    if rounds_needed(entrants) <= rounds_left { System::RoundRobin } else { System::Swiss }
}

/// Pairs the first of `rounds_left` rounds. The entrants come in order of rank.
pub fn pair(entrants: &[Entrant], rounds_left: usize) -> RoundPairing {
    let fits = system(entrants, rounds_left) == System::RoundRobin;
    fits.then(|| circle(entrants)).flatten().unwrap_or_else(|| Search::run(entrants, rounds_left, fits))
}

/// The next round of the usual round-robin table, unless somebody has come or gone in a way that upsets it.
fn circle(entrants: &[Entrant]) -> Option<RoundPairing> {
    let mut entrants: Vec<_> = entrants.iter().collect();
    entrants.sort_by_key(|entrant| entrant.id);
    let played = entrants.first().map(|entrant| entrant.games.len() + entrant.byes as usize)?;
    // An odd number take turns round a circle. The one left over meets the last player, or sits out.
    let ring = (entrants.len() - 1) | 1;
    let table = |round: usize| {
        let hub = round * ring.div_ceil(2) % ring;
        let across = (1..=ring / 2).map(|step| ((hub + step) % ring, (hub + ring - step) % ring));
        let last = if round.is_multiple_of(2) { (hub, ring) } else { (ring, hub) };
        let games =
            [last].into_iter().chain(across).filter_map(|(a, b)| entrants.get(a).zip(entrants.get(b)));
        (games.collect::<Vec<_>>(), entrants[hub].id)
    };
    let on_course = played < ring
        && entrants.iter().all(|entrant| entrant.games.len() + entrant.byes as usize == played)
        && (0..=played).all(|round| table(round).0.iter().all(|(a, b)| a.has_met(b) == (round < played)));
    let (games, left_over) = table(played);
    on_course.then(|| RoundPairing {
        games: games.iter().map(|(a, b)| BySeat { first: a.id, second: b.id }).collect(),
        byes: if ring == entrants.len() { vec![left_over] } else { Vec::new() },
    })
}

impl Entrant {
    fn has_met(&self, other: &Self) -> bool {
        self.games.iter().any(|&(opponent, _)| opponent == other.id)
    }

    /// Above 0 for a player who has had the first seat more often.
    fn imbalance(&self) -> i32 {
        self.games.iter().map(|&(_, seat)| if seat == Seat::First { 1 } else { -1 }).sum()
    }

    /// The lower, the stronger the claim to the first seat.
    fn claim(&self) -> i32 {
        let last = self.games.last().map_or(0, |&(_, seat)| if seat == Seat::First { 1 } else { -1 });
        2 * self.imbalance() + last
    }

    /// Whether one of the two would get a seat too often.
    fn clashes_with(&self, other: &Self) -> bool {
        let a = self.imbalance();
        let b = other.imbalance();
        a.min(b) >= MOST_IMBALANCE || a.max(b) <= -MOST_IMBALANCE
    }
}

/// Two entrants' places in the list, the lower first.
type Pair = (usize, usize);

/// The pairs that may still meet.
#[derive(Clone)]
struct Unmet {
    players: usize,
    pairs: Vec<Pair>,
}

impl Unmet {
    fn among(entrants: &[Entrant]) -> Self {
        let players = entrants.len();
        let pairs = (0..players).flat_map(|a| (a + 1..players).map(move |b| (a, b)));
        Self { players, pairs: pairs.filter(|&(a, b)| !entrants[a].has_met(&entrants[b])).collect() }
    }

    fn opponents(&self, player: usize) -> impl Iterator<Item = usize> {
        self.pairs
            .iter()
            .filter(move |&&(a, b)| a == player || b == player)
            .map(move |&(a, b)| a + b - player)
    }

    fn games_left(&self) -> Vec<usize> {
        let mut counts = vec![0; self.players];
        for &(a, b) in &self.pairs {
            counts[a] += 1;
            counts[b] += 1;
        }
        counts
    }

    fn rounds_needed(&self) -> usize {
        let busiest = self.games_left().into_iter().max().unwrap_or(0);
        busiest.max(self.pairs.len().div_ceil((self.players / 2).max(1)))
    }

    fn without(&self, players: &[usize]) -> Self {
        let pairs = self.pairs.iter().filter(|(a, b)| !players.contains(a) && !players.contains(b));
        Self { players: self.players, pairs: pairs.copied().collect() }
    }

    /// Some round with as many games as there can be.
    fn fullest_round(&self) -> Vec<Pair> {
        let graph = UnGraph::<(), (), usize>::from_edges(&self.pairs);
        let matching = maximum_matching(&graph);
        matching.edges().map(|(a, b)| (a.index().min(b.index()), a.index().max(b.index()))).collect()
    }

    /// How far short of full `rounds` rounds fall that begin with `round`.
    fn lost_after(&self, round: &[Pair], rounds: usize) -> usize {
        self.pairs.len().min(rounds * (self.players / 2)).saturating_sub(self.games_from(round, rounds))
    }

    /// How many games there are in `rounds` rounds that begin with `round`, and go on as fully as each can.
    fn games_from(&self, round: &[Pair], rounds: usize) -> usize {
        let mut rest = self.clone();
        rest.pairs.retain(|pair| !round.contains(pair));
        round.len() + if rounds > 1 { rest.games_from(&rest.fullest_round(), rounds - 1) } else { 0 }
    }
}

/// Goes through the fullest rounds, the likeliest first, until it has one without a flaw.
struct Search<'a> {
    entrants: &'a [Entrant],
    unmet: Unmet,
    rounds_left: usize,
    /// The games in a fullest round.
    size: usize,
    round: Vec<Pair>,
    tries: usize,
    /// With its flaws: the games that later rounds lose, the second byes, and the games with unfair seats.
    best: Option<([usize; 3], Vec<Pair>)>,
}

impl<'a> Search<'a> {
    fn run(entrants: &'a [Entrant], rounds_left: usize, all_meet: bool) -> RoundPairing {
        let unmet = Unmet::among(entrants);
        // A bye goes to the lowest who has had none, but not to a latecomer, who has waited already.
        let games_left = unmet.games_left();
        let mut sitters: Vec<_> = (0..entrants.len()).collect();
        sitters.sort_by_key(|&place| {
            let entrant = &entrants[place];
            (all_meet.then_some(games_left[place]), entrant.byes, entrant.games.is_empty(), Reverse(place))
        });
        let size = unmet.fullest_round().len();
        let mut search = Self {
            entrants,
            unmet: unmet.clone(),
            rounds_left,
            size,
            round: Vec::new(),
            tries: 0,
            best: None,
        };
        search.sit_out(&unmet, &sitters, entrants.len() - 2 * size);

        let round = search.best.map(|(_, round)| round).unwrap_or_default();
        RoundPairing {
            games: round
                .iter()
                .enumerate()
                .map(|(board, &(a, b))| seat(&entrants[a], &entrants[b], board))
                .collect(),
            byes: (0..entrants.len())
                .filter(|&place| sits_out(&round, place))
                .map(|place| entrants[place].id)
                .collect(),
        }
    }

    /// This and the next two say whether the search is over.
    fn sit_out(&mut self, open: &Unmet, sitters: &[usize], count: usize) -> bool {
        if count == 0 {
            return self.pair_top(open);
        }
        // The first choice of byes always leads to a round, but later ones may lead nowhere.
        self.tries += usize::from(self.best.is_some());
        self.tries >= TRIES
            || (0..sitters.len()).any(|index| {
                let rest = open.without(&[sitters[index]]);
                rest.fullest_round().len() == self.size
                    && self.sit_out(&rest, &sitters[index + 1..], count - 1)
            })
    }

    fn pair_top(&mut self, open: &Unmet) -> bool {
        let Some(&(top, _)) = open.pairs.first() else { return self.weigh() };
        let player = &self.entrants[top];
        let mut opponents: Vec<_> = open.opponents(top).collect();
        // Within a score, the upper half meets the lower.
        let equals = opponents.iter().filter(|&&other| self.entrants[other].points == player.points).count();
        let ideal = opponents[equals / 2];
        opponents.sort_by_cached_key(|&place| {
            let other = &self.entrants[place];
            let gap = ((player.points - other.points).abs() * 2.0) as u32;
            (player.clashes_with(other), gap, player.claim() * other.claim() > 0, place.abs_diff(ideal))
        });
        opponents.into_iter().any(|other| {
            let rest = open.without(&[top, other]);
            self.round.push((top, other));
            let is_over = self.round.len() + rest.fullest_round().len() == self.size && self.pair_top(&rest);
            self.round.pop();
            is_over
        })
    }

    fn weigh(&mut self) -> bool {
        let lost_byes = self.lost_byes();
        let lost_games =
            if lost_byes == Some(0) { 0 } else { self.unmet.lost_after(&self.round, self.rounds_left) };
        let unfair =
            self.round.iter().filter(|&&(a, b)| self.entrants[a].clashes_with(&self.entrants[b])).count();
        let flaws = [lost_games, lost_byes.unwrap_or(0), unfair];
        if self.best.as_ref().is_none_or(|(best, _)| flaws < *best) {
            self.best = Some((flaws, self.round.clone()));
        }
        self.tries += 1;
        flaws == [0; 3] || self.tries >= TRIES
    }

    /// Plans the byes too, as games against one more player, if there is somebody new for each round's.
    fn lost_byes(&self) -> Option<usize> {
        let bye = self.entrants.len();
        let fresh: Vec<_> =
            (0..bye).filter(|&place| self.entrants[place].byes == 0).map(|place| (place, bye)).collect();
        (bye % 2 == 1 && fresh.len() >= self.rounds_left).then(|| {
            let taken = fresh.iter().find(|&&(place, _)| sits_out(&self.round, place));
            let round: Vec<_> = self.round.iter().chain(taken).copied().collect();
            Unmet { players: bye + 1, pairs: [&self.unmet.pairs[..], &fresh].concat() }
                .lost_after(&round, self.rounds_left)
        })
    }
}

fn sits_out(round: &[Pair], place: usize) -> bool {
    round.iter().all(|&(a, b)| a != place && b != place)
}

/// Between equal claims, the higher player has the first seat on every other board.
fn seat(higher: &Entrant, lower: &Entrant, board: usize) -> BySeat<u32> {
    let by_board = if board.is_multiple_of(2) { Ordering::Less } else { Ordering::Greater };
    let claims = higher.imbalance().cmp(&lower.imbalance()).then(higher.claim().cmp(&lower.claim()));
    let (first, second) = if claims.then(by_board).is_lt() { (higher, lower) } else { (lower, higher) };
    BySeat { first: first.id, second: second.id }
}
