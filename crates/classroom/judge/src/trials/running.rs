//! Runs one program on cases, several at once, and logs how each went.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use makeone_runner::{Ending, Executable, Execution, Limits, Used};
use rustc_hash::FxHashSet;

use super::failed::Failed;
use super::lens::Lens;
use super::log::Log;
use super::pool;
use super::settings::Settings;
use crate::cases::Cases;
use crate::problem_file::Said;
use crate::{Input, JudgeError, ProblemFile, Progress, Verdict};

/// What the runs are for, which is what [`Progress`] tells.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Testing { planned: u64 },
    Exploring,
    Investigating,
}

pub(crate) struct Trials<'a> {
    pub(crate) cases: &'a Cases<'a>,
    /// What outputs are checked by. It is that of the cases, or that with the program's own layout.
    pub(crate) problem: &'a ProblemFile,
    pub(crate) executable: &'a Executable,
    pub(crate) settings: &'a Settings<'a>,
    pub(crate) stage: Stage,
    /// What is cut from a wrong output, to see a mistake that it hides.
    pub(crate) lens: Option<Lens>,
    /// Cases whose questions are not asked, for the same reason.
    pub(crate) excused: Vec<Input>,
    /// Less processor time than the settings give, for a program that has often used it up.
    pub(super) hurry: Option<Duration>,
    threads: AtomicUsize,
    log: Mutex<Log>,
    /// A hash of each case that has been run, also for a diagnosis, which keeps logs of its own.
    tried: Arc<Mutex<FxHashSet<u64>>>,
}

impl<'a> Trials<'a> {
    pub(crate) fn new(
        cases: &'a Cases<'a>,
        executable: &'a Executable,
        settings: &'a Settings<'a>,
    ) -> Self {
        Self {
            cases,
            problem: cases.problem,
            executable,
            settings,
            stage: Stage::Investigating,
            lens: None,
            excused: Vec::new(),
            hurry: None,
            threads: AtomicUsize::new(settings.threads),
            log: Mutex::new(Log::new()),
            tried: Arc::default(),
        }
    }

    /// Trials with an empty log, which overlook what these do.
    pub(crate) fn afresh(&self) -> Self {
        Self {
            problem: self.problem,
            lens: self.lens,
            excused: self.excused.clone(),
            tried: Arc::clone(&self.tried),
            ..Self::new(self.cases, self.executable, self.settings)
        }
    }

    pub(crate) fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// On how many different cases the program has been run, for any purpose.
    pub(crate) fn cases_tried(&self) -> u64 {
        self.tried().len() as u64
    }

    fn tried(&self) -> MutexGuard<'_, FxHashSet<u64>> {
        self.tried.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn least_failure(&self) -> Option<(Input, Failed)> {
        self.log().failed.first_key_value().map(|(case, failed)| (case.clone(), failed.clone()))
    }

    /// Whether `case` is yet to be run.
    pub(crate) fn is_new(&self, case: &Input) -> bool {
        !case.0.iter().any(|it| self.is_excused(it)) && !self.log().has_run(case)
    }

    pub(crate) fn is_excused(&self, question: &[u64]) -> bool {
        self.excused.iter().any(|case| case.only_question() == Some(question))
    }

    /// What the program said to `case`, which asks one question. None if it has not been run on it.
    pub(crate) fn said(&self, case: &Input) -> Option<Said> {
        let log = self.log();
        if let Some(failed) = log.failed.get(case) {
            return Some(self.said_in(case, failed));
        }
        let has_passed = log.passed.contains(case);
        drop(log);
        let question = self.problem.question(&case.0[0]).ok().filter(|_| has_passed)?;
        let route = question.solve().ok()?;
        Some(self.problem.layout.saying(route.map(|route| (route.cost(), route.steps()))))
    }

    pub(crate) fn said_in(&self, case: &Input, failed: &Failed) -> Said {
        let said = self.problem.layout.read(&failed.output, case.0.len());
        if failed.is_bad_output() { said } else { Said::Nothing }
    }

    /// Runs `cases` up to the first that fails.
    pub(crate) fn run_to_failure(
        &self,
        cases: impl IntoIterator<Item = Input, IntoIter: Send>,
    ) -> Result<(), JudgeError> {
        self.run_until(cases, |_, failed| failed.is_some())
    }

    /// Runs all of `cases`, unless one hits a limit.
    pub(crate) fn run_all(
        &self,
        cases: impl IntoIterator<Item = Input, IntoIter: Send>,
    ) -> Result<(), JudgeError> {
        self.run_until(cases, |_, failed| failed.is_some_and(Failed::hit_a_limit))
    }

    /// Runs `cases` up to the first whose outcome is `enough`. No case is run twice.
    pub(crate) fn run_until(
        &self,
        cases: impl IntoIterator<Item = Input, IntoIter: Send>,
        enough: impl Fn(&Input, Option<&Failed>) -> bool + Sync,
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
            let run = self.probe(&self.problem.text_of(&case))?;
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
    pub(crate) fn probe(&self, input: &str) -> Result<Execution, JudgeError> {
        self.run(input, self.limits(self.hurry), &|| false)
    }

    /// Runs `case` with at most `cpu` of processor time, and logs nothing.
    pub(crate) fn measure(
        &self,
        case: &Input,
        cpu: Duration,
    ) -> Result<(Used, Option<Failed>), JudgeError> {
        let run = self.run(&self.problem.text_of(case), self.limits(Some(cpu)), &|| false)?;
        Ok((run.used, self.assess(case, run)?))
    }

    /// How `run` failed as an answer to `case`, if it did.
    pub(crate) fn assess(
        &self,
        case: &Input,
        mut run: Execution,
    ) -> Result<Option<Failed>, JudgeError> {
        self.tried().insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(case));
        let mut finding = None;
        if run.succeeded() {
            finding = self.problem.check(case, &run.stdout)?;
            if let (Some(lens), Some(_)) = (self.lens, &finding) {
                run.stdout = lens.apply(&run.stdout, &self.problem.answer(case)?);
                finding = self.problem.check(case, &run.stdout)?;
            }
            if finding.is_none() {
                return Ok(None);
            }
        }
        let errors = self.executable.errors(&run);
        Ok(Some(Failed::new(finding, run, errors, self.limits(self.hurry))))
    }

    /// The limits of the settings, with at most `cpu` of processor time.
    fn limits(&self, cpu: Option<Duration>) -> Limits {
        let mut limits = self.settings.limits;
        limits.cpu = limits.cpu.min(cpu.unwrap_or(Duration::MAX));
        limits
    }

    fn run(
        &self,
        input: &str,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Execution, JudgeError> {
        let stop = || cancelled() || self.settings.is_interrupted();
        // A driver makes a call for each question, and is not told how many they are.
        let skips_a_line = self.problem.tests.is_some() && self.executable.has_driver();
        let input = input.split_once('\n').filter(|_| skips_a_line).map_or(input, |it| it.1);
        let run = self.executable.run(input, limits, &stop)?;
        if self.settings.is_interrupted() { Err(JudgeError::Interrupted) } else { Ok(run) }
    }

    fn run_and_log(&self, case: &Input, cancelled: &dyn Fn() -> bool) -> Result<(), JudgeError> {
        let run = self.run(&self.problem.text_of(case), self.limits(self.hurry), cancelled)?;
        if run.ending == Ending::Cancelled {
            return Ok(());
        }
        let used = run.used;
        match self.assess(case, run)? {
            Some(failed) => _ = self.log().failed.insert(case.clone(), failed),
            None => self.log().pass(case, used),
        }
        let n = case.largest();
        let done = self.log().runs();
        (self.settings.progress)(match self.stage {
            Stage::Testing { planned } => Progress::Testing { n, done, planned },
            Stage::Exploring => Progress::Exploring { n, done },
            Stage::Investigating => Progress::Investigating { n },
        });
        Ok(())
    }
}
