//! `makeone grade`.

mod results;
mod sheet;
mod students;
mod submissions;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use encoding_rs::Encoding;
use makeone_judge::{JudgeError, Program, Progress, Report, Score};
use results::Results;
use sheet::Row;

use super::judge::{
    Configured, Judge, Setup, Signals, case_count, is_an_error_message, program_at,
};
use crate::file::is_archive;
use crate::numbers::parse_other;
use crate::progress::Meter;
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
  makeone grade --problem my-variant.toml class.zip -o results --cases 50"
)]
pub(crate) struct Grade {
    /// A folder or .zip of submissions: each is a source file, or a folder or .zip with a program
    folder: PathBuf,
    /// The folder for grades.csv and feedback/
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many cases each submission gets
    #[arg(long, value_name = "K", default_value = "100", value_parser = case_count)]
    cases: usize,
    /// Decides the random cases, which are the same for all
    #[arg(long, value_name = "S", default_value = "0", value_parser = parse_other)]
    seed: u64,
    /// How the names in the class's .zip are encoded, as in euc-kr, big5 or sjis
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
    /// Replace earlier results, once the new ones are complete
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    setup: Setup,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let encoding = Encoding::for_label(label.as_bytes()).filter(|it| it.is_ascii_compatible());
    encoding.ok_or("give a label such as euc-kr, shift_jis, gbk, big5 or windows-1252")
}

impl Grade {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        ensure!(
            self.output != Path::new("-"),
            "grade writes a folder, so -o cannot be standard output"
        );
        let Configured { judge, published } = self.setup.configure(None)?;
        let signals = Signals::catch()?;
        let class = submissions::find(&self.folder, &self.output, self.encoding)?;
        let problem = self.setup.rules.problem.as_ref().and_then(|problem| problem.path());
        let mut results = Results::begin(&self.output, &class.submissions, problem, self.force)?;

        let bar = Meter::counting("grading", (class.submissions.len() * self.cases) as u64);
        let progress = |progress| bar.inc(matches!(progress, Progress::Testing { .. }).into());
        let judge = judge.every_case(self.cases).seed(self.seed).shrinking_budget(SHRINKING);
        let judge = judge.progress(&progress).interrupted_by(signals.interrupted());

        for submission in &class.submissions {
            let name = submission.file_name().unwrap_or_default();
            // A temporary path would be of no use in the feedback's command.
            let shown = if class.is_a_copy(submission) { Path::new(name) } else { submission };
            let Some(mut row) = self.grade(&judge, submission, shown, published)? else { break };
            if row.passed.is_none()
                && class.unpacked.as_ref().is_some_and(|it| it.has_a_link_in(submission))
            {
                row = self.unjudged(
                    "not-a-source",
                    "the archive holds a link, which is not followed, in the place of its program"
                        .into(),
                );
            }
            row.submission = class.name_of(submission);
            let passed = row.passed.map_or("-".to_owned(), |passed| passed.to_string());
            let Row { cases, verdict, submission, .. } = &row;
            let line = format!("{passed:>5} of {cases}  {verdict:<18}  {}", escape(submission));
            results.add(row)?;
            // The grades matter more than a reader who has left.
            _ = bar.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()));
            bar.set_position((results.rows.len() * self.cases) as u64);
        }
        bar.finish_and_clear();

        if results.rows.len() == class.submissions.len() {
            results.finish()?;
        } else {
            note_interruption(&results);
        }
        if let ([only], [Row { passed: None, .. }]) = (&class.submissions[..], &results.rows[..])
            && only.is_dir()
            && !class.is_a_copy(only)
        {
            terminal::note(&format!("if {} holds the class, give that folder", only.display()));
        }
        drop(class);
        signals.die_if_caught()?;
        sheet::print_summary(out, &results.rows)?;
        let sheet = escape(&results.sheet().0.to_string_lossy());
        Ok(writeln!(out, "\nWrote {sheet} and feedback beside it.")?)
    }

    /// A submission's row, or None if the judging was interrupted.
    fn grade(
        &self,
        judge: &makeone_judge::Judge<'_>,
        submission: &Path,
        shown: &Path,
        published: Option<(Duration, u64)>,
    ) -> Result<Option<Row>> {
        if !(submission.is_dir() || is_archive(submission) || Program::is_source(submission)) {
            let reason =
                "it is not a source file (.py, .c, .cpp, .java, .js, .rs or .kt) or a .zip";
            return Ok(Some(self.unjudged("not-a-source", reason.to_owned())));
        }
        let (program, _unpacked) = match program_at(submission) {
            Ok(found) => found,
            Err(error) => return Ok(Some(self.unjudged("not-judged", format!("{error:#}")))),
        };
        let report = match judge.run(&program) {
            Ok(report) => report,
            Err(JudgeError::Interrupted) => return Ok(None),
            Err(JudgeError::NoProgram { reason }) => {
                return Ok(Some(self.unjudged("not-a-source", reason)));
            }
            Err(error) if is_the_problem_s_fault(&error) => return Err(error.into()),
            Err(error) => return Ok(Some(self.unjudged("not-judged", error.to_string()))),
        };
        let score = report.score.map(word_score).unwrap_or_default();
        let feedback =
            Judge::feedback(&self.setup, shown.to_owned(), &report, self.seed, published)?;
        Ok(Some(Row { feedback: score + &feedback, ..self.row_of(&report) }))
    }

    fn row_of(&self, report: &Report) -> Row {
        let mut row = Row {
            verdict: report.verdict.to_string(),
            passed: Some(report.score.map_or(0, |score| score.passed)),
            cases: report.score.map_or(self.cases as u64, |score| score.cases),
            ..Row::default()
        };
        if let Some(failure) = &report.failure {
            row.input = failure.input.split_whitespace().collect::<Vec<_>>().join(" ");
            row.diagnosis.extend(failure.diagnosis.as_ref().map(|diagnosis| diagnosis.id));
            row.reason.clone_from(&failure.reason);
        } else if let Some(said) = &report.compiler_output {
            let message =
                said.lines().find(|line| is_an_error_message(line)).or(said.lines().next());
            let reason = report.hints.first().map(String::as_str).or(message);
            row.reason =
                reason.unwrap_or("the compiler gave no reason").chars().take(300).collect();
        }
        row
    }

    fn unjudged(&self, verdict: &str, reason: String) -> Row {
        let feedback = format!("This was not judged: {}.\n", escape(&reason));
        Row {
            verdict: verdict.into(),
            cases: self.cases as u64,
            reason,
            feedback,
            ..Row::default()
        }
    }
}

fn note_interruption(results: &Results) {
    let rows = counted(results.rows.len(), "finished row");
    terminal::note(&match results.sheet() {
        (_, true) if results.rows.is_empty() => {
            "interrupted; the earlier results are untouched".into()
        }
        (sheet, true) => {
            format!(
                "interrupted; the earlier results are untouched, and {} has {rows}",
                sheet.display()
            )
        }
        (_, false) => format!("interrupted; {rows} kept"),
    });
}

/// Such an error would be the same for every submission, and must never become a grade.
fn is_the_problem_s_fault(error: &JudgeError) -> bool {
    matches!(error, JudgeError::Core(_) | JudgeError::Input(_) | JudgeError::NoPlaceForAFunction)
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
