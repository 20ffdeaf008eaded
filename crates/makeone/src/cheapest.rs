//! The cheapest routes of one start. Counting them needs the cost from each value on them, and this
//! chooses how to get those.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use makeone_core::{Cost, Error, Limit, Puzzle, Strategy};
use makeone_structures::Visited;

use crate::auto::{self, Auto};
use crate::lattice::{CheapestRoutes, Lattice};

/// A search of so many states is over in a few milliseconds.
const SHORT_SEARCH: usize = 50_000;
/// Any strategy fills a table of so many values at once.
const SMALL_TABLE: u64 = 1_000_000;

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
    let Some(cost) = least_cost(puzzle, start)? else {
        return CheapestRoutes::find(puzzle, start, |_| Ok(None));
    };
    let by_search = |states| by_one_search(&puzzle.clone().giving_up_after(states), start, cost);
    let values = puzzle.values_on_the_way(&(start..=start));
    let has_jumps = Lattice.accepts(puzzle).is_ok();

    if !has_jumps && let Ok(routes) = by_search(SHORT_SEARCH) {
        return Ok(routes);
    }
    let is_small = values.end() - values.start() <= SMALL_TABLE;
    let only_subtracts = puzzle.subtracts_the_same_sizes();
    let wants_a_table = is_small || (!puzzle.leads_both_ways() && (only_subtracts || !has_jumps));
    if wants_a_table
        && (has_jumps || Auto::shares_the_work(puzzle, &values))
        && let Ok(table) = Auto.prepare_puzzle(puzzle, values)
    {
        let cost_from = |n| if table.covers(n) { table.cost(n) } else { Ok(None) };
        return CheapestRoutes::find(puzzle, start, cost_from);
    }
    if !puzzle.has_fixed_moves() {
        return by_search(puzzle.max_states());
    }
    let alone =
        |n| if puzzle.feasible_range().contains(&n) { auto::cost(puzzle, n) } else { Ok(None) };
    CheapestRoutes::find(puzzle, start, alone)
}

/// Refuses at once where the routes cannot be counted.
fn least_cost(puzzle: &Puzzle, start: u64) -> Result<Option<Cost>, Error> {
    let limit = CheapestRoutes::MAX_VALUES as u64;
    let (_, route) = auto::route(puzzle, start)?;
    // A route past the edge would be missing from the count, even if it is only as cheap.
    let as_cheap = route.as_ref().map(|route| route.cost() + 1);
    if puzzle.is_cut_at_64_bits()
        && puzzle.cost_past_64_bits(start, as_cheap, &|_, _| None)?.is_some()
    {
        return Err(Limit::PastTheEdge { start, cost: None }.into());
    }
    if route.as_ref().is_some_and(|route| route.steps() > limit.into()) {
        return Err(Limit::TooManyToCount { limit }.into());
    }
    Ok(route.map(|route| route.cost()))
}

/// Dijkstra's algorithm from `start`, as far as the `least` cost. So it ends even where some values have
/// no route, and no search could show that.
fn by_one_search(puzzle: &Puzzle, start: u64, least: Cost) -> Result<CheapestRoutes, Error> {
    let cheapest_move = puzzle.rules().iter().map(|rule| Cost::from(rule.cost)).min().unwrap_or(0);
    let mut visited = Visited::<Cost>::new("the count", puzzle, start);
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    let mut settled = Vec::new();
    while let Some(Reverse((cost, n))) = heap.pop() {
        if visited.knows_cheaper(n, cost) {
            continue;
        }
        settled.push((n, cost));
        puzzle.check_moves_from(n)?;
        for hop in puzzle.legal_moves(n) {
            let cost = cost + hop.cost;
            let at_least = if hop.next == puzzle.goal() { cost } else { cost + cheapest_move };
            if at_least <= least && visited.relax(hop.next, n, cost)? {
                heap.push(Reverse((cost, hop.next)));
            }
        }
        if settled.len() as u64 * puzzle.max_moves_from(n) > 200 * puzzle.max_states() as u64 {
            return Err(Error::GaveUp {
                strategy: "the count".into(),
                states: settled.len() as u64,
            });
        }
    }

    // Backward from the goal: a value is on a cheapest route if its cheapest way goes on to one that is.
    let mut on_a_route = HashSet::from([puzzle.goal()]);
    loop {
        let known = on_a_route.len();
        for &(n, cost) in settled.iter().rev() {
            let mut onward = puzzle
                .legal_moves(n)
                .filter(|hop| visited.cost_to(hop.next) == Some(cost + hop.cost));
            if onward.any(|hop| on_a_route.contains(&hop.next)) {
                on_a_route.insert(n);
            }
        }
        // Only a free move can lead to a value that was settled earlier.
        if cheapest_move > 0 || on_a_route.len() == known {
            break;
        }
    }
    let cost_from =
        |n| Ok(visited.cost_to(n).filter(|_| on_a_route.contains(&n)).map(|cost| least - cost));
    CheapestRoutes::find(puzzle, start, cost_from)
}
