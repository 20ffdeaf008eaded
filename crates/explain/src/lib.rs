//! Turns a run of each textbook strategy into one self-contained step-through page.
//!
//! The frames come from the observer's events on the real strategies. The page only draws them, and
//! holds no second implementation.

mod frames;
mod language;
mod listings;
mod page;

use makeone_core::{Rules, Strategy};

pub use language::Language;
pub use page::is_page;

/// Beyond this a table no longer fits a screen, and nobody steps through it.
pub const LARGEST_N: u64 = 200;

/// Why there is no page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// N is past [`LARGEST_N`].
    #[error("the page takes N up to {LARGEST_N}")]
    TooLarge,
    /// One of the strategies that the page draws was not given.
    #[error("the page needs the strategy {0}")]
    MissingStrategy(&'static str),
    /// A strategy failed, or N is below the goal.
    #[error(transparent)]
    Core(#[from] makeone_core::Error),
}

/// The HTML page for `n`, which opens in `language`. `strategies` must include `tabulation`,
/// `backtrack`, `memoized`, `bfs` and `greedy`.
pub fn explain(
    strategies: &[&dyn Strategy],
    rules: &Rules,
    n: u64,
    language: Language,
) -> Result<String, ExplainError> {
    if n > LARGEST_N {
        return Err(ExplainError::TooLarge);
    }
    Ok(page::render(&page::Lesson::new(strategies, rules, n)?, language))
}
