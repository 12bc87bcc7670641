//! Studies as exercises: a position is the question, its comment the prompt, and the moves after it the answer.
//!
//! | Where | What |
//! | --- | --- |
//! | `problem.rs` | [`Problem`]: one exercise, from a node of a tree |
//! | `set.rs` | [`ExerciseSet`]: a list of them, as it is saved, and as a file or a link |
//! | `drill.rs` | [`Drill`]: the line of a study to practise next |

mod drill;
mod problem;
mod set;

pub use drill::Drill;
pub use problem::{Feedback, Problem};
pub use set::ExerciseSet;
