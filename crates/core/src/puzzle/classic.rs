//! The classic problem, and its family of other divisors.

use crate::{Action, BadInput, Error, PricedMove, Puzzle};

/// A view of a puzzle of the *classic kind*: −1 and 1 to 6 divisors from 2 to 20, at a cost of 1
/// each, down to 0 or 1, with no bounds. [`Puzzle::classic`] gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Classic {
    divisors: Vec<u64>,
}

impl Classic {
    /// The view of these `moves`, if they have the shape.
    pub(crate) fn of(moves: &[PricedMove]) -> Option<Self> {
        let mut divisors = Vec::new();
        for via in moves {
            match (via.action, via.cost) {
                (Action::Divide(divisor), 1) => divisors.push(divisor),
                (Action::Subtract(1), 1) => {}
                _ => return None,
            }
        }
        let subtracts = divisors.len() < moves.len();
        if !subtracts || check_divisors(&divisors).is_err() {
            return None;
        }
        divisors.sort_unstable();
        Some(Self { divisors })
    }

    /// The divisors, ascending.
    #[inline]
    pub fn divisors(&self) -> &[u64] {
        &self.divisors
    }
}

impl Puzzle {
    /// The puzzle whose moves are −1 and divisions by 1 to 6 different `divisors` from 2 to 20.
    pub fn of_divisors(divisors: &[u64], goal: u64) -> Result<Self, Error> {
        check_divisors(divisors)?;
        let mut divisors = divisors.to_vec();
        divisors.sort_unstable();
        let divisions = divisors.into_iter().map(Action::Divide);
        let actions = std::iter::once(Action::Subtract(1)).chain(divisions);
        Self::new(&actions.map(|action| PricedMove::new(action, 1)).collect::<Vec<_>>(), goal)
    }
}

/// The classic problem: −1, ÷2 and ÷3, down to 1.
impl Default for Puzzle {
    fn default() -> Self {
        Self::of_divisors(&[2, 3], 1).expect("2 and 3 may be divisors")
    }
}

fn check_divisors(divisors: &[u64]) -> Result<(), Error> {
    if !(1..=6).contains(&divisors.len()) {
        return Err(Error::BadInput(BadInput::DivisorCount { count: divisors.len() }));
    }
    for (index, &divisor) in divisors.iter().enumerate() {
        if !(2..=20).contains(&divisor) {
            return Err(Error::BadInput(BadInput::DivisorOutOfRange { divisor }));
        }
        if divisors[..index].contains(&divisor) {
            return Err(Error::BadInput(BadInput::DivisorRepeated { divisor }));
        }
    }
    Ok(())
}
