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
use makeone_core::{Action, BadInput, Classic, Error, Puzzle};

/// The most decimal digits that N may have. Time and a path's memory grow with their square.
pub const MAX_DIGITS: usize = 10_000;

/// Why a huge N is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HugeError {
    /// N has more than [`MAX_DIGITS`] digits.
    #[error("N may have at most {MAX_DIGITS} digits")]
    TooManyDigits,
    /// The rules have three divisors or more.
    #[error("past 2^64-1, N takes one or two divisors; give fewer, or a smaller N")]
    TooManyDivisors,
    /// The puzzle is not of the classic kind.
    #[error("beyond the classic kind of rules, N goes up to 2^64-1")]
    NotClassic,
    /// N is below the goal, or memory ran out.
    #[error(transparent)]
    Core(#[from] Error),
}

/// The fewest moves from `n` to the goal, in memory proportional to its digits.
pub fn steps(puzzle: &Puzzle, n: &UBig) -> Result<u32, HugeError> {
    match divisors_for(puzzle, n)? {
        (p, Some(q)) => Ok(rows::count(n, p, q, puzzle.goal())),
        (_, None) => Ok(path(puzzle, n)?.steps()),
    }
}

/// The first optimal path from `n`. Finding it takes one bit for each quotient of `n`.
pub fn path(puzzle: &Puzzle, n: &UBig) -> Result<HugePath, HugeError> {
    let (p, q) = divisors_for(puzzle, n)?;
    let choices = q.map(|q| rows::Choices::find(n, p, q, puzzle.goal())).transpose()?;

    let mut moves = Vec::new();
    let (mut value, mut row, mut column) = (n.clone(), 0, 0);
    while value > UBig::from(puzzle.goal()) {
        let down = q.filter(|_| choices.as_ref().is_some_and(|bits| bits.goes_down(column, row)));
        (row, column) = if down.is_some() { (row + 1, column) } else { (row, column + 1) };
        let divisor = down.unwrap_or(p);
        let remainder = usize::from(&value % divisor);
        value /= divisor;
        let (subtractions, last) = match u8::try_from(&value) {
            Ok(0) => (remainder - puzzle.goal() as usize, None),
            // 2 → 1 counts as a subtraction.
            Ok(1) if divisor == 2 => (remainder, Some(Action::Subtract(1))),
            _ => (remainder, Some(Action::Divide(divisor.into()))),
        };
        moves.extend(std::iter::repeat_n(Action::Subtract(1), subtractions).chain(last));
    }
    Ok(HugePath { start: n.clone(), goal: puzzle.goal(), moves })
}

fn divisors_for(puzzle: &Puzzle, n: &UBig) -> Result<(u8, Option<u8>), HugeError> {
    if n.is_zero() && puzzle.goal() == 1 {
        return Err(Error::BadInput(BadInput::BelowGoal { n: 0, goal: 1 }).into());
    }
    // A digit takes over three bits, so only the longest values need the power to be built.
    let most_bits = size_of_val(n.as_words()) * 8;
    if most_bits > 3 * MAX_DIGITS && *n >= UBig::from(10u8).pow(MAX_DIGITS) {
        return Err(HugeError::TooManyDigits);
    }
    match puzzle.classic().map(Classic::divisors) {
        Some(&[p]) => Ok((p as u8, None)),
        Some(&[p, q]) => Ok((p as u8, Some(q as u8))),
        Some(_) => Err(HugeError::TooManyDivisors),
        None => Err(HugeError::NotClassic),
    }
}

/// A path that holds only its moves. Its values, which can fill 170 MB as text, are made one by one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HugePath {
    start: UBig,
    goal: u64,
    moves: Vec<Action>,
}

impl HugePath {
    /// The number of moves.
    pub fn steps(&self) -> u32 {
        self.moves.len() as u32
    }

    /// The moves from N down.
    pub fn moves(&self) -> &[Action] {
        &self.moves
    }

    /// The values from N down to the goal.
    pub fn down(&self) -> impl Iterator<Item = UBig> + '_ {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |value| match moves.next()? {
            Action::Divide(divisor) => Some(value / divisor),
            _ => Some(value - 1u8),
        })
    }

    /// The values from the goal up to N.
    pub fn up(&self) -> impl Iterator<Item = UBig> + '_ {
        let mut moves = self.moves.iter().rev();
        std::iter::successors(Some(UBig::from(self.goal)), move |value| match moves.next()? {
            Action::Divide(divisor) => Some(value * divisor),
            _ => Some(value + 1u8),
        })
    }
}
