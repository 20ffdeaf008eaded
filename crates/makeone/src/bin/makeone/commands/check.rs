//! `makeone check`: the checker, as contest systems call one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use makeone_judge::{Checker, Flaw, Format, Input, LONGEST_OUTPUT, ProblemFile, Verdict};

use crate::file::{Destination, Replaces, read_at_most, read_stream};
use crate::flags::{AnyProblem, ProblemName, RulesFlags, answer_format, format_in_force};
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
    /// A name from `makeone problems`, or a problem file
    #[arg(long, value_name = "P", value_parser = AnyProblem, hide_possible_values = true)]
    problem: Option<ProblemName>,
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

/// One input, ready to have outputs held against it.
enum Asked {
    Classic(Checker, u64),
    File(Box<ProblemFile>, Input),
}

/// A flaw, and the words for it.
type Rejection = Option<(Flaw, String)>;

impl Check {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<ExitCode> {
        let code = match (self.protocol, &self.files[..]) {
            (Protocol::Testlib, [input, output, rest @ ..]) if rest.len() <= 2 => {
                self.as_testlib(out, input, output, rest.first(), rest.get(1))?
            }
            // Further arguments, such as `case_sensitive`, are for the default checker.
            (Protocol::Kattis, [input, answer, feedback, ..]) => {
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
        let asked = self.ask(input, answer.map(PathBuf::as_path))?;
        // A contest system always passes the answer. Without one, a missing file is a typing slip.
        let rejection = if answer.is_some() && !output.try_exists().unwrap_or(true) {
            Some((Flaw::NoOutputFile, Flaw::NoOutputFile.to_string()))
        } else {
            asked.check(&read_at_most(output, LONGEST_OUTPUT)?)?
        };
        if let Some(report) = report {
            report.write(out, if self.appes { as_xml(&rejection) } else { message(&rejection) })?;
        }
        // The exit code is the verdict, whether or not anyone listens here.
        _ = io::stderr().write_all(message(&rejection).as_bytes());
        Ok(rejection.map_or(
            0,
            |(flaw, _)| if flaw.verdict() == Verdict::PresentationError { 2 } else { 1 },
        ))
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
        let asked = self.ask(input, Some(answer))?;
        let output =
            read_stream(io::stdin(), LONGEST_OUTPUT).context("cannot read standard input")?;
        let rejection = asked.check(&output)?;
        report.write(out, message(&rejection))?;
        Ok(rejection.map_or(42, |_| 43))
    }

    /// The first `inputs` files are read, as is a problem file.
    fn report_at<'a>(&self, path: &'a Path, inputs: usize) -> Result<Destination<'a>> {
        let mut inputs: Vec<&Path> = self.files.iter().take(inputs).map(PathBuf::as_path).collect();
        inputs.extend(self.problem.as_ref().and_then(ProblemName::path));
        Destination::new(path, Replaces::Anything, &inputs)
    }

    fn ask(&self, input: &Path, answer: Option<&Path>) -> Result<Asked> {
        let asked = self.read_input(input)?;
        // No answer is needed, so an empty one is a placeholder. A wrong one is the problem setter's
        // mistake, which must not pass unnoticed.
        if let Some(answer) = answer
            && let Some((flaw, reason)) = asked.check(&read_at_most(answer, LONGEST_OUTPUT)?)?
            && flaw != Flaw::Empty
        {
            bail!("the answer file {} is wrong for this input: {reason}", answer.display());
        }
        Ok(asked)
    }

    fn read_input(&self, path: &Path) -> Result<Asked> {
        let in_the_file = || format!("the input file {}", path.display());
        let bytes = || read_at_most(path, numbers::LONGEST_INPUT);
        let classic = self.problem.as_ref().and_then(ProblemName::classic);
        if let (Some(name), None) = (&self.problem, classic) {
            let problem = name.load_alone(self.format.is_some() || self.rules.are_given())?;
            let input = numbers::all_in(&bytes()?).and_then(|numbers| Ok(problem.input(&numbers)?));
            return Ok(Asked::File(Box::new(problem), input.with_context(in_the_file)?));
        }

        let format = format_in_force(self.format, classic)?;
        let setting = self.rules.setting()?;
        let n = match numbers::all_in(&bytes()?).with_context(in_the_file)?[..] {
            [n] => n,
            [_, extra, ..] => bail!("{}: '{extra}' follows N; it must hold one N", in_the_file()),
            [] => bail!("{}: it holds no number", in_the_file()),
        };
        setting.check_starts(&(n..=n))?;
        if let Some(rules) = setting.puzzle.rules().filter(|rules| n >= rules.goal()) {
            return Ok(Asked::Classic(Checker::new(rules, format), n));
        }
        let problem = ProblemFile::of_puzzle(&setting.puzzle, format, n..=n)?;
        let input = problem.input(&[n])?;
        Ok(Asked::File(Box::new(problem), input))
    }
}

impl Asked {
    fn check(&self, output: &[u8]) -> Result<Rejection> {
        Ok(match self {
            Self::Classic(checker, n) => {
                checker.check(*n, output)?.map(|flaw| (flaw.clone(), flaw.to_string()))
            }
            Self::File(problem, input) => {
                problem.check(input, output)?.map(|it| (it.flaw.clone(), it.to_string()))
            }
        })
    }
}

const ACCEPTED: &str = "the answer is optimal";

fn message(rejection: &Rejection) -> String {
    match rejection {
        Some((flaw, reason)) => {
            format!("{}: {}\n", flaw.verdict().to_string().replace('-', " "), escape(reason))
        }
        None => format!("ok: {ACCEPTED}\n"),
    }
}

fn as_xml(rejection: &Rejection) -> String {
    let (verdict, reason) = match rejection {
        Some((flaw, reason)) => (flaw.verdict(), reason.as_str()),
        None => (Verdict::Accepted, ACCEPTED),
    };
    let reason = escape(reason).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to hold these two.
    let reason = reason.replace(['\u{fffe}', '\u{ffff}'], "?");
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{verdict}\">{reason}</result>\n"
    )
}
