//! Recognizes any program that fixes its move by N's remainders. The rule is learnt from its
//! answers for small N, and must then foretell its answers for large ones.

use std::collections::BTreeMap;

use makeone_core::{Action, Hop, Puzzle};

use super::counts::Counts;
use super::prediction::{MAX_PATCHED, Reply};
use super::scene::Scene;
use crate::cases::spread;
use crate::recurrences::{Mistake, divisors_of};
use crate::{Diagnosis, JudgeError};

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

/// The moves that fit most of the program's answers, in each class of N.
struct Policy {
    grouping: Grouping,
    moves: BTreeMap<u64, Vec<Action>>,
    /// The small N that they do not fit. A walk that meets one goes on as the program does from there.
    patched: Vec<u64>,
}

pub(super) fn diagnose(
    scene: &Scene<'_>,
    counts: Counts<'_>,
) -> Result<Option<Diagnosis>, JudgeError> {
    let Counts { trials, classic } = counts;
    let is_wide =
        classic.range.contains(&LAST_BASE_CASE) && classic.range.contains(&(2 * LESSONS[1]));
    // A failure with the right count has some other cause.
    let least = scene.case.largest();
    if !is_wide || counts.fewest(least).is_none_or(|it| counts.printed(least) == Some(it)) {
        return Ok(None);
    }
    let moduli = [1, 2, 3, 6].map(|times| classic.tables.period() * times).into_iter();
    let mut groupings: Vec<_> =
        moduli.filter(|&modulus| modulus <= LARGEST_MODULUS).map(Grouping::Remainder).collect();
    groupings.push(Grouping::Divisibility);

    let mut policies = Vec::new();
    for last in LESSONS {
        let lesson = (0..=last).filter(|n| classic.range.contains(n));
        trials.run_all(lesson.map(|n| trials.problem.asking(&[n])))?;
        policies = groupings.iter().filter_map(|&grouping| learn(counts, grouping, last)).collect();
        if policies.is_empty() {
            return Ok(None);
        }
    }
    policies.sort_by_key(|policy| policy.patched.len());
    let printed: Vec<Option<u64>> = (0..=LESSONS[0]).map(|n| own_count(counts, n)).collect();
    for policy in &policies {
        let foretell = |n| foretell(&classic.rules, policy, &printed, n);
        // Where a rule is wrong, a program that compares its moves would be right more often.
        let is_wrong = |n: &u64| {
            classic.range.contains(n)
                && foretell(*n).is_some_and(|it| Some(it) != counts.fewest(*n))
        };
        let probes = spread(classic.tables.inputs().filter(is_wrong).map(|n| vec![n]), TESTS);
        let prediction = |reply: &Reply| {
            let count = foretell(reply.numbers[0]).filter(|_| !reply.is_cut_short)?.into();
            let is_foretold = reply.said == trials.problem.layout.saying(Some((count, count)));
            Some(is_foretold && !policy.patched.contains(&reply.numbers[0]))
        };
        if probes.len() == TESTS
            && let Some(exceptions) = scene.test(probes, &prediction)?
        {
            return Ok(Some(
                Mistake::GreedyByRemainders.diagnosis(&classic.rules).apart_from(&exceptions),
            ));
        }
    }
    Ok(None)
}

/// None unless in each class of N one move fits its answers up to `last`, apart from a few.
fn learn(counts: Counts<'_>, grouping: Grouping, last: u64) -> Option<Policy> {
    let rules = &counts.classic.rules;
    let mut policy = Policy { grouping, moves: BTreeMap::new(), patched: Vec::new() };
    // The large N come first, since a patch is for a small one.
    for n in (LAST_BASE_CASE + 1..=last).rev() {
        let onward = counts.printed(n)?.checked_sub(1)?;
        let fits = |hop: &Hop| own_count(counts, hop.next) == Some(onward);
        let fitting: Vec<Action> = rules.moves_from(n).filter(fits).map(|hop| hop.action).collect();
        let left =
            policy.moves.entry(grouping.class_of(rules, n)).or_insert_with(|| fitting.clone());
        if left.iter().any(|via| fitting.contains(via)) {
            left.retain(|via| fitting.contains(via));
        } else {
            policy.patched.push(n);
        }
    }
    let are_few =
        policy.patched.len() <= MAX_PATCHED && policy.patched.iter().all(|&n| n <= LESSONS[0] / 2);
    are_few.then_some(policy)
}

/// The count that `policy` gives for `n`, unless it meets a class that the lessons did not show.
fn foretell(rules: &Puzzle, policy: &Policy, printed: &[Option<u64>], mut n: u64) -> Option<u64> {
    let mut count = 0;
    while n > LAST_BASE_CASE && !policy.patched.contains(&n) {
        let allowed = policy.moves.get(&policy.grouping.class_of(rules, n))?;
        n = rules.moves_from(n).filter(|hop| allowed.contains(&hop.action)).last()?.next;
        count += 1;
    }
    Some(count + printed[n as usize]?)
}

/// A base case counts as right, whatever slip the program makes when it is the whole input.
fn own_count(counts: Counts<'_>, n: u64) -> Option<u64> {
    if n == counts.classic.rules.goal() {
        return Some(0);
    }
    counts.printed(n).or_else(|| counts.fewest(n).filter(|_| n <= LAST_BASE_CASE))
}
