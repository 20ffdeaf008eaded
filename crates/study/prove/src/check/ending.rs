//! Confirms that a policy ends: from every N above the goal it stops, or comes to a smaller such N.

use dashu_int::UBig;
use makeone_core::Puzzle;
use makeone_greedy::Policy;

use super::reading::{after, choice, single};
use crate::proof::Class;

/// Goes through the remainders by `period`, for at most `moves_left` moves in all. A policy that
/// climbs or circles uses them up. The error is a start for which it could not be shown.
pub(crate) fn policy_ends(
    puzzle: &Puzzle,
    policy: &Policy,
    period: &UBig,
    mut moves_left: usize,
) -> Result<(), UBig> {
    if policy.clauses().iter().all(|clause| !clause.kind.leads_up()) {
        return Ok(());
    }
    let goal = UBig::from(puzzle.goal());
    // Whether every member falls or stops. It is false where the members part ways too soon to tell.
    let mut falls = |start: &Class| {
        let mut class = start.clone();
        loop {
            moves_left = moves_left.checked_sub(1).ok_or_else(|| start.first.clone())?;
            match choice(puzzle, policy, &class) {
                None => return Ok(false),
                Some(None) => return Ok(true),
                Some(Some(via)) => class = after(&class, via.action),
            }
            if class == *start {
                return Err(class.first);
            }
            if (&goal..&start.first).contains(&&class.first) {
                return Ok(true);
            }
        }
    };

    let mut first = goal.clone();
    loop {
        first += 1u8;
        let mut class = Class { gap: period.clone(), first: first.clone() };
        // The first members may be exceptions. Those are followed one by one.
        while !falls(&class)? {
            falls(&single(&class.first))?;
            class.first += period;
        }
        if first >= &goal + period {
            return if period.is_zero() { Err(first) } else { Ok(()) };
        }
    }
}
