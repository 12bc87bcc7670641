//! What a caller may limit, and the budget of time and nodes that follows.

use std::{
    ops::ControlFlow,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::{
    Best, Level,
    level::LevelSettings,
    search::{Budget, Clock, Progress},
};
use crate::rules::Rule;

/// The time for a move at full strength, when nothing else bounds it.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// How many of a level's searches a decision in the opening is worth, and the least for each position.
const SEARCHES_PER_DECISION: u64 = 32;
const FEWEST_NODES: u64 = 20;

/// How well and for how long the engine thinks. It stops at the first limit that it reaches.
/// By default it plays at full strength for up to a second.
///
/// ```
/// # use gomoku::engine::{Level, Limits};
/// let gentle = Limits::default().level(Level::new(2).unwrap()).seed(7);
/// ```
#[derive(Default)]
#[must_use]
pub struct Limits<'a> {
    level: Option<Level>,
    time: Option<Duration>,
    nodes: Option<u64>,
    pub(super) seed: u64,
    progress: Option<Progress<'a>>,
    stop: Option<Arc<AtomicBool>>,
}

impl<'a> Limits<'a> {
    /// Plays at this level. Each but the highest has a node limit of its own.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Answers within this time.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Searches at most this many nodes. If time does not run out first,
    /// the answer depends only on the position and the limits.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Decides between moves that are about as good, and how closely a low level looks. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Reports a legal move at once, and the best so far from then on. A break ends the search.
    pub fn on_progress(self, progress: &'a mut dyn FnMut(&Best) -> ControlFlow<()>) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Answers as soon as another thread sets this flag.
    pub fn stop_flag(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    pub(super) fn settings(&self) -> LevelSettings {
        self.level.unwrap_or(Level::MAX).settings()
    }

    pub(super) fn report(&mut self, best: &Best) -> ControlFlow<()> {
        self.progress.as_mut().map_or(ControlFlow::Continue(()), |progress| progress(best))
    }

    /// Starts the clock for one of `parts` equal searches, which together take at most `max_time`.
    pub(super) fn budget(&self, clock: Clock, rule: Rule, max_time: Duration, parts: u32) -> Budget {
        let level = self.level.unwrap_or(Level::MAX);
        let nodes = self.nodes.into_iter().chain(level.nodes(rule)).min();
        let time = self.time.or(nodes.is_none().then_some(DEFAULT_TIME));
        let time_ms = time.map(|time| (time.min(max_time) / parts).as_secs_f64() * 1000.0);
        Budget::new(clock, time_ms, nodes.map(|nodes| nodes / u64::from(parts)))
            .stopped_by(self.stop.clone())
            .allowing_network(level.uses_network())
    }

    /// As [`budget`](Self::budget), for a decision that compares many positions. A level's nodes
    /// are meant for one search, and would leave nothing for each, so they go further.
    pub(super) fn share(&self, clock: Clock, rule: Rule, max_time: Duration, parts: u32) -> Budget {
        let level = self.level.unwrap_or(Level::MAX);
        let by_level =
            |nodes: u64| (nodes * SEARCHES_PER_DECISION / u64::from(parts)).clamp(FEWEST_NODES, nodes);
        let nodes = self.nodes.map(|nodes| nodes / u64::from(parts));
        let nodes = nodes.into_iter().chain(level.nodes(rule).map(by_level)).min();
        let time = self.time.or(nodes.is_none().then_some(DEFAULT_TIME));
        // Some time goes between the searches. Each keeps a millisecond back, which may be all that it has.
        let time_ms = time.map(|time| time.min(max_time).as_secs_f64() * 850.0 / f64::from(parts) + 1.0);
        Budget::new(clock, time_ms, nodes)
            .stopped_by(self.stop.clone())
            .allowing_network(level.uses_network())
    }
}
