//! The routes of one start, counted and listed: the cheapest, or all.

use makeone_core::{Error, Hop, Limit, Puzzle, Route, Strategy};

use crate::lattice::{CheapestRoutes, UBig};
use crate::{auto, tabulation};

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
    let limit = CheapestRoutes::MAX_VALUES as u64;
    let (_, route) = auto::route(puzzle, start)?;
    // A route past the edge would be missing from the count, even if it is only as cheap.
    let as_cheap = route.as_ref().map(|route| route.cost() + 1);
    if puzzle.is_cut_at_64_bits()
        && puzzle.cost_past_64_bits(start, as_cheap, &|_, _| None)?.is_some()
    {
        return Err(Limit::PastTheEdge { start, cost: None }.into());
    }
    if route.is_some_and(|route| route.steps() > limit.into()) {
        return Err(Error::Limit(Limit::TooManyToCount { limit }));
    }
    // One table answers for all the values that are asked about, if it is small.
    let values = puzzle.values_on_the_way(&(start..=start));
    let is_small = values.end() - values.start() <= 10 * limit;
    let table = is_small.then(|| auto::Auto.prepare_puzzle(puzzle, values).ok()).flatten();
    let cost_from = |n| match &table {
        Some(table) if table.covers(n) => table.cost(n),
        _ if !puzzle.feasible_range().contains(&n) => Ok(None),
        _ => auto::cost(puzzle, n),
    };
    CheapestRoutes::find(puzzle, start, cost_from)
}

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
