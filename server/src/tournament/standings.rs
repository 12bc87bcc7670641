//! A tournament's standings, which are worked out afresh from its rounds.
//!
//! The numbers are those of the articles in FIDE's tie-break regulations, C.07, as of March 2026.

use std::{cmp::Reverse, collections::HashMap};

use gomoku::rules::Seat;

use super::{Tournament, pairing::Entrant};
use crate::{
    error::Error,
    protocol::{CardRow, Pairing, PlayerStatus, RoundKind, Standing, System},
};

/// One player's round, before the tie-breaks.
#[derive(Clone, Copy)]
struct Entry<'a> {
    kind: RoundKind,
    game: Option<(&'a Pairing, Seat)>,
    /// None while the game goes on.
    points: Option<f64>,
}

impl Entry<'_> {
    fn opponent(&self) -> Option<u32> {
        self.game.map(|(game, seat)| game.players[!seat])
    }

    /// A voluntary unplayed round (16.1.2).
    fn is_skipped(&self) -> bool {
        self.kind == RoundKind::Absent || (self.kind == RoundKind::Forfeit && self.points == Some(0.0))
    }
}

/// Every player's rounds, by id.
struct Crosstable<'a> {
    system: System,
    entries: HashMap<u32, Vec<Entry<'a>>>,
    /// What each player counts for in the tie-breaks of others.
    adjusted: HashMap<u32, f64>,
}

impl<'a> Crosstable<'a> {
    fn new(tournament: &'a Tournament, system: System) -> Self {
        let absent = Entry { kind: RoundKind::Absent, game: None, points: Some(0.0) };
        let bye =
            Entry { kind: RoundKind::Bye, game: None, points: Some(f64::from(system == System::Swiss)) };
        let mut entries: HashMap<_, _> = tournament
            .players
            .iter()
            .map(|player| (player.id, vec![absent; tournament.rounds.len()]))
            .collect();
        for (index, round) in tournament.rounds.iter().enumerate() {
            let seats = round.games.iter().flat_map(|game| Seat::ALL.iter().map(move |&seat| (game, seat)));
            let played = seats.map(|(game, seat)| {
                let kind = if game.forfeit { RoundKind::Forfeit } else { RoundKind::Played };
                (game.players[seat], Entry { kind, game: Some((game, seat)), points: game.points(seat) })
            });
            for (id, entry) in played.chain(round.byes.iter().map(|&id| (id, bye))) {
                entries.entry(id).and_modify(|rounds| rounds[index] = entry);
            }
        }
        let adjusted = entries.iter().map(|(&id, rounds)| (id, adjusted_score(rounds, system))).collect();
        Self { system, entries, adjusted }
    }

    /// What each of a player's rounds adds to their Buchholz (8.1). Times its points, it adds to Sonneborn-Berger (9.1).
    fn weighed(&self, id: u32) -> impl Iterator<Item = (&Entry<'a>, f64)> {
        let rounds = &self.entries[&id];
        let own = score(rounds);
        rounds.iter().map(move |entry| {
            let opponent = entry.opponent().map(|id| self.adjusted[&id]);
            let weight = match (self.system, entry.kind) {
                _ if entry.points.is_none() => 0.0,
                // In a round robin a forfeit is a game like any other (15.2).
                (System::RoundRobin, _) | (_, RoundKind::Played) => opponent.unwrap_or(0.0),
                // A dummy with the player's own score, but no more than the opponent's or than all draws (16.4).
                (System::Swiss, _) => own.min(opponent.unwrap_or(rounds.len() as f64 / 2.0)),
            };
            (entry, weight)
        })
    }
}

fn score(rounds: &[Entry]) -> f64 {
    rounds.iter().filter_map(|entry| entry.points).fold(0.0, |sum, points| sum + points)
}

/// In a Swiss, a round that a player missed counts as a draw for their opponents if they never came back (16.3).
fn adjusted_score(rounds: &[Entry], system: System) -> f64 {
    let since_leaving = rounds.iter().rev().take_while(|entry| system == System::Swiss && entry.is_skipped());
    score(rounds) + since_leaving.filter(|entry| entry.kind == RoundKind::Absent).count() as f64 / 2.0
}

impl Tournament {
    /// One system scores all the rounds, so that every bye is worth the same.
    pub(super) fn system(&self) -> System {
        let is_swiss = self.rounds.iter().any(|round| round.system == System::Swiss);
        if is_swiss { System::Swiss } else { System::RoundRobin }
    }

    /// In order of points, Buchholz if it is a Swiss, Sonneborn-Berger and rounds won (7.1), and then of entry.
    pub(super) fn standings(&self, system: System) -> Vec<Standing> {
        let crosstable = Crosstable::new(self, system);
        let rows = self.players.iter().map(|player| {
            let rounds = &crosstable.entries[&player.id];
            let count =
                |wanted: &dyn Fn(&Entry) -> bool| rounds.iter().filter(|entry| wanted(entry)).count() as u32;
            let games = |points| count(&|entry| entry.game.is_some() && entry.points == Some(points));
            let mut row = Standing {
                id: player.id,
                name: player.name.clone(),
                status: player.status,
                connected: false,
                rank: 0,
                points: score(rounds),
                wins: games(1.0),
                draws: games(0.5),
                losses: games(0.0),
                byes: count(&|entry| entry.kind == RoundKind::Bye),
                buchholz: 0.0,
                sonneborn_berger: 0.0,
            };
            for (entry, weight) in crosstable.weighed(player.id) {
                row.buchholz += weight;
                row.sonneborn_berger += weight * entry.points.unwrap_or(0.0);
            }
            row
        });
        let mut table: Vec<_> = rows.collect();
        // All are multiples of a quarter, and so exact.
        let merit = |row: &Standing| {
            let (buchholz, won) =
                if system == System::Swiss { (row.buchholz, row.wins + row.byes) } else { (0.0, row.wins) };
            [row.points, buchholz, row.sonneborn_berger, won.into()].map(|n| (n * 4.0) as u32)
        };
        table.sort_by_key(|row| Reverse(merit(row)));
        let merits: Vec<_> = table.iter().map(merit).collect();
        for row in &mut table {
            row.rank = 1 + merits.partition_point(|&other| other > merit(row)) as u32;
        }
        table
    }

    /// How a player's figures arise, round by round.
    pub(super) fn card(&self, id: u32) -> Result<Vec<CardRow>, Error> {
        self.player(id)?;
        let crosstable = Crosstable::new(self, self.system());
        let rows = crosstable.weighed(id).map(|(entry, weight)| CardRow {
            kind: entry.kind,
            game: entry.game.map(|(game, _)| game.clone()),
            opponent: entry.opponent(),
            points: entry.points,
            buchholz: weight,
            sonneborn_berger: weight * entry.points.unwrap_or(0.0),
        });
        Ok(rows.collect())
    }

    /// The players of these statuses, in order of rank.
    pub(super) fn entrants(&self, statuses: &[PlayerStatus]) -> Vec<Entrant> {
        self.entrants_under(self.system(), statuses)
    }

    pub(super) fn entrants_under(&self, system: System, statuses: &[PlayerStatus]) -> Vec<Entrant> {
        let rows = self.standings(system).into_iter().filter(|row| statuses.contains(&row.status));
        rows.map(|Standing { id, points, byes, .. }| {
            let games = self.games_of(id).map(|(game, seat)| (game.players[!seat], seat)).collect();
            Entrant { id, points, games, byes }
        })
        .collect()
    }
}
