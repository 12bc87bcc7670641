//! What was played from a position, over many games.

mod date;
mod line;

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;

use self::{
    date::Days,
    line::{Line, NextMove, PositionKey},
};
use super::{Collection, Entry};
use crate::rules::{Board, Keys, NamedOpening, Point, Position, Rule, Stone, Symmetry};

/// Every position on the main lines of a [`Collection`], in eight bytes each.
///
/// A position counts however it was reached, and however it is turned or mirrored. Its number of stones
/// says where in a game to look for it, so a question costs one comparison a game.
///
/// ```
/// use gomoku::{record::{Collection, Explorer, Filter, Hints}, rules::{Game, Setup}};
///
/// let sgf = b"(;RE[B+];B[hh];W[hg])(;RE[W+];B[hh];W[gh])(;B[hh];W[ig])";
/// let explorer = Explorer::new(&Collection::read(sgf, &Hints::default(), None, |_| {})?, |_| {});
/// let game = Game::from_notation(Setup::default(), "h8")?;
/// let usual = &explorer.explore(game.position(), &Filter::default()).moves[0];
/// assert_eq!(usual.points[0].name(15), "h9");
/// assert_eq!((usual.tally.games, usual.tally.black, usual.tally.white), (2, 1, 1));
/// # Ok::<(), gomoku::record::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explorer {
    /// The latest first.
    games: Vec<Indexed>,
    players: Vec<Player>,
}

#[derive(Clone, Debug)]
struct Player {
    name: String,
    /// To be compared.
    lower_case: String,
    games: usize,
}

#[derive(Clone, Debug)]
struct Indexed {
    /// In the collection.
    index: usize,
    rule: Rule,
    /// Black's and White's places in `players`.
    players: [usize; 2],
    date: Option<Days>,
    /// This game alone.
    tally: Tally,
    line: Line,
}

/// Which games count. By default, all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter<'a> {
    /// A player's whole name, in any case. [`Explorer::players`] finds them.
    pub player: &'a str,
    /// The colour that this player had.
    pub stone: Option<Stone>,
    /// The rule that the game was played under.
    pub rule: Option<Rule>,
    /// The first day, month or year that counts, as in `2021-03-14`. With this or `to`, undated games do not.
    pub from: &'a str,
    /// The last.
    pub to: &'a str,
}

/// How some games ended. Those with no known result are only among `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tally {
    /// How many there are.
    pub games: u32,
    /// How many Black won.
    pub black: u32,
    /// How many White won.
    pub white: u32,
    /// How many were drawn.
    pub draws: u32,
}

/// A move that was played from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Continuation {
    /// One point, or those that a symmetric position makes alike, from the upper right. None for a pass.
    pub points: Vec<Point>,
    /// The games that went this way.
    pub tally: Tally,
}

/// The games that reached a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explored {
    /// All of them, with those that ended there.
    pub tally: Tally,
    /// The most played first.
    pub moves: Vec<Continuation>,
    /// Their indices in the collection, the latest first.
    pub games: Vec<usize>,
}

impl Explorer {
    /// Indexes the games. `progress` hears the share that is done, every few thousand games.
    pub fn new(collection: &Collection, mut progress: impl FnMut(f64)) -> Self {
        let entries = collection.games();
        let mut order: Vec<_> = (0..entries.len()).collect();
        order.sort_by_key(|&index| Reverse(entries[index].date()));

        let mut players = Vec::new();
        let mut places = BTreeMap::new();
        let games = order.into_iter().enumerate().map(|(done, index)| {
            if done % 2000 == 0 {
                progress(done as f64 / entries.len() as f64);
            }
            let entry = &entries[index];
            let players = [entry.black(), entry.white()].map(|name| {
                let place = *places.entry(name).or_insert_with(|| {
                    players.push(Player { name: name.to_owned(), lower_case: name.to_lowercase(), games: 0 });
                    players.len() - 1
                });
                players[place].games += 1;
                place
            });
            Indexed {
                index,
                rule: entry.setup().rule,
                players,
                date: Days::parse(entry.date()),
                tally: Tally::of(entry),
                line: Line::new(entry),
            }
        });
        Self { games: games.collect(), players }
    }

    /// The games that reached `position`, and their next moves as they lie on its board.
    pub fn explore(&self, position: &Position, filter: &Filter) -> Explored {
        let keys = Keys::new(position);
        let position_key = PositionKey::new(position);
        let mut found = Explored::default();
        let mut tallies = vec![Tally::default(); NextMove::COUNT];
        let compiled = CompiledFilter::new(filter, &self.players);
        for game in &self.games {
            if compiled.admits(game)
                && let Some(next) = game.line.after(position_key)
            {
                found.games.push(game.index);
                tallies[next.index()].add(game.tally);
            }
        }
        tallies.iter().for_each(|&tally| found.tally.add(tally));

        let size = position.size();
        let symmetry = keys.canonical().symmetry;
        let mut points: Vec<_> = position.board().points().collect();
        points.sort_by_key(|point| (i16::from(point.y) - i16::from(point.x), point.y));
        let mut places = BTreeMap::new();
        for point in points {
            let place = *places.entry(keys.canonical_point(point)).or_insert_with(|| {
                found.moves.push(Continuation { points: Vec::new(), tally: Tally::default() });
                found.moves.len() - 1
            });
            found.moves[place].points.push(point);
            found.moves[place].tally.add(tallies[NextMove::at(symmetry.apply(point, size)).index()]);
        }
        found.moves.push(Continuation { points: Vec::new(), tally: tallies[NextMove::PASS.index()] });
        found.moves.retain(|next| next.tally.games > 0);
        found.moves.sort_by_key(|next| Reverse(next.tally.games));
        found
    }

    /// The names that have every one of these words, in any case. Those with the most games come first.
    pub fn players(&self, words: &str) -> Vec<&str> {
        let words = words.to_lowercase();
        let has_words =
            |player: &&Player| words.split_whitespace().all(|word| player.lower_case.contains(word));
        let mut found: Vec<_> =
            self.players.iter().filter(|player| !player.name.is_empty()).filter(has_words).collect();
        found.sort_by_key(|player| Reverse(player.games));
        found.into_iter().map(|player| player.name.as_str()).collect()
    }

    /// The games that reached each of [Renju's openings](NamedOpening::ALL), in that order.
    pub fn openings(&self, filter: &Filter) -> [Tally; 26] {
        let openings = NamedOpening::ALL.map(|opening| {
            let mut keys = Keys::empty(Board::DEFAULT_SIZE);
            for (stone, point) in [Stone::Black, Stone::White, Stone::Black].into_iter().zip(opening.stones) {
                keys.play(stone, Some(point));
            }
            line::shorten(keys.canonical().key)
        });
        let mut tallies = [Tally::default(); 26];
        let compiled = CompiledFilter::new(filter, &self.players);
        for game in &self.games {
            if compiled.admits(game)
                && let Some(place) = game.line.first_of(3, &openings)
            {
                tallies[place].add(game.tally);
            }
        }
        tallies
    }
}

/// A [`Filter`] that has looked at each name once.
struct CompiledFilter {
    /// For each of the players, whether theirs is the name.
    named: Vec<bool>,
    as_black: bool,
    as_white: bool,
    rule: Option<Rule>,
    days: Option<Days>,
}

impl CompiledFilter {
    fn new(&Filter { player, stone, rule, from, to }: &Filter, players: &[Player]) -> Self {
        let wanted = player.trim().to_lowercase();
        Self {
            named: players.iter().map(|player| wanted.is_empty() || player.lower_case == wanted).collect(),
            as_black: stone != Some(Stone::White),
            as_white: stone != Some(Stone::Black),
            rule,
            days: Days::between(from, to),
        }
    }

    // The module is built for size, and would otherwise make a call here for every game.
    #[inline(always)]
    fn admits(&self, game: &Indexed) -> bool {
        let named = self.named.as_slice();
        let [black, white] = game.players;
        (self.as_black && named[black] || self.as_white && named[white])
            && self.rule.unwrap_or(game.rule) == game.rule
            && self.days.is_none_or(|days| game.date.is_some_and(|date| date.overlaps(days)))
    }
}

impl Tally {
    fn of(entry: &Entry) -> Self {
        let won = |stone| u32::from(entry.winner() == Some(stone));
        Self { games: 1, black: won(Stone::Black), white: won(Stone::White), draws: entry.is_draw().into() }
    }

    #[inline(always)]
    const fn add(&mut self, other: Self) {
        self.games += other.games;
        self.black += other.black;
        self.white += other.white;
        self.draws += other.draws;
    }
}

impl Entry {
    /// If the main line reaches `position`: after how many actions, and the symmetry that then makes
    /// this game's board look like it.
    pub fn reaches(&self, position: &Position) -> Option<(usize, Symmetry)> {
        let wanted = position.canonical();
        let (actions, reached, _) =
            line::positions(self).find(|(_, reached, _)| reached.key == wanted.key)?;
        Some((actions, reached.symmetry.then(wanted.symmetry.inverse())))
    }
}
