//! The interpreter of an opening's [steps](Step): who acts, what they may do, and what comes of it.

use super::{Choice, Opening, Step};
use crate::rules::{Action, Colors, Counts, Error, Phase, Point, Position, Seat, Stage, Stone};

/// How far an opening has come. Once no step is left, it only remembers the colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Protocol {
    steps: &'static [Step],
    /// The seat that has the turn, in the sense of [`Step`].
    actor: Seat,
    /// The colour of the opening's next stone.
    turn: Stone,
    colors: Colors,
    declared: Option<u8>,
    offers: Vec<Point>,
}

impl Default for Protocol {
    fn default() -> Self {
        Self::new(Opening::Free)
    }
}

impl Protocol {
    pub fn new(opening: Opening) -> Self {
        let actor = Seat::First;
        let turn = Stone::Black;
        let colors = Colors::with(actor, turn);
        Self { steps: opening.steps(), actor, turn, colors, declared: None, offers: Vec::new() }
    }

    /// The state that a legal `history` leads to.
    pub fn after(opening: Opening, history: &[Action]) -> Self {
        let mut protocol = Self::new(opening);
        for &action in history {
            if protocol.steps.is_empty() {
                break;
            }
            protocol.advance(action);
        }
        protocol
    }

    /// The step that is due, and those that follow it.
    pub const fn steps(&self) -> &'static [Step] {
        self.steps
    }

    pub const fn colors(&self) -> Colors {
        self.colors
    }

    /// The seat that acts, when `turn` is the colour of the next stone.
    pub fn seat(&self, turn: Stone) -> Seat {
        match self.steps.first() {
            None => self.colors.seat_of(turn),
            Some(Step::Choose(_) | Step::Select) => !self.actor,
            Some(_) => self.actor,
        }
    }

    /// The phase, supposing that the game goes on.
    pub fn phase(&self, position: &Position) -> Phase {
        let turn = position.turn();
        let mut phase = Phase::plain(self.stage(), Some(self.seat(turn)), self.colors, turn);
        let Some(&step) = self.steps.first() else { return phase };
        phase.fifths = self.fifths();
        phase.offers.clone_from(&self.offers);
        phase.area = step.area(position.size());
        phase.stones_to_lay = self.steps.iter().take_while(|step| matches!(step, Step::Lay(_))).count() as u8;
        match step {
            Step::Choose(third) => {
                phase.choices = vec![Choice::Black, Choice::White];
                phase.choices.extend(third.map(|(choice, _)| choice));
            }
            Step::Declare(max) => phase.counts = Some(Counts { min: 1, max }),
            Step::Offer(_) => phase.offers_to_make = self.offers_to_make(),
            _ => {}
        }
        phase
    }

    /// Checks a turn, or the record of a foul.
    pub fn check(&self, action: Action, position: &Position) -> Result<(), Error> {
        // Past the opening, a stone needs no phase.
        if let (Action::Place { point }, []) = (action, self.steps) {
            return position.check(point);
        }
        let phase = self.phase(position);
        let require = |holds: bool, error: Error| if holds { Ok(()) } else { Err(error) };
        match (action, phase.stage) {
            (Action::Choose { choice }, _) => require(phase.choices.contains(&choice), Error::ChoiceClosed),
            (Action::Pass, Stage::Play) => Ok(()),
            (Action::Place { point }, Stage::Opening | Stage::Play) => {
                position.check(point)?;
                require(phase.area.is_none_or(|area| area.allows(point)), Error::OutsideArea)
            }
            (Action::Foul { point }, Stage::Opening | Stage::Play) => match position.check(point) {
                Ok(()) => Err(Error::NoFoul),
                Err(Error::Forbidden(_)) => Ok(()),
                Err(error) => Err(error),
            },
            (Action::Offer { point }, Stage::Offer) => {
                position.check(point)?;
                require(!self.offers.contains(&point), Error::AlreadyOffered(point))?;
                let twin = position.twins(point).into_iter().find(|twin| self.offers.contains(twin));
                twin.map_or(Ok(()), |twin| Err(Error::Twin(twin)))
            }
            (Action::Place { point }, Stage::Select) => {
                position.check(point)?;
                require(self.offers.contains(&point), Error::SelectionDue)
            }
            (_, Stage::Declare) => match (action, phase.counts) {
                (Action::Declare { count }, Some(counts)) => {
                    require((counts.min..=counts.max).contains(&count), Error::BadCount(counts))
                }
                _ => Err(Error::DeclarationDue),
            },
            (_, Stage::Opening) => Err(Error::StoneDue),
            (_, Stage::Choice) => Err(Error::ChoiceDue),
            (_, Stage::Offer) => Err(Error::OfferDue),
            (_, Stage::Select) => Err(Error::SelectionDue),
            (_, Stage::Play | Stage::Over) => Err(Error::NotDue),
        }
    }

    /// Follows a legal action.
    pub fn advance(&mut self, action: Action) {
        let [step, rest @ ..] = self.steps else { return };
        match (action, *step) {
            (Action::Place { .. }, step) => {
                self.turn = !self.turn;
                if matches!(step, Step::Move(_)) {
                    self.actor = !self.actor;
                }
            }
            (Action::Choose { choice }, Step::Choose(Some((third, steps)))) if choice == third => {
                self.actor = !self.actor;
                self.steps = steps;
                return;
            }
            (Action::Choose { choice }, _) => {
                let taken = if choice == Choice::Black { Stone::Black } else { Stone::White };
                self.colors = Colors::with(!self.actor, taken);
                self.actor = self.colors.seat_of(self.turn);
            }
            (Action::Declare { count }, _) => self.declared = Some(count),
            (Action::Offer { point }, _) => {
                self.offers.push(point);
                if self.offers_to_make() > 0 {
                    return;
                }
                self.declared = self.fifths();
            }
            _ => return,
        }
        self.steps = rest;
    }

    const fn stage(&self) -> Stage {
        match self.steps.first() {
            None => Stage::Play,
            Some(Step::Lay(_) | Step::Move(_)) => Stage::Opening,
            Some(Step::Declare(_)) => Stage::Declare,
            Some(Step::Choose(_)) => Stage::Choice,
            Some(Step::Offer(_)) => Stage::Offer,
            Some(Step::Select) => Stage::Select,
        }
    }

    fn fifths(&self) -> Option<u8> {
        let fixed = |step: &Step| if let Step::Offer(count) = step { *count } else { None };
        self.declared.or_else(|| self.steps.iter().find_map(fixed))
    }

    fn offers_to_make(&self) -> u8 {
        self.fifths().map_or(0, |fifths| fifths - self.offers.len() as u8)
    }
}
