//! From nodes to positions, which transpositions and symmetries share.

use super::{Id, Study, is_move};
use crate::rules::{Action, Keys, Point, Position, Setup, Stage, Stone};

impl Study {
    /// The stones and passes that lead to a node, each with its colour, the last first.
    fn moves_back_from(&self, id: Id) -> impl Iterator<Item = (Stone, Option<Point>)> {
        let mut stone = self.turn_at(id);
        self.ancestry(id).map(|id| self.action(id)).filter(|&action| is_move(action)).map(move |action| {
            stone = !stone;
            (stone, action.and_then(Action::point))
        })
    }

    pub(super) fn turn_at(&self, id: Id) -> Stone {
        self.mover(self.moves(id) + 1)
    }

    pub(super) fn keys_at(&self, id: Id) -> Keys {
        let mut keys = self.start;
        self.moves_back_from(id).for_each(|(stone, point)| keys.play(stone, point));
        keys
    }

    pub(super) fn key_at(&self, id: Id) -> u64 {
        self.keys_at(id).canonical().key
    }

    /// Much quicker than the game, since no move is judged again.
    pub(super) fn position_at(&self, id: Id) -> Position {
        let mut setup = Setup { turn: self.turn_at(id), ..self.setup().clone() };
        for (stone, point) in self.moves_back_from(id) {
            if stone == Stone::Black { &mut setup.black } else { &mut setup.white }.extend(point);
        }
        Position::new(&setup).expect("every line of a study is legal")
    }

    /// The nodes whose position has this canonical key, in the order of their ids.
    pub(super) fn nodes_at(&self, key: u64) -> Vec<(Id, Keys)> {
        let nodes = self.keys.find(key as u32).filter(|&id| self.contains(id) && !self.is_foul(id));
        let mut nodes: Vec<_> = nodes.map(|id| (id, self.keys_at(id))).collect();
        nodes.retain(|(_, keys)| keys.canonical().key == key);
        nodes.reverse();
        nodes
    }

    /// A foul puts no stone down, but its node is not the position before it.
    pub(super) fn is_foul(&self, id: Id) -> bool {
        matches!(self.action(id), Some(Action::Foul { .. }))
    }

    /// Whether a node that was read ends its line with a five.
    pub(super) fn is_five(&self, id: Id) -> bool {
        let Some(Action::Place { point }) = self.action(id) else { return false };
        let goes_on = self.children_as_read(id).any(|child| is_move(self.action(child)));
        // Few stones have four more of their colour in one line nearby, and only those need a board.
        let mut in_line = [0; 4];
        for (_, other) in self.moves_back_from(id).step_by(2).take_while(|_| !goes_on) {
            let Some(other) = other.filter(|&other| other.distance(point) < 5) else { continue };
            let across = i16::from(other.x) - i16::from(point.x);
            let down = i16::from(other.y) - i16::from(point.y);
            for (count, offset) in in_line.iter_mut().zip([across, down, across - down, across + down]) {
                *count += usize::from(offset == 0);
            }
        }
        let set_up = self.setup().black.len() + self.setup().white.len();
        !goes_on
            && in_line.iter().any(|count| count + set_up >= 5)
            && self.position_at(id).winning_line(point, !self.turn_at(id)).is_some()
    }

    /// The points that the opening does not allow at this node.
    pub(super) fn closed_points(&self, id: Id) -> Vec<Point> {
        let game = self.game_at(id);
        let phase = game.phase();
        let is_closed = |&point: &Point| match phase.stage {
            Stage::Select => !phase.offers.contains(&point),
            _ => phase.area.is_some_and(|area| !area.allows(point)),
        };
        game.position().board().points().filter(is_closed).collect()
    }
}

/// The canonical key after this side's stone, or its pass.
pub(super) fn key_after(mut keys: Keys, stone: Stone, point: Option<Point>) -> u64 {
    keys.play(stone, point);
    keys.canonical().key
}
