//! A move subtracts 1, or divides by 2 or 3 if that leaves no remainder. The goal is 1.
//!
//! Solve it top-down: write a recursive function for the fewest moves from n, and cache each answer.
//!
//! N is at most a million. The check gives you a stack on which the calls can go that deep.
//!
//! Check it with `cargo xtask exercise memoized`. The idea is in `docs/guide/1-recursion.md`.

/// A shortest path from `n` down to 1. From 10 it is `[10, 9, 3, 1]`.
pub fn path(n: u64) -> Vec<u64> {
    todo!("the path from {n}")
}
