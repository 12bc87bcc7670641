//! A record, and the ways to look at it.

use serde::{Deserialize, Serialize};

use super::{
    error::Error,
    limits::{MAX_NODES, MAX_NOTES, MAX_TEXT},
    nodes::{Node, Nodes},
    origin::{Format, Reading},
    warning::Warning,
};
use crate::{
    play::GameResult,
    rules::{Game, Reason, Setup},
};

/// One game with its variations, every line of which is legal.
///
/// The nodes are in depth-first order: node 0 is the root, and a node is followed by
/// its first child, which continues its line, then by the rest of its descendants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GameRecord {
    /// How the game starts.
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Setup>"))]
    pub(crate) setup: Setup,
    /// Who played, where and when.
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Info>"))]
    pub info: Info,
    /// The tree, in depth-first order.
    #[cfg_attr(feature = "wasm", tsify(type = "Node[]"))]
    pub(crate) nodes: Nodes,
    /// The format that the record was read from.
    pub(crate) format: Option<Format>,
    /// What the file left open.
    pub(crate) assumed: Assumed,
    /// How the file was understood, if it allows several readings.
    pub(crate) reading: Option<Reading>,
    /// What was wrong with the file.
    pub(crate) warnings: Vec<Warning>,
}

/// Facts about a game. Those that are not known are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct Info {
    /// The game's name.
    pub title: String,
    /// Who held the black stones.
    pub black: String,
    /// Who held the white stones.
    pub white: String,
    /// The tournament or match.
    pub event: String,
    /// When it was played.
    pub date: String,
    /// The result as SGF writes it ("B+", "W+T", "0"), where the main line does not show it.
    pub result: String,
}

impl Info {
    /// What to call the game: its own title, or its players, or its event. Empty if none is known.
    pub fn name(&self) -> String {
        let has_players = !self.black.is_empty() && !self.white.is_empty();
        let players = if has_players { format!("{} – {}", self.black, self.white) } else { String::new() };
        [&self.title, &players, &self.event]
            .into_iter()
            .find(|name| !name.is_empty())
            .cloned()
            .unwrap_or_default()
    }

    /// The result that makes a record with this main line a game that happened, rather than an analysis:
    /// the one that it states, or the one that named players reached.
    pub fn declared_result(&self, main_line: &Game) -> Option<GameResult> {
        let has_players = !self.black.is_empty() || !self.white.is_empty();
        GameResult::parse(&self.result)
            .or(main_line.check_win().filter(|_| has_players).map(GameResult::from))
    }
}

/// Which parts of the set-up the file did not state, so that they were hinted or chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Assumed {
    /// The rule.
    pub rule: bool,
    /// The size of the board.
    pub size: bool,
    /// Who moves, in a list of stones or a diagram.
    pub turn: bool,
}

impl GameRecord {
    /// A record of one line of play.
    ///
    /// ```
    /// # use gomoku::{record::{Format, GameRecord}, rules::{Game, Setup}};
    /// let mut record = GameRecord::new(&Game::from_notation(Setup::default(), "h8 resign-white")?);
    /// record.info.black = "Ann".to_owned();
    /// assert!(record.write(Format::Sgf)?.contains("PB[Ann]RE[B+R]"));
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn new(game: &Game) -> Self {
        Self::unchecked(game.setup().clone(), Nodes::line(game.history()))
    }

    /// The same game's facts, on another tree.
    pub(crate) fn with_nodes(&self, nodes: Nodes) -> Self {
        Self {
            setup: self.setup.clone(),
            info: self.info.clone(),
            nodes,
            warnings: self.warnings.clone(),
            ..*self
        }
    }

    pub(crate) fn unchecked(setup: Setup, nodes: Nodes) -> Self {
        Self {
            setup,
            info: Info::default(),
            nodes,
            format: None,
            assumed: Assumed::default(),
            reading: None,
            warnings: Vec::new(),
        }
    }

    /// How the game starts.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// A copy of the tree, in depth-first order. That of a large book takes many times the record's memory.
    ///
    /// ```
    /// # use gomoku::record::{self, Hints};
    /// let records = record::read(b"(;SZ[15];B[hh](;W[ig])(;W[hg]C[Direct]))", &Hints::default())?;
    /// let nodes = records[0].nodes();
    /// assert_eq!((nodes[3].parent, nodes[3].comment.as_str()), (Some(1), "Direct"));
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn nodes(&self) -> Vec<Node> {
        (0..self.node_count()).map(|node| self.nodes.get(node)).collect()
    }

    /// How many nodes the tree has, with its root.
    pub const fn node_count(&self) -> usize {
        self.nodes.count()
    }

    /// The format that the record was read from.
    pub const fn format(&self) -> Option<Format> {
        self.format
    }

    /// What the file left open.
    pub const fn assumed(&self) -> Assumed {
        self.assumed
    }

    /// How the file was understood, if it allows [several readings](crate::record::Collection::readings).
    pub const fn reading(&self) -> Option<Reading> {
        self.reading
    }

    /// What was wrong with the file; at most the first 100 faults.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The node with this index.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn node(&self, index: usize) -> Result<Node, Error> {
        self.check(index).map(|()| self.nodes.get(index))
    }

    /// The nodes that may follow `node`, the main one first.
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let later = (node.saturating_add(1)..self.node_count()).map(|at| (at, self.nodes.parent(at)));
        later.take_while(move |at| at.1 >= Some(node)).filter(move |at| at.1 == Some(node)).map(|at| at.0)
    }

    /// How many children each node has.
    pub fn child_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.node_count()];
        (0..self.node_count())
            .filter_map(|node| self.nodes.parent(node))
            .for_each(|parent| counts[parent] += 1);
        counts
    }

    /// The nodes from the root to `node`; empty if there is no such node.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let mut path: Vec<_> =
            self.check(node).into_iter().flat_map(|()| self.nodes.ancestry(node)).collect();
        path.reverse();
        path
    }

    /// The node reached from `node` by taking the first variation every time.
    pub fn line_end(&self, node: usize) -> usize {
        self.nodes.line_end(node)
    }

    /// The game as it stands at `node`.
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn game_at(&self, node: usize) -> Result<Game, Error> {
        self.check(node)?;
        let history: Vec<_> = self.path(node).into_iter().filter_map(|at| self.nodes.action(at)).collect();
        Ok(Game::with_history(self.setup.clone(), &history)?)
    }

    /// The game that takes the first variation every time.
    #[expect(clippy::missing_panics_doc, reason = "a record is checked when it is made")]
    pub fn main_line(&self) -> Game {
        self.game_at(self.line_end(0)).expect("every line of a record is legal")
    }

    /// Reading and writing hold a record to the same limits, so whatever is saved opens again.
    pub(crate) fn check_size(&self) -> Result<(), Error> {
        let Info { title, black, white, event, date, result } = &self.info;
        let mut text: usize = [title, black, white, event, date, result].map(String::len).iter().sum();
        text += "GKI[12345]".len() * self.nodes.imported_codes().len();
        let mut notes = 0;
        for (_, node) in self.nodes.noted() {
            text += node.comment.len() + node.labels.iter().map(|label| label.text.len()).sum::<usize>();
            notes += node.labels.len();
            for (name, values) in node.properties() {
                text += name.len() + values.iter().map(String::len).sum::<usize>();
                notes += values.len();
            }
        }
        let nodes = self.node_count() + self.setup.black.len() + self.setup.white.len();
        if nodes <= MAX_NODES && notes <= MAX_NOTES && text <= MAX_TEXT {
            Ok(())
        } else {
            Err(Error::TooLarge)
        }
    }

    fn check(&self, node: usize) -> Result<(), Error> {
        if node < self.node_count() {
            Ok(())
        } else {
            Err(Error::BadNode(node, "the record has no such node"))
        }
    }
}

/// A game's result as [`Info`] holds it; empty while the game goes on.
pub fn result_text(game: &Game) -> String {
    let Some(outcome) = game.check_win() else { return String::new() };
    let how = match outcome.reason {
        Reason::Resignation => "R",
        Reason::Timeout => "T",
        Reason::Foul => "F",
        _ => "",
    };
    format!("{}{how}", GameResult::from(outcome).as_sgf())
}
