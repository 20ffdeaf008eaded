//! The moves of a puzzle: what each does to a value, and what it costs.

use std::fmt;

/// The cost of a move or of a route. 2^64 moves at 10^18 each fit with room to spare.
pub type Cost = u128;

/// What a move does to the value in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// `+k`.
    Add(u64),
    /// `-k`.
    Subtract(u64),
    /// `*k`, or `*k+r`.
    Multiply {
        /// The factor, k.
        by: u64,
        /// What is added afterwards, r.
        plus: u64,
    },
    /// `/k`, where k divides the value exactly.
    Divide(u64),
    /// `//k`: divide, and round down.
    DivideDown(u64),
}

/// Every action makes `(times·n + plus) / over` of n, where the division may drop a remainder of at most
/// `max_remainder`. So `*3+1` is (3, 1, 1, 0), `/4` is (1, 0, 4, 0), and `//4` is (1, 0, 4, 3).
pub(crate) struct Equation {
    pub(crate) times: i128,
    pub(crate) plus: i128,
    pub(crate) over: i128,
    pub(crate) max_remainder: i128,
}

impl Action {
    pub(crate) fn equation(self) -> Equation {
        let same = Equation { times: 1, plus: 0, over: 1, max_remainder: 0 };
        match self {
            Self::Add(k) => Equation { plus: k.into(), ..same },
            Self::Subtract(k) => Equation { plus: -i128::from(k), ..same },
            Self::Multiply { by, plus } => Equation { times: by.into(), plus: plus.into(), ..same },
            Self::Divide(k) => Equation { over: k.into(), ..same },
            Self::DivideDown(k) => {
                Equation { over: k.into(), max_remainder: i128::from(k) - 1, ..same }
            }
        }
    }

    /// The value that it makes of `n`, if that is a whole number of 64 bits.
    #[inline]
    pub fn apply(self, n: u64) -> Option<u64> {
        match self {
            Self::Add(k) => n.checked_add(k),
            Self::Subtract(k) => n.checked_sub(k),
            Self::Multiply { by, plus } => n.checked_mul(by)?.checked_add(plus),
            Self::Divide(k) => (n.checked_rem(k)? == 0).then(|| n / k),
            Self::DivideDown(k) => n.checked_div(k),
        }
    }

    /// The least value from which it leads to `n`, if that is a whole number of 64 bits.
    #[inline]
    pub fn undo(self, n: u64) -> Option<u64> {
        match self {
            Self::Add(k) => n.checked_sub(k),
            Self::Subtract(k) => n.checked_add(k),
            Self::Multiply { by, plus } => Self::Divide(by).apply(n.checked_sub(plus)?),
            Self::Divide(k) | Self::DivideDown(k) => n.checked_mul(k),
        }
    }

    /// The step that leads from `n` to `next`.
    #[inline]
    pub(crate) fn between(n: u64, next: u64) -> Self {
        if next < n { Self::Subtract(n - next) } else { Self::Add(next - n) }
    }

    /// The same as [`apply`](Self::apply), `times` times in a row.
    pub(crate) fn apply_often(self, n: u64, times: u64) -> Option<u64> {
        if let Some(step) = self.step() {
            let distance = step.checked_mul(times.into())?;
            return distance.checked_add(n.into())?.try_into().ok();
        }
        // Within 64 rounds a scaling has left 64 bits, met a remainder, or come to rest.
        (0..times.min(65)).try_fold(n, |value, _| self.apply(value))
    }

    /// How far it moves every value, if it is a *step*. Any other action is a *scaling*.
    pub fn step(self) -> Option<i128> {
        match self {
            Self::Add(k) | Self::Multiply { by: 1, plus: k } => Some(k.into()),
            Self::Subtract(k) => Some(-i128::from(k)),
            Self::Divide(1) | Self::DivideDown(1) => Some(0),
            Self::Multiply { .. } | Self::Divide(_) | Self::DivideDown(_) => None,
        }
    }

    /// Whether it makes values larger.
    pub fn leads_up(self) -> bool {
        matches!(self, Self::Add(_) | Self::Multiply { .. })
    }

    /// `+3` and `*1+3` are spelled differently, but do the same.
    pub fn does_the_same_as(self, other: Self) -> bool {
        self == other || (self.step().is_some() && self.step() == other.step())
    }
}

/// `-1`, `/2` or `*10+1`; the alternate form, `{:#}`, is `−1`, `÷2` or `×10+1`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [minus, times, over] =
            if f.alternate() { ['−', '×', '÷'] } else { ['-', '*', '/'] };
        match self {
            Self::Add(k) => write!(f, "+{k}"),
            Self::Subtract(k) => write!(f, "{minus}{k}"),
            Self::Multiply { by, plus: 0 } => write!(f, "{times}{by}"),
            Self::Multiply { by, plus } => write!(f, "{times}{by}+{plus}"),
            Self::Divide(k) => write!(f, "{over}{k}"),
            Self::DivideDown(k) => write!(f, "//{k}"),
        }
    }
}

/// An action and its cost: one move of a [`Puzzle`](crate::Puzzle). It parses from `*2:0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PricedMove {
    /// What the move does.
    pub action: Action,
    /// What it costs to make it once.
    pub cost: u64,
}

impl PricedMove {
    /// The move that does `action` at `cost`.
    pub const fn new(action: Action, cost: u64) -> Self {
        Self { action, cost }
    }
}

/// `*2:0`; the alternate form, `{:#}`, is `×2 (free)`. A cost of 1 is left out.
impl fmt::Display for PricedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::Rule::from(*self).fmt(f)
    }
}

/// A move that can be made from some value, with the value that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// What the move does.
    pub action: Action,
    /// What it costs.
    pub cost: Cost,
    /// The value that it leads to.
    pub next: u64,
}

impl Hop {
    /// The move `via`, leading to `next`.
    #[inline]
    pub fn new(via: PricedMove, next: u64) -> Self {
        Self { action: via.action, cost: via.cost.into(), next }
    }

    /// The move, without where it leads.
    #[inline]
    pub fn via(self) -> PricedMove {
        PricedMove::new(self.action, self.cost as u64)
    }
}
