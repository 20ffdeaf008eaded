//! Whether printed values are a legal path, and where one that is too long goes astray.

use makeone_core::{Cost, Error, Puzzle, Route, Strategy};
use makeone_lattice::{CheapestRoutes, Lattice};

use super::flaw::Flaw;

/// The first and the last value of a path from `start` that is printed `backwards` or not.
pub(crate) fn ends(puzzle: &Puzzle, start: u64, backwards: bool) -> (u64, u64) {
    if backwards { (puzzle.goal(), start) } else { (start, puzzle.goal()) }
}

/// The cost of `values`, if they begin at the right end and every move is legal.
pub(crate) fn follow(
    puzzle: &Puzzle,
    start: u64,
    backwards: bool,
    values: &[u64],
) -> Result<Cost, Flaw> {
    let (first, last) = ends(puzzle, start, backwards);
    let (Some(&found_first), Some(&found_last)) = (values.first(), values.last()) else {
        return Err(Flaw::MissingPath);
    };
    if found_first != first {
        let is_reversed = (found_last, found_first) == (first, last);
        let wrong_start = Flaw::WrongStart { found: found_first, expected: first };
        return Err(if is_reversed { Flaw::Reversed { first, last } } else { wrong_start });
    }

    let mut cost = 0;
    for (number, &[from, to]) in (1..).zip(values.array_windows()) {
        let (n, next) = if backwards { (to, from) } else { (from, to) };
        // A route ends as soon as it reaches the goal.
        let may_move = n != puzzle.goal() && puzzle.bounds().contains(&n);
        let made = puzzle.move_between(n, next).filter(|_| may_move);
        cost += Cost::from(made.ok_or(Flaw::IllegalMove { number, from, to })?.cost);
    }
    Ok(cost)
}

/// `values` is a legal path from or to `n` that is too long. Finds the first move that no optimal
/// path makes.
pub(crate) fn first_detour(puzzle: &Puzzle, n: u64, values: &[u64]) -> Result<Flaw, Error> {
    let optimal = CheapestRoutes::of_classic(puzzle, n)?;
    let steps_from =
        |value| Lattice.solve_puzzle(puzzle, value).map(|it| it.as_ref().map_or(0, Route::steps));
    let at_start = steps_from(values[0])?;
    let mut number = 1;
    // Up to a detour, each value is one move nearer the far end than the one before it.
    while optimal.pass_through(values[number])
        && steps_from(values[number])?.abs_diff(at_start) as usize == number
    {
        number += 1;
    }
    let (count, from, to) = (values.len() as u64 - 1, values[number - 1], values[number]);
    Ok(Flaw::NotOptimal { count, fewest: optimal.cost().unwrap_or(0) as u32, number, from, to })
}
