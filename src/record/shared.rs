//! A study on its way to somebody else, as it is shown.

use serde::Serialize;

use super::tree::{Error, Format, GameRecord, Info};
use crate::rules::{Action, Symmetry};

/// A larger tree is too much for a link or a page, and would be slow to write for a picture.
const MOST_NODES: usize = 40_000;

/// A tree with a place in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Shared {
    /// The tree; of a very large one, only the line being followed.
    pub sgf: String,
    /// The actions of the line being followed.
    pub line: Vec<Action>,
    /// The node that is shown.
    pub node: usize,
    /// The end of the line being followed.
    pub end: usize,
    /// Whether `sgf` has all of the tree.
    pub is_whole: bool,
    /// The fragment of a link that holds all of it, and opens as it is shown; none if that is too much.
    pub link: Option<String>,
}

impl GameRecord {
    /// The tree as it is shown after the first `shown` actions in `line`.
    ///
    /// ```
    /// # use gomoku::{record::GameRecord, rules::{Game, Setup, Symmetry}};
    /// let game = Game::from_notation(Setup::default(), "h8 i9")?;
    /// let shared = GameRecord::new(&game).shared(game.history(), 1, Symmetry::MIRROR)?;
    /// assert_eq!(shared.link.unwrap(), "#game=1&size=15&rule=freestyle&moves=h8i9&n=2&at=1&view=1");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it has grown past what can be read again.
    pub fn shared(&self, line: &[Action], shown: usize, orientation: Symmetry) -> Result<Shared, Error> {
        let (node, end) = (self.follow(&line[..shown.min(line.len())]), self.follow(line));
        if self.node_count() > MOST_NODES {
            let path = self.path(end);
            let only_line = self.with_nodes(self.nodes.rebuilt(&|at| path.binary_search(&at).is_ok(), &[]));
            return Ok(Shared { is_whole: false, link: None, ..only_line.shared(line, shown, orientation)? });
        }
        let link = self.link_to(node, orientation);
        Ok(Shared { sgf: self.write(Format::Sgf)?, line: line.to_vec(), node, end, is_whole: true, link })
    }

    /// The fragment of a link that holds the whole tree, and opens at this node. None if no link can.
    pub fn link_to(&self, node: usize, orientation: Symmetry) -> Option<String> {
        let is_bare = self.is_bare();
        let mut link = self.write(if is_bare { Format::Link } else { Format::StudyLink }).ok()?;
        if node != self.line_end(0) || !is_bare {
            link += &format!("&at={node}");
        }
        if orientation != Symmetry::IDENTITY {
            link += &format!("&view={}", orientation.index());
        }
        Some(link)
    }

    /// Whether it is one line of play, with no notes or names.
    pub fn is_bare(&self) -> bool {
        self.nodes.is_bare_line() && self.info == Info::default()
    }

    /// The node at the end of these actions, or as far along them as the tree goes.
    pub fn follow(&self, actions: &[Action]) -> usize {
        // The nodes that are on the way, each with the number of actions that lead to it.
        let mut on_way = vec![(0, 0)];
        let mut furthest = (0, 0);
        for node in 1..self.node_count() {
            if furthest.1 == actions.len() {
                break;
            }
            let parent = self.nodes.parent(node).unwrap_or(0);
            while on_way.pop_if(|last| last.0 > parent).is_some() {}
            let Some(&(_, done)) = on_way.last().filter(|last| last.0 == parent) else { continue };
            match self.nodes.action(node) {
                None => on_way.push((node, done)),
                Some(action) if action == actions[done] => {
                    on_way.push((node, done + 1));
                    if done == furthest.1 {
                        furthest = (node, done + 1);
                    }
                }
                Some(_) => {}
            }
        }
        furthest.0
    }
}
