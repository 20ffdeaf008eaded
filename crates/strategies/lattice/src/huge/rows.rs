//! The grid of a huge N, in which no cell is a big integer.
//!
//! A jump's cost needs only a cell's two remainders. Write row `b`'s head, `N div q^b`, in base
//! `p`: its digits are the row's remainders by `p`. That head is `q` times the head below, plus a
//! digit of N, and when this is multiplied out the carries are the row's remainders by `q`.

use dashu_int::UBig;
use dashu_int::ops::DivRemAssign;
use makeone_core::{Error, try_table};

use crate::walk::count_at_zero;

/// The fewest moves from `n`.
pub(super) fn count(n: &UBig, p: u8, q: u8, goal: u64) -> u32 {
    let mut row = Row::new(p, q, goal);
    for digit in digits(n, q).into_iter().rev() {
        row.rise(digit);
        row.weigh(|_, _| {});
    }
    row.steps[0].max(0) as u32
}

/// One bit for each cell: whether the first optimal path leaves it by `q`.
pub(super) struct Choices {
    /// From the bottom row up.
    rows: Vec<Vec<u64>>,
}

impl Choices {
    pub(super) fn find(n: &UBig, p: u8, q: u8, goal: u64) -> Result<Self, Error> {
        let (mut row, mut rows) = (Row::new(p, q, goal), Vec::new());
        for digit in digits(n, q).into_iter().rev() {
            row.rise(digit);
            let (mut bits, mut word) = (try_table(0, row.by_p.len() as u64 / 64)?, 0);
            row.weigh(|a, goes_down| {
                word = word << 1 | u64::from(goes_down);
                bits[a / 64] = word;
            });
            rows.push(bits);
        }
        Ok(Self { rows })
    }

    pub(super) fn goes_down(&self, a: usize, b: usize) -> bool {
        self.rows[self.rows.len() - 1 - b][a / 64] >> (a % 64) & 1 == 1
    }
}

/// The digits of `n`, lowest first.
fn digits(n: &UBig, base: u8) -> Vec<u8> {
    let (mut rest, mut digits) = (n.clone(), Vec::new());
    while !rest.is_zero() {
        digits.push(rest.div_rem_assign(base));
    }
    digits
}

/// The row in hand. It starts as the empty row below the grid.
struct Row {
    p: u32,
    q: u32,
    at_zero: i32,
    by_p: Vec<u8>,
    by_q: Vec<u8>,
    /// After `weigh`, this row's counts; before, those of the row below.
    steps: Vec<i32>,
}

impl Row {
    fn new(p: u8, q: u8, goal: u64) -> Self {
        let at_zero = count_at_zero(goal);
        Self { p: p.into(), q: q.into(), at_zero, by_p: vec![], by_q: vec![], steps: vec![at_zero] }
    }

    /// Moves up one row: multiplies the head by `q` and adds `digit`.
    fn rise(&mut self, digit: u8) {
        let (p, q) = (self.p, self.q);
        // Divides exactly for sums below 2^16 / p; ours stay below p·q.
        let reciprocal = (1 << 16) / p + 1;
        let mut carry = u32::from(digit);
        for (by_p, by_q) in self.by_p.iter_mut().zip(&mut self.by_q) {
            *by_q = carry as u8;
            let sum = u32::from(*by_p) * q + carry;
            carry = (sum * reciprocal) >> 16;
            *by_p = (sum - carry * p) as u8;
        }
        while carry > 0 {
            self.by_q.push(carry as u8);
            self.by_p.push((carry % p) as u8);
            carry /= p;
        }
        self.steps.resize(self.by_p.len(), self.at_zero);
    }

    /// Works out the counts from right to left, telling `note` each column and whether `q` won it.
    fn weigh(&mut self, mut note: impl FnMut(usize, bool)) {
        let mut right = self.at_zero;
        let remainders = self.by_p.iter().zip(&self.by_q);
        for (a, (cell, (&by_p, &by_q))) in self.steps.iter_mut().zip(remainders).enumerate().rev() {
            let (across, down) = (right + (i32::from(by_p) + 1), *cell + (i32::from(by_q) + 1));
            // A tie goes to more subtractions, then to the smaller divisor.
            note(a, down < across + i32::from(by_q > by_p));
            right = across.min(down);
            *cell = right;
        }
    }
}
