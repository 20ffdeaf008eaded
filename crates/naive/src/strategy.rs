//! How the algorithm is offered as a [`Strategy`].

use makeone_core::support::{StackMeter, with_stack_for};
use makeone_core::{
    Decline, Error, INFINITE, Info, Observer, Path, Puzzle, PuzzleTask, Route, Router, Silent,
    Solver, Strategy, Task, Work,
};

use crate::calls::depth_if_affordable;
use crate::{Trail, cheapest};

pub(crate) const NAME: &str = "naive";

/// Plain recursion with no cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct Naive;

impl Strategy for Naive {
    fn info(&self) -> Info {
        let idea = "Recurse on every move, and remember nothing.";
        Info::new(NAME, idea, "more than any power of N", "O(N)")
    }

    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_an_end()
    }

    fn build_puzzle(&self, task: &PuzzleTask) -> Result<Box<dyn Router>, Error> {
        let puzzle = task.puzzle().clone();
        // The farthest start is at one end of the range, and is nearly always the dearest.
        depth_if_affordable(&puzzle, task.first())?;
        depth_if_affordable(&puzzle, task.last())?;
        Ok(Box::new(move |start| find(start, &puzzle, &mut Silent)))
    }

    fn observe_puzzle(
        &self,
        task: &PuzzleTask,
        mut observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        let (start, puzzle) = (task.last(), task.puzzle());
        // Reporting enlarges the frames, so the stack is measured on a run of its own.
        let mut stack = StackMeter::default();
        find(start, puzzle, &mut stack)?;
        observer.note(Work::Hold { bytes: stack.bytes() });
        find(start, puzzle, &mut observer)
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        task.build_as_puzzle(self)
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        task.observe_as_puzzle(self, observer)
    }
}

fn find(start: u64, puzzle: &Puzzle, observer: &mut impl Observer) -> Result<Option<Route>, Error> {
    let depth = depth_if_affordable(puzzle, start)?;
    let mut trail = Trail::default();
    if with_stack_for(depth, || cheapest(start, puzzle, &mut trail, observer))? >= INFINITE {
        return Ok(None);
    }
    observer.note(Work::Hold { bytes: trail.capacity() * size_of::<(u64, u64)>() });

    let mut values = Vec::new();
    let mut n = start;
    while n != puzzle.goal() {
        let next = trail[&n];
        observer.note(Work::Follow { n, next });
        values.push(next);
        n = next;
    }
    Ok(Some(puzzle.route_through(start, values)))
}
