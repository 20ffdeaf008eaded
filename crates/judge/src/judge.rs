//! The public way to set up one judging.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use makeone_core::Rules;
use makeone_runner::{Executable, Source};

use crate::classic::Classic;
use crate::engine::{Engine, Extent, Published, Settings};
use crate::{Checker, Format, JudgeError, Program, Report};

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
    /// The planned cases have passed, and it is trying more. It has run `done`, the last `n`.
    #[non_exhaustive]
    Exploring { n: u64, done: u64 },
}

/// One judging, set up and then [`run`](Self::run).
///
/// On Unix a run changes the calling process for good: its stack and core-dump limits are set for
/// children to inherit, and on Linux it adopts orphans. After each case it kills any child of the
/// process that is neither a case in progress nor in the process's own group.
pub struct Judge<'a> {
    checker: Checker,
    min_n: u64,
    max_n: u64,
    only: Option<u64>,
    defines: Vec<String>,
    settings: Settings<'a>,
}

impl<'a> Judge<'a> {
    /// A judge with limits that let a right Python or Java program pass on a slow laptop.
    pub fn new(rules: &Rules, format: Format) -> Self {
        Self {
            checker: Checker::new(rules, format),
            min_n: rules.goal(),
            max_n: 1_000_000,
            only: None,
            defines: Vec::new(),
            settings: Settings::default(),
        }
    }

    /// The smallest input. The default is the goal.
    pub fn min_n(self, min_n: u64) -> Self {
        Self { min_n, ..self }
    }

    /// The largest input. The default is 10^6.
    pub fn max_n(self, max_n: u64) -> Self {
        Self { max_n, ..self }
    }

    /// Decides the random cases. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// How long to go on looking once the chosen cases have passed. The default is 10 s. It takes
    /// the place of [`cases`](Self::cases).
    pub fn effort(mut self, effort: Duration) -> Self {
        self.settings.extent = Extent::Effort(effort);
        self
    }

    /// Runs `count` cases, at least 1, which the seed alone decides. Reruns, shrinking and
    /// diagnosis do not count. It takes the place of [`effort`](Self::effort).
    pub fn cases(mut self, count: usize) -> Self {
        self.settings.extent = Extent::Cases(count.max(1));
        self
    }

    /// Processor time for each run; twice that and a second of waiting. The default is 5 s.
    pub fn time_limit(mut self, cpu: Duration) -> Self {
        self.settings.limits.cpu = cpu;
        self
    }

    /// Resident memory for each run. The default is 1024 million bytes.
    pub fn memory_limit(mut self, resident_bytes: u64) -> Self {
        self.settings.limits.resident_bytes = resident_bytes;
        self
    }

    /// A contest's own limits. A right program that needs more is accepted with a warning.
    pub fn published_limits(mut self, time: Duration, megabytes: u64) -> Self {
        self.settings.published = Some(Published { time, megabytes });
        self
    }

    /// Builds a source with `name` defined beside `ONLINE_JUDGE`, as Baekjoon defines `BOJ`.
    pub fn define(mut self, name: &str) -> Self {
        self.defines.push(name.to_owned());
        self
    }

    /// The time for shrinking a failure. The default is 60 s.
    pub fn shrinking_budget(mut self, budget: Duration) -> Self {
        self.settings.budget = budget;
        self
    }

    /// How many runs go on at once. The default is one for each core, up to 8.
    pub fn threads(mut self, threads: usize) -> Self {
        self.settings.threads = threads;
        self
    }

    /// Runs just the input `n`, with no shrinking and no diagnosis.
    pub fn only_input(self, n: u64) -> Self {
        Self { only: Some(n), ..self }
    }

    /// Setting `interrupted`, from a signal handler say, stops every run and ends the judging with
    /// [`JudgeError::Interrupted`].
    pub fn interrupted_by(mut self, interrupted: &'a AtomicBool) -> Self {
        self.settings.interrupted = interrupted;
        self
    }

    /// Calls `progress`, from any thread, as the judging goes on.
    pub fn progress(mut self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        self.settings.progress = progress;
        self
    }

    /// Judges `program`. Nothing of it is left running or in a temporary folder afterwards.
    pub fn run(&self, program: &Program) -> Result<Report, JudgeError> {
        let task = self.task()?;
        let engine = Engine { task: &task, settings: &self.settings, only: self.only };
        match program.clone() {
            Program::Source(path) => {
                let source = Source::read(&path)?;
                let defines = self.defines.iter().map(String::as_str);
                engine.judge_source(&defines.fold(source, Source::define))
            }
            Program::Command(program, arguments) => {
                engine.judge_command(&Executable::command(program, arguments))
            }
        }
    }

    fn task(&self) -> Result<Classic, JudgeError> {
        let min_n = self.min_n;
        let max_n = self.max_n.max(self.only.unwrap_or(0));
        for n in [min_n, self.only.unwrap_or(max_n)] {
            self.checker.rules.check_range(&(n..=n), 0)?;
        }
        if min_n > max_n {
            return Err(JudgeError::EmptyRange { min_n, max_n });
        }
        Ok(Classic::new(self.checker.clone(), min_n..=max_n))
    }
}
