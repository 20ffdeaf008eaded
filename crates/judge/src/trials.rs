//! Runs the program on inputs, several at once, and remembers how each went.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use makeone_runner::{self as process, Ending, Executable, Limits, Run};

use crate::{Checker, JudgeError, Usage, Verdict};

/// How much of a failing output is remembered.
const KEPT_OUTPUT: usize = 1 << 16;

/// What Java, Python, C++, Node and Rust say when memory is refused.
const OUT_OF_MEMORY: [&str; 5] = [
    "java.lang.OutOfMemoryError",
    "\nMemoryError",
    "std::bad_alloc",
    "JavaScript heap out of memory",
    "memory allocation of",
];

/// How the program failed on one input.
#[derive(Clone, Debug)]
pub(crate) struct Failed {
    pub(crate) verdict: Verdict,
    pub(crate) reason: String,
    pub(crate) output: Vec<u8>,
    pub(crate) errors: String,
    /// Whether the stack was seen to take a quarter of the memory or more.
    pub(crate) deep_stack: bool,
}

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) passed: BTreeSet<u64>,
    pub(crate) failed: BTreeMap<u64, Failed>,
    pub(crate) usage: Option<Usage>,
}

impl Log {
    pub(crate) fn runs(&self) -> u64 {
        (self.passed.len() + self.failed.len()) as u64
    }

    pub(crate) fn has_run(&self, n: u64) -> bool {
        self.passed.contains(&n) || self.failed.contains_key(&n)
    }

    pub(crate) fn least_failure(&self) -> Option<(u64, Verdict)> {
        self.failed.first_key_value().map(|(&n, failed)| (n, failed.verdict))
    }
}

pub(crate) struct Trials<'a> {
    pub(crate) launch: Executable,
    pub(crate) checker: &'a Checker,
    pub(crate) limits: Limits,
    pub(crate) threads: usize,
    pub(crate) interrupted: &'a AtomicBool,
    /// Told each input that has been run.
    pub(crate) on_run: &'a (dyn Fn(u64) + Sync),
    pub(crate) log: Mutex<Log>,
}

impl Trials<'_> {
    pub(crate) fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `inputs` up to the first that fails, or until `deadline`.
    pub(crate) fn run_to_failure(
        &self,
        inputs: impl Iterator<Item = u64> + Send,
        deadline: Option<Instant>,
    ) -> Result<(), JudgeError> {
        self.run_until(inputs, deadline, &|_, failed| failed.is_some())
    }

    /// Runs `inputs` up to the first whose outcome is `enough`. All before that one are finished, so
    /// which it is does not depend on the threads. No input is run twice.
    pub(crate) fn run_until(
        &self,
        inputs: impl Iterator<Item = u64> + Send,
        deadline: Option<Instant>,
        enough: &(dyn Fn(u64, Option<&Failed>) -> bool + Sync),
    ) -> Result<(), JudgeError> {
        let (queue, end) = (Mutex::new(inputs.enumerate()), AtomicUsize::new(usize::MAX));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            while let Some((index, n)) = next() {
                let late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
                let cancelled =
                    || index >= end.load(Relaxed) || self.interrupted.load(Relaxed) || late();
                if cancelled() {
                    break;
                }
                if !self.log().has_run(n) {
                    self.run_one(n, &cancelled).inspect_err(|_| end.store(0, Relaxed))?;
                }
                let log = self.log();
                if log.has_run(n) && enough(n, log.failed.get(&n)) {
                    end.fetch_min(index, Relaxed);
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            // A thread that the system refuses is only a helper fewer.
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..self.threads).filter_map(start).collect();
            let join = |helper: thread::ScopedJoinHandle<'_, _>| {
                helper.join().unwrap_or_else(|payload| std::panic::resume_unwind(payload))
            };
            let own_share: Result<(), JudgeError> = work();
            helpers.into_iter().map(join).fold(own_share, Result::and)
        })?;
        if self.interrupted.load(Relaxed) { Err(JudgeError::Interrupted) } else { Ok(()) }
    }

    fn run_one(&self, n: u64, cancelled: &dyn Fn() -> bool) -> Result<(), JudgeError> {
        let run = self.launch.run(&format!("{n}\n"), self.limits, cancelled)?;
        if run.ending == Ending::Cancelled {
            return Ok(());
        }
        let (used, failed) = (run.used, self.assess(n, run)?);

        let mut log = self.log();
        match failed {
            Some(failed) => _ = log.failed.insert(n, failed),
            None => _ = log.passed.insert(n),
        }
        let nothing = Usage {
            slowest_n: n,
            slowest_time: Duration::ZERO,
            peak_bytes: 0,
            peak_is_upper_bound: false,
        };
        let usage = log.usage.get_or_insert(nothing);
        (usage.slowest_time, usage.slowest_n) =
            (usage.slowest_time, usage.slowest_n).max((used.cpu, n));
        usage.peak_bytes = usage.peak_bytes.max(used.resident_bytes);
        drop(log);
        (self.on_run)(n);
        Ok(())
    }

    fn assess(&self, n: u64, mut run: Run) -> Result<Option<Failed>, JudgeError> {
        let (limits, errors) = (self.limits, self.launch.errors(&run));
        let megabytes = limits.resident_bytes / 1_000_000;
        let (verdict, reason) = match run.ending {
            Ending::Exited(status) if status.success() => {
                match self.checker.check(n, &run.stdout)? {
                    Some(flaw) => (flaw.verdict(), flaw.to_string()),
                    None => return Ok(None),
                }
            }
            Ending::Exited(_) if OUT_OF_MEMORY.iter().any(|words| errors.contains(words)) => {
                (Verdict::MemoryLimit, "the program asked for more memory than it can have".into())
            }
            Ending::Exited(status) => {
                (Verdict::RuntimeError, format!("the program {}", process::describe(status)))
            }
            Ending::OverCpu => (
                Verdict::TimeLimit,
                format!("the program used more than {:?} of processor time", limits.cpu),
            ),
            Ending::OverMemory => {
                (Verdict::MemoryLimit, format!("the program held more than {megabytes} MB"))
            }
            Ending::OverOutput => {
                (Verdict::OutputLimit, "the program printed far more than any answer needs".into())
            }
            _ => (
                Verdict::TimeLimit,
                format!("the program had not ended after {:?} on the clock", limits.wall()),
            ),
        };
        run.stdout.truncate(KEPT_OUTPUT);
        run.stdout.shrink_to_fit();
        let deep_stack = run.used.stack_bytes >= limits.stack_bytes() / 4;
        Ok(Some(Failed { verdict, reason, output: run.stdout, errors, deep_stack }))
    }
}
