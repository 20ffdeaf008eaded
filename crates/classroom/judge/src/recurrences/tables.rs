//! Models of wrong recurrences, tabulated beside the right one.

use std::collections::BTreeMap;

use makeone_core::{Hop, Puzzle};

use super::models::{Model, models, right};
use crate::recurrences::divisors_of;

/// Well past where every model first fails under the classic rules, and a few milliseconds' work.
const LAST: u64 = 20_000;

pub(crate) struct Tables {
    rules: Puzzle,
    pub(crate) right: Vec<u16>,
    models: Vec<Model>,
}

impl Tables {
    pub(crate) fn new(rules: &Puzzle, max_n: u64) -> Self {
        let last = max_n.min(LAST);
        Self { rules: rules.clone(), right: right(rules, last), models: models(rules, last) }
    }

    /// The least common multiple of the divisors: the legal moves repeat with it.
    pub(crate) fn period(&self) -> u64 {
        divisors_of(&self.rules).iter().copied().fold(1, num_integer::lcm)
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

    /// The move from `n`, if no other is optimal.
    pub(crate) fn only_optimal_move(&self, n: u64) -> Option<Hop> {
        let is_optimal = |hop: &Hop| self.right[hop.next as usize] < self.right[n as usize];
        let mut optimal = self.rules.moves_from(n).filter(is_optimal);
        optimal.next().filter(|hop| optimal.all(|other| other.next == hop.next))
    }

    /// The inputs that have a single optimal path.
    pub(crate) fn with_one_path(&self) -> impl Iterator<Item = u64> {
        let mut single = vec![true; self.right.len()];
        self.inputs().skip(1).filter(move |&n| {
            single[n as usize] =
                self.only_optimal_move(n).is_some_and(|hop| single[hop.next as usize]);
            single[n as usize]
        })
    }

    /// For each move that is tempting to leave out, the inputs that need it: a division where a
    /// larger one is legal, or a subtraction where a division is.
    pub(crate) fn needing_rare_moves(&self) -> Vec<Vec<u64>> {
        let mut needing = BTreeMap::<_, Vec<u64>>::new();
        for n in self.inputs() {
            if let Some(needed) = self.only_optimal_move(n)
                && let Some(tempting) =
                    self.rules.moves_from(n).last().filter(|it| it.next != needed.next)
            {
                needing.entry((needed.action, tempting.action)).or_default().push(n);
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
        let tables = Tables::new(&Puzzle::default(), 1_000_000);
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
        let tables = Tables::new(&Puzzle::default(), 1000);
        assert!(tables.with_one_path().take(4).eq([2, 3, 9, 10]));
        let firsts: Vec<_> = tables.needing_rare_moves().iter().map(|inputs| inputs[0]).collect();
        assert_eq!(firsts, [10, 321, 642]);
    }
}
