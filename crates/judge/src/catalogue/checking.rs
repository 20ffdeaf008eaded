//! Checks one output, word by word. `checker.cpp` does the same in the same order.

use std::fmt;

use makeone_core::{Cost, Route};

use super::output::{fill, is_path};
use super::{Input, InputError, ProblemFile, Question};
use crate::Flaw;
use crate::checker::{as_text, is_integer, path, quote, split_words};
use crate::layout::{COST, PATH_REVERSED, VALUES};

/// The first thing that is wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The place of the question whose answer is wrong, from 0.
    pub question: usize,
    /// What is wrong.
    pub flaw: Flaw,
    is_one_of_many: bool,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_one_of_many {
            write!(f, "question {}: ", self.question + 1)?;
        }
        self.flaw.fmt(f)
    }
}

impl ProblemFile {
    /// The first thing that is wrong with `output` as the answer to `input`, if anything is. Any
    /// cheapest path and any white space will do.
    pub fn check(&self, input: &Input, output: &[u8]) -> Result<Option<Finding>, InputError> {
        let questions = self.questions(input)?;
        let found =
            |question, flaw| Some(Finding { question, flaw, is_one_of_many: questions.len() > 1 });
        let mut words = match as_text(output) {
            Ok(text) if split_words(text).next().is_none() => return Ok(found(0, Flaw::Empty)),
            Ok(text) => split_words(text),
            // That is no fault of the output if a right one is too long as well.
            Err(Flaw::TooLong) => return self.answer(input).map(|_| found(0, Flaw::TooLong)),
            Err(flaw) => return Ok(found(0, flaw)),
        };
        for (place, question) in questions.iter().enumerate() {
            let answer = Answer { problem: self, question, case: place + 1 };
            let checked = match question.solve()? {
                Some(route) => answer.check_route(&route, &mut words),
                None => answer.check_unreachable(&mut words),
            };
            if let Err(flaw) = checked {
                return Ok(found(place, flaw));
            }
        }
        let last = questions.len().saturating_sub(1);
        Ok(words.next().and_then(|text| found(last, Flaw::TrailingText { text: quote(text) })))
    }
}

struct Answer<'a> {
    problem: &'a ProblemFile,
    question: &'a Question,
    case: usize,
}

impl Answer<'_> {
    fn unreachable_words(&self) -> impl Iterator<Item = String> {
        self.problem.unreachable.words().map(|word| fill(word, self.case, 0, 0))
    }

    fn check_unreachable<'t>(&self, words: &mut impl Iterator<Item = &'t str>) -> Result<(), Flaw> {
        for expected in self.unreachable_words() {
            let found =
                words.next().ok_or_else(|| Flaw::EndsEarly { expected: quote(&expected) })?;
            if found != expected {
                return Err(self.stray(found, &expected).unwrap_or_else(|| {
                    let expected = self.unreachable_words().collect::<Vec<_>>().join(" ");
                    Flaw::NoSuchRoute { found: quote(found), expected: quote(&expected) }
                }));
            }
        }
        Ok(())
    }

    fn check_route<'t>(
        &self,
        best: &Route,
        words: &mut impl Iterator<Item = &'t str>,
    ) -> Result<(), Flaw> {
        let output = &self.problem.output;
        let mut values = best.steps() + 1;
        // Cheapest paths may differ in length, so a count of values waits for its path.
        let mut counts = Vec::new();
        for pattern in output.words() {
            if is_path(pattern) {
                values = self.check_path(pattern == PATH_REVERSED, best.cost(), words)?;
                continue;
            }
            let expected = fill(pattern, self.case, best.cost(), values);
            let found =
                words.next().ok_or_else(|| Flaw::EndsEarly { expected: quote(&expected) })?;
            if pattern.contains(VALUES) && output.has_a_path() {
                counts.push((pattern, found));
            } else if found != expected {
                return Err(self.mismatch(pattern, found, &expected, best.cost()));
            }
        }
        for (pattern, found) in counts {
            let expected = fill(pattern, self.case, best.cost(), values);
            if found != expected {
                let mismatch = Flaw::ValuesMismatch { found: quote(found), values };
                return Err(self.stray(found, &expected).unwrap_or(mismatch));
            }
        }
        Ok(())
    }

    /// Text where a number belongs, unless it is the problem's own word for "unreachable".
    fn stray(&self, found: &str, expected: &str) -> Option<Flaw> {
        let is_known = is_integer(found) || self.unreachable_words().any(|word| word == found);
        (is_integer(expected) && !is_known).then(|| Flaw::StrayText { text: quote(found) })
    }

    fn mismatch(&self, pattern: &str, found: &str, expected: &str, least: Cost) -> Flaw {
        if let Some(stray) = self.stray(found, expected) {
            stray
        } else if self.unreachable_words().any(|word| word == found) {
            Flaw::MissedRoute { least }
        } else if pattern == COST {
            Flaw::WrongCost { found: quote(found), least }
        } else {
            Flaw::WrongWord { found: quote(found), expected: quote(expected) }
        }
    }

    /// Reads values up to the path's last one, and returns how many there were.
    fn check_path<'t>(
        &self,
        reversed: bool,
        cheapest: Cost,
        words: &mut impl Iterator<Item = &'t str>,
    ) -> Result<u128, Flaw> {
        let Question { puzzle, start } = self.question;
        let (first, last) = path::ends(puzzle, *start, reversed);
        let mut values = Vec::new();
        let mut interruption = None;
        for word in words {
            match self.read_value(word, cheapest) {
                Ok(value) => values.push(value),
                Err(flaw) => interruption = Some(flaw),
            }
            // A path that is the wrong way round is read to its end too, so that this can be said.
            let end = if values.first() == Some(&first) { last } else { first };
            if interruption.is_some() || values.last() == Some(&end) {
                break;
            }
        }

        match (path::follow(puzzle, *start, reversed, &values), interruption) {
            (Err(Flaw::MissingPath | Flaw::WrongEnd { .. }), Some(flaw)) | (Err(flaw), _) => {
                Err(flaw)
            }
            (Ok(cost), _) if cost == cheapest => Ok(values.len() as u128),
            (Ok(cost), _) => Err(Flaw::DearPath { cost, least: cheapest }),
        }
    }

    fn read_value(&self, word: &str, least: Cost) -> Result<u64, Flaw> {
        if let Some(stray) = self.stray(word, "0") {
            return Err(stray);
        }
        let value = word.parse().ok().filter(|_| is_integer(word));
        value.ok_or_else(|| {
            if self.unreachable_words().any(|it| it == word) {
                Flaw::MissedRoute { least }
            } else {
                Flaw::ImpossibleNumber { text: quote(word) }
            }
        })
    }
}
