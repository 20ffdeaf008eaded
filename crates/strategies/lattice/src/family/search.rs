//! The jumps in order of cost. Small values make cycles (1 → 2 → 1), so a plain recursion over the
//! jumps might never end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use makeone_core::{Cost, Error, INFINITE, Observer, Puzzle, Work};
use makeone_structures::{Visited, check_states};

use super::NAME;
use super::ground::{Ground, Runs, WalkFinder};

/// A jump to a known value takes time too, so this many count as one state toward the limit.
const JUMPS_PER_STATE: usize = 4;

/// The moves of a cheapest descent from `top` to `target`, or None if there is none.
pub(super) fn cheapest_runs(
    puzzle: &Puzzle,
    ground: &Ground,
    (top, target): (u64, u64),
    observer: &mut impl Observer,
) -> Result<Option<Runs>, Error> {
    let mut finder = ground.walk_finder(puzzle, top, target);
    let mut visited = Visited::<Cost>::among(NAME, puzzle.max_states(), top, puzzle.bounds());
    let mut queue = BinaryHeap::from([Reverse((0, top))]);
    let mut jumps_tried = 0;
    // The cheapest whole descent so far, and the value from which it only walks.
    let mut least_total = INFINITE;
    let mut last_landing = None;

    while let Some(Reverse((cost_so_far, n))) = queue.pop() {
        if cost_so_far >= least_total {
            break;
        }
        if visited.knows_cheaper(n, cost_so_far) {
            continue;
        }
        observer.note(Work::Enter { n });
        if let Some(walk) = finder.cost(n, target)?
            && cost_so_far + walk < least_total
        {
            least_total = cost_so_far + walk;
            last_landing = Some(n);
        }

        for jump in ground.jumps_from(n) {
            jumps_tried += 1;
            let held = visited.found().max(queue.len()) + finder.found();
            check_states(NAME, puzzle, held.max(jumps_tried / JUMPS_PER_STATE))?;

            let Some(cost) = finder.cost_of(n, &jump)? else { continue };
            let cost = cost_so_far + cost;
            if cost < least_total && visited.relax(jump.landing, n, cost)? {
                queue.try_reserve(1)?;
                queue.push(Reverse((cost, jump.landing)));
            }
        }
    }
    // The last walk counts as a jump.
    observer.note(Work::TryMany { moves: jumps_tried as u64 + 1 });
    let queue_bytes = queue.capacity() * size_of::<(Cost, u64)>();
    observer.note(Work::Hold { bytes: visited.bytes() + queue_bytes });
    finder.report(observer);

    let Some(last_landing) = last_landing else { return Ok(None) };
    let mut runs = runs_to(last_landing, ground, &visited, &mut finder)?;
    finder.walk(last_landing, target, &mut runs);
    Ok(Some(runs))
}

/// The jumps of the cheapest way to `end`.
fn runs_to(
    end: u64,
    ground: &Ground,
    visited: &Visited<Cost>,
    finder: &mut WalkFinder<'_>,
) -> Result<Runs, Error> {
    let landings: Vec<u64> = visited.back_from(end).collect();
    let mut runs = Runs::new();
    for pair in landings.windows(2).rev() {
        let (landing, n) = (pair[0], pair[1]);
        let paid =
            visited.cost_to(landing).zip(visited.cost_to(n)).map(|(after, before)| after - before);
        for jump in ground.jumps_from(n).filter(|jump| jump.landing == landing) {
            if finder.cost_of(n, &jump)? == paid {
                finder.jump(n, &jump, &mut runs);
                break;
            }
        }
    }
    Ok(runs)
}
