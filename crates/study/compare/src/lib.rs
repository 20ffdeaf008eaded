//! Measures strategies side by side, ours and anyone's: their work, memory and time, and how those
//! grow with N.
//!
//! ```
//! use makeone_compare::{Comparison, Figure, powers_of_ten};
//! use makeone_core::Puzzle;
//! use {makeone_bfs::Bfs, makeone_tabulation::Tabulation};
//!
//! let mut comparison = Comparison::new(&Puzzle::default(), &[&Tabulation, &Bfs]);
//! comparison.measure_all(powers_of_ten(10..=100_000));
//! println!("{comparison}");
//!
//! let growth = comparison.growth("tabulation", Figure::MovesTried).unwrap();
//! assert_eq!(growth.to_string(), "N^1.0");
//! ```
//!
//! Times are taken [in rounds](time_in_rounds), and each has its ratio to the fastest that was right.
//! [Moves tried](makeone_core::Work::moves_tried) are the same on every machine. With the feature `chart`, a comparison can also draw itself.
//!
//! Each route is replayed, as the verifier replays it. A strategy whose route is illegal, or which
//! panics, gets [`Error::Faulty`](makeone_core::Error::Faulty) for that N, and the others go on.

#[cfg(feature = "chart")]
mod chart;
mod comparison;
mod contestant;
mod findings;
mod growth;
mod layout;
mod measure;
mod race;
mod rounds;
mod starts;
mod tables;
// Public only so that the `makeone` command words its numbers alike.
#[doc(hidden)]
pub mod words;

#[cfg(feature = "chart")]
pub use chart::ChartError;
pub use comparison::Comparison;
pub use contestant::Program;
pub use growth::Growth;
pub use layout::Layout;
pub use measure::{Figure, Measures};
pub use race::{Entry, Race};
pub use rounds::{Entrant, Ratio, Timing, time_in_rounds};
pub use starts::{Scale, near, powers_of_ten, usual_distance, usual_start};
