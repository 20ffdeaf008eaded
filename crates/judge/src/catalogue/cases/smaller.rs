//! Smaller inputs that may fail in the same way.

use crate::catalogue::{Input, ProblemFile};

impl ProblemFile {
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
        let mut seen = std::collections::HashSet::new();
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
            // All of the numbers at once, and then each alone.
            for only in [None].into_iter().chain((0..numbers.len()).map(Some)) {
                let wish = |place, _| {
                    if only.is_none_or(|it| it == place) {
                        cut(numbers[place])
                    } else {
                        numbers[place]
                    }
                };
                questions.extend(self.ranges.choose(0..numbers.len(), wish));
            }
        }
        questions
    }
}
