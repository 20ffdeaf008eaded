//! The moves from a value, in two forms, so that a table's loop is written once and compiled twice.

use crate::{Action, Divisor, Hop, Puzzle};

/// Something that knows the moves from each value.
pub trait Moves {
    /// Shows `visit` each move from `n`, in the order in which ties are broken.
    fn each_from(&self, n: u64, visit: impl FnMut(Hop));
}

/// The form that fits every puzzle.
impl Moves for Puzzle {
    #[inline]
    fn each_from(&self, n: u64, visit: impl FnMut(Hop)) {
        self.moves_from(n).for_each(visit);
    }
}

/// −1 and two divisions, at a cost of 1 each. The compiler can see that much, which makes a table's
/// loop about twice as fast.
#[derive(Clone, Copy, Debug)]
pub struct ClassicMoves([Divisor; 2]);

impl ClassicMoves {
    /// The moves of `puzzle` from any value above its goal, if they have this form.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        puzzle.rules()?.divisors().try_into().ok().map(Self)
    }
}

impl Moves for ClassicMoves {
    #[inline]
    fn each_from(&self, n: u64, mut visit: impl FnMut(Hop)) {
        visit(Hop { action: Action::Subtract(1), cost: 1, next: n.wrapping_sub(1) });
        let [smaller, larger] = self.0;
        if let Some(next) = smaller.exact_quotient(n) {
            visit(Hop { action: Action::Divide(smaller.get()), cost: 1, next });
        }
        if let Some(next) = larger.exact_quotient(n) {
            visit(Hop { action: Action::Divide(larger.get()), cost: 1, next });
        }
    }
}
