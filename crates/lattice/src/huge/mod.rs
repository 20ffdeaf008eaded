//! N of up to 10,000 digits, with one or two divisors.
//!
//! ```
//! use makeone_lattice::{UBig, huge};
//!
//! let googol = UBig::from(10u8).pow(100);
//! assert_eq!(huge::steps(&Default::default(), &googol)?, 327);
//! let path = huge::path(&Default::default(), &googol)?;
//! assert_eq!(path.down().last(), Some(UBig::ONE));
//! # Ok::<(), huge::HugeError>(())
//! ```

mod rows;

use dashu_int::UBig;
use makeone_core::{Error, Move, Rules};

/// The most decimal digits that N may have. Time and a path's memory grow with their square.
pub const MOST_DIGITS: usize = 10_000;

/// Why a huge N is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HugeError {
    /// N has more than [`MOST_DIGITS`] digits.
    #[error("N may have at most {MOST_DIGITS} digits")]
    TooManyDigits,
    /// The rules have three divisors or more.
    #[error("past 2^64-1, N takes one or two divisors; give fewer, or a smaller N")]
    TooManyDivisors,
    /// N is below the goal, or memory ran out.
    #[error(transparent)]
    Core(#[from] Error),
}

/// The fewest moves from `n` to the goal, in memory proportional to its digits.
pub fn steps(rules: &Rules, n: &UBig) -> Result<u32, HugeError> {
    match divisors_for(rules, n)? {
        (p, Some(q)) => Ok(rows::count(n, p, q, rules.goal())),
        (_, None) => Ok(path(rules, n)?.steps()),
    }
}

/// The first optimal path from `n`. Finding it takes one bit for each quotient of `n`.
pub fn path(rules: &Rules, n: &UBig) -> Result<HugePath, HugeError> {
    let (p, q) = divisors_for(rules, n)?;
    let choices = q.map(|q| rows::Choices::find(n, p, q, rules.goal())).transpose()?;

    let mut moves = Vec::new();
    let (mut value, mut row, mut column) = (n.clone(), 0, 0);
    while value > UBig::from(rules.goal()) {
        let down = q.filter(|_| choices.as_ref().is_some_and(|bits| bits.goes_down(column, row)));
        (row, column) = if down.is_some() { (row + 1, column) } else { (row, column + 1) };
        let divisor = down.unwrap_or(p);
        let remainder = usize::from(&value % divisor);
        value /= divisor;
        let (subtractions, last) = match u8::try_from(&value) {
            Ok(0) => (remainder - rules.goal() as usize, None),
            // 2 → 1 counts as a subtraction.
            Ok(1) if divisor == 2 => (remainder, Some(Move::Subtract)),
            _ => (remainder, Some(Move::Divide(divisor))),
        };
        moves.extend(std::iter::repeat_n(Move::Subtract, subtractions).chain(last));
    }
    Ok(HugePath { start: n.clone(), goal: rules.goal(), moves })
}

fn divisors_for(rules: &Rules, n: &UBig) -> Result<(u8, Option<u8>), HugeError> {
    if let Ok(n) = u64::try_from(n) {
        rules.check_range(&(n..=n), 0)?;
    }
    // A digit takes over three bits, so only the longest values need the power to be built.
    let most_bits = size_of_val(n.as_words()) * 8;
    if most_bits > 3 * MOST_DIGITS && *n >= UBig::from(10u8).pow(MOST_DIGITS) {
        return Err(HugeError::TooManyDigits);
    }
    match rules.divisors() {
        [p] => Ok((p.get() as u8, None)),
        [p, q] => Ok((p.get() as u8, Some(q.get() as u8))),
        _ => Err(HugeError::TooManyDivisors),
    }
}

/// A path that holds only its moves. Its values, which can fill 170 MB as text, are made one by one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HugePath {
    start: UBig,
    goal: u64,
    moves: Vec<Move>,
}

impl HugePath {
    /// The number of moves.
    pub fn steps(&self) -> u32 {
        self.moves.len() as u32
    }

    /// The moves from N down.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The values from N down to the goal.
    pub fn down(&self) -> impl Iterator<Item = UBig> + '_ {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |value| match moves.next()? {
            Move::Divide(divisor) => Some(value / divisor),
            _ => Some(value - 1u8),
        })
    }

    /// The values from the goal up to N.
    pub fn up(&self) -> impl Iterator<Item = UBig> + '_ {
        let mut moves = self.moves.iter().rev();
        std::iter::successors(Some(UBig::from(self.goal)), move |value| match moves.next()? {
            Move::Divide(divisor) => Some(value * divisor),
            _ => Some(value + 1u8),
        })
    }
}
