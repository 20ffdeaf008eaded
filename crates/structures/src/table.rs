//! Tables with a cell for each value between the goal and the starts.

use std::ops::RangeInclusive;

use makeone_core::support::Cell;
use makeone_core::{Cost, Error, INFINITE, Limit, Puzzle, try_table};

/// A table tries a move far sooner than a search finds a state. So it may try ten billion.
const MOVES_PER_STATE_OF_A_TABLE: u128 = 2000;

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
    let feasible = puzzle.feasible_range();
    let low = (*starts.start()).clamp(*feasible.start(), puzzle.goal());
    let high = (*starts.end()).clamp(puzzle.goal(), *feasible.end());
    let distance = high - low;
    if puzzle.classic().is_none() && distance > farthest {
        return Err(Limit::TooFar { strategy: strategy.into(), limit: farthest, distance }.into());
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
    let limit = puzzle.max_states() as u128 * MOVES_PER_STATE_OF_A_TABLE * at_once;
    let (low, high) = (*values.start(), *values.end());
    let farthest = if low < puzzle.goal() { low } else { high };
    let moves = u128::from(high - low) * u128::from(puzzle.max_moves_from(farthest));
    if moves > limit {
        return Err(Limit::TooMuchWork { strategy: strategy.into(), moves, limit }.into());
    }
    Ok(())
}

/// A cost for each value of a range, in cells of one type.
#[derive(Debug)]
pub struct Costs<C> {
    goal: u64,
    /// The value in cell 0.
    origin: u64,
    cells: Vec<C>,
    /// The value that was written last, and its cost.
    latest: (u64, C),
}

impl<C: Cell> Costs<C> {
    /// A table of those [`values`](values_of_a_table), with `cost` in every cell. Make it in the function
    /// that fills it, where the compiler can keep its latest cell in a register.
    #[inline]
    pub fn new(puzzle: &Puzzle, values: &RangeInclusive<u64>, cost: C) -> Result<Self, Error> {
        let origin = *values.start();
        let cells = try_table(cost, values.end() - origin)?;
        Ok(Self { goal: puzzle.goal(), origin, cells, latest: (origin, cost) })
    }

    /// Every value but the goal, nearest first: the topological order, in which to fill the table.
    #[inline]
    pub fn outward_from_the_goal(&self) -> impl Iterator<Item = u64> + use<C> {
        let highest = self.origin + (self.cells.len() as u64 - 1);
        let (direction, last) =
            if self.origin < self.goal { (-1, self.origin) } else { (1, highest) };
        let mut n = self.goal;
        std::iter::from_fn(move || {
            (n != last).then(|| {
                n = n.wrapping_add_signed(direction);
                n
            })
        })
    }

    /// The cost in the cell of `n`, which must be one of its values.
    #[inline]
    pub fn get(&self, n: u64) -> C {
        // A byte that has just been written is slow to read back, and −1 always wants that one.
        if size_of::<C>() == 1 && n == self.latest.0 {
            return self.latest.1;
        }
        self.cells[(n - self.origin) as usize]
    }

    /// Writes the cell of `n`, which must be one of its values.
    #[inline]
    pub fn set(&mut self, n: u64, cost: C) {
        self.cells[(n - self.origin) as usize] = cost;
        if size_of::<C>() == 1 {
            self.latest = (n, cost);
        }
    }
}

/// A filled table of [`Costs`], whatever the type of its cells.
pub trait CostTable: Send + Sync {
    /// The cost from any `start`, or None if it has no route.
    fn answer(&self, start: u64) -> Option<Cost>;
    /// The memory that the cells take.
    fn bytes(&self) -> usize;
}

impl<C: Cell> CostTable for Costs<C> {
    #[inline]
    fn answer(&self, start: u64) -> Option<Cost> {
        let cell = usize::try_from(start.checked_sub(self.origin)?).ok()?;
        Some(self.cells.get(cell)?.cost()).filter(|&cost| cost < INFINITE)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.cells)
    }
}
