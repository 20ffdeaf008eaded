//! A problem file as the engine's [`Task`].

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::terms::Term;
use super::{Input, InputError, ProblemFile, evidence};
use crate::classic::Classic;
use crate::engine::Trials;
use crate::engine::cases::fixed;
use crate::task::{Expected, Explanation, Fault, Task};
use crate::{Checker, Format, JudgeError, Verdict};

/// How many of the chosen inputs always run.
const ESSENTIAL: usize = 50;

impl ProblemFile {
    /// The `count` inputs that the judge runs for `seed`, ascending, the same on any machine. A
    /// problem that has fewer gives all of them.
    pub fn inputs(&self, count: usize, seed: u64) -> Result<Vec<Input>, JudgeError> {
        self.check_count(count)?;
        let mut inputs = match self.as_classic() {
            Some((checker, range)) => {
                let starts = fixed(&Classic::new(checker, range), seed, count)?;
                starts.into_iter().map(|n| Input(vec![vec![n]])).collect()
            }
            None => fixed(self, seed, count)?,
        };
        inputs.sort_unstable();
        Ok(inputs)
    }

    /// The same problem in the classic model's terms, if it has them.
    pub(crate) fn as_classic(&self) -> Option<(Checker, RangeInclusive<u64>)> {
        let format = Format::ALL.into_iter().find(|format| self.output.is(format.layout()))?;
        let [[low, high]] = self.ranges.ends[..] else { return None };
        let terms = self.moves.iter().flat_map(|it| [it.amount, it.plus, it.cost]);
        let is_fixed =
            terms.chain(self.bounds).chain([self.goal]).all(|term| term.variable().is_none());
        let is_plain = self.tests.is_none() && self.ranges.conditions.is_empty();
        let puzzle = self.question(&[low]).ok()?.puzzle;
        let rules = puzzle.rules().filter(|rules| low >= rules.goal())?;
        (is_fixed && is_plain && self.start == Term::Variable(0))
            .then(|| (Checker::new(rules, format), low..=high))
    }

    /// The problem with its start and its goal, where they are variables, within these ends.
    pub(crate) fn narrowed(
        &self,
        least: Option<u64>,
        most: Option<u64>,
    ) -> Result<Self, InputError> {
        let (least, most) = (least.unwrap_or(0), most.unwrap_or(u64::MAX));
        let mut problem = self.clone();
        for place in [self.start, self.goal].into_iter().filter_map(Term::variable) {
            let [low, high] = self.ranges.ends[place];
            problem.ranges.ends[place] = [low.max(least), high.min(most)];
        }
        let is_empty = problem.ranges.ends.iter().any(|[low, high]| low > high);
        if is_empty || super::cases::corners(&problem).is_empty() {
            return Err(InputError::NoneWithin { least, most });
        }
        let ranges = &problem.ranges;
        problem.samples.retain(|sample| sample.questions().all(|numbers| ranges.allow(numbers)));
        Ok(problem)
    }

    /// The place of the question whose answer in `output` is the first that is wrong.
    pub(super) fn failing_question(
        &self,
        input: &Input,
        output: &[u8],
    ) -> Result<usize, InputError> {
        Ok(self.check(input, output)?.map_or(0, |finding| finding.question))
    }
}

fn ascending(mut inputs: Vec<Input>) -> Vec<Input> {
    inputs.sort_unstable();
    inputs
}

impl Task for ProblemFile {
    type Case = Input;

    fn input(&self, input: &Input) -> String {
        self.text_of(input)
    }

    fn label(&self, input: &Input) -> String {
        match &input.0[..] {
            [question] => self.describe(question),
            questions => format!("an input of {} questions", questions.len()),
        }
    }

    fn size(&self, input: &Input) -> u64 {
        input.largest()
    }

    fn check(&self, input: &Input, output: &[u8]) -> Result<Option<Fault>, JudgeError> {
        let finding = self.check(input, output)?;
        Ok(finding.map(|it| Fault { verdict: it.flaw.verdict(), reason: it.to_string() }))
    }

    fn expected(&self, input: &Input, output: &[u8]) -> Result<Expected, JudgeError> {
        let question = self.question(&input.0[self.failing_question(input, output)?])?;
        Ok(Expected {
            output: self.answer(input)?,
            start: question.start,
            route: question.solve()?,
        })
    }

    fn essential(&self, seed: u64) -> Result<Vec<Input>, JudgeError> {
        Ok(ascending(self.chosen_inputs(seed).into_iter().take(ESSENTIAL).collect()))
    }

    fn further(&self, seed: u64) -> Result<Vec<Input>, JudgeError> {
        Ok(ascending(self.chosen_inputs(seed).into_iter().skip(ESSENTIAL).collect()))
    }

    fn ascending(&self) -> impl Iterator<Item = Input> + Send {
        self.ascending_inputs()
    }

    fn ascends_through_all(&self) -> bool {
        self.tests.as_ref().is_none_or(|tests| *tests.end() == 1)
    }

    fn random(&self, random: &mut Rng) -> Input {
        self.random_input(random)
    }

    fn smaller(&self, failing: &Input, verdict: Verdict, passed: Option<&Input>) -> Vec<Input> {
        let mut smaller = self.smaller_inputs(failing);
        // A crash or a time-out tends to begin at some size, which bisection finds.
        if verdict != Verdict::WrongAnswer {
            let middle = passed.map_or(0, Input::largest).midpoint(failing.largest());
            smaller.extend(self.resized(failing, middle));
        }
        smaller
    }

    /// The start and the goal keep their proportion, and the prices stay as they are.
    fn resized(&self, input: &Input, size: u64) -> Option<Input> {
        let [numbers] = &input.0[..] else { return None };
        let scaled =
            |n: u64| (u128::from(n) * u128::from(size) / u128::from(input.largest().max(1))) as u64;
        let ends = [self.start, self.goal, self.bounds[1]];
        let wish = |place, _| {
            if ends.contains(&Term::Variable(place)) {
                scaled(numbers[place])
            } else {
                numbers[place]
            }
        };
        let resized = Input(vec![self.ranges.choose(0..numbers.len(), wish)?]);
        (resized.largest() == size).then_some(resized)
    }

    fn explain(&self, trials: &Trials<'_, Self>) -> Result<Explanation, JudgeError> {
        let least =
            trials.least_failure().filter(|(_, failed)| failed.verdict == Verdict::WrongAnswer);
        let Some((input, failed)) = least else { return Ok(Explanation::default()) };
        Ok(Explanation {
            evidence: evidence::find(trials, &input, &failed.output)?,
            ..Explanation::default()
        })
    }
}
