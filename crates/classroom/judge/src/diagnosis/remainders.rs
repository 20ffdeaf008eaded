//! The remainders of N at which a program never makes a move, under rules of the classic kind.

use std::collections::BTreeMap;

use makeone_core::Action;

use super::counts::Counts;
use crate::JudgeError;
use crate::cases::Classic;

/// How many inputs that need a move are tried for each remainder, and in all.
const PER_REMAINDER: usize = 4;
const MOST_TRIED: usize = 80;
/// A pattern is claimed only from this many misses.
const FEWEST_MISSES: usize = 3;
/// A longer list of remainders helps nobody.
const MOST_REMAINDERS: usize = 2;

/// A sentence on where the program never makes the move `via`, as seen on inputs where no
/// other move will do.
pub(super) fn pattern(counts: Counts<'_>, via: Action) -> Result<Option<String>, JudgeError> {
    let period = counts.classic.tables.period();
    let needing = needing(counts.classic, via, period);
    counts.ask(needing.iter().flat_map(|&(n, next)| [n, next]))?;

    let mut missed = Vec::new();
    let mut made = Vec::new();
    for (n, next) in needing {
        match (counts.printed(n), counts.printed(next)) {
            (count, _) if count == counts.fewest(n) => made.push(n),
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

/// The first few inputs of each remainder from which only `via` is optimal, and where it leads.
fn needing(classic: &Classic, via: Action, period: u64) -> Vec<(u64, u64)> {
    let mut taken = BTreeMap::<u64, usize>::new();
    let needs = |n| {
        let next = classic.tables.only_optimal_move(n).filter(|only| only.action == via)?.next;
        // From 2, both −1 and ÷2 lead to 1, so neither is needed.
        if classic.rules.moves_from(n).any(|other| other.action != via && other.next == next) {
            return None;
        }
        let of_its_remainder = taken.entry(n % period).or_default();
        *of_its_remainder += usize::from(classic.range.contains(&next));
        (1..=PER_REMAINDER).contains(of_its_remainder).then_some((n, next))
    };
    classic.tables.inputs().filter_map(needs).take(MOST_TRIED).collect()
}

/// The pattern, if remainders by `modulus` part the inputs where `via` was missed from the others.
fn describe(via: Action, modulus: u64, missed: &[u64], made: &[u64]) -> Option<String> {
    let mut remainders: Vec<u64> = missed.iter().map(|n| n % modulus).collect();
    remainders.sort_unstable();
    remainders.dedup();
    let is_clean = made.iter().all(|n| !remainders.contains(&(n % modulus)));
    if !is_clean || remainders.len() > MOST_REMAINDERS {
        return None;
    }
    let does = match via {
        Action::Divide(d) => format!("divides by {d}"),
        _ => "subtracts".to_owned(),
    };
    let remainders: Vec<_> = remainders.iter().map(u64::to_string).collect();
    let when = match modulus {
        1 => String::new(),
        _ => format!(" when N mod {modulus} is {}", remainders.join(" or ")),
    };
    Some(format!("On the {} inputs tried that need it, it never {does}{when}.", missed.len()))
}
