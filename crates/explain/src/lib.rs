//! Turns a run of each strategy into one self-contained step-through page.
//!
//! The frames come from what the real strategies report to their observer. The page's scripts only
//! draw them. For a puzzle that the reader types, the page runs this same code as WebAssembly.
//!
//! ```
//! use makeone_core::Puzzle;
//! use makeone_explain::{Language, Page};
//!
//! let puzzle = Puzzle::parse("-1, +1, *2:0", 17)?;
//! let html = Page::new(&puzzle, 5).language(Language::Korean).without_code().to_html()?;
//! assert!(makeone_explain::is_page(html.as_bytes()));
//! # Ok::<(), makeone_explain::ExplainError>(())
//! ```

mod bundle;
mod frames;
mod language;
mod leg;
mod legal;
mod lesson;
mod listings;
mod optimum;
mod page;

use makeone_core::{Puzzle, Rules, Strategy};

pub use language::Language;
pub use lesson::{Lesson, Position};
pub use page::{Page, is_page};

/// How far from the goal a table is drawn. Beyond this it no longer fits a screen.
pub const LARGEST_N: u64 = 200;

/// The strategies that every page can run on any puzzle. The page groups their tabs by the kind
/// of work that they report.
pub const STRATEGIES: &[&dyn Strategy] = &[
    &makeone_tabulation::Tabulation,
    &makeone_backtrack::Backtrack,
    &makeone_naive::Naive,
    &makeone_memoized::Memoized,
    &makeone_bfs::Bfs,
    &makeone_dijkstra::Dijkstra,
    &makeone_lattice::Lattice,
    &makeone_greedy::Greedy::new(makeone_greedy::Policy::LARGEST_FIRST),
    &makeone_deepening::Deepening,
    &makeone_bidirectional::Bidirectional,
    &makeone_zero_one::ZeroOne,
    &makeone_bfs::BfsAnyway,
];

/// Why there is no page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// N is past [`LARGEST_N`]. Only [`explain`] has that limit.
    #[error("the page takes N up to {LARGEST_N}")]
    TooLarge,
    /// One of the strategies that [`explain`] draws was not given.
    #[error("the page needs the strategy {0}")]
    MissingStrategy(&'static str),
    /// N is below the goal, or outside the bounds.
    #[error(transparent)]
    Core(#[from] makeone_core::Error),
}

/// The HTML page for `n`, which opens in `language`. `strategies` must include `tabulation`,
/// `backtrack`, `memoized`, `bfs` and `greedy`. [`Page`] takes any puzzle and any strategies.
pub fn explain(
    strategies: &[&dyn Strategy],
    rules: &Rules,
    n: u64,
    language: Language,
) -> Result<String, ExplainError> {
    if n > LARGEST_N {
        return Err(ExplainError::TooLarge);
    }
    let given = |name: &str| strategies.iter().copied().find(|given| given.info().name() == name);
    for name in ["tabulation", "backtrack", "memoized", "bfs", "greedy"] {
        given(name).ok_or(ExplainError::MissingStrategy(name))?;
    }
    rules.check_range(&(n..=n), u64::MAX)?;
    let drawn: Vec<_> =
        STRATEGIES.iter().map(|&own| given(own.info().name()).unwrap_or(own)).collect();
    Page::new(&Puzzle::from(rules), n).strategies(&drawn).language(language).to_html()
}
