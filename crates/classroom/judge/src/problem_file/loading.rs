//! Where a problem comes from: the catalogue, or a file's text.

use makeone_core::{Error, Limit};

use super::error::{InputError, ProblemError};
use super::file::ProblemFile;
use super::reading;
use super::terms::Term;
use super::words::LONGEST_OUTPUT;

/// Each built-in problem's name and file, in order of name.
const CATALOGUE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

impl ProblemFile {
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

    /// Refuses a problem if no strategy can answer one of the corners of its ranges, or if an input
    /// that is full of that question would have too long an output.
    pub fn check_corners(&self) -> Result<(), ProblemError> {
        for numbers in self.ranges.corners() {
            let fault = |cause| ProblemError {
                line: self.moves_line,
                cause: format!("the corner case {} fails: {cause}", self.describe(&numbers)),
            };
            let answer = match self.answer_to(&numbers, 1) {
                // The problem's other inputs can still be answered.
                Err(InputError::Puzzle(Error::Limit(Limit::PastTheEdge { .. }))) => continue,
                answer => answer.map_err(fault)?,
            };
            if answer.len() * self.most_questions() > LONGEST_OUTPUT {
                return Err(fault(InputError::AnswerTooLong));
            }
        }
        Ok(())
    }

    /// The problem with its start and its goal, where they are variables, within these ends.
    pub fn narrowed(&self, least: Option<u64>, most: Option<u64>) -> Result<Self, InputError> {
        let (least, most) = (least.unwrap_or(0), most.unwrap_or(u64::MAX));
        let mut problem = self.clone();
        for place in [self.start, self.goal].into_iter().filter_map(Term::variable) {
            let [low, high] = self.ranges.ends[place];
            problem.ranges.ends[place] = [low.max(least), high.min(most)];
        }
        let ranges = &problem.ranges;
        if ranges.ends.iter().any(|[low, high]| low > high) || ranges.corners().is_empty() {
            return Err(InputError::NoneWithin { least, most });
        }
        problem.samples.retain(|sample| sample.iter().all(|numbers| ranges.allow(numbers)));
        Ok(problem)
    }
}
