//! How the algorithm is offered as a [`Strategy`].

use makeone_core::{
    Decline, Error, Info, Observer, Path, Puzzle, PuzzleTask, Route, Router, Silent, Solver,
    Strategy, Task, Work,
};

use crate::{BestWays, Queue, retrace, search};

pub(crate) const NAME: &str = "dijkstra";

/// Dijkstra's algorithm from N. It takes every puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dijkstra;

impl Strategy for Dijkstra {
    fn info(&self) -> Info {
        let idea = "Search outward from N, cheapest arrival first, until the goal's turn comes.";
        Info::new(NAME, idea, "O(log³ N)", "O(log³ N)")
    }

    fn accepts(&self, _: &Puzzle) -> Result<(), Decline> {
        Ok(())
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
    let mut best = BestWays::new(start);
    let mut queue = Queue::new(puzzle);
    let arrived = search(start, puzzle, &mut best, &mut queue, observer)?;
    observer.note(Work::Hold { bytes: best.bytes() + queue.bytes() });
    Ok(arrived.then(|| retrace(start, puzzle, &best, observer)))
}
