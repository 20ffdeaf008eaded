//! Policies that people write themselves.

mod chooser;
mod clause;
mod error;
mod reading;

pub(crate) use chooser::WrittenChooser;
use chooser::first_to_apply;
pub use clause::Clause;
pub use error::PolicyError;
pub(crate) use error::quoted;
use error::{LARGEST_MODULUS, MOST_CLAUSES, MOST_CONDITIONS};
use makeone_core::Puzzle;
use reading::read_clause;

use crate::policy::{Kind, Policy};

impl Policy {
    /// A policy of 1 to 100 clauses. Each may have 10 conditions, with moduli from 1 to 10^6.
    pub fn of_clauses(clauses: Vec<Clause>) -> Result<Self, PolicyError> {
        for clause in &clauses {
            check_limits(clause, || clause.to_string())?;
        }
        match clauses.len() {
            0 => Err(PolicyError::Empty),
            1..=MOST_CLAUSES => Ok(Self(Kind::Written(clauses))),
            count => Err(PolicyError::TooManyClauses { count }),
        }
    }

    /// Whether it is a list of clauses, and not a name.
    pub fn is_written(&self) -> bool {
        !self.clauses().is_empty()
    }

    /// The clauses, in the order in which they are tried. A named policy has none, until it is
    /// [`written`](Self::written) out.
    pub fn clauses(&self) -> &[Clause] {
        if let Kind::Written(clauses) = &self.0 { clauses } else { &[] }
    }

    /// Checks that `puzzle` has every move that the clauses name.
    pub fn check(&self, puzzle: &Puzzle) -> Result<(), PolicyError> {
        match self.clauses().iter().find(|clause| !clause.may_be_in(puzzle)) {
            Some(clause) => Err(PolicyError::NoSuchMove { clause: quoted(&clause.to_string()) }),
            None => Ok(()),
        }
    }

    /// The index of the clause that applies to `n`. None at the goal, and where the policy is stuck.
    pub fn clause_at(&self, puzzle: &Puzzle, n: u64) -> Option<usize> {
        if !puzzle.has_fixed_moves() {
            return crate::varying::first_clause(self.clauses(), puzzle, n).map(|(index, _)| index);
        }
        first_to_apply(self.clauses(), &puzzle.hopeful_values(), n).filter(|_| n != puzzle.goal())
    }

    /// Reads clauses between semicolons.
    pub(crate) fn read_clauses(text: &str) -> Result<Self, PolicyError> {
        let mut clauses = Vec::new();
        for text in text.split(';').filter(|text| !text.trim().is_empty()) {
            let clause = read_clause(text)?;
            // Checked here too, so that a message quotes the clause as it was typed.
            check_limits(&clause, || text.to_owned())?;
            clauses.push(clause);
        }
        Self::of_clauses(clauses)
    }
}

fn check_limits(clause: &Clause, text: impl Fn() -> String) -> Result<(), PolicyError> {
    let moduli = || clause.conditions.iter().filter_map(|condition| condition.modulus);
    if moduli().any(|modulus| modulus == 0) {
        Err(PolicyError::ZeroModulus { clause: quoted(&text()) })
    } else if moduli().any(|modulus| modulus > LARGEST_MODULUS) {
        Err(PolicyError::LargeModulus { clause: quoted(&text()) })
    } else if clause.conditions.len() > MOST_CONDITIONS {
        Err(PolicyError::TooManyConditions { clause: quoted(&text()) })
    } else {
        Ok(())
    }
}
