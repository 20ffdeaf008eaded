//! Tables with a cell for each value between the goal and the starts.

use std::ops::RangeInclusive;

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

/// A cost for each value, in cells as narrow as the puzzle allows.
#[derive(Debug)]
pub struct CostTable {
    values: RangeInclusive<u64>,
    goal: u64,
    /// The value in cell 0.
    origin: u64,
    cells: Cells,
}

#[derive(Debug)]
enum Cells {
    /// Under classic rules no count up to 10^9 passes 140, and every value has a route.
    Narrow(Vec<u8>),
    Wide(Vec<Cost>),
}

impl CostTable {
    /// A table of zeros for those [values](values_of_a_table).
    pub fn new(puzzle: &Puzzle, values: RangeInclusive<u64>) -> Result<Self, Error> {
        let (low, high) = values.clone().into_inner();
        // In the classic table cell n stands for n, as in every textbook.
        let (origin, cells) = if puzzle.classic().is_some() && high <= 1_000_000_000 {
            (0, Cells::Narrow(try_table(0, high)?))
        } else {
            (low, Cells::Wide(try_table(0, high - low)?))
        };
        Ok(Self { values, goal: puzzle.goal(), origin, cells })
    }

    /// Every value but the goal, nearest first: the order in which to fill the table.
    #[inline]
    pub fn outward_from_the_goal(&self) -> impl Iterator<Item = u64> + use<> {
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
        match &self.cells {
            Cells::Narrow(cells) => cells[n as usize].into(),
            Cells::Wide(cells) => cells[(n - self.origin) as usize],
        }
    }

    /// Writes the cell of `n`, which must be one of its values.
    #[inline]
    pub fn set(&mut self, n: u64, cost: Cost) {
        match &mut self.cells {
            Cells::Narrow(cells) => cells[n as usize] = cost as u8,
            Cells::Wide(cells) => cells[(n - self.origin) as usize] = cost,
        }
    }

    /// The cost from any `start`, or None if it has no route.
    #[inline]
    pub fn answer(&self, start: u64) -> Option<Cost> {
        self.values.contains(&start).then(|| self.get(start)).filter(|&cost| cost < INFINITE)
    }

    /// The memory that the cells take.
    pub fn bytes(&self) -> usize {
        match &self.cells {
            Cells::Narrow(cells) => size_of_val(&**cells),
            Cells::Wide(cells) => size_of_val(&**cells),
        }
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
        Ok(Self { origin: costs.origin, cells: try_table(0, costs.values.end() - costs.origin)? })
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
