//! One judging from start to end, for any [`Task`]: build the program, search for a failure,
//! shrink it, run the sanitizers, and explain.

pub(crate) mod cases;
mod failed;
mod grading;
mod inquiry;
mod log;
mod pool;
mod search;
mod settings;
mod shrink;
mod trials;
mod warnings;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

pub(crate) use failed::Failed;
use inquiry::Inquiry;
use log::Log;
use makeone_core::{Path, Route};
use makeone_runner::{BuildError, Executable, RunError, Source, as_text, own_peak_bytes};
pub(crate) use settings::{Extent, Published, Settings};
use trials::Stage;
pub(crate) use trials::Trials;

use crate::task::{Explanation, Task};
use crate::{Failure, JudgeError, Progress, Report, Usage, Verdict, symptoms};

/// A judging that is ready for its program.
pub(crate) struct Engine<'a, T: Task> {
    pub(crate) task: &'a T,
    pub(crate) settings: &'a Settings<'a>,
    /// The one case to run, with no shrinking and no explanation.
    pub(crate) only: Option<T::Case>,
}

impl<T: Task> Engine<'_, T> {
    pub(crate) fn judge_command(&self, command: &Executable) -> Result<Report, JudgeError> {
        self.judge(command, None, || Ok(None))
    }

    pub(crate) fn judge_source(&self, source: &Source) -> Result<Report, JudgeError> {
        let settings = self.settings;
        (settings.progress)(Progress::Compiling);
        let executable = match source.build(settings.limits, &|| settings.is_interrupted()) {
            Ok(executable) => executable,
            Err(BuildError::Failed(error)) => return Err(error.into()),
            Err(BuildError::Rejected(said)) => {
                return Ok(Report {
                    hints: symptoms::of_compiling(source, &said, settings.suits_a_function),
                    compiler_output: Some(said),
                    ..self.empty_report(Verdict::CompileError)
                });
            }
        };
        // The sanitized copy is built while the cases run.
        let is_over = AtomicBool::new(false);
        let stop = || is_over.load(Relaxed) || settings.is_interrupted();
        let build = || source.build_sanitized(settings.limits, &stop);
        thread::scope(|scope| {
            let building = thread::Builder::new().spawn_scoped(scope, build);
            let sanitized = || building.map_or_else(|_| build(), pool::join);
            let report = self.judge(&executable, Some(source), sanitized);
            is_over.store(true, Relaxed);
            report
        })
    }

    fn judge(
        &self,
        executable: &Executable,
        source: Option<&Source>,
        sanitized: impl FnOnce() -> Result<Option<Executable>, RunError>,
    ) -> Result<Report, JudgeError> {
        let Self { task, settings, .. } = *self;
        let mut report = self.empty_report(Verdict::Accepted);
        let mut trials = Trials::new(task, executable, settings);
        let essential = match &self.only {
            Some(case) => vec![case.clone()],
            None => task.essential(settings.seed)?,
        };
        if self.only.is_some() {
            search::try_all(&mut trials, &essential)?;
        } else if let Extent::Every(count) = settings.extent {
            report.score = Some(grading::run_every_case(&mut trials, count)?);
        } else {
            report.cases_left_out = search::search(&mut trials, &essential)?;
        }

        trials.stage = Stage::Investigating;
        if self.should_investigate(&trials) {
            shrink::shrink(&trials, settings.budget)?;
            trials.confirm()?;
        }
        let finding = match sanitized()? {
            Some(sanitized) => {
                warnings::sanitize(task, &sanitized, settings, &to_sanitize(&trials, &essential))?
            }
            None => None,
        };
        let mut explanation = Explanation::default();
        if self.should_investigate(&trials) {
            let finding = finding.as_ref().map(|(_, finding)| finding);
            explanation = Inquiry { source, essential: &essential, finding }.explain(&trials)?;
            trials.confirm()?;
        }

        if let Some((case, finding)) = &finding {
            report.warnings.push(warnings::of_sanitizer(&task.label(case), finding));
        }
        conclude(&trials, explanation, source.is_some(), report)
    }

    /// A failure that does not repeat would only lead the search astray.
    fn should_investigate(&self, trials: &Trials<'_, T>) -> bool {
        let least = trials.least_failure();
        self.only.is_none() && least.is_some_and(|(_, failed)| failed.repeats == Some(true))
    }

    fn empty_report(&self, verdict: Verdict) -> Report {
        Report {
            verdict,
            cases: 0,
            cases_left_out: 0,
            passed_below: None,
            failure: None,
            compiler_output: None,
            hints: Vec::new(),
            warnings: Vec::new(),
            usage: None,
            score: None,
            caveats: makeone_runner::caveats(self.settings.limits),
        }
    }
}

/// The essential cases, up to the least failure. A run that hit a limit would only hit it again.
fn to_sanitize<T: Task>(trials: &Trials<'_, T>, essential: &[T::Case]) -> Vec<T::Case> {
    let mut cases = essential.to_vec();
    if let Some((least, failed)) = trials.least_failure() {
        cases.retain(|case| *case < least);
        cases.extend((!failed.hit_a_limit()).then_some(least));
    }
    cases
}

fn conclude<T: Task>(
    trials: &Trials<'_, T>,
    explanation: Explanation,
    is_source: bool,
    mut report: Report,
) -> Result<Report, JudgeError> {
    let task = trials.task;
    let first_unproved = task
        .ascending()
        .find(|case| !task.ascends_through_all() || !trials.log().passed.contains(case));
    report.passed_below = first_unproved.as_ref().map(|case| task.size(case));
    report.cases = trials.log().runs();
    let peak_bytes = trials.log().peak_bytes();
    report.usage = trials.log().slowest().map(|(slowest_time, case)| Usage {
        slowest_n: task.size(&case),
        slowest_time,
        peak_bytes,
        peak_is_upper_bound: peak_bytes <= own_peak_bytes(),
    });

    let Some((case, failed)) = trials.least_failure() else {
        if let Some(usage) = report.usage {
            report.warnings.extend(warnings::of_limits(trials, usage)?);
        }
        if is_source {
            report.warnings.extend(warnings::of_stack(trials)?);
        }
        return Ok(report);
    };
    let expected = task.expected(&case, &failed.output)?;
    let listed = expected.route.as_ref().filter(|route| route.steps() <= Route::MOST_STEPS_LISTED);
    let repeats = failed.repeats == Some(true);
    report.verdict = failed.verdict;
    report.warnings.extend(warnings::of_compiler(trials.executable));
    report.failure = Some(Failure {
        n: expected.start,
        input: task.input(&case),
        label: task.label(&case),
        passed_below: report.passed_below.unwrap_or_else(|| task.size(&case)),
        smallest: repeats && first_unproved == Some(case),
        repeats,
        reason: failed.reason,
        output: as_text(&failed.output),
        stderr: failed.errors,
        expected: listed.map_or_else(|| Path::starting_at(expected.start), Route::to_path),
        expected_output: expected.output,
        expected_cost: expected.route.as_ref().map(Route::cost),
        expected_route: expected.route,
        diagnosis: explanation.diagnosis,
        evidence: explanation.evidence,
        pattern: explanation.pattern,
        hints: explanation.hints,
    });
    Ok(report)
}
