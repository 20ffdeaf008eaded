//! The judge's report for people. The verdict and the input come first, and then the reason.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use makeone_judge::{Failure, Report, Usage, Verdict};

use super::flags::Judge;
use super::reproduce;
use crate::terminal;
use crate::text::{bytes, counted, escape, grouped, seconds};

/// How much of a program's or a compiler's text is shown, so that the report fits a screen.
const OUTPUT_LINES: usize = 4;
const ERROR_LINES: usize = 6;
const COMPILER_LINES: usize = 12;
/// That every input below this was tried says nothing.
const FIRST_INPUTS: u64 = 2;
const COLUMNS_SHOWN: usize = 1000;

pub(super) fn print(
    out: &mut dyn Write,
    flags: &Judge,
    report: &Report,
    seed: u64,
    published: Option<(Duration, u64)>,
) -> Result<()> {
    let words = report.verdict.to_string().replace('-', " ");
    let verdict = words[..1].to_uppercase() + &words[1..];
    if let Some(failure) = &report.failure {
        print_failure(out, flags, &terminal::bad(verdict), failure)?;
        if flags.input.is_none() && failure.repeats {
            print_explanation(out, failure, report.warnings.is_empty())?;
        }
    } else if report.verdict == Verdict::Accepted {
        print_acceptance(out, flags, &terminal::good(verdict), report)?;
    } else {
        writeln!(out, "{}", terminal::bad(verdict))?;
        report.hints.iter().try_for_each(|hint| print_sentences(out, hint))?;
        let said = report.compiler_output.as_deref().unwrap_or_default();
        quote(out, "The compiler said", said, COMPILER_LINES)?;
    }
    if !report.warnings.is_empty() {
        writeln!(out, "\nWarning{}:", if report.warnings.len() == 1 { "" } else { "s" })?;
        report.warnings.iter().try_for_each(|warning| print_sentences(out, warning))?;
    }
    if let (Some(failure), None) = (&report.failure, &flags.input) {
        writeln!(out, "\nTo run this case again:\n  {}", reproduce::command(flags, failure))?;
    }
    if let Some(usage) = &report.usage {
        print_usage(out, usage, published)?;
        if report.score.is_some() {
            writeln!(out, "The cases were drawn with --seed {seed}.")?;
        } else if flags.input.is_none() {
            writeln!(out, "Ran {} with --seed {seed}.", counted(report.cases, "case"))?;
        }
    }
    Ok(report.caveats.iter().try_for_each(|caveat| writeln!(out, "{caveat}"))?)
}

fn print_acceptance(
    out: &mut dyn Write,
    flags: &Judge,
    verdict: &str,
    report: &Report,
) -> Result<()> {
    if let Some(numbers) = &flags.input {
        let numbers: Vec<String> = numbers.0.iter().map(u64::to_string).collect();
        let name = if numbers.len() == 1 { "N = " } else { "" };
        return Ok(writeln!(out, "{verdict} on {name}{}.", numbers.join(" "))?);
    }
    let cases = counted(report.cases, "case");
    let Some(below) = report.passed_below else {
        return Ok(writeln!(out, "{verdict}: right on {cases}, which is every input.")?);
    };
    writeln!(out, "{verdict}: right on {cases}. That is evidence, not a proof.")?;
    if below > FIRST_INPUTS {
        writeln!(out, "Every input below {} was among them.", grouped(below))?;
    }
    if report.cases_left_out > 0 {
        writeln!(out, "To keep the wait short, {} more were left out.", report.cases_left_out)?;
    }
    Ok(())
}

fn print_failure(
    out: &mut dyn Write,
    flags: &Judge,
    verdict: &str,
    failure: &Failure,
) -> Result<()> {
    let standing = match failure.passed_below {
        _ if !failure.repeats => ", but it did not fail when it was run again".to_owned(),
        _ if flags.input.is_some() => String::new(),
        _ if failure.is_smallest() => ", the smallest input that fails".to_owned(),
        ..=FIRST_INPUTS => " (it may not be the smallest)".to_owned(),
        below => format!(
            " (it may not be the smallest: only the inputs below {} were all tried)",
            grouped(below)
        ),
    };
    writeln!(out, "{verdict} on {}{standing}", escape(&failure.label))?;
    writeln!(out, "  {}", escape(&failure.reason))?;
    if !failure.repeats {
        print_sentences(
            out,
            "Its result depends on more than the input. Look for a variable with no first value, \
             chance, the clock, or a file that runs share.",
        )?;
    }
    if failure.input.trim_end().contains('\n') {
        quote(out, "The input", &failure.input, ERROR_LINES)?;
    }
    let has_errors = !failure.stderr.trim().is_empty();
    if !has_errors || !failure.output.trim().is_empty() {
        quote(out, "The program printed", &failure.output, OUTPUT_LINES)?;
    }
    quote(out, "An optimal answer", &failure.expected_output, OUTPUT_LINES)?;
    if has_errors {
        quote(out, "On standard error", &failure.stderr, ERROR_LINES)?;
    }
    Ok(())
}

fn print_explanation(out: &mut dyn Write, failure: &Failure, has_no_warning: bool) -> Result<()> {
    if let Some(diagnosis) = &failure.diagnosis {
        writeln!(out, "\nDiagnosis: {}", diagnosis.id)?;
        print_sentences(out, &diagnosis.explanation)?;
    }
    let seen: Vec<_> =
        failure.evidence.iter().chain(&failure.pattern).chain(&failure.hints).collect();
    if !seen.is_empty() {
        writeln!(out, "\nWhat the judge saw:")?;
        seen.iter().try_for_each(|sentences| print_sentences(out, sentences))?;
    }
    if failure.diagnosis.is_none() && failure.pattern.is_none() && has_no_warning {
        let opening = if seen.is_empty() { "\nDiagnosis:" } else { "  Beyond that," };
        writeln!(out, "{opening} no known mistake matches.")?;
    }
    Ok(())
}

/// Indents `text`, with a line for each sentence.
fn print_sentences(out: &mut dyn Write, text: &str) -> Result<()> {
    Ok(writeln!(out, "  {}", escape(text).replace(". ", ".\n  "))?)
}

fn print_usage(
    out: &mut dyn Write,
    usage: &Usage,
    published: Option<(Duration, u64)>,
) -> Result<()> {
    let (time, bound) = (
        seconds(usage.slowest_time.as_secs_f64()),
        if usage.peak_is_upper_bound { "at most " } else { "" },
    );
    let size = if usage.reads_n_alone { "N =" } else { "numbers up to" };
    let memory = bytes(usage.peak_bytes);
    writeln!(
        out,
        "\nSlowest run: {time} of processor time ({size} {}). Peak memory: {bound}{memory}.",
        usage.slowest_n
    )?;
    if let Some((time, memory)) = published {
        let time = time.as_secs_f64();
        writeln!(
            out,
            "Published limits, for C++ and not enforced here: {time} s and {memory} MB."
        )?;
    }
    Ok(())
}

/// Shows the first and last lines of someone else's text, indented and escaped.
fn quote(out: &mut dyn Write, heading: &str, text: &str, most_lines: usize) -> Result<()> {
    writeln!(out, "\n{heading}:")?;
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let middle = most_lines / 2..lines.len().saturating_sub(most_lines / 2);
    // A trace may stand on both sides of the one line that says what went wrong.
    let message = lines.iter().position(|line| is_an_error_message(line));
    let mut hidden = 0;
    for (index, line) in lines.iter().enumerate() {
        if middle.len() > 1 && middle.contains(&index) && Some(index) != message {
            hidden += 1;
            continue;
        }
        if hidden > 0 {
            writeln!(out, "  … {} more …", counted(hidden, "line"))?;
            hidden = 0;
        }
        let shown = &line[..line.floor_char_boundary(COLUMNS_SHOWN)];
        let more = if shown.len() < line.len() { " …" } else { "" };
        writeln!(out, "  {}{more}", escape(&shown.replace('\t', "    ")))?;
    }
    if lines.is_empty() {
        writeln!(out, "  (nothing)")?;
    }
    Ok(())
}

/// Whether `line` is like `TypeError: ...` or `a.c:3:1: error: ...`.
pub(crate) fn is_an_error_message(line: &str) -> bool {
    ["Error: ", "error: ", "error[", "Exception: ", "undefined reference"]
        .iter()
        .any(|it| line.contains(it))
}
