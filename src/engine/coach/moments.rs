//! The guided review: the few moments of a game that its player can learn from. What it says rests on proofs.

use std::rc::Rc;

use serde::Serialize;

use super::{Coach, Idea, Suggestion, Task, hint::is_free_play};
use crate::{
    engine::{
        Level,
        board::{Cell, Duty, Grid, Threat},
        solver::Proof,
    },
    play::Goal,
    rules::{Action, Error, Game, Point, Stone},
};

const MAX_MOMENTS: usize = 3;
/// The nodes for a win that a person could see, and for one of any length.
const SHORT_NODES: u64 = 1_500;
const LONG_NODES: u64 = 20_000;
/// How many lesser mistakes are looked into.
const MAX_TRIES: usize = 4;
/// A shorter win is no achievement.
const PRAISED_WIN: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MomentKind {
    /// The player had a win, and played something else.
    Missed,
    /// The move gave the other side a win, and another would have held.
    Allowed,
    /// The move left a four or an open three unblocked, where no move is known to have saved the game.
    Unblocked,
    /// The move was forbidden, and another would have held.
    Foul,
    /// The attack that decided the game, to be finished from the winner's side.
    Attack,
    /// The move began a forced win.
    Praise,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Moment {
    pub kind: MomentKind,
    /// Whether it tells how the game was lost.
    pub decisive: bool,
    /// How many of the game's actions lead to its position.
    pub index: usize,
    /// The same, to where an attack began; otherwise `index`.
    pub since: usize,
    /// Before an attack too long to foresee: a move that would have held, in place of the one that let it begin.
    pub last_chance: Option<Point>,
    /// The player's move here; none for a pass, and in an attack.
    pub played: Option<Point>,
    /// The win that was there, or that the move allowed.
    pub idea: Option<Idea>,
    /// The moves that this win takes.
    pub moves: Option<u16>,
    /// From this position to the five.
    pub consequence: Vec<Point>,
    pub task: Task,
}

/// One of the player's moves.
struct Turn {
    index: usize,
    before: Grid,
    played: Option<Point>,
    /// The other side's next stone.
    reply: Option<Point>,
    /// None if it ended the game.
    after: Option<Grid>,
    is_foul: bool,
    /// Whether it was the player's to choose, and not an opening's.
    is_free: bool,
}

impl Turn {
    /// The win that starts with the reply that was played, given the `loss` that follows that reply.
    fn win_as_played(&self, loss: Rc<Proof>) -> Option<Suggestion> {
        Suggestion::by_proof(&Proof::attack(self.reply?.into(), loss), self.after.as_ref()?)
    }
}

/// What there is to say of a game in which the player had no chance that they could have seen.
#[derive(Default)]
struct Rout {
    unblocked: Option<Moment>,
    attack: Option<Moment>,
}

impl Rout {
    /// Takes the attack back to `win`, which follows `turn`. It is posed at the earliest win within `reach`.
    fn extend(&mut self, turn: &Turn, win: Suggestion, last_chance: Option<Point>, reach: u16) {
        let Some(after) = &turn.after else { return };
        let since = turn.index + 1;
        let posed = self.attack.take().filter(|_| win.wins_in > Some(reach));
        let posed = posed.unwrap_or_else(|| Moment::at(MomentKind::Attack, since, after, win));
        self.attack = Some(Moment { since, last_chance, ..posed });
    }

    /// An attack that only follows from an oversight adds nothing to it.
    fn moments(mut self) -> Vec<Moment> {
        self.attack.take_if(|attack| {
            let is_earlier = |unblocked: &Moment| unblocked.index < attack.index;
            attack.last_chance.is_none() && self.unblocked.as_ref().is_some_and(is_earlier)
        });
        self.unblocked.into_iter().chain(self.attack).collect()
    }
}

impl Coach<'_> {
    /// At most three: how the game was lost, the plainest other mistakes, and a move to be proud of.
    /// They are `side`'s, or else the loser's. `level` is that of the opponent, who is taken to be a fair match.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, coach::{Coach, MomentKind, Theme}}, rules::{Game, Setup}};
    /// // Black plays m13, and leaves White's open three.
    /// let game = Game::from_notation(Setup::default(), "h8 c2 i9 d2 i7 e2 m13 f2 b2 g2")?;
    /// let first = Coach(&mut Engine::new()).moments(&game, None, None)?.remove(0);
    /// assert_eq!((first.kind, first.index), (MomentKind::Allowed, 6));
    /// assert_eq!(first.idea.unwrap().theme, Theme::OpenFour);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn moments(
        &mut self,
        game: &Game,
        side: Option<Stone>,
        level: Option<Level>,
    ) -> Result<Vec<Moment>, Error> {
        let loser = game.check_win().and_then(|outcome| outcome.winner).map(|winner| !winner);
        let side = side.or(loser).unwrap_or(game.position().turn());
        let turns = turns(game, side)?;
        let reach = reach(level);
        let mut moments = Vec::new();
        if loser == Some(side) {
            let downfall = self.downfall(&turns, reach);
            moments.extend(downfall.into_iter().map(|moment| Moment { decisive: true, ..moment }));
        }
        let end = moments.last().map_or(usize::MAX, |moment| moment.since);
        let earlier: Vec<_> = turns.iter().filter(|turn| turn.is_free && turn.index < end).collect();

        let mut praise: Option<Moment> = None;
        let mut suspects = Vec::new();
        for &turn in &earlier {
            let own = self.short_win(&turn.before, reach, SHORT_NODES);
            match own {
                Some(win) if self.keeps_win(turn) => {
                    let is_finer =
                        win.wins_in > praise.as_ref().map_or(Some(PRAISED_WIN - 1), |best| best.moves);
                    if is_finer && let Some(found) = self.found_win(turn, win) {
                        praise = Some(Moment::win(MomentKind::Praise, turn, found));
                    }
                }
                Some(win) => suspects.push((turn, true, win)),
                None => suspects.extend(self.allowed_win(turn, reach).map(|win| (turn, false, win))),
            }
        }
        for _ in 0..MAX_TRIES {
            // The shortest win is the easiest to see, and of equals the first is where the trouble began.
            let plainest = (0..suspects.len()).min_by_key(|&at| suspects[at].2.wins_in);
            let has_room = moments.len() + usize::from(praise.is_some()) < MAX_MOMENTS;
            let Some(at) = plainest.filter(|_| has_room) else { break };
            let (turn, is_own, win) = suspects.remove(at);
            let moment = if is_own {
                Some(Moment::win(MomentKind::Missed, turn, win))
            } else {
                self.defence(turn, Some(win))
            };
            moments.extend(moment.filter(|new| !moments.iter().any(|known| new.repeats(known))));
        }
        moments.extend(praise);
        Ok(moments)
    }

    /// Goes back from the end for as long as the winner had a forced win, and is proved to have kept it. Gives the
    /// player's last chance, if they could have seen it. Otherwise it gives any plain threat that they overlooked, and
    /// the attack as it was played. A game that was given up with no win in sight has none of these.
    fn downfall(&mut self, turns: &[Turn], reach: u16) -> Vec<Moment> {
        let mut rout = Rout::default();
        // How the player loses from their next turn.
        let mut loss = None;
        for turn in turns.iter().rev() {
            let as_played = loss.take().and_then(|loss| turn.win_as_played(loss));
            let win = self.allowed_win(turn, reach).or_else(|| as_played.clone());
            let win = win.or_else(|| self.winning_move(turn.after.as_ref()?, LONG_NODES));
            if win.is_none() && !turn.is_foul {
                break;
            }
            let mut chance = None;
            if turn.is_free {
                if let Some(own) = self.short_win(&turn.before, reach, SHORT_NODES) {
                    return vec![Moment::win(MomentKind::Missed, turn, own)];
                }
                loss = self.loss(&turn.before, reach);
                chance = loss.is_none().then(|| self.defence(turn, win.clone())).flatten();
            }
            if let Some(chance) = chance.take_if(|chance| chance.moves <= Some(reach)) {
                return vec![chance];
            }
            let Some(win) = win else { continue };
            rout.unblocked = rout.unblocked.or_else(|| Moment::unblocked(turn, &win));
            let hold = chance.map(|chance| chance.task.lines[0][0]);
            rout.extend(
                turn,
                as_played.unwrap_or(win),
                hold.filter(|&hold| self.withstands(turn, hold)),
                reach,
            );
            if loss.is_none() {
                break;
            }
        }
        rout.moments()
    }

    /// Where one move loses to a long win, so do most others. This gives one the search that a player's try gets.
    fn withstands(&mut self, turn: &Turn, hold: Point) -> bool {
        let mut after = turn.before.clone();
        after.play(hold.into());
        self.searched_win(&after).is_none()
    }

    /// How the side to move loses whatever it plays: at its quickest, if that is within `reach`.
    fn loss(&self, grid: &Grid, reach: u16) -> Option<Rc<Proof>> {
        let proof = self.solver(grid, LONG_NODES).loss().ok()?;
        let mut solver = self.solver(grid, LONG_NODES);
        (1..proof.moves.min(reach)).find_map(|moves| solver.short_win(false, moves).ok()).or(Some(proof))
    }

    /// The moment as a defence, if a move holds. `win` is what the move played allowed.
    fn defence(&mut self, turn: &Turn, win: Option<Suggestion>) -> Option<Moment> {
        let hold =
            self.holding_move(&turn.before).map(Cell::point).filter(|&hold| Some(hold) != turn.played)?;
        let kind = if turn.is_foul { MomentKind::Foul } else { MomentKind::Allowed };
        let task = Task { goal: Goal::Hold, lines: vec![vec![hold]] };
        Some(Moment::threat(kind, turn, win.as_ref(), task))
    }

    fn allowed_win(&self, turn: &Turn, reach: u16) -> Option<Suggestion> {
        self.short_win(turn.after.as_ref()?, reach, SHORT_NODES)
    }

    fn keeps_win(&self, turn: &Turn) -> bool {
        turn.after.as_ref().map_or(!turn.is_foul, |after| self.solver(after, LONG_NODES).loss().is_ok())
    }

    /// The win by the move played, if it is as quick as the `best`.
    fn found_win(&self, turn: &Turn, best: Suggestion) -> Option<Suggestion> {
        let rest = self.solver(turn.after.as_ref()?, LONG_NODES).short_win(false, best.wins_in? - 1).ok()?;
        Suggestion::by_proof(&Proof::attack(turn.played?.into(), rest), &turn.before)
    }
}

impl Moment {
    fn at(kind: MomentKind, index: usize, grid: &Grid, win: Suggestion) -> Self {
        Self {
            kind,
            decisive: false,
            index,
            since: index,
            last_chance: None,
            played: None,
            idea: Some(Idea::of(grid, &win.line)),
            moves: win.wins_in,
            task: Task { goal: Goal::Win, lines: vec![win.line.clone()] },
            consequence: win.line,
        }
    }

    fn win(kind: MomentKind, turn: &Turn, win: Suggestion) -> Self {
        Self { played: turn.played, ..Self::at(kind, turn.index, &turn.before, win) }
    }

    /// `win` is the other side's, after the move.
    fn threat(kind: MomentKind, turn: &Turn, win: Option<&Suggestion>, task: Task) -> Self {
        let consequence = turn.played.zip(win).map(|(played, win)| [&[played], &win.line[..]].concat());
        Self {
            kind,
            decisive: false,
            index: turn.index,
            since: turn.index,
            last_chance: None,
            played: turn.played,
            idea: turn.after.as_ref().zip(win).map(|(after, win)| Idea::of(after, &win.line)),
            moves: win.and_then(|win| win.wins_in),
            consequence: consequence.unwrap_or_default(),
            task,
        }
    }

    /// If `win` comes straight from a four or an open three that could have been blocked.
    fn unblocked(turn: &Turn, win: &Suggestion) -> Option<Self> {
        let mut grid = turn.before.clone();
        let enemy = !grid.turn();
        let worst = match (grid.duty(), win.wins_in?) {
            (Duty::Block, 1) => Threat::Five,
            (Duty::Defend, 2) => Threat::OpenFour,
            _ => return None,
        };
        let mut lines = Vec::new();
        for cell in grid.legal(grid.candidates()) {
            grid.play(cell);
            lines.extend((grid.count(enemy, worst) == 0).then(|| vec![cell.point()]));
            grid.undo();
        }
        let is_oversight =
            turn.is_free && !lines.is_empty() && lines.iter().all(|line| Some(line[0]) != turn.played);
        is_oversight
            .then(|| Self::threat(MomentKind::Unblocked, turn, Some(win), Task { goal: Goal::Follow, lines }))
    }

    /// A shape that both sides overlook for a while is one mistake.
    fn repeats(&self, other: &Self) -> bool {
        self.idea.as_ref().zip(other.idea.as_ref()).is_some_and(|(ours, theirs)| {
            let shared = ours.stones.iter().filter(|stone| theirs.stones.contains(stone)).count();
            ours.theme == theirs.theme && 2 * shared > ours.stones.len()
        })
    }
}

/// The longest win, in moves, that somebody who plays this level can be expected to see. A fork takes three.
fn reach(level: Option<Level>) -> u16 {
    let steps = [3, 5, 7].into_iter().filter(|&step| level.or(Level::new(3)) >= Level::new(step));
    3 + steps.count() as u16
}

fn turns(game: &Game, side: Stone) -> Result<Vec<Turn>, Error> {
    let mut replay = Game::new(game.setup().clone())?;
    let mut turns = Vec::new();
    for (index, &action) in game.history().iter().enumerate() {
        let is_free = is_free_play(&replay);
        let before = (replay.position().turn() == side).then(|| Grid::new(replay.position()));
        replay.play(action)?;
        let (before, played, is_foul) = match (before, action) {
            (Some(before), Action::Place { point }) => (before, Some(point), false),
            (Some(before), Action::Foul { point }) => (before, Some(point), true),
            (Some(before), Action::Pass) => (before, None, false),
            _ => continue,
        };
        let is_five = played.is_some_and(|point| before.threat(point.into(), side) == Threat::Five);
        let after = (!is_foul && !is_five).then(|| Grid::new(replay.position()));
        let reply = match game.history().get(index + 1) {
            Some(&Action::Place { point }) => Some(point),
            _ => None,
        };
        turns.push(Turn { index, before, played, reply, after, is_foul, is_free });
    }
    Ok(turns)
}
