//! A move subtracts 1, or divides by 2 or 3 if that leaves no remainder. The goal is 1.
//!
//! Solve it by breadth-first search: keep a queue, and for each value that you have seen, its parent.
//!
//! N is at most a million, but a search should need no cell for each value below it.
//!
//! Check it with `cargo xtask exercise bfs`. The idea is in `docs/guide/3-search.md`.

/// A shortest path from `n` down to 1. From 10 it is `[10, 9, 3, 1]`.
pub fn path(n: u64) -> Vec<u64> {
    todo!("the path from {n}")
}
