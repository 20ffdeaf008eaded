//! The judge's report, for people and as JSON.

use std::borrow::Cow;
use std::io::Write;

use anyhow::Result;
use makeone::Rules;
use makeone_judge::{Failure, Report, Usage, Verdict};
use serde_json::json;

use super::Judge;
use crate::flags::FORMATS;
use crate::json::Text;
use crate::terminal::{self, Stdout};
use crate::text::{bytes, counted, escape, grouped, seconds};

/// How much of a program's or a compiler's text is shown.
const LINES_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 1000;

pub(super) fn to_json(flags: &Judge, report: &Report, seed: u64) -> serde_json::Value {
    let failure = report.failure.as_ref().map(|failure| {
        json!({
            "n": Text(failure.n),
            "smallest": failure.is_smallest(),
            "passed_below": Text(failure.passed_below),
            "reason": failure.reason,
            "output": failure.output,
            "stderr": failure.stderr,
            "expected_steps": failure.expected.steps(),
            "expected_path": crate::json::values(&failure.expected),
            "diagnosis": failure.diagnosis.as_ref().map(|diagnosis| diagnosis.id),
            "explanation": failure.diagnosis.as_ref().map(|diagnosis| &diagnosis.explanation),
            "hints": failure.hints,
            "reproduce": reproduction(flags, failure.n),
        })
    });
    json!({
        "verdict": Text(report.verdict),
        "cases": report.cases,
        "cases_left_out": report.cases_left_out,
        "seed": seed,
        "failure": failure,
        "compiler_output": report.compiler_output,
        "slowest_seconds": report.usage.map(|usage| usage.slowest_time.as_secs_f64()),
        "peak_bytes": report.usage.map(|usage| usage.peak_bytes),
        "caveats": report.caveats,
    })
}

pub(super) fn print(out: &mut Stdout, flags: &Judge, report: &Report, seed: u64) -> Result<()> {
    let words = report.verdict.to_string().replace('-', " ");
    let verdict = words[..1].to_uppercase() + &words[1..];
    let cases = counted(report.cases, "case");
    if let Some(failure) = &report.failure {
        print_failure(out, flags, &terminal::bad(verdict), failure)?;
    } else if let (Verdict::Accepted, Some(n)) = (report.verdict, flags.input) {
        writeln!(out, "{} on N = {n}.", terminal::good(verdict))?;
    } else if report.verdict == Verdict::Accepted {
        writeln!(
            out,
            "{}: right on {cases}. That is evidence, not a proof.",
            terminal::good(verdict)
        )?;
        if report.cases_left_out > 0 {
            writeln!(out, "To keep the wait short, {} more were left out.", report.cases_left_out)?;
        }
    } else {
        writeln!(out, "{}", terminal::bad(verdict))?;
        quote(out, "The compiler said", report.compiler_output.as_deref().unwrap_or_default())?;
    }
    if let Some(usage) = &report.usage {
        print_usage(out, flags, usage)?;
        if flags.input.is_none() {
            writeln!(out, "Ran {cases}; --seed {seed} replays them.")?;
        }
    }
    Ok(report.caveats.iter().try_for_each(|caveat| writeln!(out, "{caveat}"))?)
}

fn print_failure(out: &mut Stdout, flags: &Judge, verdict: &str, failure: &Failure) -> Result<()> {
    let standing = match failure.passed_below {
        _ if flags.input.is_some() => String::new(),
        _ if failure.is_smallest() => ", the smallest input that fails".to_owned(),
        below => format!(
            " (it may not be the smallest: only the inputs below {} were all tried)",
            grouped(below)
        ),
    };
    writeln!(out, "{verdict} on N = {}{standing}\n  {}", failure.n, escape(&failure.reason))?;
    quote(out, "The program printed", &failure.output)?;
    quote(out, "An optimal answer", &flags.task.format()?.render(&failure.expected))?;
    if !failure.stderr.trim().is_empty() {
        quote(out, "On standard error", &failure.stderr)?;
    }
    if flags.input.is_none() {
        match &failure.diagnosis {
            Some(found) => writeln!(
                out,
                "\nDiagnosis: {}\n  {}",
                found.id,
                found.explanation.replace(". ", ".\n  ")
            )?,
            None => writeln!(out, "\nDiagnosis: no known mistake matches.")?,
        }
        failure.hints.iter().try_for_each(|hint| writeln!(out, "  {}", escape(hint)))?;
        writeln!(out, "\nTo run this case again:\n  {}", escape(&reproduction(flags, failure.n)))?;
    }
    Ok(())
}

fn print_usage(out: &mut Stdout, flags: &Judge, usage: &Usage) -> Result<()> {
    let (time, bound) = (
        seconds(usage.slowest_time.as_secs_f64()),
        if usage.peak_is_upper_bound { "at most " } else { "" },
    );
    let memory = bytes(usage.peak_bytes);
    writeln!(
        out,
        "\nSlowest run: {time} of processor time (N = {}). Peak memory: {bound}{memory}.",
        usage.slowest_n
    )?;
    if let Some(problem) = flags.task.problem {
        let (time, memory) = (problem.published_time.as_secs_f64(), problem.published_megabytes);
        writeln!(
            out,
            "Published limits, for C++ and not enforced here: {time} s and {memory} MB."
        )?;
    }
    Ok(())
}

/// Shows the first and last lines of someone else's text, indented and escaped.
fn quote(out: &mut Stdout, heading: &str, text: &str) -> Result<()> {
    writeln!(out, "\n{heading}:")?;
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let hidden = LINES_SHOWN / 2..lines.len().saturating_sub(LINES_SHOWN / 2);
    for (index, line) in lines.iter().enumerate() {
        if !hidden.contains(&index) {
            let shown = &line[..line.floor_char_boundary(COLUMNS_SHOWN)];
            let more = if shown.len() < line.len() { " …" } else { "" };
            writeln!(out, "  {}{more}", escape(&shown.replace('\t', "    ")))?;
        } else if index == hidden.start {
            writeln!(out, "  … {} more …", counted(hidden.len(), "line"))?;
        }
    }
    if lines.is_empty() {
        writeln!(out, "  (nothing)")?;
    }
    Ok(())
}

/// The command that runs just `n`, quoted for a POSIX shell.
fn reproduction(flags: &Judge, n: u64) -> String {
    let rules = flags.rules.classic("").unwrap_or_default();
    let divisors: Vec<_> =
        rules.divisors().iter().map(|divisor| divisor.get().to_string()).collect();
    let format = FORMATS.iter().find(|(_, format, _)| Some(*format) == flags.task.format);
    let settings = [
        ("problem", flags.task.problem.map(|problem| problem.name.to_owned())),
        ("format", format.map(|(name, ..)| (*name).to_owned())),
        ("divisors", (rules.divisors() != Rules::default().divisors()).then(|| divisors.join(","))),
        ("goal", (rules.goal() != 1).then(|| rules.goal().to_string())),
        ("time-limit", flags.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("memory-limit", flags.memory_limit.map(|limit| limit.to_string())),
        ("input", Some(n.to_string())),
    ];
    let mut words = vec!["makeone judge".to_owned()];
    words.extend(
        settings.into_iter().filter_map(|(flag, value)| Some(format!("--{flag} {}", value?))),
    );

    let program = match &flags.source {
        Some(source) => vec![source.to_string_lossy()],
        None => [Cow::from("--")]
            .into_iter()
            .chain(flags.command.iter().map(|word| word.to_string_lossy()))
            .collect(),
    };
    // Quoting fails only on a NUL, which no argument can hold.
    words.extend(shlex::try_join(program.iter().map(AsRef::as_ref)));
    words.join(" ")
}
