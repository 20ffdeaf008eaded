//! Which strategies get a turn at one start, and for how long.

use makeone_backtrack::Backtrack;
use makeone_bfs::Bfs;
use makeone_bidirectional::Bidirectional;
use makeone_core::{Cost, Error, Limit, Puzzle, Route, Strategy};
use makeone_dijkstra::Dijkstra;
use makeone_lattice::Lattice;
use makeone_sweep::Sweep;

use crate::both_ends::BothEnds;
use crate::end::NAME;

/// Each strategy, and the states after which its turn ends. Very large steps are slow for the
/// lattice and may be easy for a search, so both get a short turn before either gets a long one.
const TURNS: &[(&dyn Strategy, usize)] = &[
    (&Lattice, 100_000),
    (&BothEnds, 20_000),
    (&Lattice, usize::MAX),
    (&Bidirectional, 2_000_000),
    (&Sweep, usize::MAX),
    (&Backtrack, usize::MAX),
    (&BothEnds, usize::MAX),
];

/// Where the moves depend on the value, a short route is soon found by a search, and a long one needs
/// a table. Which it is shows only on trying.
const TURNS_FOR_VARYING_MOVES: &[(&dyn Strategy, usize)] = &[
    (&Bidirectional, SHORT),
    (&Bfs, SHORT),
    (&Dijkstra, SHORT),
    (&Sweep, usize::MAX),
    (&Backtrack, usize::MAX),
    (&Bfs, 100_000),
    (&Bidirectional, 2_000_000),
    (&Bfs, usize::MAX),
    (&Dijkstra, usize::MAX),
];

/// Stands for a first search, which may take about a quarter of the time that a table would.
const SHORT: usize = 0;

/// A table holds about so many values in the memory of one state of a search.
const CELLS_PER_STATE: u64 = 10;

/// A cheapest route from `start`, with the strategy that found it. It gives up only if all that
/// apply do.
pub fn route(puzzle: &Puzzle, start: u64) -> Result<(&'static dyn Strategy, Option<Route>), Error> {
    take_turns(puzzle, start, |strategy, puzzle| strategy.solve_puzzle(puzzle, start))
}

/// The cost of that route, which may be quicker to find.
pub fn cost(puzzle: &Puzzle, start: u64) -> Result<Option<Cost>, Error> {
    let ask = |strategy: &dyn Strategy, puzzle: &Puzzle| {
        strategy.prepare_puzzle(puzzle, start..=start)?.cost(start)
    };
    Ok(take_turns(puzzle, start, ask)?.1)
}

/// The default of `T` says that there is no route.
fn take_turns<T: Default>(
    puzzle: &Puzzle,
    start: u64,
    ask: impl Fn(&dyn Strategy, &Puzzle) -> Result<T, Error>,
) -> Result<(&'static dyn Strategy, T), Error> {
    if puzzle.classic().is_some() {
        return Ok((&Lattice, ask(&Lattice, puzzle)?));
    }
    let max_states = puzzle.max_states();
    let cells = start.abs_diff(puzzle.goal());
    let turns = if puzzle.has_fixed_moves() { TURNS } else { TURNS_FOR_VARYING_MOVES };
    let mut states_found = 0;
    for &(strategy, states) in turns {
        let is_short = states == SHORT;
        let states = if is_short { (cells / 8).clamp(500, 200_000) as usize } else { states };
        let states = states.min(max_states);
        let is = |other: &dyn Strategy| strategy.info() == other.info();
        let is_table = is(&Backtrack) || is(&Sweep);
        let is_needless =
            is(&Dijkstra) && Bfs.accepts(puzzle).is_ok() || is_short && states_found > 0;
        let is_too_large = is_table && cells / CELLS_PER_STATE > states as u64;
        if is_needless || is_too_large || strategy.accepts(puzzle).is_err() {
            continue;
        }
        match ask(strategy, &puzzle.clone().giving_up_after(states)) {
            Err(Error::GaveUp { .. })
                if states_found == 0 && puzzle.modulus_that_bars(start).is_some() =>
            {
                return Ok((&BothEnds, T::default()));
            }
            Err(Error::GaveUp { states, .. }) => states_found = states,
            // Another strategy has other limits. The edge of 64 bits is the same for all.
            Err(Error::Limit(limit))
                if !matches!(limit, Limit::PastTheEdge { .. })
                    && (is_table || is(&Bidirectional)) => {}
            answer => return Ok((strategy, answer?)),
        }
    }
    Err(Error::GaveUp { strategy: NAME.to_owned(), states: states_found })
}
