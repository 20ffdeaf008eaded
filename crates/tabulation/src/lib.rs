//! Bottom-up tabulation with a predecessor array: the standard answer.
//!
//! - **Idea:** fill a table outward from the goal, so that the cells which `n` reads are final. The
//!   best of them is its *predecessor*: it comes before `n` in the table, and after it on the route.
//! - **Needs:** moves that all lead one way, at any costs.
//! - **Cost:** O(N) time, and five bytes a value under the classic rules.
//! - **Tested:** by the verifier on every N up to a million, and on random puzzles.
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

mod table;

use std::ops::RangeInclusive;

use makeone_core::support::{ClassicMoves, Moves, Span, table_router};
use makeone_core::{
    Algorithm, Decline, Error, INFINITE, Info, Observer, Puzzle, Route, Router, Silent, Work,
};
use table::Table;

/// The recurrence: `n` costs the least, over its moves, of the move plus where it leads.
#[inline]
fn fill(table: &mut Table, moves: &impl Moves, observer: &mut impl Observer) {
    for n in table.values_outward_from_the_goal() {
        observer.note(Work::Enter { n });
        let mut best = INFINITE;
        let mut predecessor = n;

        moves.each_from(n, |hop| {
            let cost = hop.cost + table.cost(hop.next);
            observer.note(Work::Weigh { n, hop, cost });
            // Strictly less, so that a tie keeps the earlier move.
            if cost < best {
                best = cost;
                predecessor = hop.next;
            }
        });

        table.store(n, best, predecessor);
        let next = (best < INFINITE).then_some(predecessor);
        observer.note(Work::Store { n, cost: best, next });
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

/// Bottom-up tabulation with a predecessor array.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tabulation;

const NAME: &str = "tabulation";
/// Half a gigabyte, at five bytes a value.
const LARGEST_N: u64 = 100_000_000;
/// The same beyond the classic kind, where a value takes twenty bytes.
const FARTHEST: u64 = 25_000_000;

impl Algorithm for Tabulation {
    fn about(&self) -> Info {
        let idea = "Fill a table upward from the goal, noting each cell's predecessor.";
        Info::new(NAME, idea, "O(N)", "O(N)").up_to(LARGEST_N)
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_an_order()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let table = filled(puzzle, &(start..=start), observer)?;
        Ok(table.answer(start).map(|_| follow(&table, puzzle, start, observer)))
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let table = filled(puzzle, &starts, &mut Silent)?;
        let puzzle = puzzle.clone();
        Ok(table_router(table, Table::answer, move |table, start| {
            follow(table, &puzzle, start, &mut Silent)
        }))
    }
}

/// The table that reaches from the goal to all of `starts`.
fn filled(
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
    observer: &mut impl Observer,
) -> Result<Table, Error> {
    let mut table = Table::new(Span::new(NAME, puzzle, starts, FARTHEST)?)?;
    observer.note(Work::Store { n: puzzle.goal(), cost: 0, next: None });
    // The same loop, compiled twice. It runs faster where it knows the form of the moves and cells.
    match ClassicMoves::of(puzzle) {
        Some(classic) if table.is_narrow() => fill(&mut table, &classic, observer),
        _ => fill(&mut table, puzzle, observer),
    }
    observer.note(Work::Hold { bytes: table.bytes() });
    Ok(table)
}
