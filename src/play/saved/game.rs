//! The game that a saved thing holds: its line, its players, and the change of opponent.

use super::{
    HELPED, KEPT, NAME, OPPONENT, PARENT, PLAY, STARTED, SavedGame, SavedState, UPDATED, WHOLE, notes,
};
use crate::{
    play::{Author, GameInPlay, Opponent, Score, Scoresheet, history::History},
    rules::{Action, BySeat, Game, Setup},
};

impl SavedGame {
    /// A game from where `in_play` stands. A record, or an empty board, is a draft until somebody acts in it.
    pub fn start(id: &str, in_play: &GameInPlay, opponent: &Opponent, author: Author) -> Self {
        let mut saved =
            Self { id: id.to_owned(), history: History::default(), author, in_play: in_play.clone() };
        let now = author.now().to_string();
        saved.give(PLAY, &in_play.text());
        saved.give(OPPONENT, &opponent.text());
        saved.give(STARTED, &now);
        saved.give(UPDATED, &now);
        let Setup { black, white, .. } = in_play.game().setup();
        let is_empty = in_play.length() + black.len() + white.len() == 0;
        if !saved.is_record() {
            if is_empty || matches!(opponent, Opponent::Link { .. } | Opponent::Online { .. }) {
                saved.count_as_whole();
            }
            if !is_empty {
                saved.give(KEPT, "");
            }
        }
        saved
    }

    /// Says that these players have played it from the empty board, so that its result counts on the ladder.
    pub fn count_as_whole(&mut self) {
        self.give(WHOLE, "");
    }

    /// The name that it comes with. Unlike [`rename`](Self::rename), this is nobody's edit.
    pub fn set_initial_name(&mut self, name: &str) {
        self.give(NAME, name);
    }

    /// Whom the player faces. That never changes: see [`change_opponent`](Self::change_opponent).
    pub fn opponent(&self) -> Opponent {
        self.history.latest(OPPONENT).and_then(Opponent::read).unwrap_or(Opponent::Local)
    }

    /// The game as it stands.
    pub const fn in_play(&self) -> &GameInPlay {
        &self.in_play
    }

    /// If two versions were played on apart, one that continues the other leads, then a finished one, and
    /// then the later. The other's line becomes a variation.
    pub(super) fn leading_version(&self) -> GameInPlay {
        let mut versions = self.versions();
        if versions.len() > 1 && !self.is_record() {
            let rank = |in_play: &GameInPlay| {
                let line = in_play.settled_line();
                let is_behind = versions.iter().any(|other| is_continued(&line, &other.settled_line()));
                (!is_behind && !self.has_left(&line), in_play.at_end().check_win().is_some())
            };
            let leader = (0..versions.len()).max_by_key(|&index| rank(&versions[index]));
            versions.truncate(leader.unwrap_or(0) + 1);
        }
        versions.pop().unwrap_or_else(|| self.in_play.clone())
    }

    /// Follows the game in play, after each of its changes. Returns whether there is anything new to store.
    ///
    /// A line that is undone and left stays as a variation. Clocks and the computer's moves are nobody's
    /// edit, so they neither file a draft nor undo a deletion.
    pub fn play(&mut self, in_play: &GameInPlay) -> bool {
        if self.in_play == *in_play {
            return false;
        }
        let before = self.in_play.clone();
        let is_new_line = before.at_end().history() != in_play.at_end().history();
        self.set_in_play(in_play);
        if !is_new_line && before.step() == in_play.step() {
            return true;
        }
        self.date();
        let is_edit =
            if is_new_line { self.is_person_last(in_play) } else { self.state() != SavedState::Draft };
        if is_edit {
            self.keep();
        }
        let is_undo = !is_new_line && in_play.step() < before.step();
        if is_undo
            && matches!(self.opponent(), Opponent::Computer { .. })
            && self.score(&before) != Some(Score::Won)
        {
            self.note_help();
        }
        true
    }

    /// Takes in the game as a friend's link or a room tells it. An old link changes nothing.
    ///
    /// Returns whether a move by link was changed after it had been answered. The answered one then stands on
    /// both sides, and the other becomes a variation.
    pub fn receive(&mut self, told: &GameInPlay) -> bool {
        if self.opponent() == (Opponent::Link { seat: None }) {
            // The friend is whoever is not to act.
            let seat = told
                .game()
                .phase()
                .seat
                .map_or(told.recent().last().and_then(|step| step.seat), |seat| Some(!seat));
            self.set(OPPONENT, &Opponent::Link { seat }.text());
        }
        let in_play = self.in_play();
        let (ours, theirs) = (in_play.settled_line(), told.settled_line());
        let is_known = told == in_play || is_continued(&theirs, &ours) || self.has_left(&theirs);
        if is_known {
            return false;
        }
        let is_link = matches!(self.opponent(), Opponent::Link { .. });
        let we_answered = is_link && answers_a_change(in_play, told);
        let they_answered = is_link && answers_a_change(told, in_play);
        let has_ended = in_play.game().check_win().is_some() && told.game().check_win().is_none();
        let ours_stands = if we_answered == they_answered { has_ended } else { we_answered };
        if ours_stands {
            self.leave_line(&theirs);
        } else {
            self.set_in_play(told);
            self.date();
        }
        self.keep();
        we_answered || they_answered
    }

    /// Notes a hint or an analysis, unless the game is over. Returns whether that is news.
    pub fn note_help(&mut self) -> bool {
        let is_news = !self.has(HELPED) && self.in_play().game().check_win().is_none();
        if is_news {
            self.give(HELPED, "");
        }
        is_news
    }

    /// The game to play on with against another opponent.
    ///
    /// A game's players are fixed, so others go on from its position in a draft called `id`, and it stays
    /// as it was. Until a person acts in that draft, its `parent`'s opponent leads back to the parent itself.
    #[must_use]
    pub fn change_opponent(&self, opponent: &Opponent, parent: Option<&Self>, id: &str) -> Self {
        let is_draft = self.state() == SavedState::Draft;
        let parent = parent.filter(|parent| is_draft && parent.state() != SavedState::Deleted);
        let from = parent.unwrap_or(self);
        if from.opponent() == *opponent {
            return from.clone();
        }
        let in_play = from.in_play();
        let Setup { size, rule, opening, .. } = *in_play.game().setup();
        let is_afresh =
            in_play.game().check_win().is_some() || (from.state() == SavedState::Draft && from.has(WHOLE));
        let game = if is_afresh {
            Game::new(Setup { opening, ..Setup::new(size, rule) })
        } else {
            Game::with_history(in_play.game().setup().clone(), in_play.game().history())
        };
        let mut next =
            Self::start(id, &GameInPlay::new(game.unwrap_or_default(), None), opponent, self.author);
        if !is_afresh {
            next.unset(KEPT);
            next.continue_from(&from.id);
        }
        next
    }

    /// Says which game this one goes on from, or looks at. Help here is help there.
    pub fn continue_from(&mut self, parent: &str) {
        self.give(PARENT, parent);
    }

    pub(crate) fn is_record(&self) -> bool {
        matches!(self.opponent(), Opponent::Record { .. })
    }

    /// How `in_play` went for the player, if they have a seat and it is over.
    pub(super) fn score(&self, in_play: &GameInPlay) -> Option<Score> {
        let sheet = Scoresheet::new(in_play.game(), BySeat::default(), self.ruling());
        let seat = self.opponent().seat().filter(|_| sheet.result.is_some())?;
        Some(
            sheet
                .winning_seat
                .map_or(Score::Drawn, |winner| if winner == seat { Score::Lost } else { Score::Won }),
        )
    }

    /// The lines of conflicting versions that the game as it stands does not hold.
    pub(crate) fn conflicting_lines(&self) -> Vec<String> {
        if self.history.get(PLAY).len() > 1 {
            self.lines_outside(&self.in_play().settled_line())
        } else {
            Vec::new()
        }
    }

    /// Ends a conflict between lines, so that the one which lost can be deleted like any variation.
    pub(super) fn settle_play(&mut self) {
        if self.history.get(PLAY).len() > 1 {
            self.set_in_play(&self.in_play.clone());
        }
    }

    /// A record's line only mirrors its study, so it leaves no variation behind.
    pub(crate) fn set_in_play(&mut self, in_play: &GameInPlay) {
        // The usual move lengthens a game with no variations, and is spared writing out any line.
        let goes_on = self.history.get(PLAY).len() == 1
            && self.in_play.step() == self.in_play.length()
            && in_play.game().history().starts_with(self.in_play.game().history());
        if !goes_on || !self.history.under("/").is_empty() {
            self.leave_all_but(&in_play.settled_line());
        }
        self.set(PLAY, &in_play.text());
        self.in_play = in_play.clone();
    }

    fn leave_all_but(&mut self, line: &str) {
        for left in self.lines_outside(line) {
            self.leave_line(&left);
        }
        let played = notes::path_of(line) + "/";
        self.history.remove(&|fact| {
            notes::split(&fact.key)
                .is_some_and(|(path, slot)| slot == notes::LEFT && played.starts_with(&format!("{path}/")))
        });
    }

    fn lines_outside(&self, line: &str) -> Vec<String> {
        let mut lines = Vec::new();
        for in_play in self.versions().iter().filter(|_| !self.is_record()) {
            let other = in_play.settled_line();
            if other != line && !is_continued(&other, line) && !self.has_left(&other) {
                lines.push(other);
            }
        }
        lines
    }

    fn versions(&self) -> Vec<GameInPlay> {
        let known = self.in_play.text();
        let read =
            |text: &str| if text == known { Some(self.in_play.clone()) } else { GameInPlay::read(text) };
        self.history.get(PLAY).iter().filter_map(|fact| read(&fact.value)).collect()
    }

    fn is_person_last(&self, in_play: &GameInPlay) -> bool {
        in_play.played_actions().last().is_some_and(|step| match (step.action, self.opponent()) {
            (Action::Timeout { .. }, _) => false,
            (_, Opponent::Computer { seat, .. }) => step.is_decision(Some(seat)),
            _ => true,
        })
    }
}

/// Whether `game` parts from `other` at an action that the other seat has since answered in `game`.
fn answers_a_change(game: &GameInPlay, other: &GameInPlay) -> bool {
    let seats = game.game().seats();
    let mut pairs = game.game().history().iter().zip(other.game().history());
    pairs
        .position(|(ours, theirs)| ours != theirs)
        .is_some_and(|at| seats[at..].iter().any(|&seat| seat != seats[at]))
}

/// Whether `longer` is `line` with more words.
fn is_continued(line: &str, longer: &str) -> bool {
    longer
        .strip_prefix(line)
        .is_some_and(|rest| rest.starts_with(' ') || (line.is_empty() && !rest.is_empty()))
}
