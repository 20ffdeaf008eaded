//! A strategy that is ready to answer the starts of one puzzle.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{BadInput, Cost, Error, Route};

/// What [`Algorithm::for_range`](crate::Algorithm::for_range) returns. It is asked only about
/// starts within its range. An answer of `None` says that the goal is unreachable, for certain.
pub trait Router: Send + Sync {
    /// The route from `start` to the goal.
    fn route(&self, start: u64) -> Result<Option<Route>, Error>;

    /// The cost of that route. Override it where looking it up is cheaper than walking.
    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        Ok(self.route(start)?.map(|route| route.cost()))
    }

    /// Whether it works each start out from nothing, so that its starts share no work.
    fn works_afresh(&self) -> bool {
        false
    }
}

/// A function is the router of a strategy that works each start out from nothing.
impl<F: Fn(u64) -> Result<Option<Route>, Error> + Send + Sync> Router for F {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        self(start)
    }

    fn works_afresh(&self) -> bool {
        true
    }
}

/// A strategy that is ready to answer any start of one range. `None` means unreachable.
pub struct PreparedPuzzle {
    pub(crate) router: Box<dyn Router>,
    pub(crate) starts: RangeInclusive<u64>,
}

impl PreparedPuzzle {
    /// The cost from `start` to the goal, without building the route.
    pub fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        self.router_for(start)?.cost(start)
    }

    /// The route from `start` to the goal.
    pub fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        self.router_for(start)?.route(start)
    }

    /// Whether it works each start out from nothing.
    pub fn works_afresh(&self) -> bool {
        self.router.works_afresh()
    }

    /// Whether `start` is in the prepared range.
    pub fn covers(&self, start: u64) -> bool {
        self.starts.contains(&start)
    }

    fn router_for(&self, start: u64) -> Result<&dyn Router, Error> {
        if !self.covers(start) {
            let (from, to) = self.starts.clone().into_inner();
            return Err(BadInput::NotPrepared { n: start, from, to }.into());
        }
        Ok(self.router.as_ref())
    }
}

impl fmt::Debug for PreparedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedPuzzle").field("starts", &self.starts).finish_non_exhaustive()
    }
}
