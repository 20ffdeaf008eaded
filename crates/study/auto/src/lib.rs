//! The choice among the strategies. The command, the judge and the page all make it here.
//!
//! One start goes to the lattice, which works from the end at which the scalings divide. Where they
//! go both ways, it goes to a search from both ends. Moves that depend on the value get a short
//! search, then a table, and then a long search. A whole range of starts goes to one table, or
//! to one search from the goal.
//!
//! ```
//! let puzzle = makeone_core::Puzzle::parse("+1, -1, *2, /3:5", 1_000_000)?;
//! let (_, route) = makeone_auto::route(&puzzle, 1)?;
//! assert_eq!(route.map(|route| route.cost()), Some(24));
//! # Ok::<(), makeone_core::Error>(())
//! ```

mod both_ends;
mod end;
mod from_goal;
mod one_start;
mod ranges;

pub use from_goal::FromGoal;
pub use one_start::{cost, route};
pub use ranges::{Auto, for_batch};
