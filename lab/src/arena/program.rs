//! A Gomocup program, from the manager's side of the pipe.

use std::{
    fmt,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    str::FromStr,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku::rules::{Game, Point, Rule, Setup};

/// The turn in a match with no clock, where programs are bounded by nodes.
const UNTIMED_TURN: Duration = Duration::from_secs(3600);
const START_TIMEOUT: Duration = Duration::from_secs(600);
/// How long past its turn a program is waited for, and how long it gets to exit.
const PATIENCE: Duration = Duration::from_secs(1);

/// A command and its arguments. Words such as `max_node=3000` are sent as `INFO` instead,
/// and a value of `{game}` stands for a number that differs in each game.
#[derive(Clone)]
pub struct Spec(String);

impl Spec {
    fn command(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace().filter(|word| setting(word).is_none())
    }
}

fn setting(word: &str) -> Option<(&str, &str)> {
    word.split_once('=').filter(|(key, _)| key.chars().all(|c| c.is_ascii_alphabetic() || c == '_'))
}

impl FromStr for Spec {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let spec = Self(text.to_owned());
        if spec.command().count() == 0 { Err("expected a command") } else { Ok(spec) }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub struct Program {
    spec: Spec,
    child: Child,
    input: ChildStdin,
    /// Each line, and when it arrived.
    output: Receiver<(String, Instant)>,
    /// Some programs drop a command that comes right after their move.
    pause: Duration,
    last_reply: Instant,
    turn: Duration,
    has_started: bool,
    knows_board: bool,
    /// What the program has said since it was last asked for a move.
    pub messages: Vec<String>,
}

impl Program {
    pub fn launch(spec: &Spec, pause: Duration) -> Result<Self> {
        let mut words = spec.command();
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot run \"{spec}\""))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipe")?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).split(b'\n').map_while(Result::ok).try_for_each(|bytes| {
                let text = String::from_utf8_lossy(&bytes);
                let mut lines = text.split('\r').map(str::trim).filter(|line| !line.is_empty());
                lines.try_for_each(|line| sender.send((line.to_owned(), Instant::now())))
            })
        });
        Ok(Self {
            spec: spec.clone(),
            child,
            input,
            output,
            pause,
            last_reply: Instant::now(),
            turn: UNTIMED_TURN,
            has_started: false,
            knows_board: false,
            messages: Vec::new(),
        })
    }

    pub fn new_game(&mut self, setup: &Setup, turn: Option<Duration>, seed: u64) -> Result<()> {
        if self.has_started && !self.request("RESTART", START_TIMEOUT).is_ok_and(|(reply, _)| reply == "OK") {
            *self = Self::launch(&self.spec, self.pause)?;
        }
        if !self.has_started {
            let (reply, _) = self.request(&format!("START {}", setup.size), START_TIMEOUT)?;
            ensure!(reply == "OK", "answered START with {reply:?}");
        }
        self.has_started = true;
        self.knows_board = false;
        self.turn = turn.unwrap_or(UNTIMED_TURN);
        let rule = match setup.rule {
            Rule::Freestyle => "0",
            Rule::Standard => "1",
            Rule::Renju => "4",
            Rule::Caro => "8",
            Rule::CaroExact => "9",
            // The protocol has no number for it, and only our own program knows the name.
            other => other.as_str(),
        };
        let common = format!("rule={rule} timeout_turn={} timeout_match=0", self.turn.as_millis());
        let own = self.spec.0.replace("={game}", &format!("={seed}"));
        let settings = common.split(' ').chain(own.split_whitespace()).filter_map(setting);
        let lines: Vec<_> = settings.map(|(key, value)| format!("INFO {key} {value}")).collect();
        self.send(&lines.join("\n")).map(drop)
    }

    /// The program's move, and how long it took.
    pub fn ask(&mut self, game: &Game) -> Result<(Point, Duration)> {
        let stones: Vec<_> = game.moves().filter_map(|made| Some((made.point?, made.stone))).collect();
        let command = match stones.last() {
            Some((Point { x, y }, _)) if self.knows_board => format!("TURN {x},{y}"),
            _ => {
                let field = |stone| if stone == game.position().turn() { 1 } else { 2 };
                let lines =
                    stones.iter().map(|&(Point { x, y }, stone)| format!("{x},{y},{}\n", field(stone)));
                format!("BOARD\n{}DONE", lines.collect::<String>())
            }
        };
        self.knows_board = true;
        self.messages.clear();
        let (reply, time) =
            self.request(&format!("INFO time_left {}\n{command}", i32::MAX), self.turn + PATIENCE)?;
        let point = reply
            .split_once(',')
            .and_then(|(x, y)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        Ok((point.with_context(|| format!("answered {reply:?}, which is not a move"))?, time))
    }

    fn send(&mut self, lines: &str) -> Result<Instant> {
        thread::sleep(self.pause.saturating_sub(self.last_reply.elapsed()));
        let sent = Instant::now();
        self.input
            .write_all(format!("{lines}\n").replace('\n', "\r\n").as_bytes())
            .map_err(|_| anyhow!("crashed"))?;
        Ok(sent)
    }

    fn request(&mut self, lines: &str, timeout: Duration) -> Result<(String, Duration)> {
        let sent = self.send(lines)?;
        loop {
            match self.output.recv_timeout(timeout.saturating_sub(sent.elapsed())) {
                Ok((line, _)) if line.starts_with("MESSAGE") || line.starts_with("DEBUG") => {
                    self.messages.push(line);
                }
                Ok((line, arrived)) => {
                    self.last_reply = arrived;
                    return Ok((line, arrived - sent));
                }
                Err(RecvTimeoutError::Timeout) => bail!("overran its turn, with no answer"),
                Err(RecvTimeoutError::Disconnected) => bail!("crashed"),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Some programs spin at the end of their input, so they are told to end, and then made to.
        let _ = self.request("END", PATIENCE);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
