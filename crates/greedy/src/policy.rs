//! The policies that have a name.

use std::fmt;
use std::str::FromStr;

/// How greedy picks a move. It parses from, and prints as, `divide-first`, `largest-first`,
/// `chase-largest` or `lookahead:K`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Policy(pub(crate) Kind);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    LargestFirst,
    DivideFirst,
    ChaseLargest,
    Lookahead(u8),
}

/// The text names no policy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the policies are divide-first, largest-first, chase-largest and lookahead:K, with K from 1 to 8"
)]
#[non_exhaustive]
pub struct UnknownPolicy;

impl Policy {
    /// Divide by the largest divisor that divides, else subtract.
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

    pub(crate) fn idea(self) -> &'static str {
        match self.0 {
            Kind::DivideFirst => "Divide by the largest divisor, else take the first listed step.",
            Kind::LargestFirst => "Divide by the largest divisor, else take the largest step.",
            Kind::ChaseLargest => "Divide first, but subtract to reach the largest divisor.",
            Kind::Lookahead(_) => "Look a few moves ahead, and head for the lowest value.",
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
        }
    }
}

impl FromStr for Policy {
    type Err = UnknownPolicy;

    fn from_str(text: &str) -> Result<Self, UnknownPolicy> {
        match text {
            "divide-first" => Ok(Self::DIVIDE_FIRST),
            "largest-first" => Ok(Self::LARGEST_FIRST),
            "chase-largest" => Ok(Self::CHASE_LARGEST),
            _ => {
                let moves = text.strip_prefix("lookahead:").and_then(|moves| moves.parse().ok());
                moves.and_then(Self::lookahead).ok_or(UnknownPolicy)
            }
        }
    }
}
