//! The frames of the lattice: a cell for each quotient, filled by weighing its jumps.

use std::collections::BTreeMap;

use makeone_core::{Action, Classic, PricedMove, Route, Work};

use super::act::Place;
use super::recurrence::Recurrence;
use super::reel::Reel;
use super::trace::Ending;
use crate::leg::{Leg, Number, Via, legs_of};

/// A quotient, with the divisor and the cost of each of its jumps.
type Cell = (u64, Vec<(u64, u128)>);

pub(super) fn tell(reel: &mut Reel) {
    let trace = reel.trace;
    let Some(rules) = trace.puzzle.classic() else { return };
    let cells = cells_in(trace.work, rules);
    let mut places = places_of(&cells, rules, trace.start);
    let mut state = Recurrence::default();

    for (n, jumps) in cells {
        let Some(place) = places.get_mut(&n).and_then(Vec::pop) else { continue };
        reel.tally.states += 1;
        state.enter(reel, n, place);
        let mut best = Number::INFINITE;
        for (divisor, cost) in jumps {
            reel.tally.moves += 1;
            // The goal's jumps have no moves to show. Elsewhere, subtracting more breaks a tie.
            if n != trace.puzzle.goal() {
                state.weigh(reel, jump(n, divisor, trace.puzzle.goal()), cost.into(), n % divisor);
            }
            best = best.min(cost.into());
        }
        state.store(reel, n, best, None);
    }
    if let Ending::Found(route) = trace.ending
        && route.steps() > 0
    {
        reel.follow(&jumps_of(route, trace.puzzle.goal()));
    }
}

/// The cells in the order in which they were finished. A recursion reports the jumps of one cell
/// between those of others.
fn cells_in(work: &[Work], rules: &Classic) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut unfinished: BTreeMap<u64, Vec<(u64, u128)>> = BTreeMap::new();
    for &report in work {
        if let Work::Jump { n, divisor: divisor @ 2.., cost } = report {
            let jumps = unfinished.entry(n).or_default();
            jumps.push((divisor, cost));
            if jumps.len() == rules.divisors().len() {
                cells.push((n, std::mem::take(jumps)));
            }
        }
    }
    cells
}

/// Along a row the least divisor divides, and each row begins at a quotient by the others. A small
/// value occurs in many places, and keeps as many of the first as it has cells.
fn places_of(cells: &[Cell], rules: &Classic, start: u64) -> BTreeMap<u64, Vec<Place>> {
    let divisors = rules.divisors();
    let mut unplaced: BTreeMap<u64, u32> = BTreeMap::new();
    for (n, _) in cells {
        *unplaced.entry(*n).or_default() += 1;
    }

    let mut places: BTreeMap<u64, Vec<Place>> = BTreeMap::new();
    // Each row's first value, and a number by which the start divides down to it.
    let mut heads = BTreeMap::from([(start, 1)]);
    let mut row = 0;
    while let Some((head, by)) = heads.pop_last().filter(|(head, _)| unplaced.contains_key(head)) {
        heads.extend(
            divisors[1..].iter().map(|&divisor| (head / divisor, by * u128::from(divisor))),
        );
        let quotients = std::iter::successors(Some(head), |n| Some(n / divisors[0]));
        let mut is_used = false;
        for (column, n) in quotients.take_while(|&n| n > 0).enumerate() {
            if let Some(count @ 1..) = unplaced.get_mut(&n) {
                *count -= 1;
                places.entry(n).or_default().push(Place::Grid {
                    row,
                    column,
                    row_divisor: by.into(),
                });
                is_used = true;
            }
        }
        row += usize::from(is_used);
    }
    places
}

/// The jump from `n` by `divisor`. Below the divisor, it subtracts all the way to the goal.
fn jump(n: u64, divisor: u64, goal: u64) -> Leg {
    if n < divisor {
        return Leg::by_run(n, PricedMove::new(Action::Subtract(1), 1), n - goal, goal);
    }
    let subtractions = n % divisor;
    let via = Via::Jump { subtractions, divisor };
    Leg { n: n.into(), via, price: (subtractions + 1).into(), next: (n / divisor).into() }
}

/// The route, with each division and the subtractions before it as one leg.
fn jumps_of(route: &Route, goal: u64) -> Vec<Leg> {
    let mut jumps = Vec::new();
    let mut n = route.start();
    for leg in legs_of(route) {
        if let Via::Move { action: Action::Divide(divisor), .. } = leg.via {
            jumps.push(jump(n, divisor, goal));
            n /= divisor;
        }
    }
    if n > goal {
        jumps.push(jump(n, u64::MAX, goal));
    }
    jumps
}
