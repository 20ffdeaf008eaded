//! Steps of +1 and −1: a dense table, with no hashing and no queue.
//!
//! A jump from `q` or from `q + 1` lands on `q div d` or on the value above that. So only the
//! quotients of the top and their upper neighbours occur, and one cell holds such a pair.

use std::cell::Cell;

use makeone_core::support::{Descent, check_states};
use makeone_core::{Cost, Error, INFINITE, Observer, Puzzle, Work};
use strength_reduce::StrengthReducedU64;

use super::NAME;
use super::ground::{Ground, Runs};

#[derive(Default)]
pub(super) struct Pairs {
    /// Every quotient of the top, descending to 0.
    quotients: Vec<u64>,
    /// For each quotient q, the least costs from q and from q + 1.
    costs: Vec<[Cost; 2]>,
    divisions: Vec<Division>,
}

thread_local! {
    /// The last table, whose memory the next one takes over. To get it from the system anew for each
    /// of many starts would take half as long as filling it.
    static SPARE: Cell<Pairs> = Cell::default();
}

/// A table with room for more cells than this is not kept: about a megabyte.
const MAX_SPARE_CELLS: usize = 20_000;

/// One division, and for each cell the cell that it leads to.
struct Division {
    divisor: StrengthReducedU64,
    cost: u64,
    leads_to: Vec<u32>,
    /// Its quotient of the first cell that `leads_to` lacks.
    next_quotient: u64,
}

impl Pairs {
    /// The table from `top` down, or None if the puzzle is not of this case.
    pub(super) fn fill(
        puzzle: &Puzzle,
        descent: &Descent,
        (top, target): (u64, u64),
        observer: &mut impl Observer,
    ) -> Result<Option<Self>, Error> {
        let Some((up, down)) = step_costs(descent, top) else { return Ok(None) };
        let Self { mut quotients, mut costs, mut divisions } = SPARE.take();
        list_quotients(puzzle, descent, top, &mut quotients, &mut divisions)?;
        let times = |count: u64, cost: u64| Cost::from(count) * Cost::from(cost);

        costs.clear();
        costs.try_reserve_exact(quotients.len())?;
        costs.resize(quotients.len(), [INFINITE; 2]);
        for (cell, &q) in quotients.iter().enumerate().rev() {
            // The least costs of leaving the pair: downward from q, and upward from q + 1.
            let mut downward = if q >= target { times(q - target, down) } else { INFINITE };
            let mut upward = if q < target { times(target - q - 1, up) } else { INFINITE };

            for division in &divisions {
                let onward = division.leads_to[cell] as usize;
                let below = q - quotients[onward] * division.divisor.get();
                let above = division.divisor.get() - below - 1;
                let cost = Cost::from(division.cost);
                downward = downward.min(times(below, down) + cost + costs[onward][0]);
                upward = upward.min(times(above, up) + cost + costs[onward][1]);
            }

            costs[cell][0] = downward.min(Cost::from(up) + upward);
            costs[cell][1] = upward.min(Cost::from(down) + downward);
        }

        observer.note(Work::EnterMany { states: 2 * quotients.len() as u64 });
        observer.note(Work::TryMany { moves: 2 * (divisions.len() * quotients.len()) as u64 });
        let links = divisions.len() * quotients.len() * size_of::<u32>();
        observer
            .note(Work::Hold { bytes: size_of_val(&*quotients) + size_of_val(&*costs) + links });
        Ok(Some(Self { quotients, costs, divisions }))
    }

    /// The cost from the top.
    pub(super) fn into_least_cost(self) -> Cost {
        let least = self.costs[0][0];
        if self.quotients.capacity() <= MAX_SPARE_CELLS {
            SPARE.set(self);
        }
        least
    }

    /// The moves of a cheapest descent.
    pub(super) fn runs(
        &self,
        puzzle: &Puzzle,
        ground: &Ground,
        (top, target): (u64, u64),
    ) -> Result<Runs, Error> {
        let mut finder = ground.walk_finder(puzzle, top, target);
        let mut runs = Runs::new();
        let mut n = top;
        // Walking is best from 0 and from 1. From any other value every jump lands lower.
        while finder.cost(n, target)? != Some(self.cost_from(n)) {
            for jump in ground.jumps_from(n) {
                let total = finder.cost_of(n, &jump)?.map(|it| it + self.cost_from(jump.landing));
                if total == Some(self.cost_from(n)) {
                    finder.jump(n, &jump, &mut runs);
                    n = jump.landing;
                    break;
                }
            }
        }
        finder.walk(n, target, &mut runs);
        Ok(runs)
    }

    fn cost_from(&self, n: u64) -> Cost {
        let cell = self.quotients.partition_point(|&q| q > n);
        self.costs[cell][(n - self.quotients[cell]) as usize]
    }
}

/// The costs of +1 and of −1, if they are the only steps, the divisions are plain, and no jump from
/// `top` down can meet a bound.
fn step_costs(descent: &Descent, top: u64) -> Option<(u64, u64)> {
    let cost_of = |size| Some(descent.steps.iter().find(|step| step.size == size)?.via.cost);
    let largest_divisor = descent.shrinks.iter().map(|shrink| shrink.divisor).max()?;
    let is_plain = descent.shrinks.iter().all(|shrink| shrink.remainder == 0);
    let has_room = *descent.bounds.start() == 0 && descent.bounds.end() - top >= largest_divisor;
    cost_of(1).zip(cost_of(-1)).filter(|_| descent.steps.len() == 2 && is_plain && has_room)
}

/// Each division turns the descending list of quotients into another descending list, so merging
/// those continues it.
fn list_quotients(
    puzzle: &Puzzle,
    descent: &Descent,
    top: u64,
    quotients: &mut Vec<u64>,
    divisions: &mut Vec<Division>,
) -> Result<(), Error> {
    let mut spare = std::mem::take(divisions).into_iter().map(|division| division.leads_to);
    for shrink in &descent.shrinks {
        let mut leads_to = spare.next().unwrap_or_default();
        leads_to.clear();
        divisions.push(Division {
            divisor: StrengthReducedU64::new(shrink.divisor),
            cost: shrink.via.cost,
            leads_to,
            next_quotient: top / shrink.divisor,
        });
    }

    quotients.clear();
    quotients.push(top);
    while let Some(q @ 1..) = divisions.iter().map(|division| division.next_quotient).max() {
        let cell = quotients.len();
        check_states(NAME, puzzle, cell)?;
        if cell + 1 >= quotients.capacity() {
            make_room(quotients, divisions)?;
        }
        quotients.push(q);
        for division in divisions.iter_mut() {
            while division.next_quotient == q {
                division.leads_to.push(cell as u32);
                division.next_quotient = quotients[division.leads_to.len()] / division.divisor;
            }
        }
    }

    // Every division that is left gives 0.
    quotients.push(0);
    for division in divisions.iter_mut() {
        division.leads_to.resize(quotients.len(), quotients.len() as u32 - 1);
    }
    Ok(())
}

/// Doubles the room for cells, or says that memory has run out where a `push` would abort.
fn make_room(quotients: &mut Vec<u64>, divisions: &mut [Division]) -> Result<(), Error> {
    let cells = 2 * quotients.len() + 64;
    quotients.try_reserve_exact(cells - quotients.len())?;
    for division in divisions {
        division.leads_to.try_reserve_exact(cells + 1 - division.leads_to.len())?;
    }
    Ok(())
}
