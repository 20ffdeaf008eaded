//! One input of a problem, and the puzzles that it asks.

use std::cmp::Ordering;

use makeone_bfs::Bfs;
use makeone_core::{Error, Puzzle, Route, Strategy};
use makeone_dijkstra::Dijkstra;
use makeone_lattice::Lattice;

use super::{InputError, ProblemFile};

/// The numbers of one input, question by question. Inputs are ordered by their largest number, then
/// by how many questions they have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input(pub(super) Vec<Vec<u64>>);

impl Input {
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

/// What one question asks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The moves, the goal and the bounds.
    pub puzzle: Puzzle,
    /// The value to start from.
    pub start: u64,
}

impl Question {
    /// A cheapest route, or None if the goal is unreachable.
    pub fn solve(&self) -> Result<Option<Route>, Error> {
        match Lattice.solve_puzzle(&self.puzzle, self.start) {
            Err(Error::RulesDeclined { .. } | Error::GaveUp { .. }) => {
                let search: &dyn Strategy =
                    if Bfs.accepts(&self.puzzle).is_ok() { &Bfs } else { &Dijkstra };
                search.solve_puzzle(&self.puzzle, self.start)
            }
            answer => answer,
        }
    }

    /// Whether the answer needs a search, whose work grows with the numbers.
    pub(super) fn needs_a_search(&self) -> bool {
        Lattice.accepts(&self.puzzle).is_err()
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

    pub(super) fn question(&self, numbers: &[u64]) -> Result<Question, InputError> {
        let expected = self.variables.len();
        if numbers.len() != expected {
            let layout = self.variables.join(" ");
            return Err(InputError::WrongCount { found: numbers.len(), expected, layout });
        }
        let moves: Vec<_> = self.moves.iter().map(|terms| terms.with(numbers)).collect();
        let [low, high] = self.bounds.map(|term| term.value(numbers));
        let puzzle = Puzzle::new(&moves, self.goal.value(numbers))?.within(low..=high)?;
        let start = self.start.value(numbers);
        puzzle.check_starts(&(start..=start), 0)?;
        Ok(Question { puzzle, start })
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
