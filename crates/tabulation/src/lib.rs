//! Bottom-up tabulation with a predecessor array: the standard answer.
//!
//! ```
//! # use makeone_core::{Rules, Strategy};
//! let last = 1000;
//! let mut steps = vec![0; last + 1];
//! let mut predecessor = vec![0; last + 1];
//! for n in 2..=last {
//!     let mut best = n - 1;
//!     if n % 2 == 0 && steps[n / 2] < steps[best] { best = n / 2; }
//!     if n % 3 == 0 && steps[n / 3] < steps[best] { best = n / 3; }
//!     steps[n] = steps[best] + 1;
//!     predecessor[n] = best;
//! }
//!
//! // The strategy fills the same table.
//! let table = makeone_tabulation::Tabulation.prepare(&Rules::default(), 1..=1000)?;
//! for n in 2..=last {
//!     assert_eq!(table.steps(n as u64)?, steps[n]);
//!     assert_eq!(table.path(n as u64)?.down()[1], predecessor[n] as u64);
//! }
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! Every move leads toward the goal, so when the table is filled outward from the goal, the cells
//! that `n` reads are already final. That takes O(N) time, and five bytes a state under the classic
//! rules. It works for any moves that all lead one way, at any costs.

/// The recurrence: `n` costs the least, over its moves, of the move plus where it leads.
fn fill(table: &mut Table, puzzle: &Puzzle, observer: &mut impl Observer) {
    observer.note(Work::Store { n: puzzle.goal(), cost: 0, next: None });

    for n in table.values_outward_from_the_goal() {
        observer.note(Work::Enter { n });
        let mut best = INFINITE;
        let mut predecessor = n;

        for hop in puzzle.moves_from(n) {
            let cost = hop.cost + table.cost(hop.next);
            observer.note(Work::Weigh { n, hop, cost });
            // Strictly less, so that a tie keeps the earlier move.
            if cost < best {
                best = cost;
                predecessor = hop.next;
            }
        }

        table.store(n, best, predecessor);
        observer.note(Work::Store {
            n,
            cost: best,
            next: (best < INFINITE).then_some(predecessor),
        });
    }
}

/// The predecessors spell the route.
fn follow(table: &Table, puzzle: &Puzzle, start: u64, observer: &mut impl Observer) -> Route {
    let mut values = Vec::new();
    let mut n = start;
    while n != puzzle.goal() {
        let next = table.predecessor(n);
        observer.note(Work::Follow { n, next });
        values.push(next);
        n = next;
    }
    puzzle.route_through(start, values)
}

mod strategy;
mod table;

use makeone_core::{INFINITE, Observer, Puzzle, Route, Work};
pub use strategy::Tabulation;
use table::Table;
