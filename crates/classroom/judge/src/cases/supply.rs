//! A problem's cases, by what they are wanted for.

use std::sync::OnceLock;

use fastrand::Rng;

use super::classic::Classic;
use crate::{Input, JudgeError, ProblemFile, Verdict};

/// How many of the chosen inputs always run.
const ESSENTIAL: usize = 50;

/// The cases of one problem under one seed.
pub(crate) struct Cases<'a> {
    pub(crate) problem: &'a ProblemFile,
    pub(crate) seed: u64,
    pub(crate) classic: Option<Classic>,
    chosen: OnceLock<Vec<Input>>,
}

impl<'a> Cases<'a> {
    pub(crate) fn new(problem: &'a ProblemFile, seed: u64) -> Self {
        Self { problem, seed, classic: Classic::of(problem), chosen: OnceLock::new() }
    }

    /// Inputs of many questions are packed as those of any other problem are.
    fn one_classic_question(&self) -> Option<&Classic> {
        self.classic.as_ref().filter(|_| self.problem.tests.is_none())
    }

    /// Inputs of every kind, from the problem's ranges.
    pub(crate) fn chosen(&self) -> &[Input] {
        self.chosen.get_or_init(|| self.problem.chosen_inputs(self.seed))
    }

    /// The cases that always run, ascending. They are few enough for a program that takes a second
    /// on each.
    pub(crate) fn essential(&self) -> Result<Vec<Input>, JudgeError> {
        Ok(match self.one_classic_question() {
            Some(classic) => classic.essential(self.seed)?.into_iter().map(Input::of).collect(),
            None => sorted(self.chosen().iter().take(ESSENTIAL)),
        })
    }

    /// The cases that run next, while there is time, ascending.
    pub(crate) fn further(&self) -> Result<Vec<Input>, JudgeError> {
        Ok(match self.one_classic_question() {
            Some(classic) => classic.further(self.seed)?.into_iter().map(Input::of).collect(),
            None => sorted(self.chosen().iter().skip(ESSENTIAL)),
        })
    }

    /// Every question as an input of its own, in order. "The smallest" is proved against this list.
    pub(crate) fn ascending(&self) -> impl Iterator<Item = Input> + Send {
        self.problem.ranges.ascending().map(|numbers| self.problem.filled(vec![numbers]))
    }

    /// False if an input may ask several questions, so that [`Self::ascending`] proves nothing.
    pub(crate) fn ascends_through_all(&self) -> bool {
        self.problem.most_questions() == 1
    }

    /// A case from anywhere in the range.
    pub(super) fn random(&self, random: &mut Rng) -> Input {
        match self.one_classic_question() {
            Some(classic) => Input::of(classic.random(random)),
            None => self.problem.random_input(random),
        }
    }

    /// The cases worth trying below `failing`. `passed` is the greatest below it that has passed.
    pub(crate) fn smaller(
        &self,
        failing: &Input,
        verdict: Verdict,
        passed: Option<&Input>,
    ) -> Vec<Input> {
        let problem = self.problem;
        let extent = problem.extent(failing);
        let mut smaller = match self.one_classic_question() {
            Some(classic) if failing.0.len() == 1 => {
                classic.smaller(extent, verdict).into_iter().map(Input::of).collect()
            }
            _ => problem.smaller_inputs(failing),
        };
        // A failure tends to begin at some size, which bisection finds. But near a time limit every
        // run is slow, and the exact edge is only noise.
        let below = passed.map_or(0, |passed| problem.extent(passed)).min(extent);
        if verdict != Verdict::TimeLimit || extent - below > extent / 4 {
            let geometric = (u128::from(below.max(1)) * u128::from(extent)).isqrt() as u64;
            let middle = if extent / 4 > below { geometric } else { below.midpoint(extent) };
            smaller.extend(problem.resized(failing, middle));
        }
        smaller
    }

    /// What a sentence calls `input`, as in `N = 642`.
    pub(crate) fn label(&self, input: &Input) -> String {
        match &input.0[..] {
            [question] if self.classic.is_some() => format!("N = {}", question[0]),
            [question] => self.problem.describe(question),
            calls if self.problem.tests.is_none() => {
                format!("{} calls in one process", calls.len())
            }
            questions => format!("an input of {} questions", questions.len()),
        }
    }
}

fn sorted<'a>(inputs: impl Iterator<Item = &'a Input>) -> Vec<Input> {
    let mut inputs: Vec<Input> = inputs.cloned().collect();
    inputs.sort_unstable();
    inputs
}
