//! A report of work under the classic rules, and the way between it and [`Work`].

use super::path::Move;
use crate::{Cost, Hop, PricedMove, Work};

/// One thing that an algorithm did under classic rules; [`Work`] is the general form.
///
/// `n` is the state in hand, and `via` leads from it to `next`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields mean the same throughout; see above")]
pub enum Event {
    /// Work on the state `n` begins.
    Enter { n: u64 },
    /// `states` states were worked on together, too fast to report one by one.
    EnterMany { states: u64 },
    /// Going through `next` would take `steps` in all.
    Weigh { n: u64, via: Move, next: u64, steps: u32 },
    /// The answer for `n` is stored, with its predecessor if the strategy keeps one.
    Store { n: u64, steps: u32, next: Option<u64> },
    /// The answer for `n` was found in a cache.
    CacheHit { n: u64, steps: u32 },
    /// A search arrived at `next`; `new` if for the first time.
    Reach { n: u64, via: Move, next: u64, new: bool },
    /// A move was tested; it `fits` if it lies on an optimal path.
    Test { n: u64, via: Move, next: u64, fits: bool },
    /// The move from `n` to `next` joins the path.
    Follow { n: u64, next: u64 },
    /// A structure, or the stack, held `bytes` at its largest. A run's reports add up to its peak.
    Hold { bytes: usize },
}

impl Work {
    /// The same as an [`Event`], if it has only classic moves and small costs.
    pub(crate) fn as_event(self) -> Option<Event> {
        let steps = |cost: Cost| u32::try_from(cost).ok();
        Some(match self {
            Self::Enter { n } | Self::EnterBack { n } => Event::Enter { n },
            Self::EnterMany { states } => Event::EnterMany { states },
            Self::Weigh { n, hop, cost } => {
                Event::Weigh { n, via: hop.action.as_move()?, next: hop.next, steps: steps(cost)? }
            }
            Self::Store { n, cost, next } => Event::Store { n, steps: steps(cost)?, next },
            Self::CacheHit { n, cost } => Event::CacheHit { n, steps: steps(cost)? },
            Self::Reach { n, hop, new } | Self::Relax { n, hop, cheaper: new, .. } => {
                Event::Reach { n, via: hop.action.as_move()?, next: hop.next, new }
            }
            Self::Test { n, hop, fits } => {
                Event::Test { n, via: hop.action.as_move()?, next: hop.next, fits }
            }
            Self::Follow { n, next } => Event::Follow { n, next },
            Self::Hold { bytes } => Event::Hold { bytes },
            _ => return None,
        })
    }
}

impl From<Event> for Work {
    fn from(event: Event) -> Self {
        let hop = |via: Move, next| Hop::new(PricedMove::new(via.into(), 1), next);
        match event {
            Event::Enter { n } => Self::Enter { n },
            Event::EnterMany { states } => Self::EnterMany { states },
            Event::Weigh { n, via, next, steps } => {
                Self::Weigh { n, hop: hop(via, next), cost: steps.into() }
            }
            Event::Store { n, steps, next } => Self::Store { n, cost: steps.into(), next },
            Event::CacheHit { n, steps } => Self::CacheHit { n, cost: steps.into() },
            Event::Reach { n, via, next, new } => Self::Reach { n, hop: hop(via, next), new },
            Event::Test { n, via, next, fits } => Self::Test { n, hop: hop(via, next), fits },
            Event::Follow { n, next } => Self::Follow { n, next },
            Event::Hold { bytes } => Self::Hold { bytes },
        }
    }
}
