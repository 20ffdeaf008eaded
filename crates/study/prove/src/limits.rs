//! How far the prover goes, and what it says when that is not far enough.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::check::Flaw;

/// The euro coins take a few dozen.
pub(crate) const MAX_CLAIMS: usize = 200_000;
/// How many classes of N, and single cases, the search may take up.
pub(crate) const MAX_CLASSES: usize = 2_000_000;
/// How many of the policy's moves may be followed: to learn its costs, or to show that it ends.
pub(crate) const MAX_MOVES: usize = 2_000_000;
/// How many values a table of least costs may hold.
pub(crate) const WIDEST_TABLE: usize = 2_000_000;

/// What kept the prover from a verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("the search for a proof passed its limit of 200,000 claims")]
    TooManyClaims,
    #[error("the search for a proof or a far loss passed its limit on work")]
    TooMuchWork,
    #[error("the policy makes too many moves to be followed")]
    TooManyMoves,
    #[error("the routes that step up, or below the goal, pass more values than a table may hold")]
    TooWide,
    #[error(
        "from {n}, which has no route, the policy circles or climbs, and a proof needs it to end"
    )]
    Endless { n: UBig },
    #[error("a proof needs the policy to end, and from {n} that could not be shown")]
    NoEnd { n: UBig },
    #[error("a proof needs the policy as clauses, and makeone has no written form for this one")]
    NotWritten,
    #[error("a proof needs the algebra of fixed moves, and these depend on the value")]
    NotFixed,
    #[error("the checker rejected the result, which is a fault in makeone: {0}")]
    Rejected(#[from] Flaw),
}

/// How much `n` counts toward a limit. A large number counts for several, as it needs more memory.
pub(crate) fn weight(n: &UBig) -> usize {
    1 + n.bit_len() / 1024
}
