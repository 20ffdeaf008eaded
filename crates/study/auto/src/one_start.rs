//! Which strategies get a turn at one start, and for how long.

use makeone_backtrack::Backtrack;
use makeone_bidirectional::Bidirectional;
use makeone_core::{Cost, Error, Puzzle, Route, Strategy};
use makeone_lattice::Lattice;

use crate::both_ends::BothEnds;

/// Each strategy, and the states after which its turn ends. Very large steps are slow for the
/// lattice and may be easy for a search, so both get a short turn before either gets a long one.
const TURNS: [(&dyn Strategy, usize); 6] = [
    (&Lattice, 100_000),
    (&BothEnds, 20_000),
    (&Lattice, usize::MAX),
    (&Bidirectional, 2_000_000),
    (&Backtrack, usize::MAX),
    (&BothEnds, usize::MAX),
];

/// A table holds about so many values in the memory of one state of a search.
const CELLS_PER_STATE: u64 = 10;

/// A cheapest route from `start`, with the strategy that found it. It is [`Error::GaveUp`] only if
/// all that apply give up.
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

fn take_turns<T>(
    puzzle: &Puzzle,
    start: u64,
    ask: impl Fn(&dyn Strategy, &Puzzle) -> Result<T, Error>,
) -> Result<(&'static dyn Strategy, T), Error> {
    if puzzle.classic().is_some() {
        return Ok((&Lattice, ask(&Lattice, puzzle)?));
    }
    let most_states = puzzle.most_states();
    let table_fits = start.abs_diff(puzzle.goal()) / CELLS_PER_STATE <= most_states as u64;
    for (strategy, states) in TURNS {
        let is_table = || strategy.info() == Backtrack.info();
        if strategy.accepts(puzzle).is_err() || (!table_fits && is_table()) {
            continue;
        }
        match ask(strategy, &puzzle.clone().giving_up_after(states.min(most_states))) {
            Err(Error::GaveUp { .. }) => {}
            Err(_) if is_table() => {}
            answer => return Ok((strategy, answer?)),
        }
    }
    Err(Error::GaveUp { strategy: BothEnds.info().name().to_owned(), states: most_states as u64 })
}
