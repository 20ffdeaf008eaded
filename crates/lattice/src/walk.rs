//! From the counts of the quotients to the first optimal path.

use std::cmp::Reverse;

use makeone_core::Path;

/// The count that stands at a quotient of 0. Below a divisor, `n` can only subtract its way to the
/// goal, and this value makes the jump's cost, `n + 1 + f(0)`, come out at just that.
pub(crate) fn count_at_zero(goal: u64) -> i32 {
    -1 - goal as i32
}

/// Builds the first optimal path. `choose` is told the value in hand, and returns the divisor to
/// jump by.
pub(crate) fn walk(start: u64, goal: u64, mut choose: impl FnMut(u64) -> u64) -> Path {
    let mut path = Path::starting_at(start);
    while path.end() != goal {
        let n = path.end();
        let divisor = choose(n);
        path.extend(((n - n % divisor).max(goal)..n).rev());
        path.extend((n >= divisor).then_some(n / divisor));
    }
    path
}

/// The rank of a jump that subtracts `remainder` times and lands `onward` moves from the goal.
/// The first optimal path takes the first jump of least rank.
pub(crate) fn rank(remainder: u64, onward: i32) -> (i32, Reverse<u64>) {
    (remainder as i32 + onward, Reverse(remainder))
}
