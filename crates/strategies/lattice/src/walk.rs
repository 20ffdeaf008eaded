//! From the counts of the quotients to the first optimal path.

use std::cmp::Reverse;

use makeone_core::{Action, Observer, PricedMove, Route, Work};

/// The count that stands at a quotient of 0. Below a divisor, `n` can only subtract its way to the
/// goal, and this value makes the jump's cost, `n + 1 + f(0)`, come out at just that.
pub(crate) fn count_at_zero(goal: u64) -> i32 {
    -1 - goal as i32
}

/// Builds the first optimal path. `choose` is told the value in hand, and returns the divisor to
/// jump by.
pub(crate) fn walk(
    start: u64,
    goal: u64,
    observer: &mut impl Observer,
    mut choose: impl FnMut(u64) -> u64,
) -> Route {
    let mut route = Route::starting_at(start);
    let mut n = start;
    while n != goal {
        let divisor = choose(n);
        let quotient = n / divisor;
        // From 2, ÷2 does what −1 does, and that comes first.
        let divides = quotient > 0 && quotient * divisor > 2;
        let turn = if divides { quotient * divisor } else { quotient.max(goal) };
        route.push_run(PricedMove::new(Action::Subtract(1), 1), n - turn);
        for next in (turn..n).rev() {
            observer.note(Work::Follow { n: next + 1, next });
        }
        n = turn;
        if divides {
            route.push_run(PricedMove::new(Action::Divide(divisor), 1), 1);
            observer.note(Work::Follow { n, next: quotient });
            n = quotient;
        }
    }
    route
}

/// The rank of a jump that subtracts `remainder` times and lands `onward` moves from the goal.
/// The first optimal path takes the first jump of least rank.
pub(crate) fn rank(remainder: u64, onward: i32) -> (i32, Reverse<u64>) {
    (remainder as i32 + onward, Reverse(remainder))
}
