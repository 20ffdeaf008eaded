//! One judging from start to end: build, try the cases, shrink, diagnose.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use makeone_core::Rules;
use makeone_runner::{self as process, BuildError, Executable, Limits, Source, as_text};

use crate::cases::Cases;
use crate::mistakes::{Tables, diagnose, hints};
use crate::shrink::shrink;
use crate::trials::Trials;
use crate::{Checker, Diagnosis, Failure, Format, JudgeError, Program, Report, Usage, Verdict};

/// Cases beyond the essential ones stop this long after the first began.
const PATIENCE: Duration = Duration::from_secs(40);

static NEVER: AtomicBool = AtomicBool::new(false);

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant documents its fields")]
pub enum Progress {
    /// Compiling the source.
    Compiling,
    /// It has run `done` of the `planned` cases, the last of them `n`.
    #[non_exhaustive]
    Testing { n: u64, done: u64, planned: u64 },
    /// It has a failure, and has just run `n` to shrink or diagnose it.
    #[non_exhaustive]
    Investigating { n: u64 },
}

/// One judging, set up and then [`run`](Self::run).
///
/// On Unix a run changes the calling process for good: its stack and core-dump limits are set for
/// children to inherit, and on Linux it adopts orphans. After each case it kills any child of the
/// process that is neither a case in progress nor in the process's own group.
pub struct Judge<'a> {
    checker: Checker,
    max_n: u64,
    seed: u64,
    limits: Limits,
    budget: Duration,
    threads: usize,
    only: Option<u64>,
    interrupted: &'a AtomicBool,
    progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Judge<'a> {
    /// A judge with limits that let a right Python or Java program pass on a slow laptop.
    pub fn new(rules: &Rules, format: Format) -> Self {
        Self {
            max_n: 1_000_000,
            seed: 0,
            limits: Limits::default(),
            budget: Duration::from_mins(1),
            threads: std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8)),
            only: None,
            interrupted: &NEVER,
            progress: &|_| {},
            checker: Checker::new(rules, format),
        }
    }

    /// The largest input. The default is 10^6.
    pub fn max_n(self, max_n: u64) -> Self {
        Self { max_n, ..self }
    }

    /// Decides the random cases. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Processor time for each run; twice that and a second on the clock. The default is 5 s.
    pub fn time_limit(mut self, cpu: Duration) -> Self {
        self.limits.cpu = cpu;
        self
    }

    /// Resident memory for each run. The default is 1024 million bytes.
    pub fn memory_limit(mut self, resident_bytes: u64) -> Self {
        self.limits.resident_bytes = resident_bytes;
        self
    }

    /// The time for shrinking a failure. The default is 60 s.
    pub fn shrinking_budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// How many runs go on at once. The default is one for each core, up to 8.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Runs just the input `n`, with no shrinking and no diagnosis.
    pub fn only_input(self, n: u64) -> Self {
        Self { only: Some(n), ..self }
    }

    /// Setting `interrupted`, from a signal handler say, stops every run and ends the judging with
    /// [`JudgeError::Interrupted`].
    pub fn interrupted_by(self, interrupted: &'a AtomicBool) -> Self {
        Self { interrupted, ..self }
    }

    /// Calls `progress`, from any thread, as the judging goes on.
    pub fn progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// Judges `program`. Nothing of it is left running or in a temporary folder afterwards.
    pub fn run(&self, program: &Program) -> Result<Report, JudgeError> {
        let largest = self.only.unwrap_or(self.max_n);
        self.checker.rules.check_range(&(largest..=largest), 0)?;
        let limits = self.limits;
        let mut report = Report {
            verdict: Verdict::Accepted,
            cases: 0,
            cases_left_out: 0,
            failure: None,
            compiler_output: None,
            usage: None,
            caveats: process::caveats(limits),
        };

        (self.progress)(Progress::Compiling);
        let built = match program.clone() {
            Program::Source(path) => {
                Source::read(&path)?.build(limits, &|| self.interrupted.load(Relaxed))
            }
            Program::Command(program, arguments) => Ok(Executable::command(program, arguments)),
        };
        let launch = match built {
            Ok(launch) => launch,
            Err(BuildError::Failed(error)) => return Err(error.into()),
            Err(BuildError::Rejected(said)) => {
                return Ok(Report {
                    verdict: Verdict::CompileError,
                    compiler_output: Some(said),
                    ..report
                });
            }
        };

        let tables = Tables::new(&self.checker.rules, self.max_n);
        let cases = match self.only {
            Some(n) => Cases { essential: vec![n], further: Vec::new() },
            None => Cases::new(&self.checker.rules, &tables, self.max_n, self.seed)?,
        };
        let (done, planned) =
            (AtomicU64::new(0), (cases.essential.len() + cases.further.len()) as u64);
        let mut trials = Trials {
            launch,
            checker: &self.checker,
            limits,
            threads: self.threads,
            interrupted: self.interrupted,
            on_run: &|n| {
                (self.progress)(Progress::Testing {
                    n,
                    done: done.fetch_add(1, Relaxed) + 1,
                    planned,
                });
            },
            log: Mutex::default(),
        };
        let deadline = Instant::now() + PATIENCE;
        trials.run_to_failure(cases.essential.into_iter(), None)?;
        if trials.log().failed.is_empty() {
            trials.run_to_failure(cases.further.into_iter(), Some(deadline))?;
        }

        let (mut diagnosis, investigating) =
            (None, |n| (self.progress)(Progress::Investigating { n }));
        if trials.log().failed.is_empty() {
            report.cases_left_out = planned - trials.log().runs();
        } else if self.only.is_none() {
            trials.on_run = &investigating;
            shrink(&trials, self.budget)?;
            diagnosis = diagnose(&trials, &tables, self.max_n)?;
        }
        self.conclude(report, &trials, diagnosis)
    }

    fn conclude(
        &self,
        mut report: Report,
        trials: &Trials<'_>,
        diagnosis: Option<Diagnosis>,
    ) -> Result<Report, JudgeError> {
        let log = trials.log();
        report.cases = log.runs();
        report.usage = log.usage.map(|usage| Usage {
            peak_is_upper_bound: usage.peak_bytes <= process::own_peak_bytes(),
            ..usage
        });
        if let Some((&n, failed)) = log.failed.first_key_value() {
            report.verdict = failed.verdict;
            report.failure = Some(Failure {
                n,
                passed_below: (self.checker.rules.goal()..n)
                    .find(|n| !log.passed.contains(n))
                    .unwrap_or(n),
                reason: failed.reason.clone(),
                output: as_text(&failed.output),
                stderr: failed.errors.clone(),
                expected: self.checker.optimal(n)?,
                hints: if self.only.is_some() {
                    Vec::new()
                } else {
                    hints(&self.checker, &log, diagnosis.is_some())
                },
                diagnosis,
            });
        }
        Ok(report)
    }
}
