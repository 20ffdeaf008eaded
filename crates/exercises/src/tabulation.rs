//! A move subtracts 1, or divides by 2 or 3 if that leaves no remainder. The goal is 1.
//!
//! Solve it bottom-up: fill a table from 1 up to n, and note beside each count its predecessor.
//!
//! N is at most a million.
//!
//! Check it with `cargo xtask exercise tabulation`. The idea is in `docs/guide/2-tables.md`.

/// A shortest path from `n` down to 1. From 10 it is `[10, 9, 3, 1]`.
pub fn path(n: u64) -> Vec<u64> {
    todo!("the path from {n}")
}
