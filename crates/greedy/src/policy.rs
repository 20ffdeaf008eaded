//! The rules of thumb by which greedy picks its move under classic rules.

use std::fmt;
use std::str::FromStr;

use makeone_core::{Error, Event, Observer, Path, Rules, Silent, Solver};

/// How greedy picks a move. It parses from, and prints as, `divide-first`, `chase-largest` or
/// `lookahead:K`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Policy(Kind);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    DivideFirst,
    ChaseLargest,
    Lookahead(u8),
}

/// The text names no policy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the policies are divide-first, chase-largest and lookahead:K, with K from 1 to 8")]
#[non_exhaustive]
pub struct UnknownPolicy;

impl Policy {
    /// Divide by the largest divisor that divides, else subtract.
    pub const DIVIDE_FIRST: Self = Self(Kind::DivideFirst);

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

    /// The value to move to from `n`, which is above the goal.
    fn choose(self, rules: &Rules, n: u64, observer: &mut (impl Observer + ?Sized)) -> u64 {
        let successors = rules.moves(n).map(|(_, next)| next);
        let chases = || {
            let largest = rules.divisors().last();
            largest.is_some_and(|divisor| divisor.exact_quotient(n - 1).is_some())
        };
        let chosen = match self.0 {
            Kind::ChaseLargest if chases() => Some(n - 1),
            // The largest divisor leads lowest.
            Kind::DivideFirst | Kind::ChaseLargest => successors.min(),
            Kind::Lookahead(moves) => {
                successors.min_by_key(|&next| (outlook(rules, next, moves - 1, observer), next))
            }
        };
        chosen.expect("subtracting is legal above the goal")
    }

    pub(crate) fn idea(self) -> &'static str {
        match self.0 {
            Kind::DivideFirst => "Divide by the largest divisor that divides, else subtract.",
            Kind::ChaseLargest => "Divide first, but subtract to reach the largest divisor.",
            Kind::Lookahead(_) => "Look a few moves ahead, and head for the lowest value.",
        }
    }
}

/// The lowest value within `moves` moves of `n`, then the fewest moves that reach it.
fn outlook(rules: &Rules, n: u64, moves: u8, observer: &mut (impl Observer + ?Sized)) -> (u64, u8) {
    observer.on(Event::Enter { n });
    if moves == 0 {
        return (n, 0);
    }
    let outlooks = rules.moves(n).map(|(_, next)| outlook(rules, next, moves - 1, observer));
    outlooks.min().map_or((n, 0), |(lowest, taken)| (lowest, taken + 1))
}

/// A policy at work under classic rules.
pub(crate) struct Walker {
    pub(crate) policy: Policy,
    pub(crate) rules: Rules,
}

impl Walker {
    pub(crate) fn next(&self, n: u64) -> u64 {
        self.policy.choose(&self.rules, n, &mut Silent)
    }

    pub(crate) fn walk(&self, mut n: u64, observer: &mut (impl Observer + ?Sized)) -> Path {
        let mut path = Path::starting_at(n);
        while n != self.rules.goal() {
            observer.on(Event::Enter { n });
            let next = self.policy.choose(&self.rules, n, observer);
            observer.on(Event::Follow { n, next });
            path.push(next);
            n = next;
        }
        path
    }
}

impl Solver for Walker {
    fn path(&self, n: u64) -> Result<Path, Error> {
        Ok(self.walk(n, &mut Silent))
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::DivideFirst => f.write_str("divide-first"),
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
            "chase-largest" => Ok(Self::CHASE_LARGEST),
            _ => {
                let moves = text.strip_prefix("lookahead:").and_then(|moves| moves.parse().ok());
                moves.and_then(Self::lookahead).ok_or(UnknownPolicy)
            }
        }
    }
}
