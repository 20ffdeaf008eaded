//! The forms in which a plain function may answer.

use makeone_core::{Cost, Puzzle};
use makeone_verify::replay;

/// A whole number that a function gives as its count. "No route" is a negative number, the largest of
/// its type, or `None`.
pub trait Count {
    /// The count, or None for "no route".
    fn cost(self) -> Option<Cost>;
}

macro_rules! counts {
    ($($number:ty),*) => {$(
        impl Count for $number {
            fn cost(self) -> Option<Cost> {
                Cost::try_from(self).ok().filter(|_| self != Self::MAX)
            }
        }
    )*};
}
counts!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl<T: Count> Count for Option<T> {
    fn cost(self) -> Option<Cost> {
        self?.cost()
    }
}

pub(super) enum Answer {
    Count(Option<Cost>),
    Path(Vec<u64>),
    Table(Vec<Option<Cost>>),
}

impl Answer {
    /// The cost that it gives for `n`, or why it gives none. A path is made again, move by move.
    pub(super) fn cost(&self, puzzle: &Puzzle, n: u64) -> Result<Option<Cost>, String> {
        match self {
            Self::Count(cost) => Ok(*cost),
            Self::Table(costs) => costs.get(n as usize).copied().ok_or_else(|| {
                format!("its table has {} cells, so there is none at index {n}", costs.len())
            }),
            Self::Path(values) => {
                let mut values = values.clone();
                if values.first() != Some(&n)
                    && (values.first() == Some(&puzzle.goal()) || values.last() == Some(&n))
                {
                    values.reverse();
                }
                let Some((&first, onward)) = values.split_first() else { return Ok(None) };
                let route = puzzle.route_through(first, onward.iter().copied());
                replay(puzzle, n, &route).map(Some).map_err(|fault| fault.to_string())
            }
        }
    }
}
