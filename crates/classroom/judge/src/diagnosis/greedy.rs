//! Recognizes any program that fixes its move by N's remainders. The rule is learnt from its
//! answers for small N, and must then foretell its answers for large ones.

use std::collections::BTreeMap;

use makeone_core::{Action, Hop, Puzzle};

use super::counts::Counts;
use crate::cases::spread;
use crate::recurrences::divisors_of;
use crate::{Input, JudgeError};

/// Programs often answer up to here from a list.
const LAST_BASE_CASE: u64 = 3;
/// The rule is learnt up to each of these in turn, since most programs fail the first.
const LESSONS: [u64; 2] = [40, 200];
/// With more remainders than this, the lessons would show too few of each.
const LARGEST_MODULUS: u64 = 42;
/// On how many large inputs the rule is tested.
const TESTS: usize = 24;

/// What a rule may look at.
#[derive(Clone, Copy)]
enum Grouping {
    Remainder(u64),
    /// Which divisors divide N, and which N − 1.
    Divisibility,
}

impl Grouping {
    fn class_of(self, rules: &Puzzle, n: u64) -> u64 {
        match self {
            Self::Remainder(modulus) => n % modulus,
            Self::Divisibility => {
                let remainders = divisors_of(rules).iter().map(|divisor| n % *divisor);
                remainders.fold(0, |class, remainder| class * 3 + remainder.min(2))
            }
        }
    }
}

/// The moves that fit the program's answers, in each class of N.
struct Policy {
    grouping: Grouping,
    moves: BTreeMap<u64, Vec<Action>>,
}

pub(super) fn is_greedy(counts: Counts<'_>) -> Result<bool, JudgeError> {
    let Counts { trials, classic } = counts;
    let period = classic.tables.period();
    if !classic.range.contains(&LAST_BASE_CASE) || !classic.range.contains(&(2 * LESSONS[1])) {
        return Ok(false);
    }
    // A failure with the right count has some other cause.
    let least = trials.least_failure().map(|(case, _)| case.largest());
    if least.is_none_or(|n| counts.fewest(n).is_none_or(|it| counts.printed(n) == Some(it))) {
        return Ok(false);
    }
    let moduli = [1, 2, 3, 6].map(|times| period * times).into_iter();
    let mut groupings: Vec<_> =
        moduli.filter(|&modulus| modulus <= LARGEST_MODULUS).map(Grouping::Remainder).collect();
    groupings.push(Grouping::Divisibility);

    let mut policies = Vec::new();
    for last in LESSONS {
        counts.ask(0..=last)?;
        policies = groupings.iter().filter_map(|&grouping| learn(counts, grouping, last)).collect();
        if policies.is_empty() {
            return Ok(false);
        }
    }
    // Where a rule is wrong, a program that compares its moves would be right more often.
    for policy in &policies {
        let is_wrong = |&n: &u64| {
            foretell(counts, policy, n)
                .is_some_and(|count| count != classic.tables.right[n as usize].into())
        };
        counts.ask(spread(classic.tables.inputs().filter(is_wrong), TESTS))?;
        let asked: Vec<u64> = {
            let log = trials.log();
            log.passed.iter().chain(log.failed.keys()).map(Input::largest).collect()
        };
        let is_foretold = |&n: &u64| {
            foretell(counts, policy, n).is_none_or(|count| Some(count) == counts.printed(n))
        };
        if asked.iter().all(is_foretold) && classic.tables.inputs().any(|n| is_wrong(&n)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// None if some class of N has no one move that fits all its answers up to `last`.
fn learn(counts: Counts<'_>, grouping: Grouping, last: u64) -> Option<Policy> {
    let rules = &counts.classic.rules;
    let mut moves = BTreeMap::<u64, Vec<Action>>::new();
    for n in LAST_BASE_CASE + 1..=last {
        let onward = counts.printed(n)?.checked_sub(1)?;
        let fits = |hop: &Hop| own_count(counts, hop.next) == Some(onward);
        let fitting: Vec<Action> = rules.moves_from(n).filter(fits).map(|hop| hop.action).collect();
        let left = moves.entry(grouping.class_of(rules, n)).or_insert_with(|| fitting.clone());
        left.retain(|via| fitting.contains(via));
        if left.is_empty() {
            return None;
        }
    }
    Some(Policy { grouping, moves })
}

/// The count that `policy` gives for `n`, unless it meets a class that the lessons did not show.
fn foretell(counts: Counts<'_>, policy: &Policy, mut n: u64) -> Option<u64> {
    let rules = &counts.classic.rules;
    let mut count = 0;
    while n > LAST_BASE_CASE {
        let allowed = policy.moves.get(&policy.grouping.class_of(rules, n))?;
        n = rules.moves_from(n).filter(|hop| allowed.contains(&hop.action)).last()?.next;
        count += 1;
    }
    Some(count + own_count(counts, n)?)
}

/// A base case counts as right, whatever slip the program makes when it is the whole input.
fn own_count(counts: Counts<'_>, n: u64) -> Option<u64> {
    let is_goal = n == counts.classic.rules.goal();
    if is_goal {
        Some(0)
    } else {
        counts.printed(n).or_else(|| counts.fewest(n).filter(|_| n <= LAST_BASE_CASE))
    }
}
