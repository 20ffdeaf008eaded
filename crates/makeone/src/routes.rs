//! All the routes of one start, cheap or not: counted, and listed.

use makeone_core::{Error, Hop, Limit, Puzzle, Route, Strategy};

use crate::lattice::UBig;
use crate::tabulation;

/// How many routes lead from `start`, cheap or not, as sequences of moves. The moves must all lead one
/// way. A count may have 10,000 digits; past that, ask [`tabulation::count_routes_modulo`].
///
/// ```
/// let stairs = makeone::Puzzle::parse("-1, -2", 0)?;
/// assert_eq!(makeone::count_routes(&stairs, 10)?, 89u8.into());
/// # Ok::<(), makeone::Error>(())
/// ```
pub fn count_routes(puzzle: &Puzzle, start: u64) -> Result<UBig, Error> {
    tabulation::count_routes(puzzle, start, add_within_the_limits())
}

/// How many of those routes differ in more than their order: the ways to make change. None unless the
/// moves subtract the same sizes from every value.
///
/// ```
/// let coins = makeone::Puzzle::of_coins(&[1, 2, 5, 10])?;
/// assert_eq!(makeone::count_combinations(&coins, 10)?, Some(11u8.into()));
/// # Ok::<(), makeone::Error>(())
/// ```
pub fn count_combinations(puzzle: &Puzzle, start: u64) -> Result<Option<UBig>, Error> {
    tabulation::count_combinations(puzzle, start, add_within_the_limits())
}

fn add_within_the_limits() -> impl FnMut(&mut UBig, &UBig) -> Result<(), Error> {
    const MAX_BYTES: usize = 400_000_000;
    let too_large = UBig::from(10u8).pow(10_000);
    let mut bytes = 0;
    move |sum, more| {
        let before = size_of_val(sum.as_words());
        *sum += more;
        bytes += size_of_val(sum.as_words()) - before;
        if *sum >= too_large || bytes > MAX_BYTES {
            Err(Limit::CountTooLarge.into())
        } else {
            Ok(())
        }
    }
}

/// Those routes, ordered by their first differing move. Each is built when it is asked for.
pub fn all_routes(puzzle: &Puzzle, start: u64) -> Result<impl Iterator<Item = Route>, Error> {
    let costs = tabulation::Tabulation
        .prepare_puzzle(puzzle, puzzle.values_on_the_way(&(start..=start)))?;
    // The routes that have been begun. Each is so many moves of the one before, and then another.
    let mut begun: Vec<(usize, Option<Hop>)> = vec![(0, None)];
    let mut hops = Vec::new();
    Ok(std::iter::from_fn(move || {
        loop {
            let (kept, hop) = begun.pop()?;
            hops.truncate(kept);
            hops.extend(hop);
            let n = hop.map_or(start, |hop| hop.next);
            if n == puzzle.goal() {
                let mut route = Route::starting_at(start);
                for &hop in &hops {
                    route.push(hop);
                }
                return Some(route);
            }
            let onward =
                puzzle.moves_from(n).filter(|hop| matches!(costs.cost(hop.next), Ok(Some(_))));
            let first = begun.len();
            begun.extend(onward.map(|hop| (hops.len(), Some(hop))));
            begun[first..].reverse();
        }
    }))
}
