//! A move subtracts 1, or divides by 2 or 3 if that leaves no remainder. The goal is 1.
//!
//! Write the greedy rule: divide by 3 if you can, else by 2, and subtract 1 only when you must.
//!
//! It is often not the shortest way. The check asks only that you follow the rule.
//!
//! Check it with `cargo xtask exercise greedy`. The idea is in `docs/guide/1-recursion.md`.

/// The values that greedy passes from `n` down to 1. From 10 they are `[10, 5, 4, 2, 1]`.
pub fn path(n: u64) -> Vec<u64> {
    todo!("the path from {n}")
}
