//! Moves, and the paths that they make.

use std::fmt;

use crate::{Action, PricedMove, Route};

/// One move down. Moves are ordered as ties are broken: subtract, then divisors ascending.
///
/// An [`Action`] is the same for any puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Subtract 1.
    Subtract,
    /// Divide by a divisor that divides exactly.
    Divide(u8),
}

impl Move {
    /// The first move that leads from `n` to `next` under some rules: 2 → 1 is a subtraction.
    pub fn between(n: u64, next: u64) -> Option<Self> {
        if n.checked_sub(1) == Some(next) {
            return Some(Self::Subtract);
        }
        let divisor = u8::try_from(n.checked_div(next)?).ok()?;
        (divisor > 1 && n.is_multiple_of(next)).then_some(Self::Divide(divisor))
    }
}

/// `-1` or `/2`; the alternate form, `{:#}`, is `−1` or `÷2`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (minus, over) = if f.alternate() { ('−', '÷') } else { ('-', '/') };
        match self {
            Self::Subtract => write!(f, "{minus}1"),
            Self::Divide(divisor) => write!(f, "{over}{divisor}"),
        }
    }
}

/// The values on the way from N to the goal. Never empty.
///
/// A [`Route`] is the same for any puzzle. A path does not check its own moves: that is the verifier's job.
///
/// ```
/// let mut path = makeone_core::Path::starting_at(10);
/// path.extend([9, 3, 1]);
/// assert_eq!(path.steps(), 3);
/// assert_eq!(path.to_string(), "10 → 9 → 3 → 1");
/// assert_eq!(path.up().collect::<Vec<_>>(), [1, 3, 9, 10]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    values: Vec<u64>,
}

impl Path {
    /// The path of no moves at `n`.
    #[inline]
    pub fn starting_at(n: u64) -> Self {
        // Room for a typical path, which saves regrowing it three times.
        let mut values = Vec::with_capacity(32);
        values.push(n);
        Self { values }
    }

    /// Adds the next value down.
    #[inline]
    pub fn push(&mut self, value: u64) {
        self.values.push(value);
    }

    /// The value reached so far.
    #[inline]
    pub fn end(&self) -> u64 {
        self.values[self.values.len() - 1]
    }

    /// The number of moves.
    pub fn steps(&self) -> u32 {
        self.values.len() as u32 - 1
    }

    /// The values from N down to the goal.
    pub fn down(&self) -> &[u64] {
        &self.values
    }

    /// The values from the goal up to N, as the Primitive Calculator reads them.
    pub fn up(&self) -> impl Iterator<Item = u64> + '_ {
        self.values.iter().rev().copied()
    }

    /// Each value paired with the next one down.
    pub fn hops(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        self.values.windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// The moves from N down. They end early at a hop that no move makes.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.hops().map_while(|(n, next)| Move::between(n, next))
    }
}

impl Extend<u64> for Path {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, values: I) {
        self.values.extend(values);
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.values[0])?;
        self.hops().try_for_each(|(_, next)| write!(f, " → {next}"))
    }
}

impl Action {
    /// The classic move that does the same, if there is one.
    pub(crate) fn as_move(self) -> Option<Move> {
        match self {
            Self::Subtract(1) => Some(Move::Subtract),
            Self::Divide(k) => k.try_into().ok().map(Move::Divide),
            _ => None,
        }
    }
}

impl From<Move> for Action {
    fn from(classic: Move) -> Self {
        match classic {
            Move::Subtract => Self::Subtract(1),
            Move::Divide(divisor) => Self::Divide(divisor.into()),
        }
    }
}

impl Route {
    /// Every value, as a [`Path`]. Look at [`steps`](Self::steps) first: they may not fit in memory.
    pub fn to_path(&self) -> Path {
        let mut path = Path::starting_at(self.start());
        path.extend(self.values().skip(1));
        path
    }
}

/// Each hop costs 1. One that no classic move makes becomes an addition or a subtraction, so that
/// a verifier sees the same wrong values.
impl From<&Path> for Route {
    fn from(path: &Path) -> Self {
        let mut route = Self::starting_at(path.down()[0]);
        for (n, next) in path.hops() {
            let action = match Move::between(n, next) {
                Some(classic) => classic.into(),
                None if next < n => Action::Subtract(n - next),
                None => Action::Add(next - n),
            };
            route.push_run(PricedMove::new(action, 1), 1);
        }
        route
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_move_between_two_values() {
        assert_eq!(Move::between(2, 1), Some(Move::Subtract));
        assert_eq!(Move::between(1, 0), Some(Move::Subtract));
        assert_eq!(Move::between(9, 3), Some(Move::Divide(3)));
        for (n, next) in [(10, 4), (5, 5), (5, 0), (0, 0), (3, 9), (1000, 1)] {
            assert_eq!(Move::between(n, next), None, "{n} → {next}");
        }
    }

    #[test]
    fn reads_in_both_directions_with_its_moves() {
        let mut path = Path::starting_at(10);
        path.push(9);
        assert_eq!(path.end(), 9);
        path.extend([3, 1]);
        assert_eq!((path.steps(), path.end(), path.down()), (3, 1, &[10, 9, 3, 1][..]));
        assert!(path.up().eq([1, 3, 9, 10]));
        assert_eq!(path.to_string(), "10 → 9 → 3 → 1");
        let moves: Vec<_> = path.moves().map(|via| format!("{via} {via:#}")).collect();
        assert_eq!(moves, ["-1 −1", "/3 ÷3", "/3 ÷3"]);
    }
}
