//! What `judge` and `grade` share: the problem, and the limits on a program.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use makeone::Puzzle;
use makeone_judge::{Format, Judge, ProblemError, ProblemFile};

use crate::flags::{self, AnyProblem, ProblemName, RulesFlags};
use crate::numbers::{parse_u64, to_ascii};

const LONGEST_WAIT: Duration = Duration::from_hours(24);
const MOST_CASES: u64 = 1_000_000;
const DEFAULT_MAX_N: u64 = 1_000_000;

// A doc comment here would become the commands' help.
#[derive(Args, Clone)]
pub(crate) struct Setup {
    /// A name from `makeone problems`, or a problem file
    #[arg(long, value_name = "P", value_parser = AnyProblem, hide_possible_values = true)]
    pub(crate) problem: Option<ProblemName>,
    /// What the program must print, if no problem says so
    #[arg(long, value_name = "F", value_parser = flags::answer_format())]
    pub(super) format: Option<Format>,
    /// The source is only this function, which takes the input's numbers and returns the cost or -1
    #[arg(long, value_name = "NAME")]
    pub(super) function: Option<String>,
    /// The smallest start or goal in an input [default: the problem's, or the goal]
    #[arg(long, value_name = "N", value_parser = parse_u64)]
    min_n: Option<u64>,
    /// The largest start or goal in an input [default: the problem's, or 10^6]
    #[arg(long, value_name = "N", value_parser = parse_u64)]
    max_n: Option<u64>,
    /// Processor time for each case [default: 5]
    #[arg(long, value_name = "SECS", value_parser = time_limit)]
    pub(super) time_limit: Option<Duration>,
    /// Resident memory for each case [default: 1024]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    pub(super) memory_limit: Option<u64>,
    /// How many cases run at once [default: one for each core, up to 8]
    #[arg(long, value_name = "T", value_parser = flags::threads)]
    threads: Option<usize>,
    #[command(flatten)]
    pub(super) rules: RulesFlags,
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = to_ascii(text).trim().trim_end_matches('s').parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|&duration| duration <= LONGEST_WAIT)
        .ok_or("give seconds, as in 2 or 0.5, up to 86400")
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|limit| !limit.is_zero()).ok_or("give more than 0 seconds")
}

fn megabytes(text: &str) -> Result<u64, &'static str> {
    let megabytes = parse_u64(text).ok().filter(|megabytes| (1..=1_000_000).contains(megabytes));
    megabytes.ok_or("give a whole number of megabytes from 1 to 1000000")
}

pub(crate) fn case_count(text: &str) -> Result<usize, &'static str> {
    let count = parse_u64(text).ok().filter(|count| (1..=MOST_CASES).contains(count));
    count.map(|count| count as usize).ok_or("give a whole number from 1 to 1000000")
}

/// Leaves the judge's default where no flag is given.
pub(super) fn set<'a, T>(
    judge: Judge<'a>,
    flag: Option<T>,
    setter: fn(Judge<'a>, T) -> Judge<'a>,
) -> Judge<'a> {
    flag.into_iter().fold(judge, setter)
}

/// A judge, and its problem's published seconds and megabytes.
pub(crate) struct Configured<'a> {
    pub(crate) judge: Judge<'a>,
    pub(crate) published: Option<(Duration, u64)>,
}

impl Setup {
    /// `only` is the one input to run, which under a puzzle may lie outside the usual range.
    pub(crate) fn configure<'a>(&self, only: Option<&[u64]>) -> Result<Configured<'a>> {
        let Configured { judge, published } = match &self.problem {
            Some(name) if name.classic().is_none() => {
                let problem = name.load_alone(self.format.is_some() || self.rules.are_given())?;
                let published = problem.published_time().zip(problem.published_megabytes());
                Configured { judge: Judge::of_problem(&problem), published }
            }
            _ => self.by_flags(only)?,
        };
        let judge = set(judge, self.min_n.filter(|_| only.is_none()), Judge::min_n);
        let judge = set(judge, self.max_n.filter(|_| only.is_none()), Judge::max_n);
        let judge = set(judge, self.function.as_deref(), Judge::function);
        let judge = set(judge, self.time_limit, Judge::time_limit);
        let judge = set(judge, self.memory_limit.map(|it| it * 1_000_000), Judge::memory_limit);
        let judge = set(judge, self.threads, Judge::threads);
        Ok(Configured { judge: set(judge, only, Judge::only_numbers), published })
    }

    /// The program reads N alone. One of the four classic problems may supply the defaults.
    fn by_flags<'a>(&self, only: Option<&[u64]>) -> Result<Configured<'a>> {
        let classic = self.problem.as_ref().and_then(ProblemName::classic);
        let format = flags::format_in_force(self.format, classic)?;
        let max_n = classic.map_or(DEFAULT_MAX_N, |problem| problem.max_n);
        let setting = self.rules.setting()?;
        let mut judge = if let Some(rules) =
            setting.puzzle.rules().filter(|_| !setting.is_general())
        {
            Judge::new(rules, format).max_n(max_n)
        } else {
            let starts = match only {
                Some(&[n]) => n..=n,
                _ => self.starts(&setting.puzzle, max_n),
            };
            setting.check_starts(&starts)?;
            let without_its_line =
                |fault: ProblemError| anyhow!("{}; lower --max-n, or give --bounds", fault.cause);
            let problem = ProblemFile::of_puzzle(&setting.puzzle, format, starts)
                .map_err(without_its_line)?;
            problem.check_corners().map_err(without_its_line)?;
            Judge::of_problem(&problem)
        };

        let published = classic.map(|it| (it.published_time, it.published_megabytes));
        if let Some((time, megabytes)) = published {
            judge = judge.published_limits(time, megabytes);
        }
        if classic.is_some_and(|problem| problem.name.starts_with("boj-")) {
            judge = judge.define("BOJ");
        }
        Ok(Configured { judge, published })
    }

    /// By default, the starts from which the goal may be reached, from about 1 to `max_n`.
    fn starts(&self, puzzle: &Puzzle, max_n: u64) -> RangeInclusive<u64> {
        let (low, high) = puzzle.hopeful_values().into_inner();
        let first = self.min_n.unwrap_or(puzzle.goal().min(1).max(low));
        let last = if first <= max_n { max_n } else { first.saturating_add(max_n) };
        first..=self.max_n.unwrap_or(last.min(high))
    }
}
