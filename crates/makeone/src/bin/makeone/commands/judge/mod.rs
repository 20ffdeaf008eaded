//! `makeone judge`: its flags and its progress.

mod json;
mod report;
mod reproduce;
mod setup;
mod signals;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use indicatif::ProgressBar;
use makeone_judge::{Program, Progress, Report, Verdict};
pub(super) use setup::{Configured, Setup, case_count};
use setup::{seconds, set};
pub(super) use signals::Signals;

use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
The program is sent N and a newline on standard input, or the input that its problem describes.
This is no sandbox: it runs with your rights.

Examples:
  makeone judge --problem boj-12852 solution.py
  makeone judge --problem leetcode-397 Solution.java
  makeone judge --format count --moves \"/2,+1,-1\" solution.c
  makeone judge --format count --divisors 2,3,5 -- ./a.out"
)]
pub(crate) struct Judge {
    /// A Python, C, C++, Java, JavaScript, Rust or Kotlin file
    #[arg(conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or any command, which is run with no shell in between
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Run just this input: all its numbers, as in "4 6"
    #[arg(long, value_name = "NUMBERS", value_parser = numbers)]
    input: Option<Numbers>,
    /// How long to go on looking once the chosen cases pass [default: 10]
    #[arg(long, value_name = "SECS", value_parser = seconds, conflicts_with = "cases")]
    effort: Option<Duration>,
    /// Run exactly K cases, the same on any machine
    #[arg(long, value_name = "K", value_parser = case_count)]
    cases: Option<usize>,
    /// Decides the random cases [default: 0 with --cases, or else a random one]
    #[arg(long, value_name = "S", value_parser = parse_u64)]
    seed: Option<u64>,
    /// Time for shrinking a failure [default: 60]
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    budget: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

/// The numbers of one input.
#[derive(Clone)]
struct Numbers(Vec<u64>);

fn numbers(text: &str) -> Result<Numbers, String> {
    let numbers: Result<_, _> = text.split_ascii_whitespace().map(parse_u64).collect();
    numbers.map(Numbers).map_err(|cause| cause.to_string())
}

impl Judge {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<ExitCode> {
        let default_seed = if self.cases.is_some() { 0 } else { fastrand::u64(..1_000_000) };
        let seed = self.seed.unwrap_or(default_seed);
        let only = self.input.as_ref().map(|numbers| &numbers.0[..]);
        let Configured { judge, published } = self.setup.configure(only)?;
        let report = self.judge(judge.seed(seed))?;
        if self.json {
            crate::json::print(out, &json::report(&self, &report, seed))?;
        } else {
            report::print(out, &self, &report, seed, published)?;
        }
        Ok(ExitCode::from(u8::from(report.verdict != Verdict::Accepted)))
    }

    /// The report that `makeone judge` prints for `source`, without colours.
    pub(super) fn feedback(
        setup: &Setup,
        source: PathBuf,
        report: &Report,
        seed: u64,
        published: Option<(Duration, u64)>,
    ) -> Result<String> {
        let flags = Self {
            source: Some(source),
            command: Vec::new(),
            input: None,
            effort: None,
            cases: None,
            seed: None,
            budget: None,
            json: false,
            setup: setup.clone(),
        };
        let mut text = Vec::new();
        report::print(&mut text, &flags, report, seed, published)?;
        Ok(anstream::adapter::strip_str(&String::from_utf8_lossy(&text)).to_string())
    }

    fn judge(&self, judge: makeone_judge::Judge<'_>) -> Result<Report> {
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
        let judge = set(judge, self.effort, makeone_judge::Judge::effort);
        let judge = set(judge, self.cases, makeone_judge::Judge::cases);
        let judge =
            set(judge, self.budget, makeone_judge::Judge::shrinking_budget).progress(&progress);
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
