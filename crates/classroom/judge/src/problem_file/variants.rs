//! A problem with other rules, another format or another range.

use std::ops::RangeInclusive;

use makeone_core::Puzzle;

use super::file::ProblemFile;
use super::reading;
use super::terms::{MoveTerms, Term};
use crate::Format;

const BLANK: &str = r#"format = 1
name = "puzzle"
title = "A puzzle"
input = "N"
moves = "-1"
start = "N"
goal = "1"
output = "{cost}"
ranges = { N = [1, 1000000] }"#;

impl ProblemFile {
    /// The problem whose input is one start of `puzzle`, among `starts`.
    pub fn of_puzzle(puzzle: &Puzzle, format: Format, starts: RangeInclusive<u64>) -> Self {
        Self::blank().with_rules(puzzle).with_format(format).with_starts(starts)
    }

    #[expect(clippy::missing_panics_doc, reason = "the text is a constant")]
    /// The problem from which a variant is made where none is named: N up to 10^6, and its cost.
    pub fn blank() -> Self {
        reading::read(BLANK).expect("the blank problem has no fault").0
    }

    /// Its puzzle, if its moves, goal and bounds have no variables.
    pub fn fixed_rules(&self) -> Option<Puzzle> {
        let terms = self.moves.iter().flat_map(MoveTerms::terms).chain(self.bounds);
        if terms.chain([self.goal]).any(|term| term.variable().is_some()) {
            return None;
        }
        self.puzzle(&[]).ok()
    }

    pub(crate) fn has_fixed_moves(&self) -> bool {
        self.moves.iter().all(|terms| terms.form.fixed().is_some())
    }

    /// The starts that it allows, if its rules are fixed and an input is one start alone.
    pub fn plain_starts(&self) -> Option<RangeInclusive<u64>> {
        self.lone_starts().filter(|_| self.tests.is_none() && self.fixed_rules().is_some())
    }

    /// The starts that it allows, if a question is one start alone.
    pub(crate) fn lone_starts(&self) -> Option<RangeInclusive<u64>> {
        let [[low, high]] = self.ranges.ends[..] else { return None };
        (self.start == Term::Variable(0) && self.ranges.conditions.is_empty()).then_some(low..=high)
    }

    /// Its format, if it has one of the three.
    pub fn format(&self) -> Option<Format> {
        let fits = |format: &Format| self.layout.output.is(format.layout());
        Format::ALL.into_iter().find(fits).filter(|_| self.layout.unreachable.is("-1"))
    }

    /// The same problem under the rules of `puzzle`.
    pub fn with_rules(self, puzzle: &Puzzle) -> Self {
        Self {
            moves: puzzle.rules().iter().cloned().map(MoveTerms::from).collect(),
            goal: Term::Number(puzzle.goal()),
            bounds: <[u64; 2]>::from(puzzle.bounds().into_inner()).map(Term::Number),
            has_upper_bound: puzzle.upper_bound().is_some(),
            samples: Vec::new(),
            ..self
        }
    }

    /// The same problem in `format`.
    pub fn with_format(self, format: Format) -> Self {
        let function = self.function.filter(|_| format == Format::Count);
        Self { layout: format.into(), function, ..self }
    }

    /// The same problem with other [`plain_starts`](Self::plain_starts).
    pub fn with_starts(mut self, starts: RangeInclusive<u64>) -> Self {
        self.samples.retain(|sample| sample.iter().all(|numbers| starts.contains(&numbers[0])));
        self.ranges.ends[0] = starts.into_inner().into();
        self
    }
}
