//! Two studies as one, however each is turned or mirrored.

use super::{Error, GameRecord, Id, ROOT, Study, analysis, marks};
use crate::{
    record::tree::{Imported, Info, Nodes, Notes},
    rules::{Action, Opening, Point, Symmetry},
};

/// A node of the other study, with the symmetries that take its line to ours. Never none.
type Match = (Id, Vec<Symmetry>);

impl Study {
    /// This tree with the lines, notes and analysis of another. Each line is turned to follow ours as far as it can.
    ///
    /// ```
    /// # use gomoku::record::Study;
    /// let ours = Study::read("(;SZ[15];B[hh];W[ig];B[ii])")?;
    /// let both = ours.combined(&Study::read("(;SZ[15];B[hh];W[gg];B[gi];W[fh])")?)?;
    /// assert_eq!(both.main_line().notation(), "h8 i9 i7 j8");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the two differ in size, rule, opening or set-up, or are too large together.
    pub fn combined(&self, theirs: &Self) -> Result<GameRecord, Error> {
        let setup = self.setup();
        let size = setup.size;
        let is_alike = (setup.rule, setup.opening) == (theirs.setup().rule, theirs.setup().opening)
            && self.start.canonical().key == theirs.start.canonical().key;
        if !is_alike {
            return Err(Error::Unrepresentable("games that start differently"));
        }
        let back = self.start.canonical().symmetry.inverse();
        let centre = Point::center(size);
        let keeps_opening =
            |symmetry: &Symmetry| setup.opening == Opening::Free || symmetry.apply(centre, size) == centre;
        let symmetries = theirs.start.symmetries().map(|symmetry| symmetry.then(back)).filter(keeps_opening);

        let mut nodes = Nodes::default();
        self.combine(theirs, &mut nodes, Some(ROOT), &[(ROOT, symmetries.collect())]);
        let mut record = self.read.with_nodes(nodes);
        record.info = Info::default();
        record.check_size().map(|()| record)
    }

    /// Fills in the last of the `nodes`, which stands for one of ours, some of theirs, or both.
    fn combine(&self, theirs: &Self, nodes: &mut Nodes, ours: Option<Id>, matches: &[Match]) {
        let size = self.setup().size;
        let node = nodes.count() - 1;
        let mut notes = ours.map_or(Notes::NONE, |id| self.notes(id)).clone();
        let children = ours.map(|id| self.children(id)).unwrap_or_default();
        let mut branches: Vec<(Option<Action>, Option<Id>, Vec<Match>)> =
            children.into_iter().map(|child| (self.action(child), Some(child), Vec::new())).collect();
        for (id, symmetries) in matches {
            if !theirs.notes(*id).is_empty() {
                unite(&mut notes, &marks::turned(theirs.notes(*id), symmetries[0], size), size);
            }
            for child in theirs.children(*id) {
                let image =
                    |symmetry: Symmetry| theirs.action(child).map(|action| action.turned(symmetry, size));
                let known = symmetries
                    .iter()
                    .find_map(|&it| branches.iter().position(|branch| branch.0 == image(it)));
                let place = known.unwrap_or_else(|| {
                    branches.push((image(symmetries[0]), None, Vec::new()));
                    branches.len() - 1
                });
                let (action, _, matches) = &mut branches[place];
                matches
                    .push((child, symmetries.iter().copied().filter(|&it| image(it) == *action).collect()));
            }
        }
        nodes.copy_notes(node, &notes);
        let imported = matches.iter().filter_map(|&(id, _)| theirs.read.nodes.imported(id));
        let imported = ours.and_then(|id| self.read.nodes.imported(id)).into_iter().chain(imported);
        nodes.set_imported(node, Imported::surest(imported));
        for (action, ours, matches) in branches {
            nodes.push(node, action);
            self.combine(theirs, nodes, ours, &matches);
        }
    }
}

fn unite(ours: &mut Notes, theirs: &Notes, size: u8) {
    for name in analysis::PROPERTIES.into_iter().filter(|name| !theirs.property(name).is_empty()) {
        analysis::take_better(ours, name, theirs.property(name).to_vec(), size);
    }
    marks::unite(ours, theirs, size);
}
