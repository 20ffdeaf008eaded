//! `makeone judge`, and what `grade` shares with it.

mod flags;
mod json;
mod program;
mod report;
mod reproduce;
mod setup;
mod signals;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
pub(crate) use flags::Judge;
use indicatif::ProgressBar;
use makeone_judge::{Program, Progress, Report, Verdict};
pub(super) use program::program_at;
pub(super) use report::is_an_error_message;
use setup::set;
pub(super) use setup::{Configured, Setup, case_count};
pub(super) use signals::Signals;

use crate::progress::Meter;
use crate::terminal::Stdout;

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
        let signals = Signals::catch()?;
        let (program, unpacked) = match (&self.source, &self.command[..]) {
            (Some(source), _) => program_at(source)?,
            (None, [program, arguments @ ..]) => {
                (Program::Command(program.clone(), arguments.into()), None)
            }
            (None, []) => bail!("give a source file, or a command after --"),
        };
        let bar = Meter::busy("judging");
        let progress = |progress| show(&bar, progress);
        let judge = set(judge, self.effort, makeone_judge::Judge::effort);
        let judge = set(judge, self.cases, makeone_judge::Judge::cases);
        let judge =
            set(judge, self.budget, makeone_judge::Judge::shrinking_budget).progress(&progress);
        let report = judge.interrupted_by(signals.interrupted()).run(&program);
        bar.finish_and_clear();
        drop(unpacked);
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
        Progress::Compiling => "compiling".to_owned(),
    });
}
