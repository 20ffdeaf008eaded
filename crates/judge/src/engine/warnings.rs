//! What is worth knowing of a program, but would not fail it in a contest.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use makeone_runner::{Executable, Remark};

use super::cases::Deadline;
use super::{Settings, Trials, pool};
use crate::task::Task;
use crate::{JudgeError, Usage, Verdict};

/// No more runs begin under the sanitizers after this long.
const SANITIZING: Duration = Duration::from_secs(20);
/// The first warnings are the likeliest causes, and the report should fit a screen.
const COMPILER_WARNINGS: usize = 3;

/// What the sanitizers find on the first of `cases` on which they find anything.
pub(super) fn sanitize<T: Task>(
    task: &T,
    sanitized: &Executable,
    settings: &Settings<'_>,
    cases: &[T::Case],
) -> Result<Option<(T::Case, Remark)>, JudgeError> {
    let findings = Mutex::new(BTreeMap::new());
    let cases = Deadline::after(SANITIZING).cut(cases);
    pool::in_order(settings.threads, cases, |case, cancelled| {
        let stop = || cancelled() || settings.is_interrupted();
        let run = sanitized.run(&task.input(case), settings.limits, &stop)?;
        if settings.is_interrupted() {
            return Err(JudgeError::Interrupted);
        }
        let Some(finding) = sanitized.finding(&run) else { return Ok(ControlFlow::Continue(())) };
        findings.lock().unwrap_or_else(PoisonError::into_inner).insert(case.clone(), finding);
        Ok(ControlFlow::Break(()))
    })?;
    Ok(findings.into_inner().unwrap_or_else(PoisonError::into_inner).pop_first())
}

pub(super) fn of_sanitizer(label: &str, finding: &Remark) -> String {
    format!("On {label}, a sanitizer found a fault{}: {}.", place(finding), finding.message)
}

pub(super) fn of_compiler(executable: &Executable) -> impl Iterator<Item = String> {
    let first = executable.warnings().iter().take(COMPILER_WARNINGS);
    first.map(|warning| format!("The compiler warns{}: {}.", place(warning), warning.message))
}

fn place(remark: &Remark) -> String {
    remark.line.map(|line| format!(" at line {line}")).unwrap_or_default()
}

/// Where an accepted program needs more than the contest gives.
pub(super) fn of_limits<T: Task>(
    trials: &Trials<'_, T>,
    usage: Usage,
) -> Result<Vec<String>, JudgeError> {
    let mut warnings = Vec::new();
    let Some(published) = trials.settings.published else { return Ok(warnings) };
    let Some((_, slowest)) = trials.log().slowest() else { return Ok(warnings) };
    // Runs slow each other down, so the time that counts is that of a run alone.
    if usage.slowest_time > published.time {
        let time = trials.probe(&trials.task.input(&slowest))?.used.cpu;
        if time > published.time {
            warnings.push(format!(
                "It takes {:.2} s on {}, and the published time limit is {} s. Contests often \
                 give more to languages other than C and C++.",
                time.as_secs_f64(),
                trials.task.label(&slowest),
                published.time.as_secs_f64(),
            ));
        }
    }
    let megabytes = usage.peak_bytes / 1_000_000;
    if megabytes > published.megabytes && !usage.peak_is_upper_bound {
        warnings.push(format!(
            "It holds {megabytes} MB, and the published memory limit is {} MB.",
            published.megabytes
        ));
    }
    Ok(warnings)
}

/// Whether an accepted program needs the wide stack, as its largest and slowest cases show.
pub(super) fn of_stack<T: Task>(trials: &Trials<'_, T>) -> Result<Option<String>, JudgeError> {
    let mut limits = trials.settings.limits;
    limits.wide_stack = false;
    let largest = trials.log().passed.last().cloned();
    let slowest = trials.log().slowest().map(|(_, case)| case);
    let slowest = slowest.filter(|case| Some(case) != largest.as_ref());
    for case in largest.into_iter().chain(slowest) {
        let input = trials.task.input(&case);
        let run = trials.executable.run(&input, limits, &|| trials.settings.is_interrupted())?;
        let failed = trials.assess(&case, run)?;
        if failed.is_some_and(|failed| failed.verdict == Verdict::RuntimeError) {
            return Ok(Some(format!(
                "It passes {} only with a larger stack than a program gets by default. Some \
                 contests give that, and some do not.",
                trials.task.label(&case)
            )));
        }
    }
    Ok(None)
}
