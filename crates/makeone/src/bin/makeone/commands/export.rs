//! `makeone export`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use makeone_judge::ProblemFile;

use crate::file::{Destination, Replaces};
use crate::flags::{AnyProblem, ProblemName};
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::{counted, escape};

/// All files are made before any is written.
const MOST_CASES: u64 = 10_000;
const MOST_BYTES: usize = 1_000_000_000;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone export --problem boj-12852 -o package
  makeone export --problem my-variant.toml -o package --cases 40"
)]
pub(crate) struct Export {
    /// A name from `makeone problems`, or a problem file
    #[arg(long, value_name = "P", value_parser = AnyProblem, hide_possible_values = true)]
    problem: ProblemName,
    /// The folder for data/NN.in, data/NN.ans and checker.cpp
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many tests to write, up to 10,000
    #[arg(long, value_name = "K", default_value = "100", value_parser = parse_u64)]
    cases: u64,
    /// Chooses the random tests
    #[arg(long, value_name = "S", default_value = "0", value_parser = parse_u64)]
    seed: u64,
    /// Overwrite files that have other content
    #[arg(long)]
    force: bool,
}

impl Export {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        ensure!((1..=MOST_CASES).contains(&self.cases), "--cases must be from 1 to {MOST_CASES}");
        ensure!(
            self.output != Path::new("-"),
            "export writes a folder, so -o cannot be standard output"
        );
        let files = self.make_files(&self.problem.load()?)?;
        let data = self.output.join("data");
        fs::create_dir_all(&data)
            .with_context(|| format!("cannot make the folder {}", data.display()))?;

        let inputs = Vec::from_iter(self.problem.path());
        let mut destinations = Vec::new();
        for (path, content) in &files {
            let replaces = Replaces::Only(content.as_bytes()).unless_forced(self.force);
            destinations.push((Destination::new(path, replaces, &inputs)?, content));
        }
        for (destination, content) in destinations {
            destination.write(out, content)?;
        }

        let tests = files.len() / 2;
        if (tests as u64) < self.cases {
            terminal::note(&format!("the problem has only {}", counted(tests, "input")));
        }
        let others = fs::read_dir(&data).map_or(0, Iterator::count).saturating_sub(2 * tests);
        if others > 0 {
            terminal::note(&format!(
                "{} also holds {} from before",
                data.display(),
                counted(others, "file")
            ));
        }
        let folder = escape(&self.output.to_string_lossy());
        Ok(writeln!(out, "Wrote {} and checker.cpp to {folder}", counted(tests, "test"))?)
    }

    fn make_files(&self, problem: &ProblemFile) -> Result<Vec<(PathBuf, String)>> {
        let inputs = problem.inputs(self.cases as usize, self.seed)?;
        // Names of one length sort in the order of their numbers.
        let digits = inputs.len().to_string().len().max(2);
        let mut files = vec![(self.output.join("checker.cpp"), problem.checker_source())];
        let mut bytes = 0;
        let bar = terminal::progress("answering", inputs.len() as u64);
        for (number, input) in (1..).zip(bar.wrap_iter(inputs.iter())) {
            let answer =
                problem.answer(input).with_context(|| format!("test {number} has no answer"))?;
            for (ending, content) in [("in", problem.text_of(input)), ("ans", answer)] {
                bytes += content.len();
                files.push((self.output.join(format!("data/{number:0digits$}.{ending}")), content));
            }
            ensure!(bytes <= MOST_BYTES, "the tests would take over 1 GB; lower --cases");
        }
        Ok(files)
    }
}
