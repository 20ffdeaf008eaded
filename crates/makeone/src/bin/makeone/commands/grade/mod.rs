//! `makeone grade`.

mod sheet;
mod submissions;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use makeone_judge::{JudgeError, Program, Progress, Report, Score};
use sheet::Row;
use submissions::Submission;

use super::judge::{Configured, Judge, Setup, Signals, case_count};
use crate::file::{Destination, Replaces};
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::{counted, escape, seconds};

/// For each failing submission. A class has many.
const SHRINKING: Duration = Duration::from_secs(6);

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
This is no sandbox: every submission runs with your rights.

Examples:
  makeone grade --problem boj-12852 submissions -o results
  makeone grade --problem my-variant.toml submissions -o results --cases 50"
)]
pub(crate) struct Grade {
    /// The submissions: each is a source file, or a folder that holds one
    folder: PathBuf,
    /// The folder for grades.csv and feedback/
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many cases each submission gets
    #[arg(long, value_name = "K", default_value = "100", value_parser = case_count)]
    cases: usize,
    /// Decides the random cases, which are the same for all
    #[arg(long, value_name = "S", default_value = "0", value_parser = parse_u64)]
    seed: u64,
    /// Overwrite earlier results
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    setup: Setup,
}

impl Grade {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        ensure!(
            self.output != Path::new("-"),
            "grade writes a folder, so -o cannot be standard output"
        );
        let Configured { judge, published } = self.setup.configure(None)?;
        let submissions = submissions::find(&self.folder, &self.output)?;
        let sheet_path = self.output.join("grades.csv");
        let feedback_paths: Vec<PathBuf> =
            submissions.iter().map(|it| self.feedback_path(it)).collect();
        let (sheet, feedback) = self.destinations(&sheet_path, &feedback_paths, &submissions)?;

        let signals = Signals::catch()?;
        let bar = terminal::progress("grading", (submissions.len() * self.cases) as u64);
        let progress = |progress| bar.inc(matches!(progress, Progress::Testing { .. }).into());
        let judge = judge.every_case(self.cases).seed(self.seed).shrinking_budget(SHRINKING);
        let judge = judge.progress(&progress).interrupted_by(signals.interrupted());

        let mut rows = Vec::new();
        for (submission, feedback) in submissions.iter().zip(feedback) {
            let Some((row, text)) = self.grade(&judge, submission, published)? else { break };
            feedback.write(out, text)?;
            let Row { passed, cases, verdict, submission, .. } = &row;
            let line = format!("{passed:>5} of {cases}  {verdict:<18}  {}", escape(submission));
            rows.push(row);
            // After every row, so that an interruption loses nothing.
            sheet.write(out, sheet::as_csv(&rows)?)?;
            // The grades matter more than a reader who has left.
            _ = bar.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()));
            bar.set_position((rows.len() * self.cases) as u64);
        }
        bar.finish_and_clear();

        if rows.len() < submissions.len() {
            terminal::note(&format!("interrupted; {} kept", counted(rows.len(), "finished row")));
        }
        signals.die_if_caught()?;
        sheet::print_summary(out, &rows)?;
        let sheet_path = escape(&sheet_path.to_string_lossy());
        Ok(writeln!(out, "\nWrote {sheet_path} and feedback beside it.")?)
    }

    /// A submission's row and its feedback, or None if the judging was interrupted.
    fn grade(
        &self,
        judge: &makeone_judge::Judge<'_>,
        submission: &Submission,
        published: Option<(Duration, u64)>,
    ) -> Result<Option<(Row, String)>> {
        let name = submission.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let source = match &submission.source {
            Ok(source) => source,
            Err(reason) => return Ok(Some(self.unjudged(name, "not-a-source", reason.clone()))),
        };
        let report = match judge.run(&Program::Source(source.clone())) {
            Ok(report) => report,
            Err(JudgeError::Interrupted) => return Ok(None),
            Err(error) if is_the_problem_s_fault(&error) => return Err(error.into()),
            Err(error) => return Ok(Some(self.unjudged(name, "not-judged", error.to_string()))),
        };
        let score = report.score.map(word_score).unwrap_or_default();
        let feedback = Judge::feedback(&self.setup, source.clone(), &report, self.seed, published)?;
        Ok(Some((self.row_of(name, &report), score + &feedback)))
    }

    fn feedback_path(&self, submission: &Submission) -> PathBuf {
        let mut name = submission.path.file_name().unwrap_or_default().to_owned();
        name.push(".txt");
        self.output.join("feedback").join(name)
    }

    fn destinations<'a>(
        &self,
        sheet: &'a Path,
        feedback: &'a [PathBuf],
        submissions: &[Submission],
    ) -> Result<(Destination<'a>, Vec<Destination<'a>>)> {
        let folder = self.output.join("feedback");
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let mut inputs: Vec<&Path> =
            submissions.iter().flat_map(|it| it.source.as_deref()).collect();
        inputs.extend(self.setup.problem.as_ref().and_then(|problem| problem.path()));
        let destination =
            |path| Destination::new(path, Replaces::Nothing.unless_forced(self.force), &inputs);
        Ok((
            destination(sheet)?,
            feedback.iter().map(|path| destination(path)).collect::<Result<_>>()?,
        ))
    }

    fn row_of(&self, submission: String, report: &Report) -> Row {
        let mut row = Row {
            submission,
            verdict: report.verdict.to_string(),
            passed: report.score.map_or(0, |score| score.passed),
            cases: report.score.map_or(self.cases as u64, |score| score.cases),
            ..Row::default()
        };
        if let Some(failure) = &report.failure {
            row.input = failure.input.split_whitespace().collect::<Vec<_>>().join(" ");
            row.diagnosis.extend(failure.diagnosis.as_ref().map(|diagnosis| diagnosis.id));
            row.reason.clone_from(&failure.reason);
        }
        row
    }

    fn unjudged(&self, submission: String, verdict: &str, reason: String) -> (Row, String) {
        let text = format!("This was not judged: {}.\n", escape(&reason));
        let cases = self.cases as u64;
        (Row { submission, verdict: verdict.into(), cases, reason, ..Row::default() }, text)
    }
}

/// Such an error would be the same for every submission, and must never become a grade.
fn is_the_problem_s_fault(error: &JudgeError) -> bool {
    matches!(
        error,
        JudgeError::Core(_)
            | JudgeError::Input(_)
            | JudgeError::EmptyRange { .. }
            | JudgeError::NoPlaceForAFunction
    )
}

fn word_score(score: Score) -> String {
    let mut lines = vec![format!("Passed {} of {}.", score.passed, counted(score.cases, "case"))];
    lines.extend(score.hurried_to.map(|time| {
        format!(
            "After it had run out of time twice, each further case got {}.",
            seconds(time.as_secs_f64())
        )
    }));
    if score.not_run > 0 {
        lines.push(format!(
            "It kept running out of time, so the last {} count as failed.",
            score.not_run
        ));
    }
    lines.join("\n") + "\n\n"
}
