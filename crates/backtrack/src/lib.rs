//! A table of costs alone, from which the route is rebuilt by walking back through it.
//!
//! ```
//! # use makeone_core::{Rules, Strategy};
//! let mut steps = vec![0; 643];
//! for n in 2..=642 {
//!     steps[n] = steps[n - 1] + 1;
//!     if n % 2 == 0 { steps[n] = steps[n].min(steps[n / 2] + 1); }
//!     if n % 3 == 0 { steps[n] = steps[n].min(steps[n / 3] + 1); }
//! }
//! let mut n = 642;
//! let mut path = vec![n];
//! while n > 1 {
//!     if steps[n - 1] + 1 == steps[n] { n -= 1; }
//!     else if n % 2 == 0 && steps[n / 2] + 1 == steps[n] { n /= 2; }
//!     else { n /= 3; }
//!     path.push(n);
//! }
//!
//! // The strategy finds the same path.
//! let found = makeone_backtrack::Backtrack.solve(&Rules::default(), 642)?;
//! assert!(found.down().iter().map(|&n| n as usize).eq(path));
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! A predecessor array says nothing that the costs do not: a move is optimal exactly when its cost
//! and the cell that it leads to add up to the cell in hand. So this "backtracking" is no search,
//! and never undoes a choice. It takes O(N) time, and one byte a state under the classic rules.

/// Walks from `start` to the goal, each time by the first move that fits the table.
fn walk_back(
    table: &CostTable,
    puzzle: &Puzzle,
    start: u64,
    observer: &mut impl Observer,
) -> Route {
    let mut route = Route::starting_at(start);
    let mut n = start;
    while n != puzzle.goal() {
        // The cell's cost came from one of these moves, so one of them fits.
        for hop in puzzle.moves_from(n) {
            let fits = hop.cost + table.get(hop.next) == table.get(n);
            observer.note(Work::Test { n, hop, fits });
            if fits {
                observer.note(Work::Follow { n, next: hop.next });
                route.push(hop);
                n = hop.next;
                break;
            }
        }
    }
    route
}

/// The recurrence, as in tabulation, but with no note of which move won.
fn fill(table: &mut CostTable, puzzle: &Puzzle, observer: &mut impl Observer) {
    observer.note(Work::Store { n: puzzle.goal(), cost: 0, next: None });

    for n in table.span().outward() {
        observer.note(Work::Enter { n });
        let mut best = INFINITE;
        for hop in puzzle.moves_from(n) {
            let cost = hop.cost + table.get(hop.next);
            observer.note(Work::Weigh { n, hop, cost });
            best = best.min(cost);
        }
        table.set(n, best);
        observer.note(Work::Store { n, cost: best, next: None });
    }
}

mod strategy;

use makeone_core::support::CostTable;
use makeone_core::{INFINITE, Observer, Puzzle, Route, Work};
pub use strategy::Backtrack;
