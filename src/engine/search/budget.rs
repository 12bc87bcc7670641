//! Time management and node limits: when to stop.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// Milliseconds since any fixed moment.
pub type Clock = fn() -> f64;

/// The clock is read about ten times a millisecond.
const NODES_PER_CLOCK_CHECK: u64 = 128;
/// The nodes for playing out a proof, and how many of them are granted even when time is up.
const OVERTIME: u64 = 60_000;
const GRACE: u64 = 4_000;

/// What one search may use: nodes, time and the network. A node is one move made.
#[derive(Clone, Debug)]
pub struct Budget {
    clock: Clock,
    started: f64,
    max_ms: Option<f64>,
    max_nodes: Option<u64>,
    /// Once this is set, time is up.
    stop: Option<Arc<AtomicBool>>,
    /// So it is once this says so.
    is_stopped: fn() -> bool,
    /// The clock is not read before this many nodes.
    min_nodes: u64,
    nodes: u64,
    spent: bool,
    allows_network: bool,
}

impl Budget {
    /// Starts the clock. A little of the time is kept back, to wind up in.
    pub fn new(clock: Clock, time_ms: Option<f64>, max_nodes: Option<u64>) -> Self {
        let max_ms = time_ms.map(|ms| ms - (1.0 + ms / 50.0).min(20.0));
        let spent = max_nodes == Some(0);
        let stop = None;
        let is_stopped = || false;
        Self {
            clock,
            started: clock(),
            max_ms,
            max_nodes,
            stop,
            is_stopped,
            min_nodes: 0,
            nodes: 0,
            spent,
            allows_network: true,
        }
    }

    pub fn allowing_network(self, allows_network: bool) -> Self {
        Self { allows_network, ..self }
    }

    pub fn stopped_by(self, stop: Option<Arc<AtomicBool>>) -> Self {
        Self { stop, ..self }
    }

    /// For a flag that lies outside this program's memory.
    pub fn stopped_when(self, is_stopped: fn() -> bool) -> Self {
        Self { is_stopped, ..self }
    }

    /// The same deadline, and a fresh count of nodes.
    pub fn with_nodes(&self, nodes: u64) -> Self {
        Self { max_nodes: Some(nodes), nodes: 0, spent: nodes == 0, ..self.clone() }
    }

    /// A few nodes that are counted apart, for work that an answer cannot do without.
    pub(super) fn overtime(&self) -> Self {
        Self { min_nodes: GRACE, ..self.with_nodes(OVERTIME) }
    }

    /// Counts one node.
    #[inline]
    pub fn spend(&mut self) {
        self.nodes += 1;
        self.spent |= Some(self.nodes) == self.max_nodes
            || (self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK)
                && self.nodes >= self.min_nodes
                && self.is_late());
    }

    #[inline]
    pub const fn is_spent(&self) -> bool {
        self.spent
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    pub const fn max_nodes(&self) -> Option<u64> {
        self.max_nodes
    }

    pub const fn allows_network(&self) -> bool {
        self.allows_network
    }

    pub fn is_late(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
            || (self.is_stopped)()
            || self.max_ms.is_some_and(|max_ms| self.elapsed_ms() >= max_ms)
    }

    pub fn elapsed_ms(&self) -> f64 {
        (self.clock)() - self.started
    }

    /// An iteration that is cut short still counts for the moves that it finished, so one may start at any time.
    pub(super) fn allows_iteration(&self) -> bool {
        !self.spent && !self.is_late()
    }
}
