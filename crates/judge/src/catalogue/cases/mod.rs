//! The inputs to try, made from a problem's ranges.

mod kinds;
mod smaller;
#[cfg(test)]
mod tests;
mod walks;

use std::collections::HashSet;

use fastrand::Rng;
use kinds::{Kind, Maker};

use super::{Input, InputError, ProblemFile};

/// How many of the very smallest questions are among the chosen ones. With two variables, that is
/// every pair of digits: a search in the wrong order may go wrong on few others.
const SMALLEST: usize = 100;
/// How many questions of each other kind are.
const OF_EACH_KIND: usize = 30;
/// The most questions that one input is given.
pub(super) const FULLEST_INPUT: u64 = 200;
/// A fixed list of inputs is held whole, and so many questions take about 300 MB.
const MOST_QUESTIONS_HELD: usize = 2_000_000;

/// Each variable at one end of its range, in every combination, as near as the conditions allow.
pub(super) fn corners(problem: &ProblemFile) -> Vec<Vec<u64>> {
    let count = problem.variables.len();
    let mut corners = Vec::new();
    for ends in 0..1u32 << count {
        let wish = |place: usize, _| if ends >> place & 1 == 1 { u64::MAX } else { 0 };
        corners.extend(problem.ranges.choose(0..count, wish));
        corners.extend(problem.ranges.choose((0..count).rev(), wish));
    }
    corners.sort_unstable();
    corners.dedup();
    corners
}

impl ProblemFile {
    /// The samples, then inputs of every kind in turn, so that any first few are a fair test.
    pub(crate) fn chosen_inputs(&self, seed: u64) -> Vec<Input> {
        let mut maker = Maker { problem: self, random: Rng::with_seed(seed) };
        let mut corners = corners(self);
        // The largest corner comes first, since it finds most.
        corners.sort_by_key(|numbers| {
            std::cmp::Reverse(numbers.iter().map(|&n| u128::from(n)).sum::<u128>())
        });
        let mut kinds = vec![
            self.ranges.ascending().take(SMALLEST).collect(),
            corners,
            maker.edges(),
            maker.hardest(),
        ];
        for kind in Kind::IN_TURN {
            let made = (0..4 * OF_EACH_KIND).filter_map(|round| maker.make(kind, round));
            kinds.push(made.take(OF_EACH_KIND).collect());
        }

        let longest = kinds.iter().map(Vec::len).max().unwrap_or(0);
        let in_turn =
            (0..longest).flat_map(|round| kinds.iter().filter_map(move |kind| kind.get(round)));
        let mut taken_before = HashSet::new();
        let questions: Vec<_> =
            in_turn.filter(|&numbers| taken_before.insert(numbers)).cloned().collect();

        let mut taken_before = HashSet::new();
        let inputs = self.samples.iter().cloned().chain(self.pack(questions.into_iter()));
        inputs.filter(|input| taken_before.insert(input.clone())).collect()
    }

    /// An input of the random kinds.
    pub(super) fn random_input(&self, random: &mut Rng) -> Input {
        let mut maker = Maker { problem: self, random: random.fork() };
        let is_full = random.u8(..4) > 0;
        let made = std::iter::repeat_with(|| {
            let kind = maker.pick(&Kind::IN_TURN)?;
            maker.make(kind, random.u8(..).into())
        });
        // Where the conditions leave next to nothing, the least question stands in.
        let size = if is_full { self.most_questions() } else { self.fewest_questions() };
        let questions = made.take(50 * size).flatten().chain(self.ranges.ascending().take(1));
        self.filled(questions.take(size).collect())
    }

    /// Every input with the fewest questions allowed, all alike, in order of the largest number.
    pub(crate) fn ascending_inputs(&self) -> impl Iterator<Item = Input> + Send + '_ {
        self.ranges.ascending().map(|numbers| Input(vec![numbers; self.fewest_questions()]))
    }

    fn fewest_questions(&self) -> usize {
        self.tests.as_ref().map_or(1, |tests| *tests.start() as usize)
    }

    pub(super) fn most_questions(&self) -> usize {
        self.tests.as_ref().map_or(1, |tests| FULLEST_INPUT.min(*tests.end()) as usize)
    }

    /// Refuses a list of `count` inputs that would be too large to hold.
    pub(crate) fn check_count(&self, count: usize) -> Result<(), InputError> {
        let most = MOST_QUESTIONS_HELD / self.most_questions();
        if count > most { Err(InputError::TooManyCases { most }) } else { Ok(()) }
    }

    /// Most inputs are full, since a stale cache needs two questions. Every fourth has the fewest.
    fn pack(&self, mut questions: impl Iterator<Item = Vec<u64>>) -> impl Iterator<Item = Input> {
        let most = self.most_questions();
        [self.fewest_questions(), most, most, most].into_iter().cycle().map_while(move |size| {
            let taken: Vec<_> = questions.by_ref().take(size).collect();
            (!taken.is_empty()).then(|| self.filled(taken))
        })
    }

    /// The input of `questions`, repeated if they are too few.
    pub(super) fn filled(&self, questions: Vec<Vec<u64>>) -> Input {
        let count = questions.len().max(self.fewest_questions());
        Input(questions.into_iter().cycle().take(count).collect())
    }
}
