//! Smaller inputs that may fail in the same way.

use std::collections::HashSet;

use fastrand::Rng;

use super::maker::Maker;
use crate::{Input, ProblemFile};

impl ProblemFile {
    /// `input` with its start, goal and upper bound in the same proportion, and the largest of them
    /// at `extent`. Steps and prices stay as they are. None if the problem has no such input.
    pub(crate) fn resized(&self, input: &Input, extent: u64) -> Option<Input> {
        let numbers = input.only_question()?;
        let before = u128::from(self.extent(input).max(1));
        let wish = |place, _| {
            if self.extent_variables().any(|it| it == place) {
                (u128::from(numbers[place]) * u128::from(extent) / before) as u64
            } else {
                numbers[place]
            }
        };
        let resized = self.asking(&self.ranges.choose(0..numbers.len(), wish)?);
        (self.extent(&resized) == extent).then_some(resized)
    }

    /// Up to `count` random questions in which no number is above `most`.
    pub(crate) fn questions_up_to(&self, most: u64, count: usize) -> Vec<Vec<u64>> {
        let mut maker = Maker { problem: self, random: Rng::with_seed(most) };
        let mut questions = Vec::new();
        for _ in 0..count {
            let drawn = maker.with(&[], |random, _, range| {
                random.u64(*range.start()..=most.clamp(*range.start(), *range.end()))
            });
            questions.extend(drawn.filter(|numbers| numbers.iter().all(|&n| n <= most)));
        }
        questions
    }

    /// Allowed inputs that come before `input`, the boldest first: with fewer questions, then with
    /// smaller numbers.
    pub(crate) fn smaller_inputs(&self, input: &Input) -> Vec<Input> {
        let mut smaller = self.with_fewer_questions(input);
        // Questions that fail only together may have to shrink together.
        let each: Vec<_> =
            input.0.iter().take(4).map(|numbers| self.smaller_questions(numbers)).collect();
        if (2..=4).contains(&input.0.len()) {
            let together = |turn: usize| each.iter().map(|it| it.get(turn).cloned()).collect();
            smaller.extend((0..).map_while(together).map(Input));
        }
        // Numbers shrink once the questions are few, which keeps the candidates few.
        for (index, alternatives) in each.into_iter().enumerate() {
            for question in alternatives {
                let mut questions = input.0.clone();
                questions[index] = question;
                smaller.push(Input(questions));
            }
        }
        let mut seen = HashSet::new();
        smaller.retain(|candidate| candidate < input && seen.insert(candidate.clone()));
        smaller
    }

    fn with_fewer_questions(&self, input: &Input) -> Vec<Input> {
        let count = input.0.len();
        let mut fewer = Vec::new();
        let mut dropped = count.div_ceil(2);
        while dropped > 0 && fewer.len() < 64 {
            for from in (0..count).step_by(dropped) {
                let kept = [&input.0[..from], &input.0[count.min(from + dropped)..]].concat();
                fewer.extend((kept.len() >= self.fewest_questions()).then_some(Input(kept)));
            }
            dropped /= 2;
        }
        fewer
    }

    fn smaller_questions(&self, numbers: &[u64]) -> Vec<Vec<u64>> {
        let cuts: [fn(u64) -> u64; 8] = [
            |_| 0,
            u64::isqrt,
            |n| n / 10,
            |n| n / 3,
            |n| n / 2,
            |n| n - n / 8,
            |n| n - n / 1000,
            |n| n.saturating_sub(1),
        ];
        let mut questions = Vec::new();
        for cut in cuts {
            let cutting = |is_cut: &dyn Fn(usize) -> bool| {
                let wish =
                    |place, _| if is_cut(place) { cut(numbers[place]) } else { numbers[place] };
                self.ranges.choose(0..numbers.len(), wish)
            };
            // Numbers often matter by their proportions, so they also shrink together.
            questions.extend(cutting(&|_| true));
            for one in 0..numbers.len() {
                questions.extend(cutting(&|place| place == one));
                questions.extend(cutting(&|place| place != one));
            }
        }
        questions
    }
}
