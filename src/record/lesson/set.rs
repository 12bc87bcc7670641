//! A set of exercises. It is saved as a study is, in facts that merge one by one, and travels as an SGF collection.

use super::problem::{Problem, likely_goal};
use crate::{
    play::{Author, GameInPlay, Goal, Opponent, SavedGame},
    record::{
        formats::{sgf, study_link},
        tree::{Error, GameRecord, Hints, Nodes, unify_line_ends},
    },
    rules::{self, Action, Game, Point, Setup},
};

/// The origins by which a list knows a set, and one that somebody else made.
const SET: &str = "set:";
const RECEIVED: &str = "set:received";

// An exercise's facts. Each is followed by its id.
/// The position and the answer, as SGF.
const TREE: &str = "exercise-";
const PROMPT: &str = "prompt-";
const GOAL: &str = "goal-";
/// Its rank in the set; empty once it has been taken out.
const RANK: &str = "rank-";

/// The private SGF property for the goal. It comes first in a game, so that the start of a file shows it to be a set.
const GOAL_PROPERTY: &str = "GKG";
const MOST_EXERCISES: usize = 200;

/// Exercises in order, under a name.
///
/// ```
/// # use gomoku::{play::{Author, Goal}, record::{ExerciseSet, Study}};
/// let author = Author::new(1, || 0);
/// let study = Study::read("(;SZ[15];B[hh];W[ig]C[Stay close];B[ii])")?.record();
/// let mut set = ExerciseSet::new("homework", author);
/// set.add(&study, 2, None)?;
///
/// let problems = ExerciseSet::read(&set.link()?, &Default::default(), author)?.problems()?;
/// assert_eq!((problems[0].prompt.as_str(), problems[0].goal), ("Stay close", Goal::Follow));
/// assert_eq!(problems[0].answers, ["i7"]);
/// # Ok::<(), gomoku::record::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExerciseSet(
    /// What to store after an edit. Renaming, deleting and merging are its own.
    pub SavedGame,
);

impl ExerciseSet {
    /// The most that an exercise may have.
    pub const MOST_NODES: usize = 2_000;

    /// An empty set, which is a draft until it is changed.
    pub fn new(id: &str, author: Author) -> Self {
        let in_play = GameInPlay::new(Game::default(), None);
        let mut saved = SavedGame::start(id, &in_play, &Opponent::Record { result: None }, author);
        saved.add_origin(SET);
        Self(saved)
    }

    /// Somebody else's set, from a link or from SGF, in which each game is an exercise. Its id follows from its content.
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or a game is over before it starts, or there is too much of it.
    pub fn read(text: &str, hints: &Hints, author: Author) -> Result<Self, Error> {
        let records = GameRecord::read_all_own(text, hints)?;
        if records.len() > MOST_EXERCISES {
            return Err(Error::SetFull(MOST_EXERCISES));
        }
        let content: String = records.iter().map(sgf::write).collect();
        let mut set = Self::new(&format!("set-{}", hash(&content)), author);
        set.0.add_origin(RECEIVED);
        let name = &records[0].info.event;
        set.0.set_initial_name(name);
        for (rank, record) in records.iter().enumerate() {
            let goal = stated_goal(record);
            let exercise = record.stones_from(start_of(record, goal), Self::MOST_NODES)?;
            // Progress is kept under this id, so it outlasts a correction elsewhere in the set.
            let mut id = hash(&format!("{name}{}", sgf::write(&exercise)));
            while set.fact(TREE, &id).is_some() {
                id.push('_');
            }
            set.put(&id, exercise, goal);
            set.write(RANK, &id, &rank.to_string());
        }
        Ok(set)
    }

    /// Whether it came from somebody else, so that its answers are not to be shown.
    pub fn is_received(&self) -> bool {
        self.0.summary().origins.contains(&RECEIVED)
    }

    /// Adds the position at `node`, with the moves after it as the answer. If the set has that position, it gets the
    /// new answer. With no `goal`, the answer decides.
    ///
    /// # Errors
    ///
    /// If the game is over there, the answer is too large, or the set is full.
    pub fn add(&mut self, record: &GameRecord, node: usize, goal: Option<Goal>) -> Result<(), Error> {
        let exercise = record.stones_from(node, Self::MOST_NODES)?;
        let id = hash(&sgf::write(&GameRecord::new(&Game::new(exercise.setup.clone())?)));
        let ids = self.ids();
        let is_new = !ids.contains(&id);
        if is_new && ids.len() >= MOST_EXERCISES {
            return Err(Error::SetFull(MOST_EXERCISES));
        }
        self.put(&id, exercise, goal);
        if is_new {
            self.place(&id, Some(ids.len()));
        }
        self.touch();
        Ok(())
    }

    /// Adds a position with these lines as its answer.
    ///
    /// # Errors
    ///
    /// As [`add`](Self::add), or if a line is not legal.
    pub fn add_lines(&mut self, setup: Setup, lines: &[Vec<Point>], goal: Goal) -> Result<(), Error> {
        let mut nodes = Nodes::default();
        for line in lines {
            let actions: Vec<_> = line.iter().map(|&point| Action::Place { point }).collect();
            Game::with_history(setup.clone(), &actions)?;
            actions.into_iter().fold(0, |parent, action| nodes.push(parent, Some(action)));
        }
        self.add(&GameRecord::unchecked(setup, nodes), 0, Some(goal))
    }

    /// Adds each problem of a book or a set in SGF. Games that were played to their end are passed over.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read), and then nothing is added.
    pub fn add_book(&mut self, text: &str) -> Result<(), Error> {
        let mut grown = self.clone();
        let mut has_added = false;
        for record in GameRecord::read_all_own(text, &Hints::default())? {
            let goal = stated_goal(&record);
            match grown.add(&record, start_of(&record, goal), goal) {
                Ok(()) => has_added = true,
                Err(Error::Rules(rules::Error::GameOver)) => {}
                Err(error) => return Err(error),
            }
        }
        if !has_added {
            return Err(rules::Error::GameOver.into());
        }
        *self = grown;
        Ok(())
    }

    /// Moves an exercise to this index, or with none takes it out. One that was taken out can be put back.
    pub fn place(&mut self, id: &str, index: Option<usize>) {
        let mut ids = self.ids();
        ids.retain(|other| other != id);
        match index {
            Some(index) => ids.insert(index.min(ids.len()), id.to_owned()),
            None => self.write(RANK, id, ""),
        }
        for (rank, id) in ids.iter().enumerate() {
            self.write(RANK, id, &rank.to_string());
        }
        self.touch();
    }

    /// Rewords an exercise's question.
    pub fn set_prompt(&mut self, id: &str, prompt: &str) {
        self.0.set(&format!("{PROMPT}{id}"), &unify_line_ends(prompt.to_owned()));
        self.touch();
    }

    /// Changes how an exercise is judged.
    pub fn set_goal(&mut self, id: &str, goal: Goal) {
        self.write(GOAL, id, goal.as_str());
        self.touch();
    }

    /// The ids of its exercises, in order.
    pub fn ids(&self) -> Vec<String> {
        let mut ranked: Vec<(usize, &str)> = Vec::new();
        for fact in self.0.history.under(TREE) {
            let id = &fact.key[TREE.len()..];
            let rank = self.fact(RANK, id).and_then(|rank| rank.parse().ok());
            if let Some(entry) = rank.map(|rank| (rank, id)).filter(|entry| !ranked.contains(entry)) {
                ranked.insert(ranked.partition_point(|other| *other < entry), entry);
            }
        }
        ranked.into_iter().map(|(_, id)| id.to_owned()).collect()
    }

    /// Its exercises, in order.
    ///
    /// # Errors
    ///
    /// If what was stored is damaged.
    pub fn problems(&self) -> Result<Vec<Problem>, Error> {
        self.ids().iter().map(|id| Ok(Problem::new(id, &self.record(id)?, self.goal(id)))).collect()
    }

    /// A game for each exercise, with the set's name as the event.
    ///
    /// # Errors
    ///
    /// If what was stored is damaged.
    pub fn sgf(&self) -> Result<String, Error> {
        let name = self.0.summary().name;
        let game = |id: &String| {
            let mut record = self.record(id)?;
            record.info.event.clone_from(&name);
            Ok(format!("(;{GOAL_PROPERTY}[{}]{}", self.goal(id), &sgf::write(&record)["(;".len()..]))
        };
        self.ids().iter().map(game).collect()
    }

    /// The fragment of a link that opens it as exercises.
    ///
    /// # Errors
    ///
    /// If it is more than a link may hold.
    pub fn link(&self) -> Result<String, Error> {
        study_link::pack(study_link::SET, &self.sgf()?)
    }

    /// Prompts that were written apart both stay.
    fn record(&self, id: &str) -> Result<GameRecord, Error> {
        let tree = self.fact(TREE, id).unwrap_or_default();
        let mut record = sgf::read_first(tree, &Hints::default())?.stones_from(0, Self::MOST_NODES)?;
        for prompt in self.0.history.values(&format!("{PROMPT}{id}")) {
            record.nodes.notes_mut(0).append_comment(prompt);
        }
        Ok(record)
    }

    fn goal(&self, id: &str) -> Goal {
        self.fact(GOAL, id).and_then(|goal| goal.parse().ok()).unwrap_or(Goal::Win)
    }

    /// A prompt that the set has already is the author's last word.
    fn put(&mut self, id: &str, mut exercise: GameRecord, goal: Option<Goal>) {
        let prompt = std::mem::take(&mut exercise.nodes.notes_mut(0).comment);
        if self.fact(PROMPT, id).is_none_or(str::is_empty) {
            self.write(PROMPT, id, &prompt);
        }
        let defends = (self.goal(id) == Goal::Hold).then_some(Goal::Hold);
        self.write(GOAL, id, goal.or(defends).unwrap_or_else(|| likely_goal(&exercise)).as_str());
        self.write(TREE, id, &sgf::write(&exercise));
    }

    fn fact(&self, kind: &str, id: &str) -> Option<&str> {
        self.0.history.latest(&format!("{kind}{id}"))
    }

    /// What has not changed is not written, so that it cannot conflict.
    fn write(&mut self, kind: &str, id: &str, value: &str) {
        if self.fact(kind, id) != Some(value) {
            self.0.set(&format!("{kind}{id}"), value);
        }
    }

    fn touch(&mut self) {
        self.0.keep();
        self.0.date();
    }
}

fn stated_goal(record: &GameRecord) -> Option<Goal> {
    record.nodes.notes(0).property(GOAL_PROPERTY).first()?.parse().ok()
}

/// Where a book's problem is posed: at its set-up stones, or else after the moves that lead to it.
fn start_of(record: &GameRecord, goal: Option<Goal>) -> usize {
    if goal.is_none() && record.setup.starts_empty() { record.line_end(0) } else { 0 }
}

/// FNV-1a, in decimal.
fn hash(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step).to_string()
}
