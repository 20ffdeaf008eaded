//! Models of wrong recurrences, tabulated beside the right one.

use makeone_core::{Move, Rules};

use super::Mistake;

/// Well past where every model first fails under the classic rules, and a few milliseconds' work.
const LAST: u64 = 20_000;

/// The counts that a program with one mistake would print.
pub(crate) struct Model {
    /// None for a look-alike that has no name. It is there to be told apart from those that have.
    pub(super) mistake: Option<Mistake>,
    pub(super) counts: Vec<u16>,
}

/// The options at one N: the count through N − 1, and through each divisor that divides, ascending.
struct Options<'a> {
    subtract: u16,
    divisions: &'a [(u64, u16)],
}

impl Options<'_> {
    fn best_division(&self) -> Option<u16> {
        self.divisions.iter().map(|&(_, steps)| steps).min()
    }

    fn best(&self) -> u16 {
        self.or_subtract(self.best_division())
    }

    fn or_subtract(&self, division: Option<u16>) -> u16 {
        division.map_or(self.subtract, |steps| steps.min(self.subtract))
    }

    fn smallest(&self) -> Option<u16> {
        self.divisions.first().map(|&(_, steps)| steps)
    }

    fn largest(&self) -> Option<u16> {
        self.divisions.last().map(|&(_, steps)| steps)
    }

    fn by(&self, divisor: u64) -> Option<u16> {
        self.divisions.iter().find(|&&(d, _)| d == divisor).map(|&(_, steps)| steps)
    }

    fn first_better<'a>(&self, mut divisions: impl Iterator<Item = &'a (u64, u16)>) -> u16 {
        divisions
            .find(|(_, steps)| *steps < self.subtract)
            .map_or(self.subtract, |&(_, steps)| steps)
    }
}

type Recurrence = fn(&Options<'_>) -> u16;

const RECURRENCES: [(Option<Mistake>, Recurrence); 11] = [
    (Some(Mistake::Greedy), |at| at.largest().unwrap_or(at.subtract)),
    (Some(Mistake::Greedy), |at| at.smallest().unwrap_or(at.subtract)),
    (Some(Mistake::Greedy), |at| at.best_division().unwrap_or(at.subtract)),
    (Some(Mistake::ElseIfTwoFirst), |at| at.or_subtract(at.smallest())),
    (Some(Mistake::ElseIfThreeFirst), |at| at.or_subtract(at.largest())),
    (Some(Mistake::ElseIfAfterImproving), |at| at.first_better(at.divisions.iter().rev())),
    (None, |at| at.first_better(at.divisions.iter())),
    (Some(Mistake::NoSubtractAtMultiple), |at| {
        at.by(3).and(at.best_division()).unwrap_or(at.best())
    }),
    (Some(Mistake::NoSubtractAtMultiple), |at| at.by(3).unwrap_or(at.best())),
    (None, |at| at.by(2).and(at.best_division()).unwrap_or(at.best())),
    (None, |at| at.by(2).unwrap_or(at.best())),
];

pub(crate) struct Tables {
    rules: Rules,
    pub(super) right: Vec<u16>,
    models: Vec<Model>,
}

impl Tables {
    pub(crate) fn new(rules: &Rules, max_n: u64) -> Self {
        let fill = |recurrence: Recurrence| {
            let (mut counts, mut divisions) =
                (vec![0u16; max_n.min(LAST) as usize + 1], Vec::new());
            for n in rules.goal() + 1..counts.len() as u64 {
                divisions.clear();
                divisions.extend(rules.divisors().iter().filter_map(|divisor| {
                    Some((divisor.get(), counts[divisor.exact_quotient(n)? as usize] + 1))
                }));
                let subtract = counts[n as usize - 1] + 1;
                counts[n as usize] = recurrence(&Options { subtract, divisions: &divisions });
            }
            counts
        };
        let models =
            RECURRENCES.map(|(mistake, recurrence)| Model { mistake, counts: fill(recurrence) });
        Self {
            rules: rules.clone(),
            right: fill(|at| at.or_subtract(at.best_division())),
            models: models.into(),
        }
    }

    pub(crate) fn models(&self) -> &[Model] {
        &self.models
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = u64> + use<> {
        self.rules.goal()..self.right.len() as u64
    }

    /// The inputs on which two tables differ, ascending.
    pub(super) fn apart<'a>(
        &self,
        a: &'a [u16],
        b: &'a [u16],
    ) -> impl Iterator<Item = u64> + use<'a> {
        self.inputs().filter(|&n| a[n as usize] != b[n as usize])
    }

    /// The inputs on which `model` is wrong, ascending.
    pub(crate) fn wrong<'a>(&'a self, model: &'a Model) -> impl Iterator<Item = u64> + 'a {
        self.apart(&model.counts, &self.right)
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
    fn only_optimal_move(&self, n: u64) -> Option<(Move, u64)> {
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
        let mut needing = std::collections::BTreeMap::<_, Vec<u64>>::new();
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
