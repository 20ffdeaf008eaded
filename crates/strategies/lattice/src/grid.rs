//! Two divisors `p < q`: the quotients form a dense grid, and no hashing is needed.
//!
//! The cell in row `b` and column `a` stands for `N div (p^a·q^b)`. Jumping by `p` moves right and
//! jumping by `q` moves down, so the grid is filled from the bottom row up, right to left.

use makeone_core::{Observer, Route, Work};

use crate::walk::{count_at_zero, rank, walk};

/// 2^64 has 41 digits in base 3 and 64 in base 2. One more row and column hold the quotient 0.
const ROWS: usize = 42;
const COLUMNS: usize = 65;

pub(crate) struct Grid {
    p: u64,
    q: u64,
    goal: u64,
    steps: [[i16; COLUMNS]; ROWS],
}

impl Grid {
    #[inline]
    pub(crate) fn new(p: u64, q: u64, goal: u64) -> Self {
        Self { p, q, goal, steps: [[count_at_zero(goal) as i16; COLUMNS]; ROWS] }
    }

    /// Fills the cells of `n`, and returns its count.
    pub(crate) fn fill(&mut self, n: u64, observer: &mut impl Observer) -> u32 {
        // The first cell of each row.
        let mut heads = [0; ROWS];
        let mut rows = 0;
        heads[0] = n;
        while heads[rows] > 0 {
            heads[rows + 1] = heads[rows] / self.q;
            rows += 1;
        }

        for b in (0..rows).rev() {
            let states = if self.p == 2 {
                self.fill_by_shifting(b, heads[b], heads[b + 1], observer)
            } else {
                self.fill_by_dividing(b, heads[b], observer)
            };
            observer.note(Work::EnterMany { states: states as u64 });
        }
        observer.note(Work::Stack { bytes: size_of::<Self>() + size_of_val(&heads) });
        self.steps[0][0].max(0) as u32
    }

    /// Fills row `b`, whose first quotient is `head`, and returns its width.
    fn fill_by_dividing(&mut self, b: usize, head: u64, observer: &mut impl Observer) -> usize {
        let width = head.ilog(self.p) as usize + 1;
        let mut power = self.p.pow(width as u32 - 1);
        for a in (0..width).rev() {
            let n = head / power;
            let by_p = (n % self.p) as i16 + self.steps[b][a + 1];
            let by_q = (n % self.q) as i16 + self.steps[b + 1][a];
            report(n, [(self.p, by_p.into()), (self.q, by_q.into())], observer);
            self.steps[b][a] = by_p.min(by_q) + 1;
            power /= self.p;
        }
        width
    }

    /// The same for `p = 2`, with no division: a cell is its row's head shifted, and its remainder
    /// by `q` is what the cell below leaves over.
    fn fill_by_shifting(
        &mut self,
        b: usize,
        head: u64,
        head_below: u64,
        observer: &mut impl Observer,
    ) -> usize {
        let width = head.ilog2() as usize + 1;
        let (above, below) = self.steps.split_at_mut(b + 1);
        let mut right = count_at_zero(self.goal);
        for (a, (cell, &down)) in above[b][..width].iter_mut().zip(&below[0]).enumerate().rev() {
            let n = head >> a;
            let by_p = (n & 1) as i32 + right;
            let by_q = (n - self.q * (head_below >> a)) as i32 + i32::from(down);
            report(n, [(2, by_p), (self.q, by_q)], observer);
            right = by_p.min(by_q) + 1;
            *cell = right as i16;
        }
        width
    }

    /// The first optimal path from the `n` that the grid was filled for.
    pub(crate) fn route(&self, n: u64, observer: &mut impl Observer) -> Route {
        let (mut a, mut b) = (0, 0);
        walk(n, self.goal, observer, |n| {
            let by_p = rank(n % self.p, self.steps[b][a + 1].into());
            let by_q = rank(n % self.q, self.steps[b + 1][a].into());
            if by_q < by_p {
                b += 1;
                self.q
            } else {
                a += 1;
                self.p
            }
        })
    }
}

/// Reports the jumps from `n`: each divisor, with the moves of its jump besides the division.
fn report(n: u64, jumps: [(u64, i32); 2], observer: &mut impl Observer) {
    for (divisor, others) in jumps {
        observer.note(Work::Jump { n, divisor, cost: (others + 1) as u128 });
    }
}
