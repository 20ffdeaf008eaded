//! What `judge` and `grade` share: the problem, and the limits on a program.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use makeone_judge::{Format, Judge, ProblemError, ProblemFile};

use crate::flags::{self, RulesFlags};
use crate::numbers::{parse_u64, to_ascii};

const LONGEST_WAIT: Duration = Duration::from_hours(24);
const MAX_CASES: u64 = 1_000_000;

// A doc comment here would become the commands' help.
#[derive(Args, Clone)]
pub(crate) struct Setup {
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
    pub(crate) rules: RulesFlags,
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
    let count = parse_u64(text).ok().filter(|count| (1..=MAX_CASES).contains(count));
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
        let problem = self.problem(only)?;
        let published = problem.published_time().zip(problem.published_megabytes());
        let judge = Judge::new(problem);
        let judge = set(judge, self.function.as_deref(), Judge::function);
        let judge = set(judge, self.time_limit, Judge::time_limit);
        let judge = set(judge, self.memory_limit.map(|it| it * 1_000_000), Judge::memory_limit);
        let judge = set(judge, self.threads, Judge::threads);
        Ok(Configured { judge: set(judge, only, Judge::only_numbers), published })
    }

    /// The problem in force, within the range that was asked for.
    fn problem(&self, only: Option<&[u64]>) -> Result<ProblemFile> {
        let loaded = self.rules.load_problem()?;
        let is_a_variant = loaded.is_none() || self.rules.set_any_rule();
        let mut problem = self.rules.variant(loaded.as_ref(), self.format)?;
        if let Some(own) = problem.plain_starts() {
            let setting = self.rules.setting_of(loaded.as_ref())?;
            let own = if is_a_variant { feasible_starts(&setting.puzzle, *own.end()) } else { own };
            let starts = match only.and_then(|only| only.iter().min().zip(only.iter().max())) {
                Some((&least, &largest)) => least..=largest,
                None => self.min_n.unwrap_or(*own.start())..=self.max_n.unwrap_or(*own.end()),
            };
            let (least, largest) = (starts.start(), starts.end());
            setting.check_starts(&(*least.min(largest)..=*least.max(largest)))?;
            ensure!(
                least <= largest,
                "the smallest input, {least}, is above the largest, {largest}"
            );
            problem = problem.with_starts(starts);
        } else if only.is_none() {
            problem = problem.narrowed(self.min_n, self.max_n)?;
        }
        if is_a_variant || self.max_n.is_some() || self.format.is_some() {
            let without_its_line =
                |fault: ProblemError| anyhow!("{}; lower --max-n, or give --bounds", fault.cause);
            problem.check_corners().map_err(without_its_line)?;
        }
        Ok(problem)
    }
}

/// The starts from which the goal may be reached, from about 1 to `max_n`.
fn feasible_starts(puzzle: &makeone::Puzzle, max_n: u64) -> RangeInclusive<u64> {
    let (low, high) = puzzle.feasible_range().into_inner();
    let first = puzzle.goal().min(1).max(low);
    let last = if first <= max_n { max_n } else { first.saturating_add(max_n) };
    first..=last.min(high)
}
