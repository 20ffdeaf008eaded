//! One judging from start to end: build the program, search for a failure, shrink it, run the
//! sanitizers, and explain.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use makeone_core::Route;
use makeone_runner::{BuildError, Executable, RunError, Source, as_text, own_peak_bytes};

use crate::cases::Cases;
use crate::diagnosis::{self, Explanation, Inquiry};
use crate::function::{Submission, fault_of_the_driver};
use crate::problem_file::Site;
use crate::trials::warnings::{self, Sanitized};
use crate::trials::{CaseCount, Settings, Stage, Trials, calls, grading, join, search, shrink};
use crate::{Failure, Input, JudgeError, Progress, Report, Usage, Verdict};

/// A judging that is ready for its program.
pub(crate) struct Judging<'a> {
    pub(crate) cases: &'a Cases<'a>,
    pub(crate) settings: Settings<'a>,
    /// The one case to run, with no shrinking and no explanation.
    pub(crate) only: Option<Input>,
}

impl Judging<'_> {
    pub(crate) fn of_command(&self, command: &Executable) -> Result<Report, JudgeError> {
        self.judge(command, None, || Ok(None))
    }

    pub(crate) fn of_source(&self, submission: &Submission) -> Result<Report, JudgeError> {
        let Self { cases, ref settings, .. } = *self;
        let source = &submission.source;
        (settings.progress)(Progress::Compiling);
        let mut report = match source.build(settings.limits, &|| settings.is_interrupted()) {
            Ok(executable) => self.judge_with_sanitizers(&executable, submission)?,
            Err(BuildError::Failed(error)) => return Err(error.into()),
            Err(BuildError::Rejected(said)) => Report {
                hints: diagnosis::of_compiling(source, &said, cases.problem.suits_a_function()),
                compiler_output: Some(said),
                ..self.empty_report(Verdict::CompileError)
            },
        };
        if report.verdict != Verdict::Accepted {
            let said =
                report.failure.as_ref().map(|it| &it.stderr).or(report.compiler_output.as_ref());
            if let Some(cause) =
                said.and_then(|said| fault_of_the_driver(source, said, report.verdict))
            {
                return Err(JudgeError::Driver { cause });
            }
            report.warnings.extend(submission.caution.clone());
        }
        Ok(report)
    }

    /// The sanitized copy is built while the cases run.
    fn judge_with_sanitizers(
        &self,
        executable: &Executable,
        submission: &Submission,
    ) -> Result<Report, JudgeError> {
        let is_over = AtomicBool::new(false);
        let stop = || is_over.load(Relaxed) || self.settings.is_interrupted();
        let build = || submission.source.build_sanitized(self.settings.limits, &stop);
        thread::scope(|scope| {
            let building = thread::Builder::new().spawn_scoped(scope, build);
            let sanitized = || building.map_or_else(|_| build(), join);
            let report = self.judge(executable, Some(submission), sanitized);
            is_over.store(true, Relaxed);
            report
        })
    }

    fn judge(
        &self,
        executable: &Executable,
        submission: Option<&Submission>,
        sanitized: impl FnOnce() -> Result<Option<Executable>, RunError>,
    ) -> Result<Report, JudgeError> {
        let Self { cases, ref settings, .. } = *self;
        let source = submission.map(|submission| &submission.source);
        let mut report = self.empty_report(Verdict::Accepted);
        let mut trials = Trials::new(cases, executable, settings);
        let essential = match &self.only {
            Some(case) => vec![case.clone()],
            None => cases.essential()?,
        };
        if self.only.is_some() {
            search::try_all(&mut trials, &essential)?;
        } else if let CaseCount::Every(count) = settings.count {
            report.score = Some(grading::run_every_case(&mut trials, count)?);
        } else {
            report.cases_left_out = search::search(&mut trials, &essential)?;
        }

        trials.stage = Stage::Investigating;
        if self.should_investigate(&trials) {
            shrink::shrink(&trials, settings.budget)?;
            trials.confirm()?;
        } else if self.only.is_none() && source.is_some_and(Source::has_driver) {
            call_many_times(&trials, &mut report)?;
        }
        let shown = match sanitized()? {
            Some(it) => warnings::sanitize(&trials, &it, &to_sanitize(&trials, &essential))?,
            None => None,
        };
        let mut explanation = Explanation::default();
        if self.should_investigate(&trials) {
            let remark = match &shown {
                Some((case, Sanitized::Fault(remark))) => Some((case, remark)),
                _ => None,
            };
            explanation = Inquiry { source, essential: &essential, remark }.explain(&trials)?;
            trials.confirm()?;
        }

        report.warnings.extend(shown.map(|(case, shown)| shown.as_warning(&cases.label(&case))));
        conclude(&trials, explanation, submission, report, self.only.is_some())
    }

    /// A failure that does not repeat would only lead the search astray.
    fn should_investigate(&self, trials: &Trials<'_>) -> bool {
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

/// State that a function keeps between calls fails it where the site makes all its calls in one
/// process. Elsewhere it draws a warning.
fn call_many_times(trials: &Trials<'_>, report: &mut Report) -> Result<(), JudgeError> {
    if trials.least_failure().is_some() {
        return Ok(());
    }
    let Some(found) = calls::find_failure(trials)? else { return Ok(()) };
    if trials.problem.site == Some(Site::LeetCode) {
        trials.log().failed.insert(found.calls, found.failed);
        if let Some(score) = &mut report.score {
            score.passed = score.passed.saturating_sub(found.wrong);
        }
    } else {
        let calls: Vec<_> = found.calls.questions().map(|it| trials.problem.describe(it)).collect();
        report.warnings.push(format!(
            "It keeps something between calls. Called for {} in one process, it fails: {}.",
            calls.join(" and then for "),
            found.failed.reason
        ));
    }
    Ok(())
}

/// The essential cases, up to the least failure. A run that hit a limit would only hit it again.
fn to_sanitize(trials: &Trials<'_>, essential: &[Input]) -> Vec<Input> {
    let mut cases = essential.to_vec();
    if let Some((least, failed)) = trials.least_failure() {
        cases.retain(|case| *case < least);
        cases.extend((!failed.hit_a_limit()).then_some(least));
    }
    cases
}

fn conclude(
    trials: &Trials<'_>,
    explanation: Explanation,
    submission: Option<&Submission>,
    mut report: Report,
    is_one_input: bool,
) -> Result<Report, JudgeError> {
    let Trials { cases, problem, .. } = trials;
    let first_unproved = cases
        .ascending()
        .find(|case| !cases.ascends_through_all() || !trials.log().passed.contains(case));
    // One input shows nothing about the others.
    report.passed_below =
        if is_one_input { Some(0) } else { first_unproved.as_ref().map(Input::largest) };
    report.cases = trials.log().runs();
    let peak_bytes = trials.log().peak_bytes();
    report.usage = trials.log().slowest().map(|(slowest_time, case)| Usage {
        slowest_n: case.largest(),
        reads_n_alone: problem.plain_starts().is_some(),
        slowest_time,
        peak_bytes,
        peak_is_upper_bound: peak_bytes <= own_peak_bytes(),
    });

    let Some((case, failed)) = trials.least_failure() else {
        if let Some(usage) = report.usage {
            report.warnings.extend(warnings::of_limits(trials, usage)?);
        }
        if let Some(submission) = submission {
            report.warnings.extend(warnings::of_stack(trials)?);
            if let Some(bare) = &submission.without_imports {
                report.warnings.extend(warnings::of_imports(trials, bare)?);
            }
        }
        return Ok(report);
    };
    let finding = problem.check(&case, &failed.output)?;
    let place = failed.finding.as_ref().or(finding.as_ref()).map_or(0, |it| it.question);
    let question = problem.question(&case.0[place])?;
    let route = question.solve()?;
    let repeats = failed.repeats == Some(true);
    report.verdict = failed.verdict;
    report.cases = trials.cases_tried();
    report.warnings.extend(warnings::of_compiler(trials.executable));
    report.failure = Some(Failure {
        n: question.start,
        input: problem.text_of(&case),
        label: cases.label(&case),
        passed_below: report.passed_below.unwrap_or(case.largest()),
        expected_output: problem.answer(&case)?,
        smallest: repeats && !is_one_input && first_unproved == Some(case),
        repeats,
        reason: failed.reason,
        output: as_text(&failed.output),
        stderr: failed.errors,
        expected_cost: route.as_ref().map(Route::cost),
        expected_route: route,
        diagnosis: explanation.diagnosis,
        evidence: explanation.evidence,
        pattern: explanation.pattern,
        hints: explanation.hints,
    });
    Ok(report)
}
