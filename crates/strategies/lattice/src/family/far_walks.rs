//! Two ways to cover a long distance by large steps, where a search of the distances would hold too
//! many. Each gives how often every step is made, or leaves the question open.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use makeone_core::support::Step;
use makeone_core::{Cost, INFINITE, Puzzle};
use makeone_structures::Visited;
use num_integer::gcd;

use super::NAME;

/// Steps, each with how far it leads toward the end of the walk.
type Steps = [(Step, i128)];

pub(super) enum Finding {
    /// How often each step is made on a cheapest walk.
    Counts(Vec<u64>),
    NoWalk,
    Open,
}

/// Tries how often each step is made, the largest first, and leaves out what cannot beat the best so
/// far. That suits a few steps, or ones that divide each other. Each try uses up one of `tries_left`.
pub(super) fn by_branching(steps: &Steps, distance: u64, tries_left: &mut usize) -> Finding {
    let mut order: Vec<usize> = (0..steps.len()).collect();
    order.sort_by_key(|&place| Reverse(steps[place].1.abs()));
    let mut levels: Vec<Level> = Vec::new();
    for &place in &order {
        let (size, price) = (steps[place].1, Cost::from(steps[place].0.via.cost));
        // So many copies add up to some copies of a larger step that is as good, and can be traded.
        let is_as_good = |larger: &&Level| {
            larger.size.signum() == size.signum()
                && larger.price * size.unsigned_abs() <= price * larger.size.unsigned_abs()
        };
        let too_many = levels
            .iter()
            .filter(is_as_good)
            .map(|it| it.size.abs() / gcd(it.size.abs(), size.abs()));
        let most = too_many.min().map_or(i128::from(u64::MAX), |count| count - 1);
        levels.push(Level { place, size, price, most });
    }

    let counts = vec![0; steps.len()];
    let mut search = Branching { counts, best: None, least: INFINITE, tries_left };
    match (search.cover(&levels, distance.into(), 0), search.best) {
        (None, _) => Finding::Open,
        (Some(()), Some(counts)) => Finding::Counts(counts),
        (Some(()), None) => Finding::NoWalk,
    }
}

struct Level {
    place: usize,
    size: i128,
    price: Cost,
    /// Some cheapest walk makes it no more often.
    most: i128,
}

struct Branching<'a> {
    counts: Vec<u64>,
    best: Option<Vec<u64>>,
    least: Cost,
    tries_left: &'a mut usize,
}

impl Branching<'_> {
    /// Covers `rest` by the steps of `levels`, having `paid` so much. None if it runs out of tries.
    fn cover(&mut self, levels: &[Level], rest: i128, paid: Cost) -> Option<()> {
        let Some((level, smaller)) = levels.split_first() else {
            if rest == 0 && paid < self.least {
                (self.least, self.best) = (paid, Some(self.counts.clone()));
            }
            return Some(());
        };
        if rest % levels.iter().map(|it| it.size.abs()).fold(0, gcd) != 0 {
            return Some(());
        }
        let floor_with = |times: i128| {
            let paid = paid.saturating_add(level.price * times as Cost);
            paid.saturating_add(floor_for(smaller, rest - times * level.size))
        };

        // The floor only rises on the way up from the count that just fits. Below that count it may
        // fall at first, and then no count there can be left out.
        let fitting = (rest / level.size).clamp(0, level.most);
        for (mut times, change) in [(fitting, -1), (fitting + 1, 1)] {
            while (0..=level.most).contains(&times) {
                *self.tries_left = self.tries_left.checked_sub(levels.len())?;
                if floor_with(times) < self.least {
                    self.counts[level.place] = times as u64;
                    self.cover(
                        smaller,
                        rest - times * level.size,
                        paid + level.price * times as Cost,
                    )?;
                } else if change > 0 || is_the_best_of(level, smaller) {
                    break;
                }
                times += change;
            }
        }
        Some(())
    }
}

/// No walk by `levels` covers `rest` for less.
fn floor_for(levels: &[Level], rest: i128) -> Cost {
    let onward = || levels.iter().filter(|level| level.size.signum() == rest.signum());
    let reach =
        onward().map(|it| it.most.saturating_mul(it.size.abs())).fold(0, i128::saturating_add);
    let by_one_step = |level: &Level| {
        rest.unsigned_abs().saturating_mul(level.price).div_ceil(level.size.unsigned_abs())
    };
    if reach < rest.abs() { INFINITE } else { onward().map(by_one_step).min().unwrap_or(0) }
}

/// Whether none of the `others` that leads its way covers more for its cost.
fn is_the_best_of(level: &Level, others: &[Level]) -> bool {
    let mut rivals = others.iter().filter(|it| it.size.signum() == level.size.signum());
    rivals.all(|it| level.price * it.size.unsigned_abs() <= it.price * level.size.unsigned_abs())
}

/// A search of the remainders by s, the step that covers the most for its cost. Each other step is
/// charged what it costs beyond its worth in s. That suits many steps, none of them huge.
pub(super) struct Remainders {
    /// For each remainder, the least charge, and then the least distance that is covered at it.
    visited: Visited<(Cost, i128)>,
    best: usize,
}

impl Remainders {
    /// None if there are too many remainders, or their charges too large. s is at the place `best`.
    pub(super) fn search(puzzle: &Puzzle, steps: &Steps, best: usize) -> Option<Self> {
        let s = steps[best].1;
        let charges: Vec<Cost> = steps.iter().map(|step| charge(step, &steps[best])).collect();
        let fits = charges.iter().all(|charge| charge.checked_mul(s as Cost).is_some());
        if !fits || s > puzzle.max_states().try_into().ok()? {
            return None;
        }

        let mut visited = Visited::among(NAME, puzzle.max_states(), 0, 0..=s as u64 - 1);
        let mut heap = BinaryHeap::from([Reverse(((0, 0), 0))]);
        while let Some(Reverse(((charged, covered), remainder))) = heap.pop() {
            if visited.knows_cheaper(remainder, (charged, covered)) {
                continue;
            }
            for (&(_, size), charge) in steps.iter().zip(&charges) {
                let next = (i128::from(remainder) + size).rem_euclid(s) as u64;
                let way = (charged + charge, covered + size.abs());
                if visited.relax(next, remainder, way).ok()? {
                    heap.try_reserve(1).ok()?;
                    heap.push(Reverse((way, next)));
                }
            }
        }
        Some(Self { visited, best })
    }

    /// It is open if the other steps that it found cover more than the `distance`.
    pub(super) fn walk(&self, steps: &Steps, distance: u64) -> Finding {
        let s = steps[self.best].1;
        let end = distance % s as u64;
        if !self.visited.contains(end) {
            return Finding::NoWalk;
        }
        let mut counts = vec![0; steps.len()];
        let mut rest = i128::from(distance);
        let passed: Vec<u64> = self.visited.back_from(end).collect();
        for &[after, before] in passed.array_windows() {
            let fits = |&place: &usize| {
                (i128::from(before) + steps[place].1).rem_euclid(s) == after.into()
            };
            let by_charge =
                |&place: &usize| (charge(&steps[place], &steps[self.best]), steps[place].1.abs());
            let Some(place) = (0..steps.len()).filter(fits).min_by_key(by_charge) else {
                return Finding::Open;
            };
            counts[place] += 1;
            rest -= steps[place].1;
        }
        let Ok(times) = u64::try_from(rest / s) else { return Finding::Open };
        counts[self.best] += times;
        Finding::Counts(counts)
    }

    pub(super) fn found(&self) -> usize {
        self.visited.found()
    }
}

/// What a step costs beyond its worth in the `best` one, times the size of that.
fn charge(&(step, size): &(Step, i128), &(best, s): &(Step, i128)) -> Cost {
    (i128::from(step.via.cost) * s - size * i128::from(best.via.cost)) as Cost
}
