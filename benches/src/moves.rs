//! The moves of each benchmark problem, written in as a student would write them.

use std::hint::black_box;

use crate::plain::Problem;

#[derive(Default)]
pub(crate) struct Classic;

impl Problem for Classic {
    const LOWEST: usize = 1;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        visit(n - 1, 1);
        if n.is_multiple_of(2) {
            visit(n / 2, 1);
        }
        if n.is_multiple_of(3) {
            visit(n / 3, 1);
        }
    }

    fn sources(&self, n: usize, _: usize, visit: impl FnMut(usize)) {
        [n + 1, n * 2, n * 3].into_iter().for_each(visit);
    }
}

#[derive(Default)]
pub(crate) struct WithFives;

impl Problem for WithFives {
    const LOWEST: usize = 1;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        visit(n - 1, 1);
        if n.is_multiple_of(2) {
            visit(n / 2, 1);
        }
        if n.is_multiple_of(3) {
            visit(n / 3, 1);
        }
        if n.is_multiple_of(5) {
            visit(n / 5, 1);
        }
    }

    fn sources(&self, n: usize, _: usize, visit: impl FnMut(usize)) {
        [n + 1, n * 2, n * 3, n * 5].into_iter().for_each(visit);
    }
}

#[derive(Default)]
pub(crate) struct Priced;

impl Problem for Priced {
    const LOWEST: usize = 1;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        visit(n - 1, 2);
        if n.is_multiple_of(2) {
            visit(n / 2, 3);
        }
        if n.is_multiple_of(3) {
            visit(n / 3, 5);
        }
    }
}

/// Coins are read at run time.
pub(crate) struct Coins(Vec<usize>);

impl Default for Coins {
    fn default() -> Self {
        Self(black_box(vec![1, 3, 4]))
    }
}

impl Problem for Coins {
    const LOWEST: usize = 0;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        for &coin in &self.0 {
            if coin <= n {
                visit(n - coin, 1);
            }
        }
    }

    fn sources(&self, n: usize, _: usize, visit: impl FnMut(usize)) {
        self.0.iter().map(|coin| n + coin).for_each(visit);
    }
}

#[derive(Default)]
pub(crate) struct Squares;

impl Problem for Squares {
    const LOWEST: usize = 0;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        for k in (1..n.isqrt() + 1).rev() {
            visit(n - k * k, 1);
        }
    }

    fn sources(&self, n: usize, top: usize, visit: impl FnMut(usize)) {
        (1..=(top - n).isqrt()).map(|k| n + k * k).for_each(visit);
    }

    /// The largest square comes first, and leaves little.
    fn depth(top: usize) -> usize {
        top.isqrt()
    }
}

#[derive(Default)]
pub(crate) struct Digits;

impl Problem for Digits {
    const LOWEST: usize = 0;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        let mut rest = n as u32;
        while rest > 0 {
            let digit = (rest % 10) as usize;
            if digit > 0 {
                visit(n - digit, 1);
            }
            rest /= 10;
        }
    }

    fn sources(&self, n: usize, top: usize, mut visit: impl FnMut(usize)) {
        for from in n + 1..n + 10 {
            let mut is_a_source = false;
            self.moves(from, top, |next, _| is_a_source |= next == n);
            if is_a_source {
                visit(from);
            }
        }
    }

    fn depth(top: usize) -> usize {
        top / 4
    }
}

#[derive(Default)]
pub(crate) struct Divisors;

impl Problem for Divisors {
    const LOWEST: usize = 0;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        visit(n - 1, 1);
        let (n, mut k) = (n as u32, 2);
        while k * k <= n {
            if n.is_multiple_of(k) {
                visit((n / k) as usize, 1);
            }
            k += 1;
        }
    }

    fn sources(&self, n: usize, top: usize, mut visit: impl FnMut(usize)) {
        visit(n + 1);
        for k in 2..=n.min(top / n.max(1)) {
            visit(n * k);
        }
    }
}

#[derive(Default)]
pub(crate) struct Conditions;

impl Problem for Conditions {
    const LOWEST: usize = 0;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        if n % 2 == 1 {
            visit(n - 1, 1);
        }
        if n >= 2 {
            visit(n - 2, 1);
        }
        if n >= 3 {
            visit(n / 3, 1);
        }
    }

    fn sources(&self, n: usize, _: usize, mut visit: impl FnMut(usize)) {
        if n.is_multiple_of(2) {
            visit(n + 1);
        }
        visit(n + 2);
        if n >= 1 {
            (3 * n..3 * n + 3).for_each(visit);
        }
    }
}

/// Subtract 1, or the number of ones in binary.
#[derive(Default)]
pub(crate) struct Ones;

impl Problem for Ones {
    const LOWEST: usize = 0;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        visit(n - 1, 1);
        visit(n - n.count_ones() as usize, 1);
    }
}

#[derive(Default)]
pub(crate) struct Upward;

impl Problem for Upward {
    const IS_UPWARD: bool = true;
    const LOWEST: usize = 1;

    #[inline(always)]
    fn moves(&self, n: usize, top: usize, mut visit: impl FnMut(usize, u32)) {
        visit(n + 1, 1);
        if n * 2 <= top {
            visit(n * 2, 1);
        }
        if n * 3 <= top {
            visit(n * 3, 1);
        }
    }

    fn sources(&self, n: usize, top: usize, mut visit: impl FnMut(usize)) {
        if n > 1 {
            Classic.moves(n, top, |from, _| visit(from));
        }
    }
}

#[derive(Default)]
pub(crate) struct DearMoves;

impl Problem for DearMoves {
    const LOWEST: usize = 1;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        if n.is_multiple_of(7) {
            visit(n / 7, 30_000);
        }
        if n.is_multiple_of(2) {
            visit(n / 2, 9000);
        }
        visit(n - 1, 7000);
        if n > 5 {
            visit(n - 5, 20_000);
        }
    }
}

#[derive(Default)]
pub(crate) struct TwoPowers;

impl Problem for TwoPowers {
    const LOWEST: usize = 0;

    #[inline(always)]
    fn moves(&self, n: usize, _: usize, mut visit: impl FnMut(usize, u32)) {
        let mut power = 1;
        while power <= n {
            visit(n - power, 1);
            power *= 6;
        }
        power = 9;
        while power <= n {
            visit(n - power, 1);
            power *= 9;
        }
    }
}

#[derive(Default)]
pub(crate) struct DigitOrHalf;

impl Problem for DigitOrHalf {
    const LOWEST: usize = 0;

    #[inline(always)]
    fn moves(&self, n: usize, top: usize, mut visit: impl FnMut(usize, u32)) {
        Digits.moves(n, top, &mut visit);
        if n > 50 && n.is_multiple_of(2) {
            visit(n / 2, 1);
        }
    }
}

#[derive(Default)]
pub(crate) struct Appending;

impl Problem for Appending {
    const IS_UPWARD: bool = true;
    const LOWEST: usize = 1;

    #[inline(always)]
    fn moves(&self, n: usize, top: usize, mut visit: impl FnMut(usize, u32)) {
        for next in [n * 10 + 1, n * 2, n + 3, n + 1] {
            if next <= top {
                visit(next, 1);
            }
        }
    }
}
