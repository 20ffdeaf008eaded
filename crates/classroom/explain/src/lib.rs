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
//! # Ok::<(), makeone_core::Error>(())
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

use makeone_core::Strategy;

pub use language::Language;
pub use lesson::{Lesson, Position};
pub use page::{Page, is_page};

/// How far from the goal a table is drawn. Beyond this it no longer fits a screen.
const LARGEST_N: u64 = 200;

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
    &makeone_greedy::Policy::LARGEST_FIRST,
    &makeone_deepening::Deepening,
    &makeone_bidirectional::Bidirectional,
    &makeone_zero_one::ZeroOne,
    &makeone_bfs::BfsAnyway,
];
