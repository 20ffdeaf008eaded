//! Problems as files: what an input looks like, which puzzle it asks, and what is printed.

mod cases;
mod checking;
mod error;
mod evidence;
mod export;
mod input;
mod output;
mod ranges;
mod reading;
mod task;
mod terms;

use std::ops::RangeInclusive;
use std::time::Duration;

pub use checking::Finding;
pub use error::{InputError, ProblemError};
pub use input::{Input, Question};
use makeone_core::Puzzle;
use output::Template;
use ranges::Ranges;
use terms::{MoveTerms, Term};

use crate::{Format, LONGEST_OUTPUT};

/// Each built-in problem's name and file, in order of name.
const CATALOGUE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

/// A problem, as a TOML file of format 1 describes it.
///
/// ```
/// let problem = makeone_judge::ProblemFile::named("boj-13913").unwrap();
/// let input = problem.input(&[5, 17])?;
/// assert_eq!(problem.check(&input, b"4\n5 4 8 16 17\n")?, None);
/// let finding = problem.check(&input, b"4\n5 10 20 18 17\n")?.unwrap();
/// assert_eq!(finding.to_string(), "move 3, 20 → 18, is illegal");
/// # Ok::<(), makeone_judge::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ProblemFile {
    source: String,
    name: String,
    title: String,
    /// How many questions an input has, if its first line says so.
    tests: Option<RangeInclusive<u64>>,
    /// The variables of one question, in the input's order, and how many stand on each line.
    variables: Vec<String>,
    line_lengths: Vec<usize>,
    ranges: Ranges,
    moves: Vec<MoveTerms>,
    start: Term,
    goal: Term,
    bounds: [Term; 2],
    output: Template,
    unreachable: Template,
    function: Option<String>,
    published_time: Option<Duration>,
    published_megabytes: Option<u64>,
    samples: Vec<Input>,
    /// Where the moves stand in the file, for a fault that shows only in solving.
    moves_line: usize,
}

impl ProblemFile {
    /// The most bytes that a problem file may have.
    pub const LARGEST: usize = 1_000_000;

    /// The names of the built-in problems.
    pub fn names() -> impl Iterator<Item = &'static str> {
        CATALOGUE.iter().map(|(name, _)| *name)
    }

    /// The built-in problem of that name.
    pub fn named(name: &str) -> Option<Self> {
        let (_, source) = CATALOGUE.iter().find(|(listed, _)| *listed == name)?;
        reading::read(source).ok().map(|(problem, _)| problem)
    }

    /// Reads a file, and makes sure that its samples are right and that its corner cases can be
    /// answered. That may take seconds.
    pub fn parse(source: &str) -> Result<Self, ProblemError> {
        let (problem, samples) = reading::read(source)?;
        problem.check_corners()?;
        reading::check_samples(&problem, &samples)?;
        Ok(problem)
    }

    /// The problem whose input is one start of `puzzle`, among `starts`.
    pub fn of_puzzle(
        puzzle: &Puzzle,
        format: Format,
        starts: RangeInclusive<u64>,
    ) -> Result<Self, ProblemError> {
        let moves: Vec<String> = puzzle.moves().iter().map(ToString::to_string).collect();
        let moves = if moves.is_empty() { "+0".to_owned() } else { moves.join(",") };
        let output = format.layout().escape_default();
        let goal = puzzle.goal();
        let (low, high) = puzzle.bounds().into_inner();
        let (first, last) = starts.into_inner();
        let source = format!(
            "format = 1\nname = \"puzzle\"\ntitle = \"{puzzle}\"\ninput = \"N\"\n\
             moves = \"{moves}\"\nstart = \"N\"\ngoal = \"{goal}\"\nbounds = [\"{low}\", \"{high}\"]\n\
             output = \"{output}\"\n\n[ranges]\nN = [\"{first}\", \"{last}\"]\n"
        );
        Ok(reading::read(&source)?.0)
    }

    /// Refuses a problem if no strategy can answer one of the corners of its ranges, or if an input
    /// that is full of that question would have too long an output.
    pub fn check_corners(&self) -> Result<(), ProblemError> {
        for numbers in cases::corners(self) {
            let fault = |cause| ProblemError {
                line: self.moves_line,
                cause: format!("the corner case {} fails: {cause}", self.describe(&numbers)),
            };
            let answer = self.render_one(&numbers, 1).map_err(fault)?;
            if answer.len() * self.most_questions() > LONGEST_OUTPUT {
                return Err(fault(InputError::AnswerTooLong));
            }
        }
        Ok(())
    }

    /// The file's text.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The name that the file gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The function that a submission may be, if the file names one.
    pub fn function(&self) -> Option<&str> {
        self.function.as_deref()
    }

    /// The names of one question's numbers, in the input's order.
    pub fn variables(&self) -> &[String] {
        &self.variables
    }

    /// Whether an input is one question and its output only the cost or −1, as a function needs.
    pub fn suits_a_function(&self) -> bool {
        self.tests.is_none() && self.output.is(Format::Count.layout()) && self.unreachable.is("-1")
    }

    /// Its published time limit, which is shown and not enforced.
    pub fn published_time(&self) -> Option<Duration> {
        self.published_time
    }

    /// Its published memory limit, which is shown and not enforced.
    pub fn published_megabytes(&self) -> Option<u64> {
        self.published_megabytes
    }
}
