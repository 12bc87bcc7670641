//! A tournament's standings, which are worked out afresh from its rounds.

use std::collections::HashMap;

use super::{Player, Tournament, pairing::Entrant};
use crate::protocol::{PlayerStatus, Standing, System};

impl Tournament {
    /// In order of points, the system's own tie-break, the other one and wins, and then of entry.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let mut table: Vec<_> = self.players.iter().map(|player| self.tally(player)).collect();
        let points: HashMap<_, _> = table.iter().map(|row| (row.id, row.points)).collect();
        for row in &mut table {
            for (opponent, score) in self.scores_of(row.id) {
                row.buchholz += points[&opponent];
                row.sonneborn_berger += points[&opponent] * score;
            }
        }
        let is_swiss = self.rounds.last().is_some_and(|round| round.system == System::Swiss);
        // All are multiples of a quarter, and so exact.
        let merit = |row: &Standing| {
            let own = if is_swiss { row.buchholz } else { row.sonneborn_berger };
            [row.points, own, row.buchholz, row.sonneborn_berger, row.wins.into()].map(|n| (n * 4.0) as u32)
        };
        table.sort_by_key(|row| std::cmp::Reverse(merit(row)));
        let merits: Vec<_> = table.iter().map(merit).collect();
        for row in &mut table {
            row.rank = 1 + merits.partition_point(|&other| other > merit(row)) as u32;
        }
        table
    }

    /// The players of these statuses, in order of rank.
    pub(super) fn entrants(&self, statuses: &[PlayerStatus]) -> Vec<Entrant> {
        let rows = self.standings().into_iter().filter(|row| statuses.contains(&row.status));
        rows.map(|Standing { id, points, byes, .. }| {
            let games = self.games_of(id).map(|(game, seat)| (game.players[!seat], seat)).collect();
            Entrant { id, points, games, byes }
        })
        .collect()
    }

    /// The opponent and the score in each of a player's finished games.
    fn scores_of(&self, id: u32) -> impl Iterator<Item = (u32, f64)> {
        self.games_of(id).filter_map(|(game, seat)| Some((game.players[!seat], game.result?.points(seat))))
    }

    /// What depends on no other player.
    fn tally(&self, player: &Player) -> Standing {
        let scores: Vec<_> = self.scores_of(player.id).map(|(_, score)| score).collect();
        let [wins, draws, losses] =
            [1.0, 0.5, 0.0].map(|kind| scores.iter().filter(|&&s| s == kind).count() as u32);
        let byes = self.rounds.iter().filter(|round| round.byes.contains(&player.id));
        let scoring_byes = byes.clone().filter(|round| round.system == System::Swiss).count() as u32;
        Standing {
            id: player.id,
            name: player.name.clone(),
            status: player.status,
            connected: false,
            rank: 0,
            points: f64::from(wins + scoring_byes) + f64::from(draws) / 2.0,
            wins,
            draws,
            losses,
            byes: byes.count() as u32,
            buchholz: 0.0,
            sonneborn_berger: 0.0,
        }
    }
}
