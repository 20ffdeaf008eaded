//! How the algorithm is offered as a [`Strategy`].

use makeone_core::support::{Span, StackMeter, with_stack_for};
use makeone_core::{
    Cost, Decline, Error, Info, Observer, Path, Puzzle, PuzzleTask, Route, Router, Silent, Solver,
    Strategy, Task, Work,
};

use crate::{Cache, cheapest, follow};

const NAME: &str = "memoized";
/// The recursion reserves about a gigabyte of address space here.
const FARTHEST: u64 = 2_000_000;

/// Top-down recursion with a cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memoized;

impl Strategy for Memoized {
    fn info(&self) -> Info {
        let idea = "Recurse on every move, and cache each answer.";
        Info::new(NAME, idea, "O(N)", "O(N)").up_to(FARTHEST)
    }

    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_an_end()
    }

    fn build_puzzle(&self, task: &PuzzleTask) -> Result<Box<dyn Router>, Error> {
        Ok(Box::new(Memo::new(task, &mut Silent)?))
    }

    fn observe_puzzle(
        &self,
        task: &PuzzleTask,
        mut observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        // Reporting enlarges the frames, so the stack is measured on a run of its own.
        let mut stack = StackMeter::default();
        Memo::new(task, &mut stack)?;
        let memo = Memo::new(task, &mut observer)?;
        observer.note(Work::Hold { bytes: memo.cache.bytes() });
        observer.note(Work::Hold { bytes: stack.bytes() });
        Ok(memo.find(task.last(), &mut observer))
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        task.build_as_puzzle(self)
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        task.observe_as_puzzle(self, observer)
    }
}

struct Memo {
    puzzle: Puzzle,
    cache: Cache,
}

impl Memo {
    /// Asks about every start of the task, the largest first.
    fn new(task: &PuzzleTask, observer: &mut impl Observer) -> Result<Self, Error> {
        let span = Span::of(task, NAME, FARTHEST)?;
        let mut cache = Cache::new(span)?;
        with_stack_for(span.distance(), || {
            for start in span.among(task.first()..=task.last()).rev() {
                cheapest(start, task.puzzle(), &mut cache, observer);
            }
        })?;
        Ok(Self { puzzle: task.puzzle().clone(), cache })
    }

    fn find(&self, start: u64, observer: &mut impl Observer) -> Option<Route> {
        self.cache.answer(start)?;
        Some(follow(start, &self.puzzle, &self.cache, observer))
    }
}

impl Router for Memo {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        Ok(self.find(start, &mut Silent))
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        Ok(self.cache.answer(start))
    }
}
