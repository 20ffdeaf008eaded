//! `makeone check`: the checker, as contest systems call one.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Command, ValueEnum};
use makeone_judge::{Flaw, Format, Input, LONGEST_OUTPUT, ProblemFile, Verdict};

use crate::file::{Destination, Replaces, read_at_most, read_stream};
use crate::flags::{ProblemName, RulesFlags, answer_format};
use crate::numbers;
use crate::terminal::Stdout;
use crate::text::escape;

#[derive(Args)]
#[command(after_help = "\
Protocols:
  testlib  INPUT OUTPUT [ANSWER [REPORT [-appes]]]; exits 0 accepted, 1 wrong answer, 2 presentation error
  kattis   INPUT ANSWER FEEDBACK_DIR [...], with the output on standard input; exits 42 or 43
Either exits 3 if it cannot judge.

Examples:
  makeone check --problem boj-12852 input.txt output.txt
  oj test --command ./a.out --judge-command 'makeone check --problem boj-12852'")]
pub(crate) struct Check {
    /// The files that the protocol passes
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How the contest system calls its checker
    #[arg(long, default_value = "testlib")]
    protocol: Protocol,
    /// What the program must print
    #[arg(long, value_name = "F", value_parser = answer_format())]
    format: Option<Format>,
    /// Write the report as testlib's XML; also spelled -appes
    #[arg(long)]
    appes: bool,
    // What testlib's callers pass, and this checker has no use for.
    #[arg(long, hide = true)]
    testset: Option<String>,
    #[arg(long, hide = true)]
    group: Option<String>,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Protocol {
    /// Also that of `oj --judge-command`
    Testlib,
    /// The Kattis problem package format's
    Kattis,
}

/// A verdict, and the reason for it.
type Outcome = (Verdict, String);

impl Check {
    /// The words after `check`, as this command's parser can take them. testlib's callers spell
    /// `--appes` with one dash, and Kattis's pass any words after the files, for another checker.
    pub(crate) fn respell(words: &[OsString]) -> Vec<OsString> {
        let flags = Self::augment_args(Command::new("check"));
        let is_kattis = words.iter().any(|word| word == "--protocol=kattis")
            || words.windows(2).any(|pair| pair == ["--protocol", "kattis"]);
        let mut kept = Vec::new();
        let mut files = 0;
        let mut words = words.iter().cloned();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy().into_owned();
            let name = text.strip_prefix("--").and_then(|flag| flag.split('=').next());
            let flag = flags.get_arguments().find(|flag| name.is_some() && flag.get_long() == name);
            if let Some(flag) = flag {
                let has_a_value = flag.get_action().takes_values() && !text.contains('=');
                kept.push(word);
                kept.extend(words.by_ref().take(has_a_value.into()));
            } else if text.eq_ignore_ascii_case("-appes") {
                kept.push("--appes".into());
            } else if !is_kattis || files < 3 {
                files += usize::from(!text.starts_with('-'));
                kept.push(word);
            }
        }
        kept
    }

    pub(crate) fn run(self, out: &mut Stdout) -> Result<ExitCode> {
        let code = match (self.protocol, &self.files[..]) {
            (Protocol::Testlib, [input, output, rest @ ..]) if rest.len() <= 2 => {
                self.as_testlib(out, input, output, rest.first(), rest.get(1))?
            }
            (Protocol::Kattis, [input, answer, feedback]) => {
                self.as_kattis(out, input, answer, feedback)?
            }
            (Protocol::Testlib, _) => bail!("give INPUT OUTPUT [ANSWER [REPORT]]"),
            (Protocol::Kattis, _) => {
                bail!("give INPUT ANSWER FEEDBACK_DIR, and the output on standard input")
            }
        };
        Ok(ExitCode::from(code))
    }

    fn as_testlib(
        &self,
        out: &mut Stdout,
        input: &Path,
        output: &Path,
        answer: Option<&PathBuf>,
        report: Option<&PathBuf>,
    ) -> Result<u8> {
        let report = report.map(|path| self.report_at(path, 3)).transpose()?;
        let outcome = self.judge(input, answer.map(PathBuf::as_path), || {
            // A contest system always passes the answer. Without one, a missing file is a slip.
            let is_missing = answer.is_some() && !output.try_exists().unwrap_or(true);
            (!is_missing).then(|| read_at_most(output, LONGEST_OUTPUT)).transpose()
        });
        if let Some(report) = report {
            report.write(out, if self.appes { as_xml(&outcome) } else { message(&outcome) })?;
        }
        let message = message(&outcome);
        let (verdict, _) = outcome?;
        // The exit code is the verdict, whether or not anyone listens here.
        _ = io::stderr().write_all(message.as_bytes());
        Ok(match verdict {
            Verdict::Accepted => 0,
            Verdict::PresentationError => 2,
            _ => 1,
        })
    }

    fn as_kattis(
        &self,
        out: &mut Stdout,
        input: &Path,
        answer: &Path,
        feedback: &Path,
    ) -> Result<u8> {
        ensure!(feedback.is_dir(), "{} is not a folder", feedback.display());
        let report = feedback.join("judgemessage.txt");
        let report = self.report_at(&report, 2)?;
        let outcome = self.judge(input, Some(answer), || {
            read_stream(io::stdin(), LONGEST_OUTPUT).map(Some).context("cannot read standard input")
        });
        report.write(out, message(&outcome))?;
        Ok(if outcome?.0 == Verdict::Accepted { 42 } else { 43 })
    }

    /// The first `inputs` files are read, as is a problem file.
    fn report_at<'a>(&self, path: &'a Path, inputs: usize) -> Result<Destination<'a>> {
        let mut inputs: Vec<&Path> = self.files.iter().take(inputs).map(PathBuf::as_path).collect();
        inputs.extend(self.rules.problem.as_ref().and_then(ProblemName::path));
        Destination::new(path, Replaces::Anything, &inputs)
    }

    /// `read_output` gives None if there is no output file.
    fn judge(
        &self,
        input: &Path,
        answer: Option<&Path>,
        read_output: impl FnOnce() -> Result<Option<Vec<u8>>>,
    ) -> Result<Outcome> {
        let (problem, input) = self.read_input(input)?;
        // No answer is needed, so an empty one is a placeholder. A wrong one is the problem setter's
        // mistake, which must not pass unnoticed.
        if let Some(answer) = answer
            && let Some(finding) = problem.check(&input, &read_at_most(answer, LONGEST_OUTPUT)?)?
            && finding.flaw != Flaw::Empty
        {
            bail!("the answer file {} is wrong for this input: {finding}", answer.display());
        }
        let Some(output) = read_output()? else {
            return Ok((Flaw::NoOutputFile.verdict(), Flaw::NoOutputFile.to_string()));
        };
        Ok(match problem.check(&input, &output)? {
            Some(finding) => (finding.testlib_verdict(), finding.to_string()),
            None => (Verdict::Accepted, "the answer is optimal".to_owned()),
        })
    }

    fn read_input(&self, path: &Path) -> Result<(ProblemFile, Input)> {
        let in_the_file = || format!("the input file {}", path.display());
        let loaded = self.rules.load_problem()?;
        let has_a_range = loaded.is_some() && !self.rules.set_any_rule();
        let mut problem = self.rules.variant(loaded.as_ref(), self.format)?;
        let numbers = numbers::all_in(&read_at_most(path, numbers::LONGEST_INPUT)?);
        let numbers = numbers.with_context(in_the_file)?;
        // Rules that flags give have no range of their own.
        if let [n] = numbers[..]
            && !has_a_range
            && problem.plain_starts().is_some()
        {
            self.rules.setting_of(loaded.as_ref())?.check_starts(&(n..=n))?;
            problem = problem.with_starts(n..=n);
        }
        let input = problem.input(&numbers).with_context(in_the_file)?;
        Ok((problem, input))
    }
}

fn message(outcome: &Result<Outcome>) -> String {
    let line = match outcome {
        Ok((Verdict::Accepted, reason)) => format!("ok: {reason}"),
        Ok((verdict, reason)) => format!("{}: {reason}", verdict.to_string().replace('-', " ")),
        Err(error) => format!("cannot judge: {error:#}"),
    };
    escape(&line) + "\n"
}

fn as_xml(outcome: &Result<Outcome>) -> String {
    let (verdict, reason) = match outcome {
        Ok((verdict, reason)) => (verdict.to_string(), reason.clone()),
        Err(error) => ("fail".to_owned(), format!("{error:#}")),
    };
    let reason = escape(&reason).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to hold these two.
    let reason = reason.replace(['\u{fffe}', '\u{ffff}'], "?");
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{verdict}\">{reason}</result>\n"
    )
}
