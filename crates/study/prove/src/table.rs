//! The least costs of a stretch of values, by Dijkstra's algorithm run backward.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use dashu_int::UBig;
use makeone_core::{Action, Cost, INFINITE, PricedMove, Puzzle};

use crate::limits::{Obstacle, WIDEST_TABLE};
use crate::numbers::{apply, lowest_value, rise};
use crate::route::BigRoute;

pub(crate) struct Table<'a> {
    puzzle: &'a Puzzle,
    first: UBig,
    costs: Vec<Cost>,
    /// The place in the puzzle's list of the move that each cost begins with.
    first_moves: Vec<Option<u16>>,
}

impl<'a> Table<'a> {
    /// The least cost of every value up to `last`, which is not below the goal.
    pub(crate) fn up_to(puzzle: &'a Puzzle, last: &UBig) -> Result<Self, Obstacle> {
        let mut table = Self::empty(puzzle, lowest_value(puzzle).into()..=ceiling(puzzle, last))?;
        table.offer(&puzzle.goal().into(), 0, None);
        table.spread();
        Ok(table)
    }

    /// A table in which no value has a route yet.
    pub(crate) fn empty(
        puzzle: &'a Puzzle,
        values: RangeInclusive<UBig>,
    ) -> Result<Self, Obstacle> {
        let (first, last) = values.into_inner();
        let width = usize::try_from(last + 1u8 - &first).ok().filter(|&it| it <= WIDEST_TABLE);
        let width = width.ok_or(Obstacle::TooWide)?;
        Ok(Self { puzzle, first, costs: vec![INFINITE; width], first_moves: vec![None; width] })
    }

    /// Notes that `n` can be finished at `cost`, if that is cheaper than before and `n` is in the
    /// table. With no `first_move`, the table does not know the way.
    pub(crate) fn offer(&mut self, n: &UBig, cost: Cost, first_move: Option<u16>) -> Option<usize> {
        let index = self.index_of(n).filter(|&index| cost < self.costs[index])?;
        self.costs[index] = cost;
        self.first_moves[index] = first_move;
        Some(index)
    }

    /// Passes each cost on to the values that lead there, the cheapest first.
    pub(crate) fn spread(&mut self) {
        let known = self.costs.iter().copied().zip(0usize..).filter(|&(cost, _)| cost < INFINITE);
        let mut queue: BinaryHeap<_> = known.map(Reverse).collect();
        while let Some(Reverse((cost, index))) = queue.pop() {
            if cost > self.costs[index] {
                continue;
            }
            let n = &self.first + index;
            for (place, via) in (0..).zip(self.puzzle.moves()) {
                let cost = cost + Cost::from(via.cost);
                if let Some(before) = undo(via.action, &n)
                    && let Some(index) = self.offer(&before, cost, Some(place))
                {
                    queue.push(Reverse((cost, index)));
                }
            }
        }
    }

    /// [`INFINITE`] for a value with no route, or one outside the table.
    pub(crate) fn cost(&self, n: &UBig) -> Cost {
        self.index_of(n).map_or(INFINITE, |index| self.costs[index])
    }

    /// The cheapest route from `start`, as far as the table knows the way.
    pub(crate) fn route(&self, start: &UBig) -> BigRoute {
        let mut moves = Vec::new();
        let mut n = start.clone();
        while let Some(via) = self.first_move(&n) {
            moves.push(via);
            n = apply(via.action, &n).expect("the table holds legal moves");
        }
        BigRoute::new(start.clone(), moves)
    }

    fn first_move(&self, n: &UBig) -> Option<PricedMove> {
        let place = self.first_moves[self.index_of(n)?]?;
        Some(self.puzzle.moves()[usize::from(place)])
    }

    fn index_of(&self, n: &UBig) -> Option<usize> {
        let distance = (*n >= self.first).then(|| n - &self.first)?;
        usize::try_from(distance).ok().filter(|&index| index < self.costs.len())
    }
}

/// The value from which `action` leads to `n`.
fn undo(action: Action, n: &UBig) -> Option<UBig> {
    match action {
        Action::Subtract(size) => Some(n + size),
        Action::Divide(divisor) => Some(n * divisor),
        _ => apply(Action::Subtract(rise(action)), n),
    }
}

/// From every start up to `n` that has a route, some cheapest route stays at or below this value.
///
/// Steps can be made in any order, so a route can step up only when it must, or has no step down
/// left to make. And d equal steps up before ÷d do what one does after it, so fewer than d of each
/// are needed, unless the division would otherwise land below the lower bound.
pub(crate) fn ceiling(puzzle: &Puzzle, n: &UBig) -> UBig {
    let (mut all_steps_up, mut largest_step_down, mut largest_divisor) = (UBig::ZERO, 0, 1);
    for via in puzzle.moves() {
        match via.action {
            Action::Subtract(size) => largest_step_down = largest_step_down.max(size),
            Action::Divide(divisor) => largest_divisor = largest_divisor.max(divisor),
            action => all_steps_up += rise(action),
        }
    }
    if all_steps_up.is_zero() {
        return n.clone();
    }
    let lowest_to_divide = UBig::from(lowest_value(puzzle)) * largest_divisor;
    lowest_to_divide.max(n.clone()) + all_steps_up * largest_divisor + largest_step_down
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ceiling_leaves_room_for_the_climb_before_a_division() {
        // From 13 the first multiple of 10 on the way up is 40.
        let by_threes = Puzzle::parse("+3,/10", 1).unwrap();
        assert!(ceiling(&by_threes, &13u8.into()) >= UBig::from(40u8));
        // Where nothing may be below 50, the only way down to it is from 500.
        let bounded = Puzzle::parse("+1,/10", 50).unwrap().within(50..=u64::MAX).unwrap();
        assert!(ceiling(&bounded, &51u8.into()) >= UBig::from(500u16));
    }
}
