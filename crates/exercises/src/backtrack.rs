//! A move subtracts 1, or divides by 2 or 3 if that leaves no remainder. The goal is 1.
//!
//! Find a shortest path from the table of counts alone, with no predecessors.
//!
//! `steps[k]` is the fewest moves from k, and n is the last index. For n = 10 the table is
//! `[0, 0, 1, 1, 2, 3, 2, 3, 3, 2, 3]`.
//!
//! Check it with `cargo xtask exercise backtrack`. The idea is in `docs/guide/2-tables.md`.

/// A shortest path from n down to 1. From 10 it is `[10, 9, 3, 1]`.
pub fn path(steps: &[u8]) -> Vec<u64> {
    todo!("the path in {steps:?}")
}
