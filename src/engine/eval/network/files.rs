//! The network's weights, as a file for each rule.
//!
//! They are compiled in, except in the engine's WebAssembly module, where they would be most of the download. That
//! one has them [installed](WeightsFile::install) while it runs, and evaluates by the tables alone until then.

use std::{ops::Range, sync::OnceLock};

use super::layout::{ROWS, WIDTH, set_for};
use crate::{
    engine::eval::file::Numbers,
    rules::{Rule, Stone},
};

/// The lite module has no network at all.
pub const HAS_NETWORK: bool = !cfg!(all(feature = "wasm-lite", not(feature = "wasm-engine")));
const IS_COMPILED_IN: bool =
    HAS_NETWORK && !cfg!(all(target_arch = "wasm32", feature = "wasm-engine", not(test)));

/// `lab export` writes the files. They are checked on first use, which the compiler would take many seconds over.
static COMPILED_IN: [&[u8]; WeightsFile::ALL.len()] = [
    include_bytes!("weights/renju.bin"),
    include_bytes!("weights/freestyle.bin"),
    include_bytes!("weights/standard.bin"),
    include_bytes!("weights/caro.bin"),
];
static INSTALLED: [OnceLock<Numbers>; WeightsFile::ALL.len()] = [const { OnceLock::new() }; _];

/// One of the files in `weights/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightsFile {
    /// Black's set, then White's.
    Renju,
    Freestyle,
    Standard,
    /// Both kinds of Caro share it.
    Caro,
}

impl WeightsFile {
    /// In the order of their sets.
    pub const ALL: [Self; 4] = [Self::Renju, Self::Freestyle, Self::Standard, Self::Caro];

    pub const fn of(rule: Rule) -> Self {
        match rule {
            Rule::Renju | Rule::Omok => Self::Renju,
            Rule::Freestyle => Self::Freestyle,
            Rule::Standard => Self::Standard,
            Rule::Caro | Rule::CaroExact => Self::Caro,
        }
    }

    /// The rule that it is named after.
    pub const fn rule(self) -> Rule {
        match self {
            Self::Renju => Rule::Renju,
            Self::Freestyle => Rule::Freestyle,
            Self::Standard => Rule::Standard,
            Self::Caro => Rule::Caro,
        }
    }

    /// The sets that it holds, one after the other.
    pub const fn sets(self) -> Range<usize> {
        set_for(self.rule(), Stone::Black)..set_for(self.rule(), Stone::White) + 1
    }

    /// How many numbers it holds.
    pub const fn count(self) -> usize {
        (self.sets().end - self.sets().start) * ROWS * WIDTH
    }

    /// Its numbers, checked; `None` while they have yet to be installed.
    pub fn numbers(self) -> Option<&'static Numbers<'static>> {
        let installed = &INSTALLED[self as usize];
        if IS_COMPILED_IN {
            Some(installed.get_or_init(|| Numbers::read(COMPILED_IN[self as usize], self.count())))
        } else {
            installed.get().filter(|_| HAS_NETWORK)
        }
    }

    /// Takes the file's bytes, and keeps them for good unless it has them already.
    ///
    /// # Errors
    ///
    /// Says why they are not such a file. Nothing is changed, so it can be tried again.
    pub fn install(self, bytes: Vec<u8>) -> Result<(), &'static str> {
        Numbers::check(&bytes, self.count())?;
        if self.numbers().is_none() {
            INSTALLED[self as usize].get_or_init(|| Numbers::read(bytes.leak(), self.count()));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{super::layout::SETS, *};

    #[test]
    fn the_files_hold_every_set_once_and_each_rule_finds_its_own() {
        assert!(WeightsFile::ALL.into_iter().flat_map(WeightsFile::sets).eq(0..SETS));
        for (&rule, &stone) in Rule::ALL.iter().flat_map(|rule| Stone::ALL.iter().map(move |it| (rule, it))) {
            assert!(WeightsFile::of(rule).sets().contains(&set_for(rule, stone)), "{rule}");
        }
    }

    #[test]
    fn a_damaged_file_is_refused() {
        let mut bytes = include_bytes!("weights/caro.bin").to_vec();
        assert_eq!(WeightsFile::Caro.install(bytes.clone()), Ok(()));
        assert!(WeightsFile::Renju.install(bytes.clone()).is_err_and(|fault| fault.contains("wrong length")));
        bytes[100] ^= 1;
        assert!(WeightsFile::Caro.install(bytes).is_err_and(|fault| fault.contains("damaged")));
    }
}
