//! Models of wrong recurrences, tabulated beside the right one.

use std::collections::BTreeMap;

use makeone_core::{Move, Rules};

use super::models::{Model, models, right};

/// Well past where every model first fails under the classic rules, and a few milliseconds' work.
const LAST: u64 = 20_000;

pub(crate) struct Tables {
    rules: Rules,
    pub(crate) right: Vec<u16>,
    models: Vec<Model>,
}

impl Tables {
    pub(crate) fn new(rules: &Rules, max_n: u64) -> Self {
        let last = max_n.min(LAST);
        Self { rules: rules.clone(), right: right(rules, last), models: models(rules, last) }
    }

    /// The least common multiple of the divisors: the legal moves repeat with it.
    pub(crate) fn period(&self) -> u64 {
        self.rules.divisors().iter().fold(1, |period, divisor| {
            let mut multiple = period;
            while divisor.exact_quotient(multiple).is_none() {
                multiple += period;
            }
            multiple
        })
    }

    pub(crate) fn models(&self) -> &[Model] {
        &self.models
    }

    pub(crate) fn inputs(&self) -> impl Iterator<Item = u64> + use<> {
        self.rules.goal()..self.right.len() as u64
    }

    /// The inputs on which `model` is wrong, ascending.
    pub(crate) fn wrong<'a>(&'a self, model: &'a Model) -> impl Iterator<Item = u64> + 'a {
        self.inputs().filter(|&n| model.counts[n as usize] != self.right[n as usize])
    }

    /// The inputs that are harder than all before them.
    pub(crate) fn records(&self) -> Vec<u64> {
        let mut hardest = None;
        let is_record = |&n: &u64| {
            let before = hardest;
            hardest = hardest.max(Some(self.right[n as usize]));
            hardest > before
        };
        self.inputs().filter(is_record).collect()
    }

    /// The move from `n` and where it leads, if no other is optimal.
    pub(crate) fn only_optimal_move(&self, n: u64) -> Option<(Move, u64)> {
        let is_optimal =
            |&(_, next): &(Move, u64)| self.right[next as usize] < self.right[n as usize];
        let mut optimal = self.rules.moves(n).filter(is_optimal);
        optimal.next().filter(|&(_, next)| optimal.all(|(_, other)| other == next))
    }

    /// The inputs that have a single optimal path.
    pub(crate) fn with_one_path(&self) -> impl Iterator<Item = u64> {
        let mut single = vec![true; self.right.len()];
        self.inputs().skip(1).filter(move |&n| {
            single[n as usize] =
                self.only_optimal_move(n).is_some_and(|(_, next)| single[next as usize]);
            single[n as usize]
        })
    }

    /// For each move that is tempting to leave out, the inputs that need it: a division where a
    /// larger one is legal, or a subtraction where a division is.
    pub(crate) fn needing_rare_moves(&self) -> Vec<Vec<u64>> {
        let mut needing = BTreeMap::<_, Vec<u64>>::new();
        for n in self.inputs() {
            if let Some((needed, next)) = self.only_optimal_move(n)
                && let Some((tempting, _)) =
                    self.rules.moves(n).last().filter(|&(_, lowest)| lowest != next)
            {
                needing.entry((needed, tempting)).or_default().push(n);
            }
        }
        needing.into_values().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::mistake::Mistake;
    use super::*;

    #[test]
    fn each_model_first_fails_where_real_programs_do() {
        let tables = Tables::new(&Rules::default(), 1_000_000);
        for model in tables.models() {
            let first = match model.mistake {
                Some(Mistake::Greedy) => 10,
                Some(Mistake::ElseIfTwoFirst) => 30,
                Some(Mistake::ElseIfThreeFirst) => 642,
                Some(Mistake::ElseIfAfterImproving) => 1284,
                Some(Mistake::NoSubtractAtMultiple) => 321,
                _ => continue,
            };
            assert_eq!(tables.wrong(model).next(), Some(first), "{:?}", model.mistake);
        }
    }

    #[test]
    fn finds_inputs_with_one_path_and_with_rare_moves() {
        let tables = Tables::new(&Rules::default(), 1000);
        assert!(tables.with_one_path().take(4).eq([2, 3, 9, 10]));
        let firsts: Vec<_> = tables.needing_rare_moves().iter().map(|inputs| inputs[0]).collect();
        assert_eq!(firsts, [10, 321, 642]);
    }
}
