//! How many routes are there? It is the same table, with a sum in place of the least.

use std::num::NonZeroU64;

use makeone_core::support::{values_of_a_table, watched};
use makeone_core::{Algorithm, Error, Puzzle, try_table};

use crate::{FARTHEST, Tabulation};

/// The number of routes from `start`, as sequences of moves, in numbers of any type.
///
/// `sum` is given the cells that a value's moves lead to, one for each move, and the table. The moves
/// must all lead one way.
pub fn count_routes<T: Clone + From<u8>>(
    puzzle: &Puzzle,
    start: u64,
    mut sum: impl FnMut(&[usize], &[T]) -> Result<T, Error>,
) -> Result<T, Error> {
    puzzle.needs_an_order().map_err(|reason| Tabulation.about().declines(&reason))?;
    puzzle.check_starts(&(start..=start), 0)?;
    if !puzzle.hopeful_values().contains(&start) {
        return Ok(0.into());
    }
    // The goal has cell 0, and each other value has the cell of its distance from the goal.
    let goal = puzzle.goal();
    let distance = start.abs_diff(goal);
    if distance > FARTHEST {
        return Err(Error::TooFar { strategy: "a count".to_owned(), limit: FARTHEST, distance });
    }
    watched(puzzle, || {
        values_of_a_table("a count", puzzle, &(start..=start), FARTHEST)?;
        let mut counts: Vec<T> = try_table(0.into(), distance)?;
        counts[0] = 1.into();
        let mut onward = Vec::new();
        for cell in 1..=distance {
            let n = if start > goal { goal + cell } else { goal - cell };
            onward.clear();
            puzzle.each_move(n, |hop| onward.push(hop.next.abs_diff(goal) as usize));
            counts[cell as usize] = sum(&onward, &counts)?;
        }
        Ok(counts.swap_remove(distance as usize))
    })
}

/// The remainder of that number by `modulus`.
///
/// ```
/// let stairs = makeone_core::Puzzle::parse("-1, -2", 0)?;
/// assert_eq!(makeone_tabulation::count_routes_modulo(&stairs, 10, 50.try_into()?)?, 89 % 50);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_routes_modulo(puzzle: &Puzzle, start: u64, modulus: NonZeroU64) -> Result<u64, Error> {
    let count = count_routes(puzzle, start, |cells, counts: &[u64]| {
        let sum: u128 = cells.iter().map(|&cell| u128::from(counts[cell])).sum();
        Ok((sum % u128::from(modulus.get())) as u64)
    })?;
    Ok(count % modulus)
}
