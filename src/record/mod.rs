//! Game records: the tree of variations, and the files that hold it.
