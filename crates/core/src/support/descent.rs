//! A puzzle seen from the end at which its scalings divide.

use std::ops::RangeInclusive;

use crate::action::Equation;
use crate::{Decline, PricedMove, Puzzle, Route};

/// A puzzle whose scalings all shrink the value.
///
/// If the puzzle's scalings multiply, this is the puzzle backwards: it leads from the goal to the
/// start, and each move is undone. That helps because few values can be divided, while every value
/// can be multiplied.
#[derive(Clone, Debug)]
pub struct Descent {
    /// The scalings, in the puzzle's order.
    pub shrinks: Vec<Shrink>,
    /// The steps, in the puzzle's order.
    pub steps: Vec<Step>,
    /// The values that may be used.
    pub bounds: RangeInclusive<u64>,
    goal: u64,
    is_backwards: bool,
}

/// Takes `remainder` away and divides by `divisor`, where that comes out whole.
#[derive(Clone, Copy, Debug)]
pub struct Shrink {
    /// At least 2.
    pub divisor: u64,
    /// The r of an undone `*k+r`, or else 0.
    pub remainder: u64,
    /// The puzzle's own move.
    pub via: PricedMove,
}

/// Adds `size`, which is negative for a step down.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Never 0.
    pub size: i128,
    /// The puzzle's own move.
    pub via: PricedMove,
}

impl Step {
    /// The value after `times` steps from `n`. They must stay within 64 bits.
    pub fn walk(&self, n: u64, times: u64) -> u64 {
        (i128::from(n) + self.size * i128::from(times)) as u64
    }
}

impl Descent {
    /// The descent of a puzzle of fixed moves, whose scalings all multiply or all divide.
    pub fn of(puzzle: &Puzzle) -> Result<Self, Decline> {
        let moves = puzzle.needs_fixed_moves()?;
        let actions = || moves.iter().map(|via| via.action);
        let scaling = |up| actions().find(|a| a.step().is_none() && a.leads_up() == up);
        if let (Some(up), Some(down)) = (scaling(true), scaling(false)) {
            return Err(Decline::MixedScalings { up, down });
        }
        let is_backwards = scaling(true).is_some();

        let mut shrinks = Vec::new();
        let mut steps = Vec::new();
        for &via in moves {
            let Equation { times, plus, over, .. } = via.action.equation();
            match times * over {
                1 => steps.push(Step { size: if is_backwards { -plus } else { plus }, via }),
                k => shrinks.push(Shrink { divisor: k as u64, remainder: plus as u64, via }),
            }
        }
        Ok(Self { shrinks, steps, bounds: puzzle.bounds(), goal: puzzle.goal(), is_backwards })
    }

    /// Whether it leads from the goal to the start.
    pub fn is_backwards(&self) -> bool {
        self.is_backwards
    }

    /// How far all its steps up lead together.
    pub(crate) fn rise(&self) -> i128 {
        self.steps.iter().map(|step| step.size.max(0)).sum()
    }

    /// With no upper bound, some cheapest descent from `top` never passes both this and its target.
    ///
    /// d copies of a step before ÷d do what one does after it. So each is made fewer than d times,
    /// unless the division would then land below the bounds. And steps can be made in any order.
    pub(crate) fn ceiling(&self, top: i128) -> i128 {
        let sizes = || self.steps.iter().map(|step| step.size);
        let (up, down) = (sizes().fold(0, i128::max), -sizes().fold(0, i128::min));
        if up == 0 {
            return top;
        }
        let high_enough = i128::from(*self.bounds.start()) + up;
        let highest_landing = top.max(self.rise()).max(high_enough);
        let highest_turn = |shrink: &Shrink| {
            let d = i128::from(shrink.divisor);
            let from_the_bottom = high_enough * d + i128::from(shrink.remainder);
            from_the_bottom.max(highest_landing.saturating_add((d - 1).saturating_mul(self.rise())))
        };
        self.shrinks.iter().map(highest_turn).fold(top.max(high_enough + down - 1), i128::max)
    }

    /// Where the descent for `start` begins, and its target.
    pub fn ends(&self, start: u64) -> (u64, u64) {
        if self.is_backwards { (self.goal, start) } else { (start, self.goal) }
    }

    /// The puzzle's route from `start`, given the descent's runs of moves.
    pub fn route(&self, start: u64, mut runs: Vec<(PricedMove, u64)>) -> Route {
        if self.is_backwards {
            runs.reverse();
        }
        let mut route = Route::starting_at(start);
        for (via, times) in runs {
            route.push_run(via, times);
        }
        route
    }

    /// How many times `step` can be made from `n` within the bounds.
    pub fn room_for(&self, step: &Step, n: u64) -> u64 {
        let bound = if step.size > 0 { self.bounds.end() } else { self.bounds.start() };
        bound.abs_diff(n) / step.size.unsigned_abs() as u64
    }
}
