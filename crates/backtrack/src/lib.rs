//! A table of costs alone, from which the route is rebuilt by walking back through it.
//!
//! - **Idea:** a predecessor array says nothing that the costs do not. A move is optimal exactly
//!   when its cost and the cell that it leads to add up to the cell in hand. So this "backtracking"
//!   is no search, and never undoes a choice; `deepening` is the kind that does.
//! - **Needs:** moves that all lead one way, at any costs.
//! - **Cost:** O(N) time, and one byte a value under the classic rules.
//! - **Tested:** by the verifier on every N up to a million, and on random puzzles.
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

use std::ops::RangeInclusive;

use makeone_core::support::{ClassicMoves, CostTable, Moves, Span, table_router};
use makeone_core::{
    Algorithm, Decline, Error, INFINITE, Info, Observer, Puzzle, Route, Router, Silent, Work,
};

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
#[inline]
fn fill(table: &mut CostTable, moves: &impl Moves, observer: &mut impl Observer) {
    for n in table.span().outward() {
        observer.note(Work::Enter { n });
        let mut best = INFINITE;
        moves.each_from(n, |hop| {
            let cost = hop.cost + table.get(hop.next);
            observer.note(Work::Weigh { n, hop, cost });
            best = best.min(cost);
        });
        table.set(n, best);
        observer.note(Work::Store { n, cost: best, next: None });
    }
}

/// A table of costs alone, from which the route is rebuilt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backtrack;

const NAME: &str = "backtrack";
/// One gigabyte, at one byte a value.
const LARGEST_N: u64 = 1_000_000_000;
/// Beyond the classic kind a value takes sixteen bytes, so this is 800 MB.
const FARTHEST: u64 = 50_000_000;

impl Algorithm for Backtrack {
    fn about(&self) -> Info {
        let idea = "Fill a table of counts alone, then find the path in it.";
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
        Ok(table.answer(start).map(|_| walk_back(&table, puzzle, start, observer)))
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let table = filled(puzzle, &starts, &mut Silent)?;
        let puzzle = puzzle.clone();
        Ok(table_router(table, CostTable::answer, move |table, start| {
            walk_back(table, &puzzle, start, &mut Silent)
        }))
    }
}

/// The table that reaches from the goal to all of `starts`.
fn filled(
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
    observer: &mut impl Observer,
) -> Result<CostTable, Error> {
    let mut table = CostTable::new(Span::new(NAME, puzzle, starts, FARTHEST)?)?;
    observer.note(Work::Store { n: puzzle.goal(), cost: 0, next: None });
    // The same loop, compiled twice. It runs faster where it knows the form of the moves and cells.
    match ClassicMoves::of(puzzle) {
        Some(classic) if table.is_narrow() => fill(&mut table, &classic, observer),
        _ => fill(&mut table, puzzle, observer),
    }
    observer.note(Work::Hold { bytes: table.bytes() });
    Ok(table)
}
