//! The way between the two models, so that a strategy is written for only one of them.

use super::path::Path;
use super::task::{Solver, Task};
use crate::{Cost, Decline, Error, Info, Observer, Puzzle, PuzzleTask, Route, Router, Strategy};

/// A strategy that wraps another may cross a few times. More than this is a loop.
const MOST_CROSSINGS: u8 = 16;

/// Counts one more crossing. A strategy that answers in neither model would cross for ever.
fn cross(crossings: u8, info: &Info) -> Result<u8, Error> {
    if crossings == MOST_CROSSINGS {
        return Err(Error::Unimplemented { strategy: info.name().to_owned() });
    }
    Ok(crossings + 1)
}

impl Task {
    /// [`Strategy::build`] for a strategy that is written for puzzles. It must override
    /// [`Strategy::build_puzzle`], whose default calls `build`. An
    /// [`Algorithm`](crate::Algorithm) needs none of this.
    pub fn build_as_puzzle(&self, strategy: &impl Strategy) -> Result<Box<dyn Solver>, Error> {
        let router = strategy.build_puzzle(&self.as_puzzle(strategy)?)?;
        Ok(Box::new(RouterAsSolver(router)))
    }

    /// [`Strategy::observe`] for such a strategy.
    pub fn observe_as_puzzle(
        &self,
        strategy: &impl Strategy,
        observer: &mut dyn Observer,
    ) -> Result<Path, Error> {
        let route = strategy.observe_puzzle(&self.as_puzzle(strategy)?, observer)?;
        Ok(route.ok_or(Error::NoPath { n: self.last() })?.to_path())
    }

    fn as_puzzle(&self, strategy: &impl Strategy) -> Result<PuzzleTask, Error> {
        let info = strategy.info();
        let puzzle = Puzzle::from(self.rules());
        strategy.accepts(&puzzle).map_err(|reason| info.declines(&reason))?;
        let mut task = PuzzleTask::new(&info, puzzle, self.first()..=self.last())?;
        task.crossings = cross(self.crossings, &info)?;
        Ok(task)
    }
}

impl PuzzleTask {
    /// [`Strategy::build_puzzle`] by way of [`Strategy::build`], for a puzzle of the classic kind.
    pub fn build_as_classic(
        &self,
        strategy: &(impl Strategy + ?Sized),
    ) -> Result<Box<dyn Router>, Error> {
        let solver = strategy.build(&self.as_classic(strategy)?)?;
        Ok(Box::new(SolverAsRouter { solver, goal: self.puzzle().goal() }))
    }

    /// [`Strategy::observe_puzzle`] by way of [`Strategy::observe`].
    pub fn observe_as_classic(
        &self,
        strategy: &(impl Strategy + ?Sized),
        observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        let task = self.as_classic(strategy)?;
        if self.last() < self.puzzle().goal() {
            return Ok(None);
        }
        Ok(Some(Route::from(&strategy.observe(&task, observer)?)))
    }

    /// A classic task has no start below its goal, so those are left out.
    fn as_classic(&self, strategy: &(impl Strategy + ?Sized)) -> Result<Task, Error> {
        let info = strategy.info();
        let rules = self.puzzle().rules().ok_or_else(|| info.declines(&Decline::NotClassic))?;
        let range = self.first().max(rules.goal())..=self.last().max(rules.goal());
        let mut task = Task::new(&info, rules, range)?;
        task.crossings = cross(self.crossings, &info)?;
        Ok(task)
    }
}

struct RouterAsSolver(Box<dyn Router>);

impl Solver for RouterAsSolver {
    fn path(&self, n: u64) -> Result<Path, Error> {
        Ok(self.0.route(n)?.ok_or(Error::NoPath { n })?.to_path())
    }

    fn steps(&self, n: u64) -> Result<u32, Error> {
        Ok(self.0.cost(n)?.ok_or(Error::NoPath { n })? as u32)
    }
}

struct SolverAsRouter {
    solver: Box<dyn Solver>,
    goal: u64,
}

impl Router for SolverAsRouter {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        if start < self.goal {
            return Ok(None);
        }
        Ok(Some(Route::from(&self.solver.path(start)?)))
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        if start < self.goal {
            return Ok(None);
        }
        Ok(Some(self.solver.steps(start)?.into()))
    }
}
