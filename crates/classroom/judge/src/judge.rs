//! The public way to set up one judging.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use makeone_runner::{Executable, Language, Source};

use crate::cases::Cases;
use crate::function::{Function, Submission};
use crate::judging::Judging;
use crate::problem_file::Site;
use crate::trials::{CaseCount, Settings};
use crate::{Input, JudgeError, ProblemFile, Program, Progress, Report, program};

/// One judging, set up and then [`run`](Self::run).
///
/// On Unix a run changes the calling process for good: its stack and core-dump limits are set for
/// children to inherit, and on Linux it adopts orphans. After each case it kills any child of the
/// process that is neither a case in progress nor in the process's own group.
pub struct Judge<'a> {
    problem: ProblemFile,
    /// The numbers of the one input to run.
    only: Option<Vec<u64>>,
    /// The function that the source must be.
    function: Option<String>,
    /// The processor time for a run, if the user has set it.
    cpu: Option<Duration>,
    settings: Settings<'a>,
}

impl<'a> Judge<'a> {
    /// A judge with limits that let a right Python or Java program pass on a slow laptop.
    pub fn new(problem: ProblemFile) -> Self {
        let mut settings = Settings::default();
        settings.limits.has_an_output_file = problem.site == Some(Site::HackerRank);
        Self { problem, only: None, function: None, cpu: None, settings }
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
        self.settings.count = CaseCount::Effort(effort);
        self
    }

    /// Runs `count` cases, at least 1, which the seed alone decides. Reruns, shrinking and
    /// diagnosis do not count. It takes the place of [`effort`](Self::effort).
    pub fn cases(mut self, count: usize) -> Self {
        self.settings.count = CaseCount::Cases(count.max(1));
        self
    }

    /// Like [`cases`](Self::cases), but goes on after a failure, and gives a [`Report::score`].
    pub fn every_case(mut self, count: usize) -> Self {
        self.settings.count = CaseCount::Every(count.max(1));
        self
    }

    /// Processor time for each run; twice that and a second of waiting. The default is 5 s, or 10 s
    /// for Python where the site is `hackerrank`, whose inputs hold a thousand questions.
    pub fn time_limit(self, cpu: Duration) -> Self {
        Self { cpu: Some(cpu), ..self }
    }

    /// Resident memory for each run. The default is 1024 million bytes.
    pub fn memory_limit(mut self, resident_bytes: u64) -> Self {
        self.settings.limits.resident_bytes = resident_bytes;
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

    /// Runs just the input of these `numbers`, with no shrinking and no diagnosis. A function may be given those of several calls.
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
        let problem = &self.problem;
        if let CaseCount::Cases(count) | CaseCount::Every(count) = self.settings.count {
            problem.check_count(count)?;
        }
        if self.function.is_some() && !problem.suits_a_function() {
            return Err(JudgeError::NoPlaceForAFunction);
        }
        let cases = Cases::new(problem, self.settings.seed);
        let judging = |is_a_function, is_python| {
            let only = self.only_case(problem, is_a_function)?;
            let mut settings = self.settings.clone();
            let times = if is_python && problem.site == Some(Site::HackerRank) { 2 } else { 1 };
            settings.limits.cpu = self.cpu.unwrap_or(times * settings.limits.cpu);
            Ok::<_, JudgeError>(Judging { cases: &cases, settings, only })
        };
        let function = self.function.as_deref().or(problem.function()).map(|name| Function {
            name,
            arity: problem.variables().len(),
            is_forced: self.function.is_some(),
            brings_its_imports: problem.site == Some(Site::Programmers),
        });

        let source = match program {
            Program::Source(path) => Source::read(path)?,
            Program::Project(folder) => program::read_project(folder, function.as_ref())?,
            Program::Command(..) if self.function.is_some() => {
                return Err(JudgeError::FunctionOfACommand);
            }
            Program::Command(program, arguments) => {
                let command = Executable::command(program.clone(), arguments.clone());
                return judging(false, false)?.of_command(&command);
            }
        };
        let source =
            if problem.site == Some(Site::Baekjoon) { source.define("BOJ") } else { source };
        let submission = match function {
            Some(function) => function.prepare(source)?,
            None => Submission::whole(source, None),
        };
        let is_python = submission.source.language() == Language::Python;
        judging(submission.source.has_driver(), is_python)?.of_source(&submission)
    }

    fn only_case(
        &self,
        problem: &ProblemFile,
        is_a_function: bool,
    ) -> Result<Option<Input>, JudgeError> {
        let Some(numbers) = &self.only else { return Ok(None) };
        if !is_a_function || numbers.is_empty() || problem.tests.is_some() {
            return Ok(Some(problem.input(numbers)?));
        }
        let mut calls = Vec::new();
        for call in numbers.chunks(problem.variables().len()) {
            calls.extend(problem.input(call)?.0);
        }
        Ok(Some(Input(calls)))
    }
}
