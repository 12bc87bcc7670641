//! What `INFO` sets, and the limits for a move that follow from it.

use std::{
    thread,
    time::{Duration, SystemTime},
};

use gomoku::{
    engine::{Engine, Level, Limits},
    rules::{Rule, excerpt},
};

use crate::input::Stop;

const DEFAULT_TURN: Duration = Duration::from_secs(5);
/// A move may take this fraction of what is left of the match's time.
const MOVES_TO_PLAN_FOR: u32 = 16;
/// What is kept back from a turn, for the pipe and the scheduler: a sixth of a short one, and less of a long one.
const BASE_RESERVE: Duration = Duration::from_millis(8);
const MAX_RESERVE: Duration = Duration::from_millis(50);
const DEFAULT_TABLE: u64 = 32 << 20;
/// The first move sets the table up on its own time, so a short turn gets a smaller one. It could not fill more.
const TABLE_PER_MILLISECOND: u64 = 512 << 10;
/// Enough for the program, its stack, its fixed tables and one rule's network. Each further one takes 5 MiB.
const OTHER_MEMORY: u64 = 14 << 20;
/// Each further thread takes about three quarters of this.
const HELPER_MEMORY: u64 = 2 << 20;
/// The largest table that `hash_size` may ask for.
pub const MAX_HASH_KB: u64 = 1 << 20;

/// Threads beyond the cores only take time from the one that answers.
pub fn max_threads() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(Engine::MAX_THREADS)
}

/// What `INFO rule` said. The protocol has no number for omok, so a rule's name will do too.
#[derive(Clone, Copy)]
enum RuleInfo {
    Number(u64),
    Name(Rule),
}

pub struct Settings {
    /// Whether the manager has said something that only Yixin-Board says.
    pub is_yixin: bool,
    /// Stops the search for the present command.
    pub stop: Stop,
    shows_detail: bool,
    rule: RuleInfo,
    turn: Duration,
    whole_match: Option<Duration>,
    left: Option<Duration>,
    /// Whether the manager has said what is left since the last move.
    is_left_stated: bool,
    memory: Option<u64>,
    hash_kb: Option<u64>,
    threads: u64,
    nodes: Option<u64>,
    depth: Option<u64>,
    level: Level,
    seed: u64,
    /// `INFO` has no reply, so a bad value waits for the next request for a move.
    complaint: Option<String>,
}

impl Settings {
    pub fn new() -> Self {
        Self {
            is_yixin: false,
            stop: Stop::default(),
            shows_detail: true,
            rule: RuleInfo::Number(0),
            turn: DEFAULT_TURN,
            whole_match: None,
            left: None,
            is_left_stated: false,
            memory: None,
            hash_kb: None,
            threads: 1,
            nodes: None,
            depth: None,
            level: Level::MAX,
            seed: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64),
            complaint: None,
        }
    }

    pub fn set(&mut self, key: &str, value: &str) {
        if self.try_set(key, value).is_none() {
            self.complaint = Some(format!("INFO {key} cannot be {:?}", excerpt(value)));
        }
    }

    fn try_set(&mut self, key: &str, value: &str) -> Option<()> {
        let number = value.parse::<u64>().ok();
        let limit = number.map(|number| (number > 0).then_some(number));
        match key {
            "rule" => self.rule = number.map(RuleInfo::Number).or(value.parse().ok().map(RuleInfo::Name))?,
            "timeout_turn" => self.turn = Duration::from_millis(number?),
            "timeout_match" => {
                self.whole_match = limit?.map(Duration::from_millis);
                self.restart_clock();
            }
            "time_left" => {
                self.left = Some(Duration::from_millis(value.parse::<i64>().ok()?.max(0) as u64));
                self.is_left_stated = true;
            }
            "max_memory" => self.memory = limit?,
            "max_node" if value == "-1" => self.nodes = None,
            "max_node" => self.nodes = limit?,
            "max_depth" => self.depth = limit.flatten(),
            "hash_size" => self.hash_kb = limit.flatten(),
            "thread_num" => self.threads = number.unwrap_or(1).clamp(1, max_threads() as u64),
            "show_detail" => (self.is_yixin, self.shows_detail) = (true, number != Some(0)),
            "level" => self.level = Level::new(value.parse().ok()?)?,
            "seed" => self.seed = number?,
            _ => {}
        }
        Some(())
    }

    /// The rule to play by, unless some `INFO` was at fault.
    pub fn checked_rule(&mut self) -> Result<Rule, String> {
        self.complaint.take().map_or_else(|| self.rule(), Err)
    }

    /// Settled only when it is needed, since the manager may show who it is after it has named the rule.
    pub fn rule(&self) -> Result<Rule, String> {
        let number = match self.rule {
            RuleInfo::Number(number) => number,
            RuleInfo::Name(rule) => return Ok(rule),
        };
        match number {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            2 if self.is_yixin => Ok(Rule::Renju),
            4 | 5 => Ok(Rule::Renju),
            8 => Ok(Rule::Caro),
            9 => Ok(Rule::CaroExact),
            other => Err(format!("rule {other} is not supported; 0, 1, 4, 5, 8 and 9 are")),
        }
    }

    /// Whether to report while searching.
    pub const fn is_live(&self) -> bool {
        self.is_yixin && self.shows_detail
    }

    pub fn is_deep_enough(&self, depth: u32) -> bool {
        self.depth.is_some_and(|limit| u64::from(depth) >= limit)
    }

    /// What the manager has said of the next move's time stands, whatever else it sends before that move.
    pub fn restart_clock(&mut self) {
        if !self.is_left_stated {
            self.left = self.whole_match;
        }
    }

    /// Keeps the match's clock, in case the manager sends no `time_left`.
    pub fn charge(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
        self.is_left_stated = false;
    }

    /// The limits for each of the `searches` that one reply needs.
    pub fn limits<'a>(&self, searches: u32) -> Limits<'a> {
        let time = self.left.map_or(self.turn, |left| self.turn.min(left / MOVES_TO_PLAN_FOR));
        let time = time - (time / 6).min(BASE_RESERVE + time / 25).min(MAX_RESERVE);
        let limits = Limits::default()
            .level(self.level)
            .seed(self.seed)
            .time(time / searches)
            .stop_flag(self.stop.clone());
        match self.nodes {
            Some(nodes) => limits.nodes(nodes),
            None => limits,
        }
    }

    /// The helpers fit in the half of the spare memory that the table leaves.
    pub fn threads(&self) -> usize {
        self.spare_memory().map_or(self.threads, |bytes| self.threads.min(1 + bytes / 2 / HELPER_MEMORY))
            as usize
    }

    pub const fn has_table_size(&self) -> bool {
        self.hash_kb.is_some()
    }

    pub fn table_bytes(&self) -> usize {
        let by_default =
            (self.turn.as_millis() as u64).saturating_mul(TABLE_PER_MILLISECOND).min(DEFAULT_TABLE);
        let wanted = self.hash_kb.map_or(by_default, |kb| kb.min(MAX_HASH_KB) << 10);
        self.spare_memory().map_or(wanted, |bytes| (bytes / 2).min(wanted)) as usize
    }

    fn spare_memory(&self) -> Option<u64> {
        self.memory.map(|bytes| bytes.saturating_sub(OTHER_MEMORY))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_are_bounded_by_the_cores_and_the_memory() {
        let mut settings = Settings::new();
        settings.set("thread_num", "100000");
        assert_eq!(settings.threads(), max_threads());
        settings.set("max_memory", &(OTHER_MEMORY + HELPER_MEMORY).to_string());
        assert_eq!(settings.threads(), 1);
    }
}
