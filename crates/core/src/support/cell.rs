//! The types in which a table keeps its costs.

use crate::{Cost, INFINITE};

/// What holds one cost.
pub trait Cell: Copy + Default {
    /// The cell for `cost`, which must fit or be [`INFINITE`].
    fn of(cost: Cost) -> Self;
    /// The cost in it.
    fn cost(self) -> Cost;
}

/// Under classic rules no count up to 10^9 passes 140, and every value has a route.
impl Cell for u8 {
    #[inline]
    fn of(cost: Cost) -> Self {
        cost as Self
    }

    #[inline]
    fn cost(self) -> Cost {
        self.into()
    }
}

/// The largest stands for [`INFINITE`], whose last 32 bits it is.
impl Cell for u32 {
    #[inline]
    fn of(cost: Cost) -> Self {
        cost as Self
    }

    #[inline]
    fn cost(self) -> Cost {
        if self == Self::MAX {
            // With this marked as rare, a loop compares the other costs in one word.
            std::hint::cold_path();
            return INFINITE;
        }
        self.into()
    }
}

impl Cell for Cost {
    #[inline]
    fn of(cost: Cost) -> Self {
        cost
    }

    #[inline]
    fn cost(self) -> Cost {
        self
    }
}
