//! The clauses of a written policy.

mod error;
mod reading;

use std::fmt;

pub use error::PolicyError;
use error::{LARGEST_MODULUS, MAX_CONDITIONS};
pub(crate) use error::{MAX_CLAUSES, quoted};
use makeone_core::{Condition, Hop, MoveKind, PricedMove, Puzzle};
pub(crate) use reading::read_clause;

use crate::largest::largest_move;

/// A move, and when to make it: `+1 if n % 4 = 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// The move, without its cost. Where that stands for several, the largest is made.
    pub kind: MoveKind,
    /// All of these must hold.
    pub conditions: Vec<Condition>,
}

impl Clause {
    /// The fixed move of `puzzle` that the clause names.
    pub fn move_in(&self, puzzle: &Puzzle) -> Option<PricedMove> {
        let action = self.kind.action()?;
        puzzle.moves().iter().copied().find(|via| action.does_the_same_as(via.action))
    }

    /// Whether `puzzle` may have the clause's move at some value.
    pub(crate) fn may_be_in(&self, puzzle: &Puzzle) -> bool {
        let gives_it = |kind: MoveKind| match self.kind {
            MoveKind::Plain(_) => kind.may_overlap(self.kind),
            _ => kind == self.kind,
        };
        let is_a_closure = puzzle.rules().is_empty() && !puzzle.has_fixed_moves();
        is_a_closure || puzzle.rules().iter().any(|rule| gives_it(rule.kind))
    }

    pub(crate) fn holds_at(&self, n: u64) -> bool {
        self.conditions.iter().all(|condition| condition.holds(n))
    }

    pub(crate) fn check_limits(&self, text: impl Fn() -> String) -> Result<(), PolicyError> {
        let moduli = || self.conditions.iter().filter_map(|condition| condition.modulus);
        if moduli().any(|modulus| modulus == 0) {
            Err(PolicyError::ZeroModulus { clause: quoted(&text()) })
        } else if moduli().any(|modulus| modulus > LARGEST_MODULUS) {
            Err(PolicyError::LargeModulus { clause: quoted(&text()) })
        } else if self.conditions.len() > MAX_CONDITIONS {
            Err(PolicyError::TooManyConditions { clause: quoted(&text()) })
        } else {
            Ok(())
        }
    }
}

/// The index of the first clause whose conditions hold at `n` and whose move is legal, with that move.
pub(crate) fn first_to_apply(clauses: &[Clause], puzzle: &Puzzle, n: u64) -> Option<(usize, Hop)> {
    let mut holding = clauses.iter().enumerate().filter(|(_, clause)| clause.holds_at(n));
    holding.find_map(|(index, clause)| Some((index, largest_move(puzzle, n, clause.kind)?)))
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        Condition::write_all(&self.conditions, f)
    }
}
