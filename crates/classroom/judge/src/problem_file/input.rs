//! One input of a problem: the questions that it asks, and their answers.

use std::cmp::Ordering;

use makeone_core::{Puzzle, Route};

use super::checking::Finding;
use super::error::InputError;
use super::file::ProblemFile;
use super::flaw::Flaw;
use super::question::Question;
use super::words::LONGEST_OUTPUT;

/// The numbers of one input, question by question. Inputs are ordered by their largest number, then
/// by how many questions they have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input(pub(crate) Vec<Vec<u64>>);

impl Input {
    /// The input that is `n` alone.
    pub(crate) fn of(n: u64) -> Self {
        Self(vec![vec![n]])
    }

    /// Its question, if it asks only one, however often.
    pub(crate) fn only_question(&self) -> Option<&[u64]> {
        let first = self.0.first()?;
        self.0.iter().all(|question| question == first).then_some(first)
    }

    /// Each question's numbers.
    pub fn questions(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.0.iter().map(Vec::as_slice)
    }

    /// The largest number of any question.
    pub fn largest(&self) -> u64 {
        self.0.iter().flatten().copied().max().unwrap_or(0)
    }

    /// For each question, where its largest number first stands, and its numbers. With this, inputs
    /// of one question are in the order in which the ranges count through them.
    fn tie_breakers(&self) -> impl Iterator<Item = (Option<&u64>, Option<usize>, &[u64])> {
        self.questions().map(|numbers| {
            let largest = numbers.iter().max();
            (largest, numbers.iter().position(|n| Some(n) == largest), numbers)
        })
    }
}

impl Ord for Input {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = |input: &Self| (input.largest(), input.0.len());
        size(self).cmp(&size(other)).then_with(|| self.tie_breakers().cmp(other.tie_breakers()))
    }
}

impl PartialOrd for Input {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl ProblemFile {
    /// The input that has `numbers`, if the problem allows it.
    pub fn input(&self, numbers: &[u64]) -> Result<Input, InputError> {
        let mut layout = self.variables.join(" ");
        let mut count = 1;
        if let Some(tests) = &self.tests {
            layout = format!("T, then T times {layout}");
            count = numbers.first().copied().unwrap_or(*tests.start());
            within("T", count, [*tests.start(), *tests.end()])?;
        }
        let leading = usize::from(self.tests.is_some());
        let expected = leading + count as usize * self.variables.len();
        if numbers.len() != expected {
            return Err(InputError::WrongCount { found: numbers.len(), expected, layout });
        }

        let questions = numbers[leading..].chunks(self.variables.len());
        for question in questions.clone() {
            for (place, &value) in question.iter().enumerate() {
                within(&self.variables[place], value, self.ranges.ends[place])?;
            }
            if let Some(unmet) = self.ranges.conditions.iter().find(|it| !it.holds(question)) {
                let condition = unmet.text.clone();
                return Err(InputError::Unmet { question: self.describe(question), condition });
            }
        }
        Ok(Input(questions.map(<[u64]>::to_vec).collect()))
    }

    /// The input of `questions`, repeated if they are too few.
    pub(crate) fn filled(&self, questions: Vec<Vec<u64>>) -> Input {
        let count = questions.len().max(self.fewest_questions());
        Input(questions.into_iter().cycle().take(count).collect())
    }

    /// The input that asks only one question.
    pub(crate) fn asking(&self, numbers: &[u64]) -> Input {
        self.filled(vec![numbers.to_vec()])
    }

    /// The largest start, goal or upper bound that `input` gives.
    pub(crate) fn extent(&self, input: &Input) -> u64 {
        let of = |numbers: &[u64]| self.extent_variables().map(|place| numbers[place]).max();
        input.questions().filter_map(of).max().unwrap_or(0)
    }

    /// The input as a program reads it.
    pub fn text_of(&self, input: &Input) -> String {
        let mut lines = Vec::from_iter(self.tests.as_ref().map(|_| input.0.len().to_string()));
        for question in input.questions() {
            let mut numbers = question.iter().map(u64::to_string);
            for &length in &self.line_lengths {
                lines.push(numbers.by_ref().take(length).collect::<Vec<_>>().join(" "));
            }
        }
        lines.join("\n") + "\n"
    }

    /// What each question of `input`, which must be an input of this problem, asks.
    pub fn questions(&self, input: &Input) -> Result<Vec<Question>, InputError> {
        input.questions().map(|numbers| self.question(numbers)).collect()
    }

    pub(crate) fn question(&self, numbers: &[u64]) -> Result<Question, InputError> {
        let expected = self.variables.len();
        if numbers.len() != expected {
            let layout = self.variables.join(" ");
            return Err(InputError::WrongCount { found: numbers.len(), expected, layout });
        }
        let puzzle = self.puzzle(numbers)?;
        let start = self.start.value(numbers);
        puzzle.check_starts(&(start..=start), 0)?;
        Ok(Question { puzzle, start })
    }

    pub(super) fn puzzle(&self, numbers: &[u64]) -> Result<Puzzle, makeone_core::Error> {
        let moves: Vec<_> = self.moves.iter().map(|terms| terms.with(numbers)).collect();
        let [low, high] = self.bounds.map(|term| term.value(numbers));
        let high = self.has_upper_bound.then_some(high);
        Puzzle::new(&moves, self.goal.value(numbers))?.bounded(low, high)
    }

    /// A right output for `input`, unless that is too long for a checker to read.
    pub fn answer(&self, input: &Input) -> Result<String, InputError> {
        let mut answer = String::new();
        for (case, numbers) in (1..).zip(input.questions()) {
            answer += &self.answer_to(numbers, case)?;
            if answer.len() > LONGEST_OUTPUT {
                return Err(InputError::AnswerTooLong);
            }
        }
        Ok(answer)
    }

    pub(super) fn answer_to(&self, numbers: &[u64], case: usize) -> Result<String, InputError> {
        self.render(self.question(numbers)?.solve()?.as_ref(), case)
    }

    /// What is printed for the question of number `case`, from 1, whose answer is `route`.
    pub fn render(&self, route: Option<&Route>, case: usize) -> Result<String, InputError> {
        self.layout.render(route, case)
    }

    /// The first thing that is wrong with `output` as the answer to `input`, if anything is. Any
    /// cheapest path and any white space will do.
    pub fn check(&self, input: &Input, output: &[u8]) -> Result<Option<Finding>, InputError> {
        let finding = self.layout.check(&self.questions(input)?, output)?;
        if finding.as_ref().is_some_and(|finding| finding.flaw == Flaw::TooLong) {
            // That is no fault of the output if a right one is too long as well.
            self.answer(input)?;
        }
        Ok(finding)
    }

    /// `N = 5, K = 17`.
    pub(crate) fn describe(&self, question: &[u64]) -> String {
        let pairs = self.variables.iter().zip(question).map(|(name, n)| format!("{name} = {n}"));
        pairs.collect::<Vec<_>>().join(", ")
    }
}

fn within(variable: &str, value: u64, [low, high]: [u64; 2]) -> Result<(), InputError> {
    if (low..=high).contains(&value) {
        return Ok(());
    }
    Err(InputError::OutOfRange { variable: variable.to_owned(), value, low, high })
}
