//! Every opening, held to a second statement of it: a script that reads like the rule book.

use gomoku::{
    engine::random::Random,
    rules::{Action, Choice, Game, Opening, Point, Rule, Seat, Setup, Stage, Stone, Symmetry},
};

type Spot = (i32, i32);

/// What the script waits for when the history runs out.
struct Due {
    seat: Seat,
    stage: Stage,
    legal: Vec<Action>,
}

/// Reads a history action by action. Each method fails with what is due, if none is left.
struct Referee<'a> {
    size: u8,
    history: std::slice::Iter<'a, Action>,
    stones: Vec<Point>,
    offers: Vec<Point>,
    black: Seat,
    seats: Vec<Option<Seat>>,
}

impl Referee<'_> {
    fn run(&mut self, opening: Opening) -> Result<(), Due> {
        use Seat::{First, Second};
        match opening {
            Opening::Free => {}
            Opening::Pro | Opening::LongPro => {
                self.stone(First, 0..=0)?;
                self.stone(Second, ANYWHERE)?;
                self.stone(First, if opening == Opening::Pro { 3..=99 } else { 4..=99 })?;
            }
            Opening::Swap1 => {
                self.stone(First, ANYWHERE)?;
                self.swap(Second, None)?;
            }
            Opening::Swap | Opening::Swap2 => {
                (0..3).try_for_each(|_| self.stone(First, ANYWHERE))?;
                if self.swap(Second, (opening == Opening::Swap2).then_some(Choice::AddTwo))? {
                    (0..2).try_for_each(|_| self.stone(Second, ANYWHERE))?;
                    self.swap(First, None)?;
                }
            }
            Opening::Rif | Opening::Yamaguchi => {
                (0..3).try_for_each(|reach| self.stone(First, 0..=reach))?;
                let count = if opening == Opening::Rif { 2 } else { self.declare(First, 50)? };
                self.swap(Second, None)?;
                self.stone(!self.black, ANYWHERE)?;
                self.fifths(count)?;
            }
            Opening::Soosyrv8 => {
                (0..3).try_for_each(|reach| self.stone(First, 0..=reach))?;
                self.swap(Second, None)?;
                self.stone(!self.black, ANYWHERE)?;
                let count = self.declare(!self.black, 8)?;
                self.swap(self.black, None)?;
                self.fifths(count)?;
            }
            Opening::Taraguchi10 => {
                for reach in 0..5 {
                    let mover = self.mover();
                    self.stone(mover, 0..=reach)?;
                    if self.swap(!mover, (reach == 3).then_some(Choice::OfferTen))? {
                        self.fifths(10)?;
                        break;
                    }
                }
            }
            _ => unreachable!("the referee does not know {opening}"),
        }
        loop {
            let legal = self.places(self.empty()).chain([Action::Pass]).collect();
            match self.take(self.mover(), Stage::Play, legal)? {
                Action::Place { point } => self.stones.push(point),
                _ => unreachable!("these games have no pass"),
            }
        }
    }

    fn take(&mut self, seat: Seat, stage: Stage, legal: Vec<Action>) -> Result<Action, Due> {
        let action = *self.history.next().ok_or(Due { seat, stage, legal })?;
        self.seats.push(Some(seat));
        Ok(action)
    }

    fn stone(&mut self, seat: Seat, reach: std::ops::RangeInclusive<i32>) -> Result<(), Due> {
        let middle = i32::from(self.size / 2);
        let mut points = self.empty();
        points.retain(|&point| {
            let (x, y) = spot(point);
            reach.contains(&(x - middle).abs().max((y - middle).abs()))
        });
        let action = self.take(seat, Stage::Opening, self.places(points).collect())?;
        self.stones.extend(action.point());
        Ok(())
    }

    /// Whether the seat took the third choice.
    fn swap(&mut self, seat: Seat, third: Option<Choice>) -> Result<bool, Due> {
        let choices = [Choice::Black, Choice::White].into_iter().chain(third);
        match self.take(seat, Stage::Choice, choices.map(|choice| Action::Choose { choice }).collect())? {
            Action::Choose { choice: Choice::Black } => self.black = seat,
            Action::Choose { choice: Choice::White } => self.black = !seat,
            _ => return Ok(true),
        }
        Ok(false)
    }

    fn declare(&mut self, seat: Seat, most: u8) -> Result<u8, Due> {
        match self.take(seat, Stage::Declare, (1..=most).map(|count| Action::Declare { count }).collect())? {
            Action::Declare { count } => Ok(count),
            other => unreachable!("{other:?} is no declaration"),
        }
    }

    fn fifths(&mut self, count: u8) -> Result<(), Due> {
        let mut points = self.empty();
        for _ in 0..count {
            let legal = points.iter().map(|&point| Action::Offer { point }).collect();
            let offer = self.take(self.black, Stage::Offer, legal)?.point().unwrap();
            let images = self.images(offer);
            points.retain(|&point| !images.contains(&spot(point)));
            self.offers.push(offer);
        }
        let kept = self.take(!self.black, Stage::Select, self.places(self.offers.clone()).collect())?;
        self.stones.extend(kept.point());
        self.offers.clear();
        Ok(())
    }

    /// Where a point goes under each turn or mirror that keeps the four stones. Any such has
    /// the midpoint of the black ones fixed; coordinates are doubled to keep that whole.
    fn images(&self, point: Point) -> Vec<Spot> {
        let stones: Vec<_> = self.stones.iter().map(|&stone| spot(stone)).collect();
        let middle = (stones[0].0 + stones[2].0, stones[0].1 + stones[2].1);
        let map = |which: usize, (x, y): Spot| {
            let (x, y) = (2 * x - middle.0, 2 * y - middle.1);
            let (x, y) = [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)][which];
            (x + middle.0, y + middle.1)
        };
        let keeps = |&which: &usize| {
            (0..4).all(|n| [n % 2, n % 2 + 2].iter().any(|&m| map(which, stones[n]) == map(0, stones[m])))
        };
        (0..8).filter(keeps).map(|which| map(which, spot(point))).map(|(x, y)| (x / 2, y / 2)).collect()
    }

    fn mover(&self) -> Seat {
        if self.stones.len().is_multiple_of(2) { self.black } else { !self.black }
    }

    fn empty(&self) -> Vec<Point> {
        all_points(self.size).filter(|point| !self.stones.contains(point)).collect()
    }

    fn places(&self, points: Vec<Point>) -> impl Iterator<Item = Action> + use<> {
        points.into_iter().map(|point| Action::Place { point })
    }
}

const ANYWHERE: std::ops::RangeInclusive<i32> = 0..=99;

fn spot(point: Point) -> Spot {
    (point.x.into(), point.y.into())
}

fn all_points(size: u8) -> impl Iterator<Item = Point> {
    (0..size).flat_map(move |y| (0..size).map(move |x| Point::new(x, y)))
}

/// Every turn that can be named, some of them off the board.
fn all_turns(size: u8) -> Vec<Action> {
    let pointed = all_points(size + 1).flat_map(|point| [Action::Place { point }, Action::Offer { point }]);
    let choices = Choice::ALL.iter().map(|&choice| Action::Choose { choice });
    pointed
        .chain(choices)
        .chain((0..=u8::MAX).map(|count| Action::Declare { count }))
        .chain([Action::Pass])
        .collect()
}

/// Compares the game with the script, and gives the legal turns.
fn judge(game: &Game) -> Vec<Action> {
    let Setup { size, opening, .. } = *game.setup();
    let history = game.history().iter();
    let story = format!("{opening}: {}", game.notation());
    let mut referee =
        Referee { size, history, stones: vec![], offers: vec![], black: Seat::First, seats: vec![] };
    let due = referee.run(opening).unwrap_err();
    let phase = game.phase();
    assert_eq!((phase.seat, phase.stage), (Some(due.seat), due.stage), "{story}");
    assert_eq!(phase.colors.seat_of(Stone::Black), referee.black, "{story}");
    assert_eq!((&phase.offers, game.seats()), (&referee.offers, referee.seats), "{story}");
    assert_eq!(phase.can_pass, due.legal.contains(&Action::Pass), "{story}");
    let (legal, illegal): (Vec<_>, Vec<_>) =
        all_turns(size).into_iter().partition(|&turn| game.check(turn).is_ok());
    assert!(legal.len() == due.legal.len() && legal.iter().all(|turn| due.legal.contains(turn)), "{story}");
    let mut refusing = game.clone();
    assert!(
        illegal.into_iter().step_by(7).all(|turn| refusing.play(turn).is_err()) && refusing == *game,
        "{story}"
    );
    legal
}

/// Stones mostly huddle, so that symmetric shapes are common, and few declarations are long.
fn pick(legal: &[Action], size: u8, random: &mut Random) -> Action {
    let is_likely = |action: &&Action| match **action {
        Action::Declare { count } => count <= 8,
        action => action.point().is_none_or(|point| point.distance(Point::center(size)) <= 1),
    };
    let legal: Vec<_> = legal.iter().copied().filter(|&action| action != Action::Pass).collect();
    let likely: Vec<_> = legal.iter().filter(is_likely).copied().collect();
    let strays = likely.is_empty() || random.below(5) == 0;
    random.pick(if strays { &legal } else { &likely }).unwrap()
}

#[test]
fn every_opening_allows_just_what_its_script_does_through_undo_and_symmetry() {
    let mut twins = 0;
    for &opening in Opening::ALL {
        for seed in 0..if opening.is_renju() { 48 } else { 16 } {
            let random = &mut Random::new(seed);
            let size = if opening.is_renju() { 15 } else { [9, 15][random.below(2)] };
            let mut game = Game::new(Setup { opening, ..Setup::new(size, Rule::Renju) }).unwrap();
            let mut image = game.clone();
            let symmetry = Symmetry::ALL[seed as usize % 8];
            // Seven stones end every opening, and are too few for a foul or a five.
            while game.moves().count() < 7 {
                let legal = judge(&game);
                let phase = game.phase();
                twins += usize::from(phase.stage == Stage::Offer && legal.len() + phase.offers.len() < 221);
                if random.below(6) == 0 {
                    assert_eq!(game.undo(), image.undo());
                } else {
                    let action = pick(&legal, size, random);
                    game.play(action).unwrap();
                    image.play(action.turned(symmetry, size)).unwrap();
                }
            }
            judge(&image);
            assert_eq!(image.opening_name(), game.opening_name());
            assert_eq!(
                Game::from_notation(game.setup().clone(), &game.notation()).unwrap().phase(),
                game.phase()
            );
        }
    }
    assert!(twins > 50, "only {twins} positions had an equivalent fifth move to refuse");
}

#[test]
fn a_centre_between_points_is_no_obstacle_on_an_even_board() {
    for &opening in Opening::ALL.iter().filter(|opening| opening.fits(8, Rule::Standard)) {
        let random = &mut Random::new(1);
        let mut game = Game::new(Setup { opening, ..Setup::new(8, Rule::Standard) }).unwrap();
        while game.moves().count() < 7 {
            game.play(pick(&judge(&game), 8, random)).unwrap();
        }
    }
}
