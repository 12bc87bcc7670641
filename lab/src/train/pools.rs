//! A game's positions are alike, so those of many games are mixed before they are dealt out as batches.

use std::{ops::Range, sync::mpsc, thread::Scope};

use anyhow::{Result, ensure};
use gomoku::engine::random::{Random, scramble};

use super::{
    games::Lesson,
    learner::Learner,
    library::{Library, Place},
    teacher::{Question, Teacher},
};

/// The games in a pool.
pub const GAMES: usize = 2048;

pub type Example<Sample> = (Sample, Lesson);

/// The pools with these numbers. While one is learned, the next is with the teacher and a third is being read.
pub fn read<'scope, L: Learner<W, Sample: 'scope>, const W: usize>(
    scope: &'scope Scope<'scope, '_>,
    library: &'scope Library,
    mut teacher: Option<Teacher>,
    numbers: Range<u32>,
    seed: u64,
) -> impl Iterator<Item = Result<Vec<Example<L::Sample>>>> {
    let asks = teacher.is_some();
    let pools = numbers.map(move |number| {
        let (games, mut random) = choose(&library.to_learn, number as usize, seed);
        let mut pool = library.read(games.into_iter(), |grid, lesson| {
            (asks.then(|| Question::new(grid, &lesson)), (L::sample(grid, &lesson.moves), lesson))
        })?;
        ensure!(!pool.is_empty(), "the games hold no searched move");
        random.shuffle(&mut pool);
        Ok(pool)
    });
    let advised = ahead(scope, pools).map(move |pool| {
        let (questions, mut pool): (Vec<_>, Vec<_>) = pool?.into_iter().unzip();
        if let Some(teacher) = &mut teacher {
            teacher.advise(questions.iter().flatten().zip(pool.iter_mut().map(|(_, lesson)| lesson)))?;
        }
        Ok(pool)
    });
    ahead(scope, advised)
}

/// Each round through the games has an order of its own.
fn choose(games: &[Place], number: usize, seed: u64) -> (Vec<Place>, Random) {
    let (mut games, pools) = (games.to_vec(), (games.len() / GAMES).max(1));
    let mut random = Random::new(scramble(seed) ^ (number / pools) as u64);
    random.shuffle(&mut games);
    (games.into_iter().skip(number % pools).step_by(pools).collect(), random)
}

/// Makes each item on another thread, while the one before it is in use.
fn ahead<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    mut items: impl Iterator<Item = T> + Send + 'scope,
) -> mpsc::IntoIter<T> {
    let (sender, receiver) = mpsc::sync_channel(0);
    scope.spawn(move || items.try_for_each(|item| sender.send(item)).is_ok());
    receiver.into_iter()
}
