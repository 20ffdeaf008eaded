//! How the algorithm is offered as a [`Strategy`].

use makeone_core::support::{CostTable, Span};
use makeone_core::{
    Cost, Decline, Error, Info, Observer, Path, Puzzle, PuzzleTask, Route, Router, Silent, Solver,
    Strategy, Task, Work,
};

use crate::{fill, walk_back};

const NAME: &str = "backtrack";
/// One gigabyte, at one byte a value.
const LARGEST_N: u64 = 1_000_000_000;
/// Beyond the classic kind a value takes sixteen bytes, so this is 800 MB.
const FARTHEST: u64 = 50_000_000;

/// A table of costs alone, from which the route is rebuilt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backtrack;

impl Strategy for Backtrack {
    fn info(&self) -> Info {
        let idea = "Fill a table of counts alone, then find the path in it.";
        Info::new(NAME, idea, "O(N)", "O(N)").up_to(LARGEST_N)
    }

    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_an_order()
    }

    fn build_puzzle(&self, task: &PuzzleTask) -> Result<Box<dyn Router>, Error> {
        Ok(Box::new(Filled::new(task, &mut Silent)?))
    }

    fn observe_puzzle(
        &self,
        task: &PuzzleTask,
        mut observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        Ok(Filled::new(task, &mut observer)?.find(task.last(), &mut observer))
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        task.build_as_puzzle(self)
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        task.observe_as_puzzle(self, observer)
    }
}

struct Filled {
    puzzle: Puzzle,
    table: CostTable,
}

impl Filled {
    fn new(task: &PuzzleTask, observer: &mut impl Observer) -> Result<Self, Error> {
        let mut table = CostTable::new(Span::of(task, NAME, FARTHEST)?)?;
        fill(&mut table, task.puzzle(), observer);
        observer.note(Work::Hold { bytes: table.bytes() });
        Ok(Self { puzzle: task.puzzle().clone(), table })
    }

    fn find(&self, start: u64, observer: &mut impl Observer) -> Option<Route> {
        self.table.answer(start)?;
        Some(walk_back(&self.table, &self.puzzle, start, observer))
    }
}

impl Router for Filled {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        Ok(self.find(start, &mut Silent))
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        Ok(self.table.answer(start))
    }
}
