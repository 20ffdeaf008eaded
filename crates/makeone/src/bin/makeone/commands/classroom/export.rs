//! `makeone export`.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use makeone_judge::{Input, ProblemFile};
use walkdir::WalkDir;

use super::judge::Signals;
use crate::file::{Destination, Replaces, claim_folder};
use crate::flags::{AnyProblem, ProblemName};
use crate::numbers::parse_other;
use crate::progress::Meter;
use crate::terminal::{self, Stdout};
use crate::text::{counted, escape};

/// All files are made before any is written.
const MAX_CASES: u64 = 10_000;
const MAX_BYTES: usize = 1_000_000_000;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone export --problem boj-12852 -o package
  makeone export --problem my-variant.toml -o package --cases 40
  makeone export --problem my-variant.toml -o stairs --package kattis"
)]
pub(crate) struct Export {
    /// A name from `makeone problems`, or a problem file
    #[arg(long, value_name = "P", value_parser = AnyProblem, hide_possible_values = true)]
    problem: ProblemName,
    /// The folder for data/NN.in, data/NN.ans and checker.cpp, or for the package
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Write a whole package for a contest system
    #[arg(long, value_name = "SYSTEM")]
    package: Option<Package>,
    /// How many tests to write, up to 10,000
    #[arg(long, value_name = "K", default_value = "100", value_parser = parse_other)]
    cases: u64,
    /// Chooses the random tests
    #[arg(long, value_name = "S", default_value = "0", value_parser = parse_other)]
    seed: u64,
    /// Overwrite files that have other content
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Package {
    /// The legacy Kattis format, which other contest systems read too
    Kattis,
}

impl Export {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        ensure!((1..=MAX_CASES).contains(&self.cases), "--cases must be from 1 to {MAX_CASES}");
        ensure!(
            self.output != Path::new("-"),
            "export writes a folder, so -o cannot be standard output"
        );
        let problem = self.problem.load()?;
        let inputs = problem.inputs(self.cases as usize, self.seed)?;
        let data = self.output.join(if self.package.is_some() { "data/secret" } else { "data" });
        let mut files = make_tests(&problem, &inputs, &data)?;

        // From here on Ctrl-C waits for a clean place to stop, and never leaves half a package.
        let signals = Signals::catch()?;
        let mut notes = Vec::new();
        if self.package.is_some() {
            let package = problem.kattis_package(&inputs, &|| signals.is_caught());
            signals.die_if_caught()?;
            let package = package?;
            files.extend(
                package.files.into_iter().map(|(path, text)| (self.output.join(path), text)),
            );
            notes.extend([package.time_limits].into_iter().chain(package.to_do));
        } else {
            files.insert(0, (self.output.join("checker.cpp"), problem.checker_source()?));
        }
        self.write_all(out, &files)?;
        signals.die_if_caught()?;

        let tests = inputs.len();
        if (tests as u64) < self.cases {
            terminal::note(&format!("the problem has only {}", counted(tests, "input")));
        }
        if self.package.is_some() && !has_a_short_name(&self.output) {
            terminal::note("Kattis wants the folder's name to be small English letters and digits");
        }
        for note in &notes {
            terminal::note(note);
        }
        let folder = escape(&self.output.to_string_lossy());
        let beside = if self.package.is_some() { "their package" } else { "checker.cpp" };
        Ok(writeln!(out, "Wrote {} and {beside} to {folder}", counted(tests, "test"))?)
    }

    /// Writes nothing unless every file may be written.
    fn write_all(&self, out: &mut Stdout, files: &[(PathBuf, String)]) -> Result<()> {
        let _claim = claim_folder(&self.output)?;
        self.check_for_older_tests(files)?;
        let inputs = Vec::from_iter(self.problem.path());
        let mut destinations = Vec::new();
        for (path, content) in files {
            let folder = path.parent().unwrap_or(&self.output);
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
            let replaces = Replaces::Only(content.as_bytes()).unless_forced(self.force);
            destinations.push((Destination::new(path, replaces, &inputs)?, content));
        }
        destinations
            .into_iter()
            .try_for_each(|(destination, content)| destination.write(out, content))
    }

    /// A contest system would take tests that are left from another export for part of this one.
    fn check_for_older_tests(&self, files: &[(PathBuf, String)]) -> Result<()> {
        let written: HashSet<&Path> = files.iter().map(|(path, _)| path.as_path()).collect();
        let is_a_test = |path: &Path| path.extension().is_some_and(|it| it == "in" || it == "ans");
        let found = WalkDir::new(self.output.join("data")).into_iter().flatten();
        let older = found.filter(|it| is_a_test(it.path()) && !written.contains(it.path())).count();
        if older > 0 {
            let folder = self.output.join("data");
            let fact = format!("{} holds {} from before", folder.display(), counted(older, "file"));
            ensure!(
                self.force,
                "{fact}; remove them, or give --force to keep them among the tests"
            );
            terminal::note(&format!("{fact}, which a contest system will take for tests"));
        }
        Ok(())
    }
}

fn make_tests(
    problem: &ProblemFile,
    inputs: &[Input],
    data: &Path,
) -> Result<Vec<(PathBuf, String)>> {
    // Names of one length sort in the order of their numbers.
    let digits = inputs.len().to_string().len().max(2);
    let mut files = Vec::new();
    let mut bytes = 0;
    let bar = Meter::counting("answering", inputs.len() as u64);
    for (number, input) in (1..).zip(bar.wrap_iter(inputs.iter())) {
        let answer =
            problem.answer(input).with_context(|| format!("test {number} has no answer"))?;
        for (ending, content) in [("in", problem.text_of(input)), ("ans", answer)] {
            bytes += content.len();
            files.push((data.join(format!("{number:0digits$}.{ending}")), content));
        }
        ensure!(bytes <= MAX_BYTES, "the tests would take over 1 GB; lower --cases");
    }
    Ok(files)
}

fn has_a_short_name(folder: &Path) -> bool {
    let folder = fs::canonicalize(folder).unwrap_or_default();
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
