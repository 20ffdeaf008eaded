//! The jumps in order of cost. Small values make cycles (1 → 2 → 1), so a plain recursion over the
//! jumps might never end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;
use makeone_core::support::{Descent, check_states};
use makeone_core::{Cost, Error, INFINITE, Observer, Work};
use rustc_hash::FxBuildHasher;

use super::Family;
use super::jumps::{Jump, Runs, jumps_from, straight_walk};
use crate::strategy::NAME;

/// A jump to a known value takes time too, so this many count as one state toward the limit.
const JUMPS_PER_STATE: usize = 4;

/// For each value, the cost of the cheapest known way to it, and where its last jump began.
type Ways = HashMap<u64, (Cost, u64), FxBuildHasher>;

/// The moves of a cheapest descent from `top` to `target`, or None if there is none.
pub(super) fn cheapest_runs(
    family: &Family,
    top: u64,
    target: u64,
    observer: &mut impl Observer,
) -> Result<Option<Runs>, Error> {
    let descent = &family.descent;
    let mut ways = Ways::default();
    ways.insert(top, (0, top));
    let mut queue = BinaryHeap::from([Reverse((0, top))]);
    let mut jumps_tried = 0;
    // The cheapest whole descent so far, and the value from which it walks straight.
    let mut least_total = INFINITE;
    let mut last_leg = None;

    while let Some(Reverse((cost_so_far, n))) = queue.pop() {
        if cost_so_far >= least_total {
            break;
        }
        if cost_so_far > ways[&n].0 {
            continue;
        }
        observer.note(Work::Enter { n });
        if let Some(walk) = straight_walk(descent, n, target)
            && cost_so_far + walk.cost() < least_total
        {
            least_total = cost_so_far + walk.cost();
            last_leg = Some((n, walk));
        }

        for jump in jumps_from(descent, n) {
            jumps_tried += 1;
            let states = ways.len().max(queue.len()).max(jumps_tried / JUMPS_PER_STATE);
            check_states(NAME, &family.puzzle, states)?;

            let cost = cost_so_far + jump.cost();
            if cost < ways.get(&jump.landing).map_or(least_total, |known| known.0) {
                if ways.try_reserve(1).is_err() || queue.try_reserve(1).is_err() {
                    return Err(Error::OutOfMemory { bytes: ways.allocation_size() as u64 });
                }
                ways.insert(jump.landing, (cost, n));
                queue.push(Reverse((cost, jump.landing)));
            }
        }
    }
    let queue_bytes = queue.capacity() * size_of::<(Cost, u64)>();
    observer.note(Work::Hold { bytes: ways.allocation_size() + queue_bytes });

    Ok(last_leg.map(|(n, walk)| {
        let mut runs = runs_to(descent, &ways, top, n);
        walk.add_to(&mut runs);
        runs
    }))
}

/// The jumps of the cheapest way from `top` to `end`.
fn runs_to(descent: &Descent, ways: &Ways, top: u64, end: u64) -> Runs {
    let mut jumps = Vec::new();
    let mut landing = end;
    while landing != top {
        let n = ways[&landing].1;
        let fitting = jumps_from(descent, n).filter(|jump| jump.landing == landing);
        jumps.extend(fitting.min_by_key(Jump::cost));
        landing = n;
    }
    let mut runs = Runs::new();
    for jump in jumps.iter().rev() {
        jump.add_to(&mut runs);
    }
    runs
}
