//! What a program with one wrong recurrence would print.

use makeone_core::Puzzle;

use super::mistake::Mistake;
use crate::recurrences::divisors_of;

/// With more divisors, an `else if` chain has too many orders to model each.
const MAX_PERMUTED: usize = 4;

/// The counts that a program with one mistake would print.
pub(crate) struct Model {
    /// None for a look-alike that has no name. It is there to be told apart from those that have.
    pub(crate) mistake: Option<Mistake>,
    pub(crate) counts: Vec<u16>,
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
        self.or_subtract(divisions.find(|it| it.1 < self.subtract).map(|&(_, steps)| steps))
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
    (Some(Mistake::ElseIf), |at| at.first_better(at.divisions.iter())),
    (Some(Mistake::NoSubtractAtMultiple), |at| {
        at.by(3).and(at.best_division()).unwrap_or(at.best())
    }),
    (Some(Mistake::NoSubtractAtMultiple), |at| at.by(3).unwrap_or(at.best())),
    (None, |at| at.by(2).and(at.best_division()).unwrap_or(at.best())),
    (None, |at| at.by(2).unwrap_or(at.best())),
];

/// The right counts up to `last`.
#[expect(clippy::redundant_closure_for_method_calls, reason = "the method fits only one lifetime")]
pub(crate) fn right(rules: &Puzzle, last: u64) -> Vec<u16> {
    fill(rules, last, |at| at.best())
}

/// Each mistake's counts up to `last`.
pub(crate) fn models(rules: &Puzzle, last: u64) -> Vec<Model> {
    let model = |(mistake, recurrence)| Model { mistake, counts: fill(rules, last, recurrence) };
    let mut models = Vec::from(RECURRENCES.map(model));
    let divisors: Vec<u64> = divisors_of(rules).to_vec();
    if divisors.len() <= MAX_PERMUTED {
        for order in orders(&divisors) {
            let chain = |at: &Options<'_>| at.or_subtract(order.iter().find_map(|&d| at.by(d)));
            let counts = fill(rules, last, chain);
            if models.iter().all(|model| model.counts != counts) {
                models.push(Model { mistake: Some(Mistake::ElseIf), counts });
            }
        }
    }
    models
}

fn fill(rules: &Puzzle, last: u64, recurrence: impl Fn(&Options<'_>) -> u16) -> Vec<u16> {
    let mut counts = vec![0u16; last as usize + 1];
    let mut divisions = Vec::new();
    for n in rules.goal() + 1..=last {
        divisions.clear();
        let dividing = divisors_of(rules).iter().filter(|&&divisor| n.is_multiple_of(divisor));
        divisions.extend(dividing.map(|&divisor| (divisor, counts[(n / divisor) as usize] + 1)));
        let subtract = counts[n as usize - 1] + 1;
        counts[n as usize] = recurrence(&Options { subtract, divisions: &divisions });
    }
    counts
}

/// Every order of `items`.
pub(crate) fn orders<Item: Copy>(items: &[Item]) -> Vec<Vec<Item>> {
    let Some((&first, rest)) = items.split_first() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for order in orders(rest) {
        for place in 0..=order.len() {
            all.push([&order[..place], &[first], &order[place..]].concat());
        }
    }
    all
}
