//! The checker. It trusts nothing that the search did, and calls none of its code.
//!
//! | file | confirms |
//! |---|---|
//! | `claims.rs` | that each claim follows from the others, and that together they leave no better move |
//! | `ending.rs` | that the policy ends, without which the claims could argue in a circle |
//! | `replay.rs` | a counterexample, move by move |
//! | `reading.rs` | nothing: it is the checker's own reading of the moves and the clauses |

mod claims;
mod ending;
mod flaw;
mod reading;
mod replay;
#[cfg(test)]
mod tests;

pub(crate) use claims::proof;
pub(crate) use ending::policy_ends;
pub(crate) use flaw::Flaw;
pub(crate) use replay::loss;
