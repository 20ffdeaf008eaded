//! The types in which costs are kept and added.

use std::ops::Add;

use crate::{Action, Cost, INFINITE, Puzzle};

/// A type of number that holds one cost.
pub trait Cell:
    Copy + Ord + Default + Add<Output = Self> + Into<Cost> + Send + Sync + 'static
{
    /// The cost of no move.
    const ZERO: Self;
    /// Stands for "no route". It is above every real cost, and leaves room to add one move's.
    const INFINITE: Self;
    /// Stands for "not worked out yet".
    const UNKNOWN: Self;

    /// The cell for `cost`, which must fit.
    fn of(cost: Cost) -> Self;
    /// The cost in it, or [`INFINITE`].
    fn cost(self) -> Cost;
}

macro_rules! cells {
    ($($cell:ty: $infinite:expr),*) => {$(
        impl Cell for $cell {
            const ZERO: Self = 0;
            const INFINITE: Self = $infinite;
            const UNKNOWN: Self = Self::MAX;

            #[inline]
            fn of(cost: Cost) -> Self {
                cost as Self
            }

            #[inline]
            fn cost(self) -> Cost {
                if self >= Self::INFINITE { INFINITE } else { self.into() }
            }
        }
    )*};
}
cells!(u8: 200, u32: u32::MAX / 2, u64: u64::MAX / 2, u128: INFINITE);

/// How wide a [`Cell`] is. Narrow cells take less memory, and more of them fit in the cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Width {
    Bits8,
    Bits32,
    Bits64,
    Bits128,
}

impl Width {
    /// The narrowest for any route of up to `moves` moves of `puzzle`.
    pub fn for_routes_of(puzzle: &Puzzle, moves: u64) -> Self {
        let max_cost =
            Cost::from(moves).saturating_add(1).saturating_mul(puzzle.max_move_cost().into());
        match max_cost {
            _ if max_cost < u32::INFINITE.into() => Self::Bits32,
            _ if max_cost < u64::INFINITE.into() => Self::Bits64,
            _ => Self::Bits128,
        }
    }

    /// The narrowest for the least costs within `distance` of the goal, if all moves lead one way.
    pub fn for_a_table(puzzle: &Puzzle, distance: u64) -> Self {
        let fits_a_byte = puzzle.max_move_cost() <= (u8::MAX - u8::INFINITE).into()
            && cost_of_dividing_down(puzzle, distance).is_some_and(|it| it < u8::INFINITE.into());
        if fits_a_byte { Self::Bits8 } else { Self::for_routes_of(puzzle, distance) }
    }
}

/// With −1 and ÷d, one route subtracts to a multiple of d and divides, until that would pass the goal.
/// So no value within `distance` of the goal costs more than this.
fn cost_of_dividing_down(puzzle: &Puzzle, distance: u64) -> Option<Cost> {
    let moves = puzzle.needs_fixed_moves().ok().filter(|_| !puzzle.leads_up())?;
    let step = Cost::from(moves.iter().find(|via| via.action == Action::Subtract(1))?.cost);
    let goal = Cost::from(puzzle.goal());
    let bounds = moves.iter().filter_map(|via| {
        let Action::Divide(divisor) = via.action else { return None };
        let divisor = Cost::from(divisor);
        let divisions = Cost::from((goal + Cost::from(distance)).checked_ilog(divisor)?);
        let last_walk = (goal.max(1) * divisor).saturating_mul(step);
        Some(last_walk.saturating_add(divisions * ((divisor - 1) * step + Cost::from(via.cost))))
    });
    bounds.min()
}
