//! Pages to print, as HTML that `www/app/dialogs/print.css` lays out. All text is escaped here.

use super::{diagram::Diagram, drawing::Escaped};
use crate::{
    record::{
        lesson::Problem,
        study::{Judgement, judgement, marks},
        tree::{Error, GameRecord},
    },
    rules::{Action, Game, Point},
};

const EXERCISES_ON_A_PAGE: usize = 6;
/// A diagram of a game ends at a comment once it has this many new moves, and at the most has the second number.
const FEWEST_MOVES: usize = 6;
const MOST_MOVES: usize = 50;
/// Beyond these, a variation or an answer ends in an ellipsis.
const MOST_IN_VARIATIONS: usize = 80;
const MOST_ANSWERS: usize = 5;

/// What the pages say, in the reader's language.
#[derive(Clone, Copy)]
pub struct PageWords<'a> {
    /// At the top.
    pub title: &'a str,
    /// Under a game's title; and on a worksheet, before the pupil's name.
    pub subtitle: &'a str,
    /// Over a worksheet's answers.
    pub answers: &'a str,
    /// For an action that is no stone.
    pub action: &'a dyn Fn(Action) -> String,
}

/// Exercises, six to a page, and then their answers on pages of their own. Each comes with its task in words, and
/// with a line to stand in if its author gave none.
///
/// # Errors
///
/// If such a line is not legal.
pub fn worksheet(
    exercises: &[(Problem, String, Vec<Point>)],
    words: PageWords,
    paper: bool,
) -> Result<String, Error> {
    let (mut questions, mut answers) = (Vec::new(), String::new());
    for (number, (problem, task, found)) in (1..).zip(exercises) {
        let Problem { setup, prompt, feedback, .. } = problem;
        let found: Vec<_> = found.iter().map(|point| point.name(setup.size)).collect();
        let stand_in = [found.join(" ")];
        let lines = if problem.answers.is_empty() { &stand_in[..] } else { &problem.answers };
        let games = lines.iter().map(|line| Game::from_notation(setup.clone(), line));
        let games = games.collect::<Result<Vec<_>, _>>()?;
        let marks =
            feedback.first().filter(|first| first.after.is_empty()).map_or(&[][..], |first| &first.marks);
        // The pupil needs room to draw the answer.
        let in_view = games.iter().flat_map(Game::moves).filter_map(|played| played.point).collect();
        let diagram = Diagram { crop: true, in_view, paper, ..Diagram::default() };

        let board = diagram.draw_game(&Game::new(setup.clone())?, marks).svg();
        let caption = format!("<p><b>{number}. {}</b></p>{}", Escaped(task), paragraph(prompt));
        questions.push(format!("<figure>{board}<figcaption>{caption}</figcaption></figure>"));

        let mut caption =
            format!("<p><b>{number}.</b> {}</p>", if lines[0].is_empty() { "–" } else { &lines[0] });
        for line in lines.iter().take(MOST_ANSWERS).skip(1) {
            caption += &format!("<p>{line}</p>");
        }
        if lines.len() > MOST_ANSWERS {
            caption += "<p>…</p>";
        }
        for said in feedback.iter().filter(|said| !said.after.is_empty() && !said.comment.is_empty()) {
            let last = said.after.rsplit(' ').next().unwrap_or_default();
            caption += &format!("<p><b>{last}:</b> {}</p>", Escaped(&said.comment));
        }
        let board = diagram.draw_game(&games[0], &[]).svg();
        answers += &format!("<figure>{board}<figcaption>{caption}</figcaption></figure>");
    }
    let (title, name) = (Escaped(words.title), Escaped(words.subtitle));
    let mut html = String::new();
    for page in questions.chunks(EXERCISES_ON_A_PAGE) {
        html += &format!(
            r#"<section><header><h1>{title}</h1><p class="sheet-name">{name}</p></header><div class="sheet-questions">{}</div></section>"#,
            page.concat()
        );
    }
    let heading = format!("<header><h1>{title}</h1><h2>{}</h2></header>", Escaped(words.answers));
    Ok(format!(r#"{html}<section>{heading}<div class="sheet-answers">{answers}</div></section>"#))
}

/// The line to `end` as numbered diagrams, each beside its moves, with their comments and variations.
///
/// # Errors
///
/// If there is no such node.
pub fn game_pages(
    record: &GameRecord,
    end: usize,
    words: PageWords,
    mut diagram: Diagram,
) -> Result<String, Error> {
    diagram.crop = true;
    diagram.in_view = record.game_at(end)?.moves().filter_map(|played| played.point).collect();
    let text = MoveText { record, words, ends: record.nodes.ends() };
    let info = &record.info;
    let player = |sign, name: &str| if name.is_empty() { String::new() } else { format!("{sign} {name}") };
    let [black, white] = if diagram.paper { ['✕', '◯'] } else { ['●', '○'] };
    let (black, white) = (player(black, &info.black), player(white, &info.white));
    let facts = [black.as_str(), &white, &info.event, &info.date, words.subtitle];
    let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
    let mut html = format!(
        r#"<section class="annotated"><header><h1>{}</h1></header><p class="sheet-facts">{}</p>"#,
        Escaped(words.title),
        Escaped(&facts.join(" · ")),
    );

    let (mut first, mut number) = (1, 0);
    let mut beside = String::new();
    for node in record.path(end) {
        let notes = record.nodes.notes(node);
        number += usize::from(text.is_move(node));
        beside += &format!("<b>{}</b> {}", text.word(node, number), paragraph(&notes.comment));
        let variations = text.variations(node, number);
        beside += &variations;
        let fresh = number + 1 - first;
        let has_words = !notes.comment.is_empty() || !variations.is_empty();
        let is_question = node == 0 && has_words && !record.setup.starts_empty();
        let has_marks = !marks(notes, record.setup.size).is_empty();
        let is_due = is_question || has_marks || fresh >= if has_words { FEWEST_MOVES } else { MOST_MOVES };
        // An ending needs no diagram of its own.
        if node == end
            || (is_due && record.path(end).iter().any(|&later| later > node && text.is_move(later)))
        {
            diagram.numbers_from = Some(first);
            let board = diagram.draw(record, node)?.svg();
            html +=
                &format!("<figure>{board}<figcaption>{}</figcaption></figure>", std::mem::take(&mut beside));
            first = number + 1;
        }
    }
    Ok(html + "</section>")
}

struct MoveText<'a> {
    record: &'a GameRecord,
    words: PageWords<'a>,
    ends: Vec<u32>,
}

impl MoveText<'_> {
    fn is_move(&self, node: usize) -> bool {
        matches!(self.record.nodes.action(node), Some(Action::Place { .. } | Action::Pass))
    }

    /// Such as `12. h8!`, where `number` counts the moves so far.
    fn word(&self, node: usize, number: usize) -> String {
        let name = match self.record.nodes.action(node) {
            None => return String::new(),
            Some(Action::Place { point }) => point.name(self.record.setup.size),
            Some(action) => Escaped(&(self.words.action)(action)).to_string(),
        };
        let sign = judgement(self.record.nodes.notes(node)).map_or("", |judged| match judged {
            Judgement::Brilliant => "!!",
            Judgement::Good => "!",
            Judgement::Interesting => "!?",
            Judgement::Doubtful => "?!",
            Judgement::Bad => "?",
            Judgement::Blunder => "??",
        });
        if self.is_move(node) { format!("{number}.\u{a0}{name}{sign}") } else { format!("[{name}]") }
    }

    /// The other moves that could stand in this one's place, each with all that follows it. At a fork inside one,
    /// each further line starts after a semicolon.
    fn variations(&self, node: usize, number: usize) -> String {
        let nodes = &self.record.nodes;
        let Some(parent) = nodes.parent(node) else { return String::new() };
        let before = number - usize::from(self.is_move(node));
        let mut html = String::new();
        let mut left = MOST_IN_VARIATIONS;
        for other in self.record.children(parent).filter(|&other| other != node) {
            let mut line = String::new();
            let mut numbers = Vec::new();
            for at in (other..self.ends[other] as usize).take(left) {
                let parent = nodes.parent(at).and_then(|parent| parent.checked_sub(other));
                numbers.push(parent.map_or(before, |parent| numbers[parent]) + usize::from(self.is_move(at)));
                line += if parent.is_some() && nodes.parent(at) != Some(at - 1) { "; " } else { " " };
                line += &self.word(at, numbers[at - other]);
                if !nodes.notes(at).comment.is_empty() {
                    line += &format!(" <i>{}</i>", Escaped(&nodes.notes(at).comment));
                }
            }
            left -= numbers.len();
            let is_cut = other + numbers.len() < self.ends[other] as usize;
            if is_cut || !line.trim().is_empty() {
                html +=
                    &format!(r#"<p class="variation">{}{}</p>"#, line.trim(), if is_cut { " …" } else { "" });
            }
            if is_cut {
                break;
            }
        }
        html
    }
}

fn paragraph(text: &str) -> String {
    if text.trim().is_empty() { String::new() } else { format!("<p>{}</p>", Escaped(text.trim())) }
}
