//! A whole package in the legacy Kattis format, which `DOMjudge` reads too.

use std::fmt::Write;
use std::time::Duration;

use makeone_runner::{BuildError, Language, Limits, RunError, Source};

use super::statement;
use crate::{Input, JudgeError, ProblemFile};

const SOLUTION: &str = "submissions/accepted/solution.cpp";

/// Kattis's own limit on output, in mebibytes.
const USUAL_OUTPUT: usize = 8;
/// Kattis takes no time limit, but only this factor on the slowest accepted solution's time.
const TIME_MULTIPLIER: u32 = 5;

/// The files of a package for Kattis and `DOMjudge`, apart from its secret tests.
#[derive(Clone, Debug)]
pub struct KattisPackage {
    /// Each file's path within the package, and its text.
    pub files: Vec<(String, String)>,
    /// The time limit that each system will use, as a sentence.
    pub time_limits: String,
    /// What is left for the problem's setter to do, as a sentence, if anything is.
    pub to_do: Option<String>,
}

impl ProblemFile {
    /// The package around `tests`. Its solution is built and run on them, and left out unless it
    /// passes them all within the package's limits. That stops early if `cancelled` says so.
    pub fn kattis_package(
        &self,
        tests: &[Input],
        cancelled: &dyn Fn() -> bool,
    ) -> Result<KattisPackage, JudgeError> {
        let mut limits = Limits::default();
        let seconds =
            self.published_time().unwrap_or(limits.cpu).as_secs_f64().ceil().max(1.0) as u64;
        let megabytes = self.published_megabytes().unwrap_or(limits.resident_bytes / 1_000_000);
        limits.cpu = Duration::from_secs(seconds);
        limits.resident_bytes = megabytes.saturating_mul(1_000_000);

        let longest = tests
            .iter()
            .map(|test| self.answer(test).map(|it| it.len()))
            .try_fold(0, |most, it| it.map(|it| it.max(most)))?;
        // In mebibytes. Another right answer may have a longer path, or more white space.
        let output = (2 * longest).div_ceil(1 << 20).max(USUAL_OUTPUT);
        let name = quoted(statement::title(self));
        let mut files = [
            (
                "problem.yaml",
                format!(
                    "name: {name}\nvalidation: custom\nlimits:\n  memory: {megabytes}\n  output: {output}\n  \
                     time_multiplier: {TIME_MULTIPLIER}\n"
                ),
            ),
            ("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
            (".timelimit", format!("{seconds}\n")),
            ("problem.txt", statement::as_text(self)),
            ("problem_statement/problem.en.tex", statement::in_latex(self)),
            ("input_validators/validator/validator.cpp", self.validator_source()),
            (
                "output_validators/checker/checker.cpp",
                format!("#define KATTIS\n{}", self.checker_source()?),
            ),
        ]
        .map(|(path, text)| (path.to_owned(), text))
        .to_vec();

        let mut samples: Vec<Input> = self.samples.iter().cloned().map(Input).collect();
        samples.dedup();
        if samples.is_empty() {
            // The very smallest tests show too little.
            samples.extend(tests.get(tests.len() / 4).cloned());
        }
        for (number, sample) in (1..).zip(&samples) {
            files.push((format!("data/sample/{number}.in"), self.text_of(sample)));
            files.push((format!("data/sample/{number}.ans"), self.answer(sample)?));
        }

        let time_limits = format!(
            "DOMjudge will allow {seconds} s. Kattis ignores that, and allows {TIME_MULTIPLIER} times what the \
             slowest solution in submissions/accepted/ takes, rounded up to whole seconds"
        );
        if !self.has_fixed_moves() {
            let to_do = "makeone cannot write a solution for moves that depend on the value; put one \
                         of your own in submissions/accepted/";
            return Ok(KattisPackage { files, time_limits, to_do: Some(to_do.to_owned()) });
        }
        let solution = self.solution_source();
        let to_do = match self.first_failure(
            &solution,
            &[&samples, tests].concat(),
            limits,
            cancelled,
        ) {
            Ok(Some(input)) => {
                let question = self.describe(&input.0[0]);
                let to_do = format!(
                    "makeone cannot write a solution that answers {question} within {seconds} s and \
                     {megabytes} MB; put one of your own in submissions/accepted/"
                );
                return Ok(KattisPackage { files, time_limits, to_do: Some(to_do) });
            }
            Ok(None) => None,
            Err(JudgeError::MissingToolchain { .. }) => {
                Some(format!("no C++ compiler here could build {SOLUTION}, so it has not been run"))
            }
            Err(error) => return Err(error),
        };
        files.push((SOLUTION.to_owned(), solution));
        Ok(KattisPackage { files, time_limits, to_do })
    }

    fn first_failure(
        &self,
        solution: &str,
        tests: &[Input],
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Input>, JudgeError> {
        let built = Source::new(Language::Cpp, "solution.cpp", solution).build(limits, cancelled);
        let executable = built.map_err(|error| match error {
            BuildError::Failed(error) => error,
            BuildError::Rejected(_) => RunError::MissingToolchain { needed: "GCC or Clang".into() },
        })?;
        for test in tests {
            let run = executable.run(&self.text_of(test), limits, cancelled)?;
            if cancelled() {
                return Err(JudgeError::Interrupted);
            }
            if !run.succeeded() || self.check(test, &run.stdout)?.is_some() {
                return Ok(Some(test.clone()));
            }
        }
        Ok(None)
    }
}

/// Someone's text as a YAML string.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        if c.is_control() || "\"\\\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(c) {
            _ = write!(quoted, "\\u{:04X}", u32::from(c));
        } else {
            quoted.push(c);
        }
    }
    quoted + "\""
}
