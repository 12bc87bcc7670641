//! Files list a Renju game's swaps and offered fifth moves apart from its moves. This puts them in their place.

use super::{notes::Label, record::GameRecord};
use crate::rules::{Action, Choice, Game, Opening, Point, Rule, Setup, Stage, Stone};

/// What a file says about the opening.
pub struct Fifths {
    pub opening: Option<Opening>,
    /// With or without the one that was played.
    pub offers: Vec<Point>,
    /// Whether each chance to swap was taken, as far as is known.
    pub swaps: Vec<bool>,
}

/// The number of the move that is offered, which is also its node.
const FIFTH: usize = 5;

impl Fifths {
    pub fn opening_named(name: &str) -> Option<Opening> {
        let name = name.to_ascii_lowercase();
        let known = [
            (Opening::Taraguchi10, "taraguchi", "10"),
            (Opening::Soosyrv8, "soos", "8"),
            (Opening::Yamaguchi, "yamaguchi", ""),
            (Opening::Rif, "rif", ""),
        ];
        known
            .into_iter()
            .find(|(_, word, count)| name.contains(word) && name.contains(count))
            .map(|found| found.0)
    }

    /// Reads `YES`, `NO`, or a sign for each chance: `R` or `+` if it was taken, and `-` if not.
    pub fn swaps(text: &str) -> Vec<bool> {
        let signs = text.trim().to_ascii_uppercase().replace("YES", "R").replace("NO", "-");
        let signs = signs.chars().map(|sign| "R+-".contains(sign).then_some(sign != '-'));
        signs.collect::<Option<_>>().unwrap_or_default()
    }

    /// Puts the game under its opening rule if enough is known and all is legal, or else marks the offers.
    pub fn apply(self, record: &mut GameRecord) {
        let nodes = &record.nodes;
        let end = nodes.line_end(0);
        let stones: Vec<_> = (1..=end.min(FIFTH)).filter_map(|node| nodes.action(node)?.point()).collect();
        let has_early_fork = (FIFTH + 1..nodes.count()).any(|node| nodes.parent(node) < Some(FIFTH));
        let before_fifth = end.min(FIFTH - 1);

        match self.play(&record.setup, &stones).filter(|_| !has_early_fork) {
            Some(game) => insert(record, &game),
            None => {
                for (point, name) in self.offers.into_iter().zip(('A'..='Z').cycle()) {
                    record.nodes.notes_mut(before_fifth).labels.push(Label { point, text: name.into() });
                }
            }
        }
    }

    /// The game up to the sixth move.
    fn play(&self, setup: &Setup, stones: &[Point]) -> Option<Game> {
        let opening = self.opening?;
        let fifth = *stones.get(FIFTH - 1)?;
        // Only Taraguchi has a branch without offers. Elsewhere none listed may just be none known.
        if self.offers.is_empty() && opening != Opening::Taraguchi10 {
            return None;
        }
        let played = Some(fifth).filter(|fifth| !self.offers.contains(fifth));
        let offers: Vec<_> = played.into_iter().chain(self.offers.iter().copied()).collect();
        let mut game = Game::new(Setup { rule: Rule::Renju, opening, ..setup.clone() }).ok()?;
        let mut stones = stones.iter();
        let mut swaps = self.swaps.iter();
        let mut unused = offers.iter();
        loop {
            let phase = game.phase();
            let action = match phase.stage {
                Stage::Choice if offers.len() > 1 && phase.choices.contains(&Choice::OfferTen) => {
                    Action::Choose { choice: Choice::OfferTen }
                }
                Stage::Choice => {
                    let holds_black = phase.seat == Some(phase.colors.seat_of(Stone::Black));
                    Action::Choose {
                        choice: if holds_black != *swaps.next()? { Choice::Black } else { Choice::White },
                    }
                }
                Stage::Declare => Action::Declare { count: offers.len().try_into().ok()? },
                Stage::Offer => Action::Offer { point: *unused.next()? },
                _ => match stones.next() {
                    Some(&point) => Action::Place { point },
                    None => break,
                },
            };
            game.play(action).ok()?;
        }
        let is_all_used = (unused.len() == 0 || offers.len() == 1) && swaps.all(|swapped| !swapped);
        is_all_used.then_some(game)
    }
}

/// Replaces the first five moves with the game's actions, among which they are.
fn insert(record: &mut GameRecord, game: &Game) {
    let mut stones = 0;
    let mut others = Vec::new();
    for &action in game.history() {
        if matches!(action, Action::Place { .. }) { stones += 1 } else { others.push((stones, action)) }
    }
    record.nodes = record.nodes.rebuilt(&|_| true, &others);
    record.setup = game.setup().clone();
}
