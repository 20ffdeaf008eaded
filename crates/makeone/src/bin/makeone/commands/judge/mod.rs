//! `makeone judge`: its flags, its progress, and stopping cleanly on a signal.

mod report;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use indicatif::ProgressBar;
use makeone_judge::{Program, Progress, Report, Verdict};
use signal_hook::consts::TERM_SIGNALS;

use crate::flags::{self, ProblemFlags, RulesFlags};
use crate::numbers::{parse_u64, to_ascii};
use crate::terminal::{self, Stdout};

const LONGEST_WAIT: Duration = Duration::from_hours(24);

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
    /// The largest input [default: the problem's, or 10^6]
    #[arg(long, value_name = "N", value_parser = parse_u64)]
    max_n: Option<u64>,
    /// Run just this input
    #[arg(long, value_name = "N", value_parser = parse_u64)]
    input: Option<u64>,
    /// Replay the random cases of an earlier run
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

impl Judge {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<ExitCode> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        let report = self.judge(seed)?;
        if self.json {
            crate::json::print(out, &report::to_json(&self, &report, seed))?;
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
        let judge = J::new(&self.rules.classic("judge counts steps")?, self.task.format()?);
        let judge =
            set(judge, self.max_n.or(self.task.problem.map(|problem| problem.max_n)), J::max_n);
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
        let (interrupted, signal) =
            (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
        let bar = terminal::spinner();
        let progress = |progress| show(&bar, progress);

        let judge = self.configured()?.seed(seed).interrupted_by(&interrupted).progress(&progress);

        #[cfg(unix)]
        let signals = TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]);
        #[cfg(not(unix))]
        let signals = TERM_SIGNALS.iter();
        for &number in signals {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            signal_hook::flag::register(number, Arc::clone(&interrupted))?;
        }
        let report = judge.run(&program);
        bar.finish_and_clear();
        // All is cleaned up by now. Dying of the signal tells a calling shell to stop too.
        if interrupted.load(Ordering::SeqCst) {
            signal_hook::low_level::emulate_default_handler(signal.load(Ordering::SeqCst) as i32)?;
        }
        Ok(report?)
    }
}

fn show(bar: &ProgressBar, progress: Progress) {
    bar.set_message(match progress {
        Progress::Testing { done, planned, .. } => format!("case {done} of {planned}"),
        Progress::Investigating { n, .. } => {
            format!("found a failure; looking for a smaller one and its cause (N = {n})")
        }
        _ => "compiling".to_owned(),
    });
    bar.tick();
}
