//! Writing clauses that make an optimal move from every example.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use makeone_core::{Condition, Relation};
use makeone_greedy::{Clause, Policy};

use super::examples::{Example, Examples};

const MAX_CLAUSES_ON_REMAINDERS: usize = 24;
const LARGEST_MODULUS_IN_A_CLAUSE: u64 = 1296;

/// `largest-first` if that suits every example, or else a policy that goes by `modulus`.
pub(super) fn policy_for(examples: &Examples, modulus: u64) -> Option<Policy> {
    let usual = Policy::LARGEST_FIRST.written(examples.puzzle)?;
    let has_no_exception =
        |policy: &Policy| policy.clauses().iter().all(|it| usual.clauses().contains(it));
    if let Some(policy) = with_exceptions(examples, &usual).filter(has_no_exception) {
        return Some(policy);
    }
    let mut clauses = by_remainder(examples, modulus)?;
    // For the small values, from which the moves of those clauses may be illegal.
    clauses.extend_from_slice(usual.clauses());
    with_exceptions(examples, &Policy::of_clauses(clauses).ok()?)
}

/// Clauses for the large values. Each is the one that settles the most of the remainders that are
/// left, and is wrong for none of them.
fn by_remainder(examples: &Examples, modulus: u64) -> Option<Vec<Clause>> {
    // One example stands for each remainder, with the moves that are optimal for all its members.
    let mut remainders: BTreeMap<u64, Example> = BTreeMap::new();
    for &example in examples.large() {
        remainders.entry(example.n % modulus).or_insert(example).optimal &= example.optimal;
    }
    let mut left: Vec<Example> = remainders.into_values().collect();
    let factors =
        (1..=modulus.min(LARGEST_MODULUS_IN_A_CLAUSE)).filter(|&it| modulus.is_multiple_of(it));

    let mut clauses = Vec::new();
    while !left.is_empty() {
        let mut candidates = Vec::new();
        for (index, via) in examples.puzzle.moves().iter().enumerate() {
            for factor in factors.clone() {
                for (remainder, count) in safe_remainders(&left, index, factor) {
                    // Of equals, the step up gets the condition, as it is the move that surprises.
                    candidates.push((
                        count,
                        Reverse(factor),
                        via.action.leads_up(),
                        Reverse(remainder),
                        index,
                    ));
                }
            }
        }
        let (_, Reverse(factor), _, Reverse(remainder), index) = candidates.into_iter().max()?;
        left.retain(|example| example.legal & 1 << index == 0 || example.n % factor != remainder);
        let condition = (factor > 1).then(|| Condition::on_remainder(factor, remainder));
        let action = examples.puzzle.moves()[index].action;
        clauses.push(Clause { kind: action.into(), conditions: Vec::from_iter(condition) });
        if clauses.len() > MAX_CLAUSES_ON_REMAINDERS {
            return None;
        }
    }
    Some(clauses)
}

/// The remainders by `modulus` for which move number `index` is optimal wherever it is legal, each
/// with how many of `examples` that settles.
fn safe_remainders(examples: &[Example], index: usize, modulus: u64) -> BTreeMap<u64, usize> {
    let legal = || examples.iter().filter(|example| example.legal & 1 << index != 0);
    let mut counts = BTreeMap::new();
    for example in legal() {
        *counts.entry(example.n % modulus).or_default() += 1;
    }
    for example in legal().filter(|example| example.optimal & 1 << index == 0) {
        counts.remove(&(example.n % modulus));
    }
    counts
}

/// `policy` with a clause for each value on which it goes wrong, and without the clauses that no
/// value needs. None if that makes too many.
fn with_exceptions(examples: &Examples, policy: &Policy) -> Option<Policy> {
    let (puzzle, clauses) = (examples.puzzle, policy.clauses());
    // Each exception stands just before the clause that it overrules.
    let mut exceptions = BTreeMap::new();
    let mut used = BTreeSet::new();

    // A value below the goal matters only if the policy gets there.
    let mut open: Vec<Example> =
        examples.all.iter().copied().filter(|it| it.n > puzzle.goal()).collect();
    let mut met_below = BTreeSet::new();
    while let Some(Example { n, optimal, .. }) = open.pop() {
        let optimal = examples.actions(optimal);
        let index = policy.clause_at(puzzle, n).unwrap_or(clauses.len());
        let action = if let Some(action) =
            clauses.get(index).and_then(|it| it.kind.action()).filter(|it| optimal.contains(it))
        {
            used.insert(index);
            action
        } else {
            let action = optimal.into_iter().min_by_key(|action| action.apply(n))?;
            exceptions.insert((index, n), action);
            action
        };
        let next = action.apply(n)?;
        if next < puzzle.goal() && met_below.insert(next) {
            open.push(examples.all[examples.all.binary_search_by_key(&next, |it| it.n).ok()?]);
        }
    }

    let mut mended = Vec::new();
    for index in 0..=clauses.len() {
        for (&(_, n), &action) in exceptions.range((index, 0)..(index + 1, 0)) {
            mended.push(Clause {
                kind: action.into(),
                conditions: vec![Condition::on_value(Relation::Equal, n)],
            });
        }
        mended.extend(clauses.get(index).filter(|_| used.contains(&index)).cloned());
    }
    Policy::of_clauses(mended).ok()
}
