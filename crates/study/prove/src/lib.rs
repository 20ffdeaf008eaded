//! Is a greedy policy optimal for every N? A checked proof, or the least counterexample.
//!
//! Write g(n) for what the policy pays from n. It is optimal exactly when no single move improves on
//! it: g(n) ≤ cost + g(next), for every n and every move. Those are endlessly many inequalities. But
//! a written policy sees little more of a large n than its remainders, so it treats whole classes
//! of numbers alike, and a few *claims* about classes can settle them all.
//!
//! ```
//! use makeone_core::Puzzle;
//! use makeone_prove::{UBig, Verdict, prove};
//!
//! let halve_or_subtract = "/2; -1".parse()?;
//! let verdict = prove(&Puzzle::parse("/2, -1", 1)?, &halve_or_subtract)?;
//! assert!(matches!(verdict, Verdict::Optimal(_)));
//!
//! // With +1 at a cost of 40, the same policy is right for trillions of N, and then wrong.
//! let verdict = prove(&Puzzle::parse("/2, -1, +1:40", 1)?, &halve_or_subtract)?;
//! let Verdict::Loses(loss) = verdict else { panic!("it loses") };
//! assert_eq!(loss.n, UBig::from((1u64 << 43) - 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Read `proof.rs` first, for what a claim is. `search.rs` finds the claims, and `check/` confirms
//! them with code of its own. Nothing is called optimal, and nothing a loss, without that check.
//! Coins have a shorter proof, in `coins.rs`, and `first_starts.rs` scans where there is no algebra.

mod check;
mod choice;
mod coins;
mod decide;
mod find;
mod first_starts;
mod limits;
mod numbers;
mod proof;
#[cfg(test)]
mod properties;
mod requirement;
mod route;
mod scan;
mod search;
mod show;
mod table;
mod verdict;
mod walker;

pub use dashu_int::UBig;
pub use decide::prove;
pub use find::{Found, NoneFound, Witness, find_policy};
pub use proof::Proof;
pub use route::{BigRoute, Ending};
pub use verdict::{Counterexample, ProveError, Undecided, Verdict};
