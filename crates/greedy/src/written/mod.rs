//! Policies that people write themselves.

mod chooser;
mod clause;
mod error;
mod reading;

use std::fmt;
use std::str::FromStr;

use chooser::{WrittenChooser, first_to_apply};
pub use clause::{Clause, Condition, Relation};
pub use error::PolicyError;
pub(crate) use error::quoted;
use error::{LARGEST_MODULUS, MOST_CLAUSES, MOST_CONDITIONS};
use makeone_core::{Algorithm, Decline, Error, Info, Observer, Puzzle, Route};
use reading::read_clause;

use crate::moves_so_far::MovesSoFar;
use crate::walk;

/// A list of clauses, and the inexact strategy that follows them.
///
/// From each value it makes the move of the first clause whose conditions hold and whose move is
/// legal. A move that passes the goal when no move leads back is not legal. With no such clause, or
/// on meeting a value again, it is stuck.
///
/// ```
/// use makeone_core::{Puzzle, Strategy};
/// use makeone_greedy::WrittenPolicy;
///
/// let policy: WrittenPolicy = "/2; -1 if n = 3; +1 if n % 4 = 3; -1".parse()?;
/// let route = policy.solve_puzzle(&Puzzle::parse("/2, -1, +1", 1)?, 23)?.unwrap();
/// assert_eq!(route.to_string(), "23 → 24 → 12 → 6 → 3 → 2 → 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenPolicy {
    clauses: Vec<Clause>,
}

impl WrittenPolicy {
    /// A policy of 1 to 100 clauses. Each may have 10 conditions, with moduli from 1 to 10^6.
    pub fn new(clauses: Vec<Clause>) -> Result<Self, PolicyError> {
        for clause in &clauses {
            check_limits(clause, || clause.to_string())?;
        }
        match clauses.len() {
            0 => Err(PolicyError::Empty),
            1..=MOST_CLAUSES => Ok(Self { clauses }),
            count => Err(PolicyError::TooManyClauses { count }),
        }
    }

    /// The clauses, in the order in which they are tried.
    pub fn clauses(&self) -> &[Clause] {
        &self.clauses
    }

    /// Checks that `puzzle` has every move that the clauses name.
    pub fn check(&self, puzzle: &Puzzle) -> Result<(), PolicyError> {
        match self.clauses.iter().find(|clause| clause.move_in(puzzle).is_none()) {
            Some(clause) => Err(PolicyError::NoSuchMove { clause: quoted(&clause.to_string()) }),
            None => Ok(()),
        }
    }

    /// The index of the clause that applies to `n`. None at the goal, and where the policy is stuck.
    pub fn clause_at(&self, puzzle: &Puzzle, n: u64) -> Option<usize> {
        first_to_apply(&self.clauses, &puzzle.hopeful_values(), n).filter(|_| n != puzzle.goal())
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

impl Algorithm for WrittenPolicy {
    fn about(&self) -> Info {
        let idea = "Make the move of the first clause that applies.";
        Info::new(format!("greedy:{self}"), idea, "O(moves made)", "O(moves made)").inexact()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        self.check(puzzle).map_err(|error| Decline::Other(error.to_string()))
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        if puzzle.rules().is_some() && start < puzzle.goal() {
            return Ok(None);
        }
        let mut moves = MovesSoFar::new(self, puzzle, start);
        walk(
            &WrittenChooser::new(&self.clauses, puzzle),
            start,
            puzzle.goal(),
            &mut moves,
            observer,
        )?;
        let mut route = Route::starting_at(start);
        for &(via, times) in &moves.runs {
            route.push_run(via, times);
        }
        // An answer under classic rules lists every value, and `-1` alone may pass 10^18 of them.
        if puzzle.rules().is_some() && route.steps() > Route::MOST_STEPS_LISTED {
            return Err(moves.gave_up());
        }
        Ok(Some(route))
    }
}

/// Reads clauses between semicolons.
impl FromStr for WrittenPolicy {
    type Err = PolicyError;

    fn from_str(text: &str) -> Result<Self, PolicyError> {
        let mut clauses = Vec::new();
        for text in text.split([';', '；']).filter(|text| !text.trim().is_empty()) {
            let clause = read_clause(text)?;
            // Checked here too, so that a message quotes the clause as it was typed.
            check_limits(&clause, || text.to_owned())?;
            clauses.push(clause);
        }
        Self::new(clauses)
    }
}

impl fmt::Display for WrittenPolicy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clauses: Vec<String> = self.clauses.iter().map(Clause::to_string).collect();
        f.write_str(&clauses.join("; "))
    }
}
