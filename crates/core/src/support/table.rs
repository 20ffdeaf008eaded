//! Tables with a cell for each value between the goal and the starts.

use std::ops::RangeInclusive;

use super::cell::Cell;
use super::memory::try_table;
use crate::{Cost, Error, INFINITE, Puzzle};

/// The values that a table needs when all moves lead one way: from the goal to the farthest start.
/// A start outside them has passed the goal, and has no route.
///
/// Beyond the classic kind, whose limit is in the strategy's `Info`, it refuses a start that is more
/// than `farthest` from the goal, and a table that would take minutes.
pub fn values_of_a_table(
    strategy: &str,
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
    farthest: u64,
) -> Result<RangeInclusive<u64>, Error> {
    let hopeful = puzzle.hopeful_values();
    let low = (*starts.start()).clamp(*hopeful.start(), puzzle.goal());
    let high = (*starts.end()).clamp(puzzle.goal(), *hopeful.end());
    if puzzle.classic().is_none() && high - low > farthest {
        let strategy = strategy.to_owned();
        return Err(Error::TooFar { strategy, limit: farthest, distance: high - low });
    }
    check_table_work(strategy, puzzle, &(low..=high), 1)?;
    Ok(low..=high)
}

/// Refuses a table of those `values` that would take minutes, where so many moves are tried
/// `at_once`.
pub fn check_table_work(
    strategy: &str,
    puzzle: &Puzzle,
    values: &RangeInclusive<u64>,
    at_once: u128,
) -> Result<(), Error> {
    let Some(limit) = puzzle.most_moves_for_a_table() else { return Ok(()) };
    let (low, high) = (*values.start(), *values.end());
    let farthest = if low < puzzle.goal() { low } else { high };
    let moves = u128::from(high - low) * u128::from(puzzle.most_moves_from(farthest));
    if moves > limit * at_once {
        return Err(Error::TooMuchWork {
            strategy: strategy.to_owned(),
            moves,
            limit: limit * at_once,
        });
    }
    Ok(())
}

/// A cost for each value, in cells of one type.
#[derive(Debug)]
pub struct Costs<C> {
    values: RangeInclusive<u64>,
    goal: u64,
    /// The value in cell 0.
    origin: u64,
    cells: Vec<C>,
}

impl<C: Cell> Costs<C> {
    fn new(puzzle: &Puzzle, values: RangeInclusive<u64>) -> Result<Self, Error> {
        let origin = *values.start();
        let cells = try_table(C::default(), values.end() - origin)?;
        Ok(Self { values, goal: puzzle.goal(), origin, cells })
    }

    /// Every value but the goal, nearest first: the order in which to fill the table.
    #[inline]
    pub fn outward_from_the_goal(&self) -> impl Iterator<Item = u64> + use<C> {
        let direction = if *self.values.start() < self.goal { -1 } else { 1 };
        let mut n = self.goal;
        (0..self.values.end() - self.values.start()).map(move |_| {
            n = n.wrapping_add_signed(direction);
            n
        })
    }

    /// The cost in the cell of `n`, which must be one of its values.
    #[inline]
    pub fn get(&self, n: u64) -> Cost {
        self.cells[(n - self.origin) as usize].cost()
    }

    /// Writes the cell of `n`, which must be one of its values. `cost` is at most [`INFINITE`].
    #[inline]
    pub fn set(&mut self, n: u64, cost: Cost) {
        self.cells[(n - self.origin) as usize] = C::of(cost);
    }
}

/// [`Costs`] in cells as narrow as the puzzle allows. [`with_cells`](crate::with_cells) fills them.
#[derive(Debug)]
#[expect(missing_docs, reason = "the cells' types say it all")]
pub enum CostTable {
    Narrow(Costs<u8>),
    Middling(Costs<u32>),
    Wide(Costs<Cost>),
}

/// Runs some code on the [`Costs`] inside a [`CostTable`]. It is compiled once for each type of cell,
/// so that its loop never asks which that is.
#[macro_export]
macro_rules! with_cells {
    ($table:expr, $costs:ident => $code:expr) => {
        match $table {
            $crate::support::CostTable::Narrow($costs) => $code,
            $crate::support::CostTable::Middling($costs) => $code,
            $crate::support::CostTable::Wide($costs) => $code,
        }
    };
}

impl CostTable {
    /// A table of zeros for those [values](values_of_a_table).
    pub fn new(puzzle: &Puzzle, values: RangeInclusive<u64>) -> Result<Self, Error> {
        // No route has more moves than the table has cells.
        let is_small = values.end() - values.start() <= 1_000_000_000;
        Ok(if is_small && puzzle.classic().is_some() {
            Self::Narrow(Costs::new(puzzle, values)?)
        } else if is_small && puzzle.counts_steps() {
            Self::Middling(Costs::new(puzzle, values)?)
        } else {
            Self::Wide(Costs::new(puzzle, values)?)
        })
    }

    /// The cost in the cell of `n`, which must be one of its values.
    #[inline]
    pub fn get(&self, n: u64) -> Cost {
        with_cells!(self, costs => costs.get(n))
    }

    /// The cost from any `start`, or None if it has no route.
    #[inline]
    pub fn answer(&self, start: u64) -> Option<Cost> {
        self.values().contains(&start).then(|| self.get(start)).filter(|&cost| cost < INFINITE)
    }

    /// The memory that the cells take.
    pub fn bytes(&self) -> usize {
        with_cells!(self, costs => size_of_val(&*costs.cells))
    }

    #[inline]
    fn values(&self) -> &RangeInclusive<u64> {
        with_cells!(self, costs => &costs.values)
    }
}

/// For each value of a [`CostTable`], another of its values, in four bytes.
#[derive(Debug)]
pub struct Predecessors {
    origin: u64,
    cells: Vec<u32>,
}

impl Predecessors {
    /// A cell for each of those of `costs`.
    pub fn beside(costs: &CostTable) -> Result<Self, Error> {
        let (&origin, last) = (costs.values().start(), costs.values().end());
        Ok(Self { origin, cells: try_table(0, last - origin)? })
    }

    /// The predecessor of `n`.
    #[inline]
    pub fn get(&self, n: u64) -> u64 {
        self.origin + u64::from(self.cells[(n - self.origin) as usize])
    }

    /// Notes the `predecessor` of `n`.
    #[inline]
    pub fn set(&mut self, n: u64, predecessor: u64) {
        self.cells[(n - self.origin) as usize] = (predecessor - self.origin) as u32;
    }

    /// The memory that the cells take.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.cells)
    }
}
