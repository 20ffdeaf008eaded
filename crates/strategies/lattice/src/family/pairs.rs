//! A step of −1, with or without +1: a dense table, with no hashing and no queue.
//!
//! A jump from `q` or from `q + 1` lands on `q div d` or on the value above that. So only the
//! quotients of the top and their upper neighbours occur, and one cell holds such a pair. Without
//! +1, the upper neighbours are never reached.

use std::cell::Cell;

use makeone_core::support::Descent;
use makeone_core::{Cost, Error, INFINITE, Observer, Puzzle, Silent, Work};
use makeone_structures::check_states;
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

/// With more, the quotients of a 64-bit value may pass the limit on states. The search skips the dear ones.
const MAX_DIVISORS_WITHOUT_A_STEP_UP: usize = 8;

/// One division, and for each cell the cell that it leads to.
struct Division {
    divisor: StrengthReducedU64,
    cost: u64,
    leads_to: Vec<u32>,
    /// Its quotient of the first cell that `leads_to` lacks.
    next_quotient: u64,
}

impl Pairs {
    /// The table from `top` down, in the memory of this one. None if the puzzle is not of this case.
    pub(super) fn fill(
        self,
        puzzle: &Puzzle,
        descent: &Descent,
        (top, target): (u64, u64),
        observer: &mut impl Observer,
    ) -> Result<Option<Self>, Error> {
        let Some((up, down)) = step_costs(descent, top, target) else { return Ok(None) };
        let Self { mut quotients, mut costs, mut divisions } = self;
        list_quotients(puzzle, descent, top, &mut quotients, &mut divisions)?;
        let times = |count: u64, cost: u64| Cost::from(count) * Cost::from(cost);

        costs.clear();
        costs.try_reserve_exact(quotients.len())?;
        costs.resize(quotients.len(), [INFINITE; 2]);
        for (cell, &q) in quotients.iter().enumerate().rev() {
            // The least costs of leaving the pair: downward from q, and upward from q + 1.
            let mut downward = if q >= target { times(q - target, down) } else { INFINITE };
            let mut upward =
                up.filter(|_| q < target).map_or(INFINITE, |up| times(target - q - 1, up));

            for division in &divisions {
                let onward = division.leads_to[cell] as usize;
                let below = q - quotients[onward] * division.divisor.get();
                let above = division.divisor.get() - below - 1;
                let cost = Cost::from(division.cost);
                downward = downward.min(times(below, down) + cost + costs[onward][0]);
                if let Some(up) = up {
                    upward = upward.min(times(above, up) + cost + costs[onward][1]);
                }
            }

            costs[cell][0] = up.map_or(downward, |up| downward.min(Cost::from(up) + upward));
            costs[cell][1] = upward.min(Cost::from(down) + downward);
        }

        let states = if up.is_some() { 2 * quotients.len() } else { quotients.len() };
        observer.note(Work::EnterMany { states: states as u64 });
        observer.note(Work::TryMany { moves: (divisions.len() * states) as u64 });
        let quotient_and_links = size_of::<u64>() + divisions.len() * size_of::<u32>();
        let bytes = quotients.capacity() * quotient_and_links + size_of_val(&*costs);
        observer.note(Work::Hold { bytes });
        Ok(Some(Self { quotients, costs, divisions }))
    }

    /// The cost alone, or None if the puzzle is not of this case.
    pub(super) fn least_cost(
        puzzle: &Puzzle,
        descent: &Descent,
        ends: (u64, u64),
    ) -> Result<Option<Cost>, Error> {
        let Some(pairs) = SPARE.take().fill(puzzle, descent, ends, &mut Silent)? else {
            return Ok(None);
        };
        let least = pairs.costs[0][0];
        if pairs.quotients.capacity() <= MAX_SPARE_CELLS {
            SPARE.set(pairs);
        }
        Ok(Some(least))
    }

    /// The moves of a cheapest descent.
    pub(super) fn runs(
        &self,
        puzzle: &Puzzle,
        ground: &Ground,
        (top, target): (u64, u64),
        observer: &mut impl Observer,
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
        finder.report(observer);
        Ok(runs)
    }

    fn cost_from(&self, n: u64) -> Cost {
        let cell = self.quotients.partition_point(|&q| q > n);
        self.costs[cell][(n - self.quotients[cell]) as usize]
    }
}

/// The costs of +1, if there is one, and of −1. None unless they are the only steps, the divisions are
/// plain, and the table has a route from `top` to `target` that meets no bound.
fn step_costs(descent: &Descent, top: u64, target: u64) -> Option<(Option<u64>, u64)> {
    let cost_of = |size| Some(descent.steps.iter().find(|step| step.size == size)?.via.cost);
    let (up, down) = (cost_of(1), cost_of(-1)?);
    let largest_divisor = descent.shrinks.iter().map(|shrink| shrink.divisor).max()?;
    let is_plain = descent.steps.iter().all(|step| step.size.abs() == 1)
        && descent.shrinks.iter().all(|shrink| shrink.remainder == 0);
    let suits = match up {
        Some(_) => *descent.bounds.start() == 0 && descent.bounds.end() - top >= largest_divisor,
        None => top >= target && descent.shrinks.len() <= MAX_DIVISORS_WITHOUT_A_STEP_UP,
    };
    (is_plain && suits).then_some((up, down))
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
