//! Runs one program on cases, several at once, and logs how each went.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use makeone_runner::{Ending, Executable, Run};

use super::failed::bad_ending;
use super::{Failed, Log, Settings, pool};
use crate::symptoms::Lens;
use crate::task::Task;
use crate::{JudgeError, Progress, Verdict};

/// What the runs are for, which is what [`Progress`] tells.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Testing { planned: u64 },
    Exploring,
    Investigating,
}

pub(crate) struct Trials<'a, T: Task> {
    pub(crate) task: &'a T,
    pub(crate) executable: &'a Executable,
    pub(crate) settings: &'a Settings<'a>,
    pub(super) stage: Stage,
    /// What is cut from a wrong output, to see a mistake that it hides.
    pub(super) lens: Option<Lens>,
    /// Cases that are not run, for the same reason.
    pub(super) excused: Vec<T::Case>,
    /// Less processor time than the settings give, for a program that has often used it up.
    pub(super) hurry: Option<Duration>,
    threads: AtomicUsize,
    log: Mutex<Log<T::Case>>,
}

impl<'a, T: Task> Trials<'a, T> {
    pub(crate) fn new(task: &'a T, executable: &'a Executable, settings: &'a Settings<'a>) -> Self {
        Self {
            task,
            executable,
            settings,
            stage: Stage::Investigating,
            lens: None,
            excused: Vec::new(),
            hurry: None,
            threads: AtomicUsize::new(settings.threads),
            log: Mutex::new(Log::new()),
        }
    }

    pub(crate) fn log(&self) -> MutexGuard<'_, Log<T::Case>> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn least_failure(&self) -> Option<(T::Case, Failed)> {
        self.log().failed.first_key_value().map(|(case, failed)| (case.clone(), failed.clone()))
    }

    /// Whether `case` is yet to be run.
    pub(crate) fn is_new(&self, case: &T::Case) -> bool {
        !self.excused.contains(case) && !self.log().has_run(case)
    }

    /// Runs `cases` up to the first that fails.
    pub(crate) fn run_to_failure(
        &self,
        cases: impl IntoIterator<Item = T::Case, IntoIter: Send>,
    ) -> Result<(), JudgeError> {
        self.run_until(cases, |_, failed| failed.is_some())
    }

    /// Runs all of `cases`, unless one hits a limit.
    pub(crate) fn run_all(
        &self,
        cases: impl IntoIterator<Item = T::Case, IntoIter: Send>,
    ) -> Result<(), JudgeError> {
        self.run_until(cases, |_, failed| failed.is_some_and(Failed::hit_a_limit))
    }

    /// Runs `cases` up to the first whose outcome is `enough`. No case is run twice.
    pub(crate) fn run_until(
        &self,
        cases: impl IntoIterator<Item = T::Case, IntoIter: Send>,
        enough: impl Fn(&T::Case, Option<&Failed>) -> bool + Sync,
    ) -> Result<(), JudgeError> {
        pool::in_order(self.threads.load(Relaxed), cases.into_iter(), |case, cancelled| {
            if self.is_new(&case) {
                self.run_and_log(&case, cancelled)?;
            }
            let log = self.log();
            let is_enough = log.has_run(&case) && enough(&case, log.failed.get(&case));
            Ok(if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }

    /// Runs the least failure again, alone, and notes whether it repeats. A time-out that does not
    /// repeat was the machine's fault, and becomes a pass. Returns whether a failure is left.
    pub(crate) fn confirm(&self) -> Result<bool, JudgeError> {
        while let Some((case, first)) = self.least_failure() {
            if first.repeats.is_some() {
                return Ok(true);
            }
            let run = self.probe(&self.task.input(&case))?;
            let used = run.used;
            let failed = match (first.verdict, self.assess(&case, run)?) {
                (Verdict::TimeLimit, None) => {
                    self.log().pass(&case, used);
                    self.threads.store(self.threads.load(Relaxed).div_ceil(2), Relaxed);
                    continue;
                }
                (Verdict::TimeLimit, Some(again)) => {
                    // Any other verdict has so far been seen only once.
                    let repeats = (again.verdict == Verdict::TimeLimit).then_some(true);
                    Failed { repeats, ..again }
                }
                (_, again) => Failed { repeats: Some(again.is_some()), ..first },
            };
            self.log().failed.insert(case, failed);
        }
        Ok(false)
    }

    /// Runs the program on any text, and logs nothing.
    pub(crate) fn probe(&self, input: &str) -> Result<Run, JudgeError> {
        self.run(input, &|| false)
    }

    /// How `run` failed as an answer to `case`, if it did.
    pub(crate) fn assess(
        &self,
        case: &T::Case,
        mut run: Run,
    ) -> Result<Option<Failed>, JudgeError> {
        let errors = self.executable.errors(&run);
        if !run.succeeded() {
            let fault = bad_ending(run.ending, &errors, self.settings.limits);
            return Ok(Some(Failed::new(fault, run, errors)));
        }
        let mut fault = self.task.check(case, &run.stdout)?;
        if let (Some(lens), Some(_)) = (self.lens, &fault) {
            run.stdout = lens.apply(&run.stdout, &self.task.expected(case, &[])?.output);
            fault = self.task.check(case, &run.stdout)?;
        }
        Ok(fault.map(|fault| Failed::new(fault, run, errors)))
    }

    fn run(&self, input: &str, cancelled: &dyn Fn() -> bool) -> Result<Run, JudgeError> {
        let stop = || cancelled() || self.settings.is_interrupted();
        let mut limits = self.settings.limits;
        limits.cpu = limits.cpu.min(self.hurry.unwrap_or(Duration::MAX));
        let run = self.executable.run(input, limits, &stop)?;
        if self.settings.is_interrupted() { Err(JudgeError::Interrupted) } else { Ok(run) }
    }

    fn run_and_log(&self, case: &T::Case, cancelled: &dyn Fn() -> bool) -> Result<(), JudgeError> {
        let run = self.run(&self.task.input(case), cancelled)?;
        if run.ending == Ending::Cancelled {
            return Ok(());
        }
        let used = run.used;
        match self.assess(case, run)? {
            Some(failed) => _ = self.log().failed.insert(case.clone(), failed),
            None => self.log().pass(case, used),
        }
        let n = self.task.size(case);
        let done = self.log().runs();
        (self.settings.progress)(match self.stage {
            Stage::Testing { planned } => Progress::Testing { n, done, planned },
            Stage::Exploring => Progress::Exploring { n, done },
            Stage::Investigating => Progress::Investigating { n },
        });
        Ok(())
    }
}
