//! How a policy is offered as a [`Strategy`].

use makeone_core::support::Descent;
use makeone_core::{
    Decline, Error, Info, Observer, Path, Puzzle, PuzzleTask, Route, Router, Silent, Solver,
    Strategy, Task,
};

use crate::policy::Walker;
use crate::{Policy, descend};

/// A [`Policy`] as a strategy. It says that it is not exact.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy {
    policy: Policy,
}

impl Greedy {
    /// The strategy that follows `policy`.
    pub const fn new(policy: Policy) -> Self {
        Self { policy }
    }

    fn descent(self, puzzle: &Puzzle) -> Result<Descent, Error> {
        Descent::of(puzzle).map_err(|reason| self.info().declines(&reason))
    }
}

impl Strategy for Greedy {
    fn info(&self) -> Info {
        let name = match self.policy {
            Policy::DIVIDE_FIRST => "greedy".to_owned(),
            policy => format!("greedy:{policy}"),
        };
        Info::new(name, self.policy.idea(), "O(log N)", "O(1)").inexact()
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(Walker { policy: self.policy, rules: task.rules().clone() }))
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        Ok(Walker { policy: self.policy, rules: task.rules().clone() }.walk(task.last(), observer))
    }

    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        match puzzle.rules() {
            Some(_) => Ok(()),
            None if self.policy == Policy::DIVIDE_FIRST => Descent::of(puzzle).map(drop),
            None => Err(Decline::NotClassic),
        }
    }

    fn build_puzzle(&self, task: &PuzzleTask) -> Result<Box<dyn Router>, Error> {
        if task.puzzle().rules().is_some() {
            return task.build_as_classic(self);
        }
        let descent = self.descent(task.puzzle())?;
        Ok(Box::new(move |start| descend(&descent, start, &mut Silent).map(Some)))
    }

    fn observe_puzzle(
        &self,
        task: &PuzzleTask,
        mut observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        if task.puzzle().rules().is_some() {
            return task.observe_as_classic(self, observer);
        }
        descend(&self.descent(task.puzzle())?, task.last(), &mut observer).map(Some)
    }
}
