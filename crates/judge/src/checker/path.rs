//! Whether printed values are a legal path.

use makeone_core::{Cost, Puzzle};

use super::Flaw;

/// The first and the last value of a path from `start` that is printed `backwards` or not.
pub(crate) fn ends(puzzle: &Puzzle, start: u64, backwards: bool) -> (u64, u64) {
    if backwards { (puzzle.goal(), start) } else { (start, puzzle.goal()) }
}

/// The cost of `values`, if they are a legal path with the right ends.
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
    if found_last == last {
        Ok(cost)
    } else {
        Err(Flaw::WrongEnd { found: found_last, expected: last })
    }
}
