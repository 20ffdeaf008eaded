//! Deriving a policy from a table of optimal moves, and proving it.

mod clauses;
mod examples;

pub use examples::Witness;
use examples::{Examples, Fault};
use makeone_core::{Action, Puzzle};
use makeone_greedy::Policy;

use crate::decide::{Effort, FULL_EFFORT, decide};
use crate::numbers::least_common_multiple;
use crate::proof::Proof;
use crate::verdict::{ProveError, Verdict, check_puzzle};

const LARGEST_MODULUS: u64 = 1296;
/// For how many moduli a policy is written. Each may take a whole search for a proof.
const MAX_ATTEMPTS: usize = 8;

/// What [`find_policy`] found.
#[derive(Clone, Debug)]
pub enum Found {
    /// An optimal policy, with its checked proof.
    Policy(Policy, Proof),
    /// No policy that could be proved. That does not show that there is none.
    None(NoneFound),
}

/// What was tried in vain.
#[derive(Clone, Debug)]
pub struct NoneFound {
    /// The largest modulus that was tried.
    pub modulus: u64,
    /// Two N with the same remainder by it and no optimal move in common, if any were seen.
    pub witnesses: Option<[Witness; 2]>,
    /// The least modulus, if it and each of its multiples up to the largest had two such N.
    pub all_multiples_of: Option<u64>,
    /// The last policy that suited the whole table, with its verdict.
    pub last_tried: Option<(Policy, Verdict)>,
}

/// Looks for a short written policy that is optimal for every N, and proves it.
///
/// For one modulus after another, it looks for clauses about remainders that make an optimal move
/// from each of a few thousand values. The first hundred or so may have clauses of their own.
pub fn find_policy(puzzle: &Puzzle) -> Result<Found, ProveError> {
    check_puzzle(puzzle)?;
    if !puzzle.has_fixed_moves() || puzzle.moves().len() > examples::MoveSet::BITS as usize {
        return Err(ProveError::UnsuitedMoves);
    }
    let examples = Examples::new(puzzle).ok_or(ProveError::TooLargeToTabulate)?;
    let least = least_modulus(puzzle).ok_or(ProveError::TooLargeToTabulate)?;
    let mut tried = NoneFound {
        modulus: least,
        witnesses: None,
        all_multiples_of: Some(least),
        last_tried: None,
    };
    let mut attempts = 0;
    let mut fault = None;

    for modulus in (1..=(LARGEST_MODULUS / least).max(1)).map(|times| times * least) {
        let mut witnesses = clash(&examples, fault.as_ref(), modulus);
        if witnesses.is_none() {
            if attempts == MAX_ATTEMPTS {
                continue;
            }
            attempts += 1;
            let is_new =
                |policy: &Policy| tried.last_tried.as_ref().is_none_or(|it| it.0 != *policy);
            if let Some(policy) = clauses::policy_for(&examples, modulus).filter(is_new) {
                // The table has done the work of the last scan.
                let verdict = decide(puzzle, &policy, Effort { last_scan: 0, ..FULL_EFFORT });
                fault = match verdict {
                    Verdict::Optimal(proof) => return Ok(Found::Policy(policy, proof)),
                    Verdict::Loses(ref loss) => examples.fault_at(&policy, loss),
                    Verdict::Undecided(_) => None,
                };
                tried.last_tried = Some((policy, verdict));
                witnesses = clash(&examples, fault.as_ref(), modulus);
            }
        }
        tried.all_multiples_of = tried.all_multiples_of.filter(|_| witnesses.is_some());
        (tried.modulus, tried.witnesses) = (modulus, witnesses);
    }
    Ok(Found::None(tried))
}

/// Two N that rule `modulus` out. One may be the far loss of an earlier policy.
fn clash(examples: &Examples, fault: Option<&Fault>, modulus: u64) -> Option<[Witness; 2]> {
    examples.clash(modulus).or_else(|| examples.clash_with(fault?, modulus))
}

/// The remainder by this tells which divisions come out whole.
fn least_modulus(puzzle: &Puzzle) -> Option<u64> {
    let divisors = puzzle.moves().iter().filter_map(|via| match via.action {
        Action::Divide(divisor) => Some(divisor),
        _ => None,
    });
    least_common_multiple(divisors).try_into().ok()
}
