//! A wrong program testifies against itself: its count for N must be one more than the least of
//! its own counts for the values one move away.

use std::collections::BTreeMap;

use makeone_core::Move;

use super::Classic;
use super::answers::{answer, ask, fewest};
use crate::JudgeError;
use crate::engine::Trials;

/// How many wrong successors are followed down, in search of the value where the error begins.
const DESCENTS: usize = 64;
/// How many inputs that need a move are tried for each remainder, and in all.
const PER_REMAINDER: usize = 4;
const MOST_TRIED: usize = 80;
/// A pattern is claimed only from this many misses.
const FEWEST_MISSES: usize = 3;
/// A longer list of remainders helps nobody.
const MOST_REMAINDERS: usize = 2;

pub(super) struct Evidence {
    pub(super) sentence: String,
    /// The move that it overlooked, if its count is too high.
    overlooked: Option<Move>,
}

/// Answers of the program that contradict each other, at `n` or where `n` inherits its error from.
pub(super) fn find(
    trials: &Trials<'_, Classic>,
    mut n: u64,
) -> Result<Option<Evidence>, JudgeError> {
    let rules = &trials.task.checker.rules;
    for _ in 0..DESCENTS {
        let is_wrong =
            |n| answer(trials, n).is_some_and(|count| Some(count) != fewest(trials.task, n));
        let Some(count) = answer(trials, n).filter(|_| is_wrong(n)) else { break };
        ask(trials, rules.moves(n).map(|(_, next)| next))?;
        let known = |(via, next)| Some((answer(trials, next)?, via, next));
        let onward: Vec<_> = rules.moves(n).filter_map(known).collect();
        let Some(&(least, via, next)) = onward.iter().min() else { break };

        let through = least.saturating_add(1);
        if count > through {
            let sentence = format!(
                "It prints {least} for {next}, so {via:#} gives {through} for {n}, but it prints \
                 {count}."
            );
            return Ok(Some(Evidence { sentence, overlooked: Some(via) }));
        }
        if count < through && onward.len() == rules.moves(n).count() {
            let sentence = format!(
                "It prints {count} for {n}, but the best move, {via:#}, leads to {next}, for which \
                 it prints {least}; with that move, {n} takes {through}{}.",
                inexact_division(trials, n, count)?.unwrap_or_default()
            );
            return Ok(Some(Evidence { sentence, overlooked: None }));
        }
        match onward.iter().find(|&&(_, _, next)| is_wrong(next)) {
            Some(&(_, _, next)) => n = next,
            None => break,
        }
    }
    Ok(None)
}

/// A clause on the division with a remainder that would give `count`, if just one would.
fn inexact_division(
    trials: &Trials<'_, Classic>,
    n: u64,
    count: u64,
) -> Result<Option<String>, JudgeError> {
    let divisors = trials.task.checker.rules.divisors().iter().map(makeone_core::Divisor::get);
    let inexact: Vec<u64> = divisors.filter(|&d| !n.is_multiple_of(d)).collect();
    ask(trials, inexact.iter().map(|d| n / d))?;
    let gives_it = |&&d: &&u64| count > 0 && answer(trials, n / d) == Some(count - 1);
    let fitting: Vec<_> = inexact.iter().filter(gives_it).collect();
    Ok(match fitting[..] {
        [d] => Some(format!(" (÷{d} would give {count}, but {d} does not divide {n})")),
        _ => None,
    })
}

impl Evidence {
    /// The remainders of N at which the program never makes the overlooked move, as seen on inputs
    /// where no other move will do.
    pub(super) fn pattern(
        &self,
        trials: &Trials<'_, Classic>,
    ) -> Result<Option<String>, JudgeError> {
        let Some(via) = self.overlooked else { return Ok(None) };
        let period = trials.task.tables.period();
        let needing = needing(trials.task, via, period);
        ask(trials, needing.iter().flat_map(|&(n, next)| [n, next]))?;

        let mut missed = Vec::new();
        let mut made = Vec::new();
        for (n, next) in needing {
            match (answer(trials, n), answer(trials, next)) {
                (count, _) if count == fewest(trials.task, n) => made.push(n),
                (Some(count), Some(onward)) if count > onward.saturating_add(1) => missed.push(n),
                _ => {}
            }
        }
        if missed.len() < FEWEST_MISSES {
            return Ok(None);
        }
        let mut moduli = (1..=period).filter(|&modulus| period.is_multiple_of(modulus));
        Ok(moduli.find_map(|modulus| describe(via, modulus, &missed, &made)))
    }
}

/// The first few inputs of each remainder from which only `via` is optimal, and where it leads.
fn needing(task: &Classic, via: Move, period: u64) -> Vec<(u64, u64)> {
    let mut taken = BTreeMap::<u64, usize>::new();
    let needs = |n| {
        let (_, next) = task.tables.only_optimal_move(n).filter(|&(only, _)| only == via)?;
        // From 2, both −1 and ÷2 lead to 1, so neither is needed.
        if task.checker.rules.moves(n).any(|(other, to)| other != via && to == next) {
            return None;
        }
        let of_its_remainder = taken.entry(n % period).or_default();
        *of_its_remainder += usize::from(task.range.contains(&next));
        (1..=PER_REMAINDER).contains(of_its_remainder).then_some((n, next))
    };
    task.tables.inputs().filter_map(needs).take(MOST_TRIED).collect()
}

/// The pattern, if remainders by `modulus` part the inputs where `via` was missed from the others.
fn describe(via: Move, modulus: u64, missed: &[u64], made: &[u64]) -> Option<String> {
    let mut remainders: Vec<u64> = missed.iter().map(|n| n % modulus).collect();
    remainders.sort_unstable();
    remainders.dedup();
    let is_clean = made.iter().all(|n| !remainders.contains(&(n % modulus)));
    if !is_clean || remainders.len() > MOST_REMAINDERS {
        return None;
    }
    let does = match via {
        Move::Divide(d) => format!("divides by {d}"),
        _ => "subtracts".to_owned(),
    };
    let remainders: Vec<_> = remainders.iter().map(u64::to_string).collect();
    let when = match modulus {
        1 => String::new(),
        _ => format!(" when N mod {modulus} is {}", remainders.join(" or ")),
    };
    Some(format!("On the {} inputs tried that need it, it never {does}{when}.", missed.len()))
}
