//! The inputs to try, made from any problem's ranges.

use std::cmp::Reverse;
use std::collections::HashSet;

use fastrand::Rng;

use super::kinds::Kind;
use super::maker::Maker;
use super::wrapping;
use crate::{Input, ProblemFile};

/// How many of the very smallest questions are among the chosen ones. With two variables, that is
/// every pair of digits: a search in the wrong order may go wrong on few others.
const SMALLEST: usize = 100;
/// How many questions of each other kind are.
const OF_EACH_KIND: usize = 30;
/// The largest input has no more questions, since the judge must answer them all itself.
const MAX_QUESTIONS: u64 = 10_000;

impl ProblemFile {
    /// The samples, then inputs of every kind in turn, so that any first few are a fair test.
    pub(super) fn chosen_inputs(&self, seed: u64) -> Vec<Input> {
        let mut maker = Maker { problem: self, random: Rng::with_seed(seed) };
        let mut corners = self.ranges.corners();
        // The largest corner comes first, since it finds most.
        corners
            .sort_by_key(|numbers| Reverse(numbers.iter().map(|&n| u128::from(n)).sum::<u128>()));
        let fullest = corners.first().and_then(|largest| self.fullest(largest));
        let mut kinds = vec![
            self.ranges.ascending().take(SMALLEST).collect(),
            corners,
            maker.edges(),
            maker.hardest(),
            wrapping::questions(self),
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
        let inputs = self
            .samples
            .iter()
            .cloned()
            .map(Input)
            .chain(fullest)
            .chain(self.pack(questions.into_iter()));
        inputs.filter(|input| taken_before.insert(input.clone())).collect()
    }

    /// As many questions as are allowed: the `largest`, and those just below it.
    fn fullest(&self, largest: &[u64]) -> Option<Input> {
        let (largest, count) =
            (self.asking(largest), MAX_QUESTIONS.min(*self.tests.as_ref()?.end()));
        let below = |by| self.resized(&largest, self.extent(&largest).checked_sub(by)?);
        let questions = (0..count).map(|by| below(by).unwrap_or(largest.clone()).0.remove(0));
        Some(Input(questions.collect()))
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

    /// Most inputs are full, since a stale cache needs two questions. Every fourth has the fewest.
    fn pack(&self, mut questions: impl Iterator<Item = Vec<u64>>) -> impl Iterator<Item = Input> {
        let most = self.most_questions();
        [self.fewest_questions(), most, most, most].into_iter().cycle().map_while(move |size| {
            let taken: Vec<_> = questions.by_ref().take(size).collect();
            (!taken.is_empty()).then(|| self.filled(taken))
        })
    }
}
