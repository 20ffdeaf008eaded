//! `makeone judge`: its flags and its progress.

mod json;
mod report;
mod reproduce;
mod signals;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use indicatif::ProgressBar;
use makeone_judge::{Program, Progress, Report, Verdict};
use signals::Signals;

use crate::flags::{self, ProblemFlags, RulesFlags};
use crate::numbers::{parse_u64, to_ascii};
use crate::terminal::{self, Stdout};

const LONGEST_WAIT: Duration = Duration::from_hours(24);
const MOST_CASES: u64 = 1_000_000;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
The program is sent N and a newline on standard input. This is no sandbox: it runs with your rights.

Examples:
  makeone judge --problem boj-12852 solution.py
  makeone judge --format count --divisors 2,3,5 -- ./a.out"
)]
pub(crate) struct Judge {
    /// A Python, C, C++, Java, JavaScript, Rust or Kotlin file
    #[arg(conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or any command, which is run with no shell in between
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    task: ProblemFlags,
    /// The smallest input [default: the goal]
    #[arg(long, value_name = "N", value_parser = parse_u64)]
    min_n: Option<u64>,
    /// The largest input [default: the problem's, or 10^6]
    #[arg(long, value_name = "N", value_parser = parse_u64)]
    max_n: Option<u64>,
    /// Run just this input
    #[arg(long, value_name = "N", value_parser = parse_u64)]
    input: Option<u64>,
    /// How long to go on looking once the chosen cases pass [default: 10]
    #[arg(long, value_name = "SECS", value_parser = seconds, conflicts_with = "cases")]
    effort: Option<Duration>,
    /// Run exactly K cases, the same on any machine
    #[arg(long, value_name = "K", value_parser = case_count)]
    cases: Option<usize>,
    /// Decides the random cases [default: 0 with --cases, or else a random one]
    #[arg(long, value_name = "S", value_parser = parse_u64)]
    seed: Option<u64>,
    /// Processor time for each case [default: 5]
    #[arg(long, value_name = "SECS", value_parser = time_limit)]
    time_limit: Option<Duration>,
    /// Resident memory for each case [default: 1024]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,
    /// Time for shrinking a failure [default: 60]
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    budget: Option<Duration>,
    /// How many cases run at once [default: one for each core, up to 8]
    #[arg(long, value_name = "T", value_parser = flags::threads)]
    threads: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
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

fn case_count(text: &str) -> Result<usize, &'static str> {
    let count = parse_u64(text).ok().filter(|count| (1..=MOST_CASES).contains(count));
    count.map(|count| count as usize).ok_or("give a whole number from 1 to 1000000")
}

impl Judge {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<ExitCode> {
        let default_seed = if self.cases.is_some() { 0 } else { fastrand::u64(..1_000_000) };
        let seed = self.seed.unwrap_or(default_seed);
        let report = self.judge(seed)?;
        if self.json {
            crate::json::print(out, &json::report(&self, &report, seed))?;
        } else {
            report::print(out, &self, &report, seed)?;
        }
        Ok(ExitCode::from(u8::from(report.verdict != Verdict::Accepted)))
    }

    fn configured<'a>(&self) -> Result<makeone_judge::Judge<'a>> {
        use makeone_judge::Judge as J;
        /// Leaves the judge's default where no flag is given.
        fn set<'a, T>(judge: J<'a>, flag: Option<T>, setter: fn(J<'a>, T) -> J<'a>) -> J<'a> {
            flag.into_iter().fold(judge, setter)
        }
        let mut judge = J::new(&self.rules.classic("judge counts steps")?, self.task.format()?);
        if let Some(problem) = self.task.problem {
            judge = judge.max_n(problem.max_n);
            judge = judge.published_limits(problem.published_time, problem.published_megabytes);
            if problem.name.starts_with("boj-") {
                judge = judge.define("BOJ");
            }
        }
        let judge = set(judge, self.min_n, J::min_n);
        let judge = set(judge, self.max_n, J::max_n);
        let judge = set(judge, self.effort, J::effort);
        let judge = set(judge, self.cases, J::cases);
        let judge = set(judge, self.time_limit, J::time_limit);
        let judge =
            set(judge, self.memory_limit.map(|megabytes| megabytes * 1_000_000), J::memory_limit);
        let judge = set(judge, self.budget, J::shrinking_budget);
        let judge = set(judge, self.threads, J::threads);
        Ok(set(judge, self.input, J::only_input))
    }

    fn judge(&self, seed: u64) -> Result<Report> {
        let program = match (&self.source, &self.command[..]) {
            (Some(source), _) => Program::Source(source.clone()),
            (None, [program, arguments @ ..]) => {
                Program::Command(program.clone(), arguments.into())
            }
            (None, []) => bail!("give a source file, or a command after --"),
        };
        let signals = Signals::catch()?;
        let bar = terminal::spinner();
        let progress = |progress| show(&bar, progress);
        let judge = self.configured()?.seed(seed).progress(&progress);
        let report = judge.interrupted_by(signals.interrupted()).run(&program);
        bar.finish_and_clear();
        signals.die_if_caught()?;
        Ok(report?)
    }
}

fn show(bar: &ProgressBar, progress: Progress) {
    bar.set_message(match progress {
        Progress::Testing { done, planned, .. } => format!("case {done} of {planned}"),
        Progress::Exploring { done, .. } => format!("the chosen cases pass; trying more ({done})"),
        Progress::Investigating { n, .. } => {
            format!("found a failure; looking for a smaller one and its cause (N = {n})")
        }
        _ => "compiling".to_owned(),
    });
    bar.tick();
}
