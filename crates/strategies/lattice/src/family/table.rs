//! A whole range of starts, where steps lead both ways and the scalings divide.
//!
//! A jump reads only the cost of a quotient. So above a small head the table can be filled in order,
//! though the moves have none. Away from the bounds, the jumps from n depend only on its remainders.

use std::ops::RangeInclusive;

use makeone_core::support::{Cell, Descent, Width};
use makeone_core::{Cost, Error, Puzzle, Route, Router};
use makeone_structures::{CostTable, Costs};

use super::Family;

/// 800 MB in the widest cells.
const MAX_CELLS: u64 = 50_000_000;
/// Each value within so much of a bound gets a search of its own.
const MAX_MARGIN: i128 = 20_000;
/// A search takes about as long as so many cells.
const CELLS_PER_SEARCH: u64 = 100;

/// The values up to the last of `starts` that are far enough from both bounds, if a table pays.
pub(crate) fn regular_values(
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
) -> Option<RangeInclusive<u64>> {
    let descent = Descent::of(puzzle).ok().filter(|it| !it.is_backwards())?;
    let divisor = descent.shrinks.iter().map(|shrink| shrink.divisor).max()?;
    let all_steps: i128 = descent.steps.iter().map(|step| step.size.abs()).sum();
    let (low, high) = puzzle.bounds().into_inner();
    let margin = i128::from(divisor).saturating_mul(i128::from(low) + all_steps + 1);
    let margin = u64::try_from(margin).ok().filter(|_| margin <= MAX_MARGIN)?;

    let (count, last) = (starts.end() - starts.start(), *starts.end());
    let pays = last.max(puzzle.goal()) <= MAX_CELLS.min(count.saturating_mul(CELLS_PER_SEARCH))
        && count > 4 * margin;
    (puzzle.leads_both_ways() && pays).then(|| margin..=last.min(high - margin))
}

pub(crate) struct Table {
    family: Family,
    costs: Box<dyn CostTable>,
}

/// The jumps by one divisor.
struct Pattern {
    divisor: u64,
    /// For each remainder: how far from the quotient each jump lands, and what it costs.
    jumps: Vec<Vec<(i64, Cost)>>,
}

impl Table {
    pub(crate) fn new(
        family: Family,
        regular: &RangeInclusive<u64>,
        last: u64,
    ) -> Result<Self, Error> {
        // A cheapest route meets no value twice, and keeps within the margin above the table.
        let moves = last.max(family.puzzle.goal()) + 2 * MAX_MARGIN as u64;
        let costs = match Width::for_routes_of(&family.puzzle, moves) {
            Width::Bits8 | Width::Bits32 => Self::fill::<u32>(&family, regular, last)?,
            Width::Bits64 => Self::fill::<u64>(&family, regular, last)?,
            Width::Bits128 => Self::fill::<u128>(&family, regular, last)?,
        };
        Ok(Self { family, costs })
    }

    fn fill<C: Cell>(
        family: &Family,
        regular: &RangeInclusive<u64>,
        last: u64,
    ) -> Result<Box<dyn CostTable>, Error> {
        let Family { puzzle, descent, ground } = family;
        let mut finder = ground.walk_finder(puzzle, last, puzzle.goal());
        let mut patterns = Vec::new();
        for shrink in &descent.shrinks {
            let divisor = shrink.divisor;
            let quotient = regular.start() / divisor + 1;
            let mut jumps = vec![Vec::new(); divisor as usize];
            for (n, jumps) in (quotient * divisor..).zip(&mut jumps) {
                for jump in ground.jumps_from(n).filter(|jump| jump.via == shrink.via) {
                    let offset = jump.landing as i64 - quotient as i64;
                    jumps.extend(finder.cost_of(n, &jump)?.map(|cost| (offset, cost)));
                }
            }
            patterns.push(Pattern { divisor, jumps });
        }

        let values = *puzzle.bounds().start()..=last;
        let mut costs = Costs::new(puzzle, &values, C::ZERO)?;
        for n in values {
            if !regular.contains(&n) {
                costs.set(n, family.cost(n)?.map_or(C::INFINITE, C::of));
                continue;
            }
            let mut best = finder.cost(n, puzzle.goal())?.map_or(C::INFINITE, C::of);
            for Pattern { divisor, jumps } in &patterns {
                for &(offset, cost) in &jumps[(n % divisor) as usize] {
                    best = best
                        .min(C::of(cost) + costs.get((n / divisor).wrapping_add_signed(offset)));
                }
            }
            costs.set(n, best);
        }
        Ok(Box::new(costs))
    }
}

impl Router for Table {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        self.family.route(start)
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        Ok(self.costs.answer(start))
    }
}
