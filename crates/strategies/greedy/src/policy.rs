//! How greedy picks its move: by a rule that has a name, or by one that is written out.

use std::fmt;
use std::str::FromStr;

use makeone_core::Puzzle;
use makeone_core::text::to_ascii;

use crate::clauses::{Clause, MAX_CLAUSES, PolicyError, first_to_apply, quoted, read_clause};

/// How greedy picks a move, and the inexact strategy that does so. It parses from, and prints as,
/// `largest-first`, `divide-first`, `chase-largest`, `lookahead:K`, or a list of clauses.
///
/// A *written* policy makes the move of the first clause whose conditions hold and whose move is
/// legal. Of a set, as in `-square`, it takes the largest. A move that passes the goal when no move leads back is not legal. With no such clause, or
/// on meeting a value again, it is stuck.
///
/// ```
/// use makeone_core::{Puzzle, Strategy};
/// use makeone_greedy::Policy;
///
/// let policy: Policy = "/2; -1 if n = 3; +1 if n % 4 = 3; -1".parse()?;
/// let route = policy.solve_puzzle(&Puzzle::parse("/2, -1, +1", 1)?, 23)?.unwrap();
/// assert_eq!(route.to_string(), "23 → 24 → 12 → 6 → 3 → 2 → 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Policy(pub(crate) Kind);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    LargestFirst,
    DivideFirst,
    ChaseLargest,
    Lookahead(u8),
    Written(Vec<Clause>),
}

impl Policy {
    /// Divide by the largest divisor that divides, else take the first listed step.
    pub const DIVIDE_FIRST: Self = Self(Kind::DivideFirst);

    /// Divide first, else take the largest step toward the target, in whatever order the moves are
    /// listed. It never passes the target when no move leads back. For coins, it is the usual greedy.
    pub const LARGEST_FIRST: Self = Self(Kind::LargestFirst);

    /// Subtract when that reaches a positive multiple of the largest divisor, else divide first.
    pub const CHASE_LARGEST: Self = Self(Kind::ChaseLargest);

    /// Try every sequence of `moves` moves (1 to 8), and begin the one that reaches the goal
    /// soonest, or else ends lowest.
    pub const fn lookahead(moves: u8) -> Option<Self> {
        match moves {
            1..=8 => Some(Self(Kind::Lookahead(moves))),
            _ => None,
        }
    }

    /// A policy of 1 to 100 clauses. Each may have 10 conditions, with moduli from 1 to 10^6.
    pub fn of_clauses(clauses: Vec<Clause>) -> Result<Self, PolicyError> {
        for clause in &clauses {
            clause.check_limits(|| clause.to_string())?;
        }
        match clauses.len() {
            0 => Err(PolicyError::Empty),
            1..=MAX_CLAUSES => Ok(Self(Kind::Written(clauses))),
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
        first_to_apply(self.clauses(), puzzle, n).map(|(index, _)| index)
    }

    /// Reads clauses between semicolons.
    fn read_clauses(text: &str) -> Result<Self, PolicyError> {
        let mut clauses = Vec::new();
        for text in text.split(';').filter(|text| !text.trim().is_empty()) {
            let clause = read_clause(text)?;
            // Checked here too, so that a message quotes the clause as it was typed.
            clause.check_limits(|| text.to_owned())?;
            clauses.push(clause);
        }
        Self::of_clauses(clauses)
    }

    pub(crate) fn idea(&self) -> &'static str {
        match self.0 {
            Kind::DivideFirst => "Divide by the largest divisor, else take the first listed step.",
            Kind::LargestFirst => "Divide by the largest divisor, else take the largest step.",
            Kind::ChaseLargest => "Divide first, but subtract to reach the largest divisor.",
            Kind::Lookahead(_) => "Look a few moves ahead, and head for the lowest value.",
            Kind::Written(_) => "Make the move of the first clause that applies.",
        }
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::DivideFirst => f.write_str("divide-first"),
            Kind::LargestFirst => f.write_str("largest-first"),
            Kind::ChaseLargest => f.write_str("chase-largest"),
            Kind::Lookahead(moves) => write!(f, "lookahead:{moves}"),
            Kind::Written(ref clauses) => {
                f.write_str(&clauses.iter().map(Clause::to_string).collect::<Vec<_>>().join("; "))
            }
        }
    }
}

impl FromStr for Policy {
    type Err = PolicyError;

    fn from_str(text: &str) -> Result<Self, PolicyError> {
        let text = to_ascii(text.trim());
        // A move begins with a sign, or with the x of x2.
        let is_a_name = text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
        match text.as_str() {
            "divide-first" => Ok(Self::DIVIDE_FIRST),
            "largest-first" => Ok(Self::LARGEST_FIRST),
            "chase-largest" => Ok(Self::CHASE_LARGEST),
            name if is_a_name && !name.contains(';') => {
                let moves = name.strip_prefix("lookahead:").and_then(|moves| moves.parse().ok());
                let unknown = PolicyError::UnknownName { text: quoted(name) };
                moves.and_then(Self::lookahead).ok_or(unknown)
            }
            clauses => Self::read_clauses(clauses),
        }
    }
}
