//! Results to send to somebody: readable in any language, and with no answer in them.

use super::{Attempt, Log};

const MOST_SIGNS: u64 = 5;
const ON_A_LINE: usize = 4;

impl Attempt {
    /// A sign for each wrong move and hint, and one for the solution.
    pub fn signs(&self) -> String {
        let [slips, hints] = [self.slips, self.hints].map(|count| count.min(MOST_SIGNS) as usize);
        ["❌".repeat(slips), "💡".repeat(hints), if self.solved { "✅" } else { "⬜" }.to_owned()].concat()
    }
}

impl Log {
    /// How each of these exercises went, by its number.
    ///
    /// ```
    /// # use gomoku::play::{Attempt, Log};
    /// let mut log = Log::default();
    /// log.note_attempt("b", None, Attempt { at: 0, solved: true, slips: 1, hints: 0 });
    /// assert_eq!(log.report(&["a", "b"]), "1⬜  2❌✅");
    /// ```
    pub fn report(&self, ids: &[&str]) -> String {
        let results = self.progress().results;
        let mut report = String::new();
        for (index, id) in ids.iter().enumerate() {
            let result =
                results.iter().find(|(known, _)| known == id).map(|found| found.1).unwrap_or_default();
            if index > 0 {
                report += if index % ON_A_LINE == 0 { "\n" } else { "  " };
            }
            report += &format!("{}{}", index + 1, result.signs());
        }
        report
    }
}
