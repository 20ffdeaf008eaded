//! A table with a cell for each value between the goal and the starts.

use std::ops::RangeInclusive;

use super::memory::try_table;
use crate::{Cost, Error, INFINITE, Puzzle, PuzzleTask};

/// The values that a table needs when all moves lead one way: from the goal to the farthest start.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    goal: u64,
    low: u64,
    high: u64,
    /// The value in cell 0.
    origin: u64,
    is_classic: bool,
}

impl Span {
    /// The span of `task`. An [`Algorithm`](crate::Algorithm) has no task, and calls [`new`](Self::new).
    pub fn of(task: &PuzzleTask, strategy: &str, farthest: u64) -> Result<Self, Error> {
        Self::new(strategy, task.puzzle(), &(task.first()..=task.last()), farthest)
    }

    /// The span of `starts`. Beyond the classic kind, whose limit is in the strategy's `Info`, it
    /// refuses a start that is more than `farthest` from the goal.
    pub fn new(
        strategy: &str,
        puzzle: &Puzzle,
        starts: &RangeInclusive<u64>,
        farthest: u64,
    ) -> Result<Self, Error> {
        let goal = puzzle.goal();
        let hopeful = puzzle.hopeful_values();
        let low = (*starts.start()).clamp(*hopeful.start(), goal);
        let high = (*starts.end()).clamp(goal, *hopeful.end());
        let is_classic = puzzle.rules().is_some();
        if !is_classic && high - low > farthest {
            let strategy = strategy.to_owned();
            return Err(Error::TooFar { strategy, limit: farthest, distance: high - low });
        }
        // In the classic table cell n stands for n, as in every textbook.
        let origin = if is_classic { 0 } else { low };
        Ok(Self { goal, low, high, origin, is_classic })
    }

    /// Whether the span has `n`. A start outside it has passed the goal, and has no route.
    #[inline]
    pub fn contains(&self, n: u64) -> bool {
        (self.low..=self.high).contains(&n)
    }

    /// Those of `starts` that the span has.
    pub fn among(&self, starts: RangeInclusive<u64>) -> RangeInclusive<u64> {
        self.low.max(*starts.start())..=self.high.min(*starts.end())
    }

    /// How far its farthest value is from the goal.
    pub fn distance(&self) -> u64 {
        self.high - self.low
    }

    /// Every value but the goal, nearest first: the order in which to fill a table.
    #[inline]
    pub fn outward(self) -> impl Iterator<Item = u64> {
        let direction = if self.low < self.goal { -1 } else { 1 };
        let mut n = self.goal;
        (0..self.distance()).map(move |_| {
            n = n.wrapping_add_signed(direction);
            n
        })
    }

    /// A table that has `value` in the cell of each value.
    pub fn table_of<T: Clone>(&self, value: T) -> Result<Vec<T>, Error> {
        try_table(value, self.high - self.origin)
    }

    /// The cell of `n`.
    #[inline]
    pub fn cell_of(&self, n: u64) -> usize {
        (n - self.origin) as usize
    }

    /// The value of `cell`.
    #[inline]
    pub fn value_of(&self, cell: usize) -> u64 {
        self.origin + cell as u64
    }
}

/// A cost for each value of a [`Span`], in cells as narrow as the puzzle allows.
#[derive(Debug)]
pub struct CostTable {
    span: Span,
    cells: Cells,
}

#[derive(Debug)]
enum Cells {
    /// Under classic rules no count up to 10^9 passes 140, and every value has a route.
    Narrow(Vec<u8>),
    Wide(Vec<Cost>),
}

impl CostTable {
    /// A table of zeros.
    pub fn new(span: Span) -> Result<Self, Error> {
        let cells = if span.is_classic && span.high <= 1_000_000_000 {
            Cells::Narrow(span.table_of(0)?)
        } else {
            Cells::Wide(span.table_of(0)?)
        };
        Ok(Self { span, cells })
    }

    /// Whether its cells are single bytes.
    #[inline]
    pub fn is_narrow(&self) -> bool {
        matches!(self.cells, Cells::Narrow(_))
    }

    /// The values that it has cells for.
    #[inline]
    pub fn span(&self) -> Span {
        self.span
    }

    /// The cost in the cell of `n`, which must be in the span.
    #[inline]
    pub fn get(&self, n: u64) -> Cost {
        match &self.cells {
            Cells::Narrow(cells) => cells[self.span.cell_of(n)].into(),
            Cells::Wide(cells) => cells[self.span.cell_of(n)],
        }
    }

    /// Writes the cell of `n`, which must be in the span.
    #[inline]
    pub fn set(&mut self, n: u64, cost: Cost) {
        match &mut self.cells {
            Cells::Narrow(cells) => cells[self.span.cell_of(n)] = cost as u8,
            Cells::Wide(cells) => cells[self.span.cell_of(n)] = cost,
        }
    }

    /// The cost from any `start`, or None if it has no route.
    #[inline]
    pub fn answer(&self, start: u64) -> Option<Cost> {
        self.span.contains(start).then(|| self.get(start)).filter(|&cost| cost < INFINITE)
    }

    /// The memory that the cells take.
    pub fn bytes(&self) -> usize {
        match &self.cells {
            Cells::Narrow(cells) => size_of_val(&**cells),
            Cells::Wide(cells) => size_of_val(&**cells),
        }
    }
}
