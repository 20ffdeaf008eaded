//! The public way to set up one judging.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use makeone_core::Rules;
use makeone_runner::{Executable, Source};

use crate::classic::Classic;
use crate::engine::{Engine, Extent, Published, Settings};
use crate::function::{Function, Prepared};
use crate::task::Task;
use crate::{Checker, Format, InputError, JudgeError, ProblemFile, Program, Report, Verdict};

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
    subject: Subject,
    min_n: Option<u64>,
    max_n: Option<u64>,
    /// The numbers of the one input to run.
    only: Option<Vec<u64>>,
    /// The function that the source must be.
    function: Option<String>,
    defines: Vec<String>,
    settings: Settings<'a>,
}

enum Subject {
    Rules(Checker),
    Problem(Box<ProblemFile>),
}

impl<'a> Judge<'a> {
    /// A judge with limits that let a right Python or Java program pass on a slow laptop.
    pub fn new(rules: &Rules, format: Format) -> Self {
        Self::of(Subject::Rules(Checker::new(rules, format)))
    }

    /// The same for any problem, with the published limits that its file gives.
    pub fn of_problem(problem: &ProblemFile) -> Self {
        let judge = Self::of(Subject::Problem(Box::new(problem.clone())));
        let time = problem.published_time().unwrap_or(Duration::MAX);
        let judge = judge.published_limits(time, problem.published_megabytes().unwrap_or(u64::MAX));
        if problem.name().starts_with("boj-") { judge.define("BOJ") } else { judge }
    }

    fn of(subject: Subject) -> Self {
        let suits_a_function = match &subject {
            Subject::Rules(checker) => checker.format == Format::Count,
            Subject::Problem(problem) => problem.suits_a_function(),
        };
        Self {
            subject,
            min_n: None,
            max_n: None,
            only: None,
            function: None,
            defines: Vec::new(),
            settings: Settings { suits_a_function, ..Settings::default() },
        }
    }

    /// The smallest input; under a problem, the smallest start or goal. The default is the goal, or
    /// the problem's own.
    pub fn min_n(self, min_n: u64) -> Self {
        Self { min_n: Some(min_n), ..self }
    }

    /// The largest input, in the same way. The default is 10^6, or the problem's own.
    pub fn max_n(self, max_n: u64) -> Self {
        Self { max_n: Some(max_n), ..self }
    }

    /// Says that the source is only the function `name`, which takes the input's numbers and
    /// returns the cost, or −1.
    pub fn function(self, name: &str) -> Self {
        Self { function: Some(name.to_owned()), ..self }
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

    /// Like [`cases`](Self::cases), but goes on after a failure, and gives a [`Report::score`].
    pub fn every_case(mut self, count: usize) -> Self {
        self.settings.extent = Extent::Every(count.max(1));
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
        self.only_numbers(&[n])
    }

    /// The same for an input of several numbers.
    pub fn only_numbers(self, numbers: &[u64]) -> Self {
        Self { only: Some(numbers.to_vec()), ..self }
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
        let problem = match &self.subject {
            Subject::Rules(checker) => {
                let range =
                    self.min_n.unwrap_or(checker.rules.goal())..=self.max_n.unwrap_or(1_000_000);
                return self.run_classic(checker.clone(), range, program);
            }
            Subject::Problem(problem) => problem.narrowed(self.min_n, self.max_n)?,
        };
        if let Extent::Cases(count) | Extent::Every(count) = self.settings.extent {
            problem.check_count(count)?;
        }
        let only = self.only.as_ref().map(|numbers| problem.input(numbers)).transpose()?;
        match problem.as_classic() {
            // Only there can the classic mistakes be named.
            Some((checker, range)) => self.run_classic(checker, range, program),
            None => self.run_task(&problem, only, program),
        }
    }

    fn run_classic(
        &self,
        checker: Checker,
        range: RangeInclusive<u64>,
        program: &Program,
    ) -> Result<Report, JudgeError> {
        let only = match self.only.as_deref() {
            None => None,
            Some(&[n]) => Some(n),
            Some(numbers) => {
                let found = numbers.len();
                return Err(
                    InputError::WrongCount { found, expected: 1, layout: "N".into() }.into()
                );
            }
        };
        let min_n = *range.start();
        let max_n = only.unwrap_or(0).max(*range.end());
        for n in [min_n, only.unwrap_or(max_n)] {
            checker.rules.check_range(&(n..=n), 0)?;
        }
        if min_n > max_n {
            return Err(JudgeError::EmptyRange { min_n, max_n });
        }
        self.run_task(&Classic::new(checker, min_n..=max_n), only, program)
    }

    fn run_task<T: Task>(
        &self,
        task: &T,
        only: Option<T::Case>,
        program: &Program,
    ) -> Result<Report, JudgeError> {
        let engine = Engine { task, settings: &self.settings, only };
        if self.function.is_some() && !self.settings.suits_a_function {
            return Err(JudgeError::NoPlaceForAFunction);
        }
        match program.clone() {
            Program::Source(path) => {
                let Prepared { source, caution } = self.source_of(&path)?;
                let mut report = engine.judge_source(&source)?;
                report.warnings.extend(caution.filter(|_| report.verdict != Verdict::Accepted));
                Ok(report)
            }
            Program::Command(..) if self.function.is_some() => Err(JudgeError::FunctionOfACommand),
            Program::Command(program, arguments) => {
                engine.judge_command(&Executable::command(program, arguments))
            }
        }
    }

    fn source_of(&self, path: &Path) -> Result<Prepared, JudgeError> {
        let defines = self.defines.iter().map(String::as_str);
        let source = defines.fold(Source::read(path)?, Source::define);
        let (own_name, arity) = match &self.subject {
            Subject::Rules(_) => (None, 1),
            Subject::Problem(problem) => (problem.function(), problem.variables().len()),
        };
        match self.function.as_deref().or(own_name) {
            Some(name) => {
                Function { name, arity, is_forced: self.function.is_some() }.prepare(source)
            }
            None => Ok(Prepared { source, caution: None }),
        }
    }
}
