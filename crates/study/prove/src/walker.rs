//! Follows a written policy from single values of any size, and remembers what it pays.

use dashu_int::UBig;
use makeone_core::{Cost, INFINITE, PricedMove, Puzzle};
use makeone_greedy::Policy;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::choice::Chooser;
use crate::limits::{MAX_MOVES, Obstacle, weight};
use crate::numbers::apply;
use crate::route::{BigRoute, Ending};

pub(crate) struct Walker {
    pub(crate) chooser: Chooser,
    /// g(n) for every value that has been passed so far.
    pub(crate) costs: FxHashMap<UBig, Cost>,
    /// The first start from which the policy was seen to circle or climb.
    pub(crate) endless_from: Option<UBig>,
    goal: UBig,
    threshold: UBig,
    period: UBig,
    room: usize,
}

impl Walker {
    pub(crate) fn new(puzzle: &Puzzle, policy: &Policy) -> Self {
        let chooser = Chooser::new(puzzle, policy);
        Self {
            costs: FxHashMap::default(),
            endless_from: None,
            goal: puzzle.goal().into(),
            threshold: chooser.threshold(),
            period: chooser.period(),
            room: MAX_MOVES,
            chooser,
        }
    }

    /// g(`start`): what the policy pays from there, or [`INFINITE`] if it never reaches the goal.
    pub(crate) fn cost(&mut self, start: &UBig) -> Result<Cost, Obstacle> {
        if let Some(&known) = self.costs.get(start) {
            return Ok(known);
        }
        let (route, ending) = self.follow(start, self.room, |n| self.costs.contains_key(n))?;
        let values: Vec<UBig> = route.values().collect();
        let mut cost = match ending {
            None => self.costs[&route.end()],
            Some(Ending::Goal) => 0,
            Some(Ending::NoMove) => INFINITE,
            Some(_) => {
                self.endless_from.get_or_insert_with(|| start.clone());
                INFINITE
            }
        };
        // Work backward, since each value costs its own move more than the next value.
        for (index, n) in values.into_iter().enumerate().rev() {
            if let Some(via) = route.moves.get(index) {
                cost = INFINITE.min(cost + Cost::from(via.cost));
                self.room -= weight(&n);
            }
            self.costs.insert(n, cost);
        }
        Ok(cost)
    }

    /// The policy's whole route from `start`.
    pub(crate) fn route(&self, start: &UBig) -> Result<(BigRoute, Ending), Obstacle> {
        let (route, ending) = self.follow(start, MAX_MOVES, |_| false)?;
        Ok((route, ending.expect("nothing stops it early")))
    }

    /// Follows the policy to its ending, or with no ending as far as a value that `is_known`.
    fn follow(
        &self,
        start: &UBig,
        mut room: usize,
        is_known: impl Fn(&UBig) -> bool,
    ) -> Result<(BigRoute, Option<Ending>), Obstacle> {
        let mut moves = Vec::new();
        let mut past = Past::default();
        let mut n = start.clone();
        let ending = loop {
            if is_known(&n) {
                break None;
            }
            if n == self.goal {
                break Some(Ending::Goal);
            }
            let Some(via) = self.chooser.move_from(&n) else { break Some(Ending::NoMove) };
            if let Some(endless) = self.never_ends(&mut past, &n, via) {
                break Some(endless);
            }
            room = room.checked_sub(weight(&n)).ok_or(Obstacle::TooManyMoves)?;
            moves.push(via);
            n = apply(via.action, &n).expect("the policy's move is legal");
        };
        Ok((BigRoute::new(start.clone(), moves), ending))
    }

    /// Notes that the policy makes `via` from `n`, and says if that shows that it never ends.
    fn never_ends(&self, past: &mut Past, n: &UBig, via: PricedMove) -> Option<Ending> {
        if !self.chooser.can_rise() {
            return None;
        }
        if !past.values.insert(n.clone()) {
            return Some(Ending::Circle);
        }
        if *n <= self.threshold || via.action.step().is_none() {
            past.by_remainder = FxHashMap::default();
            return None;
        }
        // The same remainder leads to the same steps. If they led up once, they always will.
        let earlier = past.by_remainder.insert(n % &self.period, n.clone())?;
        (earlier < *n).then(|| Ending::Climb { by: n - earlier })
    }
}

/// Where a walk has been.
#[derive(Default)]
struct Past {
    values: FxHashSet<UBig>,
    /// The latest value of each remainder, since the walk last divided or was at a small value.
    by_remainder: FxHashMap<UBig, UBig>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_value_uses_up_the_room_sooner() {
        let puzzle = Puzzle::parse("-1", 0).unwrap();
        let walker = Walker::new(&puzzle, &"-1".parse().unwrap());
        // Ten moves from a number of over 2,048 bits count for thirty.
        let (start, end) = ((UBig::ONE << 2100) + 10u8, UBig::ONE << 2100);
        let fits = |room| walker.follow(&start, room, |n| *n == end).is_ok();
        assert_eq!([fits(29), fits(30)], [false, true]);
    }
}
