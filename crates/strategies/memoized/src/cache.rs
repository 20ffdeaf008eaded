//! The two places to keep the answers: an array, or a hash map.
//!
//! A map is several times slower for each value. But it has no cell for a value that is never met, so
//! it wins where those are most: from 10^18, ÷2 and ÷3 meet only a few hundred.

use std::ops::RangeInclusive;

use hashbrown::HashMap;
use makeone_core::support::{Cell, MAX_STATES};
use makeone_core::{Cost, Error, INFINITE, Limit, Puzzle, try_table};
use makeone_structures::{CostTable, MOVES_PER_STATE};
use rustc_hash::FxBuildHasher;

pub(crate) const MAP_NAME: &str = "memoized:map";
/// As deep as the array's recursion can be.
const MAX_DEPTH: u64 = crate::MAX_DISTANCE;

pub(crate) trait Cache: CostTable {
    type Cell: Cell;

    /// The answer for `n`, if it has been stored.
    fn get(&mut self, n: u64) -> Option<Self::Cell>;
    /// Work on one more value begins, unless that is past a limit.
    fn begin(&mut self) -> Result<(), Error>;
    /// The work on `n` ends.
    fn store(&mut self, n: u64, cost: Self::Cell) -> Result<(), Error>;
}

/// A cell for every value between the goal and the starts. Its limits are checked in advance.
pub(crate) struct ArrayCache<C> {
    /// The value in cell 0.
    origin: u64,
    cells: Vec<C>,
}

impl<C: Cell> ArrayCache<C> {
    pub(crate) fn new(values: &RangeInclusive<u64>) -> Result<Self, Error> {
        let origin = *values.start();
        Ok(Self { origin, cells: try_table(C::UNKNOWN, values.end() - origin)? })
    }
}

impl<C: Cell> Cache for ArrayCache<C> {
    type Cell = C;

    fn get(&mut self, n: u64) -> Option<C> {
        Some(self.cells[(n - self.origin) as usize]).filter(|&cost| cost != C::UNKNOWN)
    }

    fn begin(&mut self) -> Result<(), Error> {
        Ok(())
    }

    fn store(&mut self, n: u64, cost: C) -> Result<(), Error> {
        self.cells[(n - self.origin) as usize] = cost;
        Ok(())
    }
}

impl<C: Cell> CostTable for ArrayCache<C> {
    fn answer(&self, start: u64) -> Option<Cost> {
        let cell = usize::try_from(start.checked_sub(self.origin)?).ok()?;
        Some(self.cells.get(cell)?.cost()).filter(|&cost| cost < INFINITE)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.cells)
    }
}

/// An entry for each value that is met. How many that will be shows only on the way.
pub(crate) struct MapCache<C> {
    costs: HashMap<u64, C, FxBuildHasher>,
    depth: u64,
    moves_tried: usize,
    max_states: usize,
}

impl<C> MapCache<C> {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let max_states = puzzle.max_states().min(MAX_STATES);
        Self { costs: HashMap::default(), depth: 0, moves_tried: 0, max_states }
    }

    #[cold]
    #[inline(never)]
    fn refusal(&self) -> Error {
        let strategy = MAP_NAME.to_owned();
        if self.depth > MAX_DEPTH {
            Limit::TooDeep { strategy, limit: MAX_DEPTH }.into()
        } else {
            Error::GaveUp { strategy, states: self.costs.len() as u64 + self.depth }
        }
    }
}

impl<C: Cell> Cache for MapCache<C> {
    type Cell = C;

    fn get(&mut self, n: u64) -> Option<C> {
        self.moves_tried += 1;
        self.costs.get(&n).copied()
    }

    fn begin(&mut self) -> Result<(), Error> {
        let states =
            (self.costs.len() + self.depth as usize).max(self.moves_tried / MOVES_PER_STATE);
        if self.depth > MAX_DEPTH || states > self.max_states {
            return Err(self.refusal());
        }
        self.depth += 1;
        Ok(())
    }

    fn store(&mut self, n: u64, cost: C) -> Result<(), Error> {
        self.costs.try_reserve(1).map_err(|_| Limit::OutOfMemory)?;
        self.costs.insert(n, cost);
        self.depth -= 1;
        Ok(())
    }
}

impl<C: Cell> CostTable for MapCache<C> {
    fn answer(&self, start: u64) -> Option<Cost> {
        Some(self.costs.get(&start)?.cost()).filter(|&cost| cost < INFINITE)
    }

    /// While it last grew, it also held a map of half the size.
    fn bytes(&self) -> usize {
        self.costs.allocation_size() * 3 / 2
    }
}
