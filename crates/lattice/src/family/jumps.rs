//! What a route is made of: jumps, and a last straight walk.

use makeone_core::support::{Descent, Shrink, Step};
use makeone_core::{Cost, PricedMove};

/// Moves, each with how often it is made.
pub(super) type Runs = Vec<(PricedMove, u64)>;

/// Some steps in one direction, or none.
#[derive(Clone, Copy)]
pub(super) struct Walk(Option<(PricedMove, u64)>);

impl Walk {
    pub(super) fn cost(&self) -> Cost {
        self.0.map_or(0, |(via, times)| Cost::from(via.cost) * Cost::from(times))
    }

    pub(super) fn add_to(&self, runs: &mut Runs) {
        runs.extend(self.0);
    }
}

/// A walk, and then a division.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    walk: Walk,
    division: PricedMove,
    pub(super) landing: u64,
}

impl Jump {
    pub(super) fn cost(&self) -> Cost {
        self.walk.cost() + Cost::from(self.division.cost)
    }

    pub(super) fn add_to(&self, runs: &mut Runs) {
        self.walk.add_to(runs);
        runs.push((self.division, 1));
    }
}

/// Every jump from `n` that a cheapest route may need.
pub(super) fn jumps_from(descent: &Descent, n: u64) -> impl Iterator<Item = Jump> + '_ {
    let jump = move |shrink: &Shrink, walk, from| {
        Some(Jump { walk, division: shrink.via, landing: descent.shrunk(from, shrink)? })
    };
    descent.shrinks.iter().flat_map(move |shrink| {
        let after_steps = move |step: &Step| {
            let step = *step;
            let walks = descent.walks_to(shrink, &step, n).filter(|&times| times > 0);
            walks.filter_map(move |times| {
                jump(shrink, Walk(Some((step.via, times))), step.walk(n, times))
            })
        };
        jump(shrink, Walk(None), n).into_iter().chain(descent.steps.iter().flat_map(after_steps))
    })
}

/// The walk from `n` that ends exactly at `target`, if there is one.
pub(super) fn straight_walk(descent: &Descent, n: u64, target: u64) -> Option<Walk> {
    if n == target {
        return Some(Walk(None));
    }
    let step = descent.steps.iter().find(|step| (step.size > 0) == (target > n))?;
    let size = step.size.unsigned_abs() as u64;
    let distance = n.abs_diff(target);
    distance.is_multiple_of(size).then_some(Walk(Some((step.via, distance / size))))
}
