//! How the lattice is offered as a [`Strategy`].

use makeone_core::support::{Descent, StackMeter};
use makeone_core::{
    Decline, Error, Info, Observer, Path, Puzzle, PuzzleTask, Route, Router, Silent, Solver,
    Strategy, Task, Work,
};

use crate::family::Family;
use crate::grid::Grid;
use crate::{Jumps, NAME};

/// The jump recurrence over the quotients of N.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lattice;

impl Lattice {
    fn family(self, puzzle: &Puzzle) -> Result<Family, Error> {
        Family::new(puzzle).map_err(|reason| self.info().declines(&reason))
    }
}

impl Strategy for Lattice {
    fn info(&self) -> Info {
        let idea = "Jump to the next multiple and divide, so that only quotients of N occur.";
        Info::new(NAME, idea, "O(log² N)", "O(log² N)")
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(Jumps { rules: task.rules().clone() }))
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        if let [p, q] = task.rules().divisors() {
            let mut grid = Grid::new(p.get(), q.get(), task.rules().goal());
            grid.fill(task.last(), &mut Silent);
            grid.report(task.last(), observer);
        }
        let jumps = Jumps { rules: task.rules().clone() };
        let mut stack = StackMeter::default();
        jumps.find(task.last(), &mut stack)?;
        observer.note(Work::Hold { bytes: stack.bytes() });
        jumps.find(task.last(), observer)
    }

    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        Descent::of(puzzle).map(drop)
    }

    fn build_puzzle(&self, task: &PuzzleTask) -> Result<Box<dyn Router>, Error> {
        match task.puzzle().rules() {
            Some(_) => task.build_as_classic(self),
            None => Ok(Box::new(self.family(task.puzzle())?)),
        }
    }

    fn observe_puzzle(
        &self,
        task: &PuzzleTask,
        mut observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        match task.puzzle().rules() {
            Some(_) => task.observe_as_classic(self, observer),
            None => self.family(task.puzzle())?.find(task.last(), &mut observer),
        }
    }
}
