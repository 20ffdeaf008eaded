//! All the cheapest routes of one start.

use makeone_core::support::watched;
use makeone_core::{Error, Puzzle, Strategy};

use crate::auto;
use crate::lattice::CheapestRoutes;

/// Counts the cheapest routes from `start`, and can list them.
///
/// ```
/// let coins = makeone::Puzzle::parse("-1, -5, -12", 0)?;
/// let routes = makeone::cheapest_routes(&coins, 100)?;
/// assert_eq!((routes.cost(), routes.count()), (Some(11), Some(&1320u32.into())));
/// # Ok::<(), makeone::Error>(())
/// ```
pub fn cheapest_routes(puzzle: &Puzzle, start: u64) -> Result<CheapestRoutes, Error> {
    if puzzle.classic().is_some() {
        return CheapestRoutes::of_classic(puzzle, start);
    }
    let limit = CheapestRoutes::MOST_VALUES as u64;
    let (_, route) = auto::route(puzzle, start)?;
    if route.is_some_and(|route| route.steps() > limit.into()) {
        return Err(Error::TooManyToCount { limit });
    }
    // One table answers for all the values that are asked about, if it is small.
    let values = puzzle.values_on_the_way(&(start..=start));
    let is_small = values.end() - values.start() <= 10 * limit;
    let table = is_small.then(|| auto::Auto.prepare_puzzle(puzzle, values).ok()).flatten();
    let cost_from = |n| match &table {
        Some(table) if table.covers(n) => table.cost(n),
        _ if !puzzle.hopeful_values().contains(&n) => Ok(None),
        _ => auto::cost(puzzle, n),
    };
    watched(puzzle, || CheapestRoutes::find(puzzle, start, cost_from))
}
