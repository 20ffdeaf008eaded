//! What is worth knowing of a program, but would not fail it in a contest.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use makeone_runner::{BuildError, Executable, Remark, Source};

use super::deadline::Deadline;
use super::pool;
use super::running::Trials;
use crate::cases::spread;
use crate::{Input, JudgeError, Usage, Verdict};

/// No more runs begin under the sanitizers after this long.
const SANITIZING: Duration = Duration::from_secs(20);
/// The first warnings are the likeliest causes, and the report should fit a screen.
const COMPILER_WARNINGS: usize = 3;
/// On so many cases a function is run again with nothing imported for it.
const WITHOUT_IMPORTS: usize = 8;

/// What the sanitized copy of a program shows.
pub(crate) enum Sanitized {
    /// A sanitizer's own finding.
    Fault(Remark),
    /// It passes a case as it is, but not once its unset memory is filled with junk.
    ReadsUnsetMemory,
}

impl Sanitized {
    pub(crate) fn as_warning(&self, label: &str) -> String {
        match self {
            Self::Fault(remark) => {
                format!(
                    "On {label}, a sanitizer found a fault{}: {}.",
                    place(remark),
                    remark.message
                )
            }
            Self::ReadsUnsetMemory => format!(
                "On {label}, it seems to read a cell or a variable that was never set: it is right \
                 while such memory happens to be 0, and wrong once that is filled with junk. Give \
                 every local array and variable a first value."
            ),
        }
    }
}

/// What `sanitized` shows on the first of `cases` on which it shows anything.
pub(crate) fn sanitize(
    trials: &Trials<'_>,
    sanitized: &Executable,
    cases: &[Input],
) -> Result<Option<(Input, Sanitized)>, JudgeError> {
    let Trials { problem, settings, .. } = trials;
    let shown = Mutex::new(BTreeMap::new());
    let cases = Deadline::after(SANITIZING).cut(cases);
    pool::in_order(settings.threads, cases, |case, cancelled| {
        let stop = || cancelled() || settings.is_interrupted();
        let run = sanitized.run(&problem.text_of(case), settings.limits, &stop)?;
        if settings.is_interrupted() {
            return Err(JudgeError::Interrupted);
        }
        let has_passed = trials.log().passed.contains(case);
        let found = match sanitized.finding(&run) {
            Some(remark) => Sanitized::Fault(remark),
            None if has_passed
                && run.succeeded()
                && problem.check(case, &run.stdout)?.is_some() =>
            {
                Sanitized::ReadsUnsetMemory
            }
            None => return Ok(ControlFlow::Continue(())),
        };
        shown.lock().unwrap_or_else(PoisonError::into_inner).insert(case.clone(), found);
        Ok(ControlFlow::Break(()))
    })?;
    Ok(shown.into_inner().unwrap_or_else(PoisonError::into_inner).pop_first())
}

/// Whether an accepted function fails as `bare`, which is its source with nothing imported for it.
pub(crate) fn of_imports(trials: &Trials<'_>, bare: &Source) -> Result<Option<String>, JudgeError> {
    let settings = trials.settings;
    let needs_them = match bare.build(settings.limits, &|| settings.is_interrupted()) {
        Ok(executable) => {
            let without = Trials::new(trials.cases, &executable, settings);
            let cases = spread(trials.log().passed.iter().cloned(), WITHOUT_IMPORTS);
            without.run_to_failure(cases)?;
            without.least_failure().is_some_and(|(_, failed)| failed.says(&["NameError"]))
        }
        Err(BuildError::Rejected(_)) => true,
        Err(BuildError::Failed(error)) => return Err(error.into()),
    };
    let warning = "It uses a name that it does not import or include. The judge provided that, but \
                   on this problem's site a solution must bring its own imports.";
    Ok(needs_them.then(|| warning.to_owned()))
}

pub(crate) fn of_compiler(executable: &Executable) -> impl Iterator<Item = String> {
    let first = executable.warnings().iter().take(COMPILER_WARNINGS);
    first.map(|warning| format!("The compiler warns{}: {}.", place(warning), warning.message))
}

fn place(remark: &Remark) -> String {
    remark.line.map(|line| format!(" at line {line}")).unwrap_or_default()
}

/// Where an accepted program needs more than the contest gives.
pub(crate) fn of_limits(trials: &Trials<'_>, usage: Usage) -> Result<Vec<String>, JudgeError> {
    let mut warnings = Vec::new();
    let most_time = trials.problem.published_time().unwrap_or(std::time::Duration::MAX);
    let most_megabytes = trials.problem.published_megabytes().unwrap_or(u64::MAX);
    let Some((_, slowest)) = trials.log().slowest() else { return Ok(warnings) };
    // Runs slow each other down, so the time that counts is that of a run alone.
    if usage.slowest_time > most_time {
        let time = trials.probe(&trials.problem.text_of(&slowest))?.used.cpu;
        if time > most_time {
            warnings.push(format!(
                "It takes {:.2} s on {}, and the published time limit is {} s. Contests often \
                 give more to languages other than C and C++.",
                time.as_secs_f64(),
                trials.cases.label(&slowest),
                most_time.as_secs_f64(),
            ));
        }
    }
    let megabytes = usage.peak_bytes / 1_000_000;
    if megabytes > most_megabytes && !usage.peak_is_upper_bound {
        warnings.push(format!(
            "It holds {megabytes} MB, and the published memory limit is {most_megabytes} MB."
        ));
    }
    Ok(warnings)
}

/// Whether an accepted program needs the wide stack, as its largest and slowest cases show.
pub(crate) fn of_stack(trials: &Trials<'_>) -> Result<Option<String>, JudgeError> {
    let mut limits = trials.settings.limits;
    limits.wide_stack = false;
    let largest = trials.log().passed.last().cloned();
    let slowest = trials.log().slowest().map(|(_, case)| case);
    let slowest = slowest.filter(|case| Some(case) != largest.as_ref());
    for case in largest.into_iter().chain(slowest) {
        let input = trials.problem.text_of(&case);
        let run = trials.executable.run(&input, limits, &|| trials.settings.is_interrupted())?;
        let failed = trials.assess(&case, run)?;
        if failed.is_some_and(|failed| failed.verdict == Verdict::RuntimeError) {
            return Ok(Some(format!(
                "It passes {} only with a larger stack than a program gets by default. Some \
                 contests give that, and some do not.",
                trials.cases.label(&case)
            )));
        }
    }
    Ok(None)
}
