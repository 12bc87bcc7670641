//! Three browsers with two tabs each edit one study at random, and are held to a plain model.
//!
//! The model has no stamps, vectors or merge. It lists every edit with the edits that its maker knew of,
//! and an edit stands until one that knew of it replaces it.

use std::collections::{BTreeMap, BTreeSet};

use gomoku::{
    play::{SavedGame, SavedState},
    record::Study,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::{actions, copy, opened, sgf};

const FILE: &str = "(;SZ[15];B[aa]C[From the file](;W[bb];B[cc]C[Deep])(;W[cc]))";
const READ: [(&str, &str); 5] =
    [("", ""), ("a15", "From the file"), ("a15 b14", ""), ("a15 b14 c13", "Deep"), ("a15 c13", "")];
const POINTS: [&str; 4] = ["a15", "b14", "c13", "d12"];

#[derive(Clone, Debug, PartialEq)]
enum Edit {
    Play(String),
    Comment(String, String),
    Cut(String),
    Rename(String),
    Keep,
    Delete { browser: usize },
}

type Known = BTreeSet<usize>;

#[derive(Default)]
struct Model(Vec<(Edit, Known)>);

fn is_within(line: &str, top: &str) -> bool {
    format!("{line} ").starts_with(&format!("{top} "))
}

fn replaces(later: &Edit, earlier: &Edit) -> bool {
    match (later, earlier) {
        (Edit::Cut(top), Edit::Play(line) | Edit::Comment(line, _)) => is_within(line, top),
        (Edit::Comment(here, _), Edit::Comment(there, _)) => here == there,
        (Edit::Rename(_), Edit::Rename(_)) => true,
        (Edit::Keep | Edit::Delete { .. }, Edit::Keep | Edit::Delete { .. }) => true,
        _ => false,
    }
}

impl Model {
    fn make(&mut self, edit: Edit, known: &mut Known) {
        self.0.push((edit, known.clone()));
        known.insert(self.0.len() - 1);
    }

    fn standing(&self, known: &Known) -> Vec<&Edit> {
        let is_replaced = |id: usize| {
            known
                .iter()
                .any(|&later| self.0[later].1.contains(&id) && replaces(&self.0[later].0, &self.0[id].0))
        };
        known.iter().filter(|&&id| !is_replaced(id)).map(|&id| &self.0[id].0).collect()
    }

    /// Each node's line, with the paragraphs of its comment.
    fn tree(&self, known: &Known) -> BTreeMap<String, BTreeSet<String>> {
        let edits = self.standing(known);
        let mut tree = BTreeMap::<_, BTreeSet<_>>::new();
        for (line, comment) in READ {
            let is_cut = edits.iter().any(|edit| matches!(edit, Edit::Cut(top) if is_within(line, top)));
            let is_reworded = edits.iter().any(|edit| matches!(edit, Edit::Comment(at, _) if at == line));
            if !is_cut {
                tree.insert(line.to_owned(), paragraphs(if is_reworded { "" } else { comment }));
            }
        }
        for edit in edits {
            let (line, comment) = match edit {
                Edit::Play(line) => (line, ""),
                Edit::Comment(line, comment) if !comment.is_empty() => (line, comment.as_str()),
                _ => continue,
            };
            for (end, _) in line.match_indices(' ') {
                tree.entry(line[..end].to_owned()).or_default();
            }
            tree.entry(line.clone()).or_default().extend(paragraphs(comment));
        }
        tree
    }

    fn names<'a>(&'a self, known: &Known) -> BTreeSet<&'a str> {
        let name = |edit: &'a Edit| if let Edit::Rename(name) = edit { Some(name.as_str()) } else { None };
        self.standing(known).into_iter().filter_map(name).collect()
    }

    fn state(&self, known: &Known) -> SavedState {
        let edits = self.standing(known);
        if edits.contains(&&Edit::Keep) {
            SavedState::Kept
        } else if edits.iter().any(|edit| matches!(edit, Edit::Delete { .. })) {
            SavedState::Deleted
        } else {
            SavedState::Draft
        }
    }

    fn check(&self, study: &Study, known: &Known) {
        let record = study.record();
        let node = |(index, node): (usize, &gomoku::record::Node)| {
            (record.game_at(index).unwrap().notation(), paragraphs(&node.comment))
        };
        assert_eq!(record.nodes().iter().enumerate().map(node).collect::<BTreeMap<_, _>>(), self.tree(known));
        assert_eq!(record.nodes().len(), self.tree(known).len());
        let summary = study.saved().summary();
        assert_eq!(
            summary.name.split(" / ").filter(|name| !name.is_empty()).collect::<BTreeSet<_>>(),
            self.names(known)
        );
        assert_eq!(summary.state, self.state(known));
        assert_eq!(
            sgf(&Study::open(copy(study.saved()), crate::trees(&[FILE])).unwrap()),
            sgf(study),
            "after a reload"
        );
    }
}

fn paragraphs(comment: &str) -> BTreeSet<String> {
    comment.split("\n\n").filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

/// A browser's store, or a backup of it.
#[derive(Clone)]
struct Store(SavedGame, Known);

struct Tab(Study, Known);

impl Tab {
    /// Does something at a node of its own tree, and tells the model.
    fn edit(&mut self, model: &mut Model, kind: u8, number: usize) {
        let Self(study, known) = self;
        let tree = model.tree(known);
        let line = tree.keys().nth(number % tree.len()).unwrap().clone();
        study.follow(&actions(&line));
        let text = format!("<{}>", model.0.len());
        match kind {
            0..=2 => {
                let longer = format!("{line} {}", POINTS[number / 16 % 4]).trim().to_owned();
                if tree.contains_key(&longer) || study.play_line(0, &actions(&longer)).is_err() {
                    return;
                }
                model.make(Edit::Play(longer), known);
            }
            3..=5 => {
                // A node that only a conflicting's comment has kept would go with that comment.
                let text =
                    if kind == 5 && READ.iter().any(|read| read.0 == line) { String::new() } else { text };
                study.set_comment(&text);
                study.merge(&copy(study.saved()));
                model.make(Edit::Comment(line, text), known);
            }
            6 if study.remove().is_ok() => {
                let parent = line.rsplit_once(' ').map_or("", |(parent, _)| parent).to_owned();
                model.make(Edit::Cut(line), known);
                if !model.tree(known).contains_key(&parent) {
                    model.make(Edit::Play(parent), known);
                }
            }
            7 => {
                let mut renamed = copy(study.saved());
                renamed.rename(&text);
                study.merge(&renamed);
                model.make(Edit::Rename(text), known);
            }
            _ => return,
        }
        model.make(Edit::Keep, known);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_copy_shows_the_edits_that_stand(steps in vec((0..6_usize, 0..18_u8, 0..64_usize), 1..90)) {
        let mut model = Model::default();
        let mut stores = [(); 3].map(|()| Store(opened(FILE).saved().clone(), Known::new()));
        let mut tabs = [(); 6].map(|()| Tab(opened(FILE), Known::new()));
        let mut backups = vec![stores[0].clone()];
        for (index, kind, number) in steps {
            let browser = index / 2;
            let tab = &mut tabs[index];
            let store = &mut stores[browser];
            match kind {
                0..=7 => tab.edit(&mut model, kind, number),
                8..=10 => {
                    store.0.merge(tab.0.saved());
                    store.1.extend(&tab.1);
                }
                11..=13 => {
                    tab.0.merge(&store.0);
                    tab.1.extend(&store.1);
                }
                14 => backups.push(store.clone()),
                15 | 16 => {
                    let backup = &backups[number % backups.len()];
                    store.0.import(&backup.0, &browser.to_string());
                    store.1.extend(&backup.1);
                    let is_ours = model.standing(&store.1).contains(&&Edit::Delete { browser });
                    if is_ours && model.state(&store.1) == SavedState::Deleted && model.state(&backup.1) == SavedState::Kept {
                        model.make(Edit::Keep, &mut store.1);
                    }
                }
                _ => {
                    store.0.delete(&browser.to_string());
                    model.make(Edit::Delete { browser }, &mut store.1);
                }
            }
            model.check(&tab.0, &tab.1);
            model.check(&Study::open(copy(&store.0), crate::trees(&[FILE])).unwrap(), &store.1);
        }

        backups.extend(stores);
        let import = |order: &mut dyn Iterator<Item = &Store>| {
            let mut fresh = copy(&order.next().unwrap().0);
            for backup in order {
                fresh.import(&backup.0, "fresh");
            }
            fresh.text()
        };
        let once = import(&mut backups.iter());
        prop_assert_eq!(&import(&mut backups.iter().rev()), &once);
        prop_assert_eq!(&import(&mut backups.iter().skip(1).step_by(2).chain(&backups).chain(&backups)), &once);
    }
}
