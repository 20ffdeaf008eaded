//! How the algorithm is offered as a [`Strategy`].

use makeone_core::{
    Decline, Error, Info, Observer, Path, Puzzle, PuzzleTask, Route, Router, Silent, Solver,
    Strategy, Task, Work,
};

use crate::{Seen, retrace, search};

pub(crate) const NAME: &str = "bfs";

/// Breadth-first search from N.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bfs;

impl Strategy for Bfs {
    fn info(&self) -> Info {
        let idea = "Search outward from N, level by level, until the goal turns up.";
        Info::new(NAME, idea, "O(log³ N)", "O(log³ N)")
    }

    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_one_cost()
    }

    fn build_puzzle(&self, task: &PuzzleTask) -> Result<Box<dyn Router>, Error> {
        let puzzle = task.puzzle().clone();
        Ok(Box::new(move |start| find(start, &puzzle, &mut Silent)))
    }

    fn observe_puzzle(
        &self,
        task: &PuzzleTask,
        mut observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        find(task.last(), task.puzzle(), &mut observer)
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        task.build_as_puzzle(self)
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        task.observe_as_puzzle(self, observer)
    }
}

fn find(start: u64, puzzle: &Puzzle, observer: &mut impl Observer) -> Result<Option<Route>, Error> {
    let mut seen = Seen::new(start);
    let arrived = search(start, puzzle, &mut seen, observer)?;
    observer.note(Work::Hold { bytes: seen.bytes() });
    Ok(arrived.then(|| retrace(start, puzzle, &seen, observer)))
}
