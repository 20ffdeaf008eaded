//! `makeone check`: the checker, as contest systems call one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, ValueEnum};
use encoding_rs::Encoding;
use makeone_judge::{Checker, Flaw, LONGEST_OUTPUT, Verdict};

use crate::flags::{ProblemFlags, RulesFlags};
use crate::numbers::{Scanner, parse_u64};
use crate::text::escape;

#[derive(Args)]
#[command(after_help = "\
Protocols:
  testlib  INPUT OUTPUT [ANSWER [REPORT]]; exits 0 accepted, 1 wrong answer, 2 presentation error
  kattis   INPUT ANSWER FEEDBACK_DIR, with the output on standard input; exits 42 or 43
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
    #[command(flatten)]
    task: ProblemFlags,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Protocol {
    /// Also DMOJ's, and that of `oj --judge-command`
    Testlib,
    /// The Kattis problem package format's
    Kattis,
}

impl Check {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let checker = Checker::new(&self.rules.classic("check counts steps")?, self.task.format()?);
        let code = match (self.protocol, &self.files[..]) {
            (Protocol::Testlib, [input, output, rest @ ..]) if rest.len() <= 2 => {
                let flaw = check(&checker, input, rest.first(), || read_file(output))?;
                if let Some(report) = rest.get(1) {
                    crate::file::write_whole(report, &message(flaw.as_ref()))?;
                }
                // The exit code is the verdict, whether or not anyone listens here.
                _ = io::stderr().write_all(message(flaw.as_ref()).as_bytes());
                flaw.map_or(
                    0,
                    |flaw| if flaw.verdict() == Verdict::PresentationError { 2 } else { 1 },
                )
            }
            (Protocol::Kattis, [input, answer, feedback]) => {
                ensure!(
                    fs::metadata(feedback).is_ok_and(|found| found.is_dir()),
                    "{} is not a folder",
                    feedback.display()
                );
                let output = || read(io::stdin()).context("cannot read standard input");
                let flaw = check(&checker, input, Some(answer), output)?;
                crate::file::write_whole(
                    &feedback.join("judgemessage.txt"),
                    &message(flaw.as_ref()),
                )?;
                flaw.map_or(42, |_| 43)
            }
            (Protocol::Testlib, _) => bail!("give INPUT OUTPUT [ANSWER [REPORT]]"),
            (Protocol::Kattis, _) => {
                bail!("give INPUT ANSWER FEEDBACK_DIR, and the output on standard input")
            }
        };
        Ok(ExitCode::from(code))
    }
}

fn check(
    checker: &Checker,
    input: &Path,
    answer: Option<&PathBuf>,
    output: impl FnOnce() -> Result<Vec<u8>>,
) -> Result<Option<Flaw>> {
    let n = read_n(input).with_context(|| format!("the input file {}", input.display()))?;
    // No answer is needed, so an empty one is a placeholder. A wrong one is the problem setter's
    // mistake, which must not pass unnoticed.
    if let Some(answer) = answer
        && let Some(flaw) =
            checker.check(n, &read_file(answer)?)?.filter(|flaw| *flaw != Flaw::Empty)
    {
        bail!("the answer file {} is wrong for N = {n}: {flaw}", answer.display());
    }
    Ok(checker.check(n, &output()?)?)
}

fn message(flaw: Option<&Flaw>) -> String {
    match flaw {
        Some(flaw) => format!(
            "{}: {}\n",
            flaw.verdict().to_string().replace('-', " "),
            escape(&flaw.to_string())
        ),
        None => "ok: the answer is optimal\n".to_owned(),
    }
}

fn read_n(path: &Path) -> Result<u64> {
    let (bytes, mut scanner) = (read(File::open(path)?)?, Scanner::new());
    ensure!(bytes.len() <= LONGEST_OUTPUT, "it is longer than 16 MB; it must hold one N");
    let mut tokens = bytes.chunks(4096).chain([&[][..]]).flat_map(|piece| scanner.feed(piece));
    let first = tokens.next().context("it holds no number")?;
    let n = parse_u64(&first.text).map_err(|cause| anyhow!("{first} is {cause}"))?;
    match tokens.next() {
        Some(extra) => bail!("{extra} follows N; it must hold one N"),
        None => Ok(n),
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    File::open(path).and_then(read).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads just enough to know that a stream is too long. PowerShell's UTF-16 becomes UTF-8.
fn read(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(LONGEST_OUTPUT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(match Encoding::for_bom(&bytes) {
        Some((utf16, 2)) if bytes.len() <= LONGEST_OUTPUT => {
            utf16.decode(&bytes).0.into_owned().into_bytes()
        }
        _ => bytes,
    })
}
