//! What an algorithm reports under any puzzle.

use crate::{Cost, Hop};

/// Stands for "no route" where an algorithm compares costs. It is above every real cost, and
/// adding a move's cost to it cannot overflow.
pub const INFINITE: Cost = Cost::MAX / 2;

/// One thing that an algorithm did. To be counted it need only report [`Enter`](Self::Enter) and
/// [`Try`](Self::Try); the rest say more, for the visualizer to draw.
///
/// `n` is the state in hand, and `hop` is a move from it. A `cost` may be [`INFINITE`] or above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields mean the same throughout; see above")]
pub enum Work {
    /// Work on the state `n` begins.
    Enter { n: u64 },
    /// `states` states were worked on together, too fast to report one by one.
    EnterMany { states: u64 },
    /// Going on by `hop` would reach the goal at `cost` in all.
    Weigh { n: u64, hop: Hop, cost: Cost },
    /// Subtracting down to a multiple of `divisor` and dividing would reach the goal at `cost` in
    /// all. Below the divisor, it is the cost of subtracting all the way.
    Jump { n: u64, divisor: u64, cost: Cost },
    /// The answer for `n` is stored, with its predecessor if the strategy keeps one.
    Store { n: u64, cost: Cost, next: Option<u64> },
    /// The call for `n` returns its answer, which is stored nowhere.
    Return { n: u64, cost: Cost },
    /// The answer for `n` was found in a cache.
    CacheHit { n: u64, cost: Cost },
    /// A search arrived by `hop`; `new` if for the first time.
    Reach { n: u64, hop: Hop, new: bool },
    /// A search arrived by `hop` at `cost` from the start; `cheaper` if no earlier way was as cheap.
    Relax { n: u64, hop: Hop, cost: Cost, cheaper: bool },
    /// A move was tested; it `fits` if it lies on a cheapest route.
    Test { n: u64, hop: Hop, fits: bool },
    /// The way from `n` to `next` joins the route.
    Follow { n: u64, next: u64 },
    /// A structure, or the stack, held `bytes` at its largest. A run's reports add up to its peak.
    Hold { bytes: usize },
    /// `bytes` of what was held were the call stack.
    Stack { bytes: usize },
    /// A move was tried, and there is no more to say of it.
    Try { n: u64, hop: Hop },
    /// `moves` moves were tried together, too fast to report one by one.
    TryMany { moves: u64 },
    /// A search from the goal begins to look for the moves into `n`.
    EnterBack { n: u64 },
    /// That search found `from`, whose move `hop` leads to the value in hand; `new` if for the first
    /// time.
    ReachBack { from: u64, hop: Hop, new: bool },
    /// The searches from both ends know `n`, and the route will pass through it.
    Meet { n: u64 },
    /// `n` joins a double-ended queue, at its front or at its back.
    Push { n: u64, to_front: bool },
    /// A search begins afresh, and allows routes of at most `limit` moves.
    Deepen { limit: u64 },
}

impl Work {
    /// How many *states* it stands for. A state is a value that is worked on: a call, a cell, or a
    /// value whose moves a search tries.
    pub fn states(&self) -> u64 {
        match self {
            Self::Enter { .. } | Self::EnterBack { .. } => 1,
            Self::EnterMany { states } => *states,
            _ => 0,
        }
    }

    /// How many *moves tried* it stands for. A move is tried each time that a strategy looks where
    /// it leads, forward or backward. A jump counts as one move, and an illegal move as none.
    pub fn moves_tried(&self) -> u64 {
        match self {
            Self::Try { .. }
            | Self::Weigh { .. }
            | Self::Jump { .. }
            | Self::Reach { .. }
            | Self::ReachBack { .. }
            | Self::Relax { .. }
            | Self::Test { .. } => 1,
            Self::TryMany { moves } => *moves,
            _ => 0,
        }
    }
}
