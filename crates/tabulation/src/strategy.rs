//! How the algorithm is offered as a [`Strategy`].

use makeone_core::support::Span;
use makeone_core::{
    Cost, Decline, Error, Info, Observer, Path, Puzzle, PuzzleTask, Route, Router, Silent, Solver,
    Strategy, Task, Work,
};

use crate::{Table, fill, follow};

const NAME: &str = "tabulation";
/// Half a gigabyte, at five bytes a value.
const LARGEST_N: u64 = 100_000_000;
/// The same beyond the classic kind, where a value takes twenty bytes.
const FARTHEST: u64 = 25_000_000;

/// Bottom-up tabulation with a predecessor array.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tabulation;

impl Strategy for Tabulation {
    fn info(&self) -> Info {
        let idea = "Fill a table upward from the goal, noting each cell's predecessor.";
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
    table: Table,
}

impl Filled {
    fn new(task: &PuzzleTask, observer: &mut impl Observer) -> Result<Self, Error> {
        let mut table = Table::new(Span::of(task, NAME, FARTHEST)?)?;
        fill(&mut table, task.puzzle(), observer);
        observer.note(Work::Hold { bytes: table.bytes() });
        Ok(Self { puzzle: task.puzzle().clone(), table })
    }

    fn find(&self, start: u64, observer: &mut impl Observer) -> Option<Route> {
        self.table.answer(start)?;
        Some(follow(&self.table, &self.puzzle, start, observer))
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
