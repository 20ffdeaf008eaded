//! How many routes are there? It is the same table, with a sum in place of the least. With its two
//! loops swapped, it counts the combinations of coins.

use std::num::NonZeroU64;

use makeone_core::{Algorithm, Error, Limit, Moves, Puzzle, try_table};
use makeone_structures::values_of_a_table;

use crate::{MAX_DISTANCE, Tabulation};

/// The number of routes from `start`, as sequences of moves, in numbers of any type.
///
/// `add` adds its second number to its first. The moves must all lead one way.
pub fn count_routes<T: Clone + From<u8>>(
    puzzle: &Puzzle,
    start: u64,
    mut add: impl FnMut(&mut T, &T) -> Result<(), Error>,
) -> Result<T, Error> {
    let Some(mut ways) = empty_table::<T>(puzzle, start)? else { return Ok(0.into()) };
    let goal = puzzle.goal();
    for cell in 1..ways.len() {
        let n = if start > goal { goal + cell as u64 } else { goal - cell as u64 };
        let mut sum = 0.into();
        puzzle.try_each(n, |hop| {
            puzzle.check_order(n, hop.next)?;
            add(&mut sum, &ways[hop.next.abs_diff(goal) as usize])
        })?;
        ways[cell] = sum;
    }
    Ok(ways.swap_remove(ways.len() - 1))
}

/// The number of routes from `start`, where those that differ only in their order count as one. None
/// unless the moves subtract the same sizes from every value.
///
/// The sizes are the outer loop, so each combination is met only once: with its sizes in that order.
pub fn count_combinations<T: Clone + From<u8>>(
    puzzle: &Puzzle,
    start: u64,
    mut add: impl FnMut(&mut T, &T) -> Result<(), Error>,
) -> Result<Option<T>, Error> {
    if !puzzle.subtracts_the_same_sizes() {
        return Ok(None);
    }
    let Some(mut ways) = empty_table::<T>(puzzle, start)? else { return Ok(Some(0.into())) };
    for size in puzzle.moves_from(start).map(|hop| (start - hop.next) as usize) {
        for cell in size..ways.len() {
            let (before, from_here) = ways.split_at_mut(cell);
            add(&mut from_here[0], &before[cell - size])?;
        }
    }
    Ok(ways.pop())
}

/// A cell for each distance from the goal as far as `start`, or None if that has passed the goal. From
/// the goal there is one way, which is to stay.
fn empty_table<T: Clone + From<u8>>(puzzle: &Puzzle, start: u64) -> Result<Option<Vec<T>>, Error> {
    puzzle.needs_a_topological_order().map_err(|reason| Tabulation.about().declines(&reason))?;
    puzzle.check_starts(&(start..=start), 0)?;
    if !puzzle.feasible_range().contains(&start) {
        return Ok(None);
    }
    let distance = start.abs_diff(puzzle.goal());
    if distance > MAX_DISTANCE {
        return Err(Limit::TooFar {
            strategy: "a count".to_owned(),
            limit: MAX_DISTANCE,
            distance,
        }
        .into());
    }
    values_of_a_table("a count", puzzle, &(start..=start), MAX_DISTANCE)?;
    let mut ways: Vec<T> = try_table(0.into(), distance)?;
    ways[0] = 1.into();
    Ok(Some(ways))
}

/// The remainder of [`count_routes`] by `modulus`.
///
/// ```
/// let stairs = makeone_core::Puzzle::parse("-1, -2", 0)?;
/// assert_eq!(makeone_tabulation::count_routes_modulo(&stairs, 10, 50.try_into()?)?, 89 % 50);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_routes_modulo(puzzle: &Puzzle, start: u64, modulus: NonZeroU64) -> Result<u64, Error> {
    Ok(count_routes(puzzle, start, add_modulo(modulus))? % modulus)
}

/// The remainder of [`count_combinations`] by `modulus`.
pub fn count_combinations_modulo(
    puzzle: &Puzzle,
    start: u64,
    modulus: NonZeroU64,
) -> Result<Option<u64>, Error> {
    Ok(count_combinations(puzzle, start, add_modulo(modulus))?.map(|count| count % modulus))
}

/// Adds two remainders, without a division or an overflow.
fn add_modulo(modulus: NonZeroU64) -> impl Fn(&mut u64, &u64) -> Result<(), Error> {
    move |sum, &more| {
        let room = modulus.get() - more;
        *sum = if *sum >= room { *sum - room } else { *sum + more };
        Ok(())
    }
}
