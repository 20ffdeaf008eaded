//! The cheapest way to cover a distance by steps alone.
//!
//! Let s be the step that covers the most for its cost. Among any s other steps, some add up to a
//! multiple of s, and can be traded for it at no loss. So a long walk is one run of s and a short
//! rest, and only the rest is searched.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use makeone_core::support::Step;
use makeone_core::{Cost, Error, Puzzle, Work};
use makeone_structures::Visited;
use num_integer::gcd;
use rustc_hash::FxHashMap;

use super::NAME;
use super::far_walks::{Finding, Remainders, by_branching};

/// A longer rest is first left to [`far_walks`](super::far_walks).
const SHORT: u64 = 10_000;

/// The walks in one direction. Its search goes on only when a question needs it to.
pub(super) struct Walks<'a> {
    puzzle: &'a Puzzle,
    /// Each step, with how far it leads in this direction.
    steps: Vec<(Step, i128)>,
    /// The step s, if any leads this way.
    best: Option<(Step, u64)>,
    /// Every walk covers a multiple of this.
    unit: u64,
    /// Other steps than s never need to cover more than this.
    longest_rest: u64,
    /// The search keeps to the distances up to this.
    farthest: u64,
    visited: Visited<Cost>,
    heap: BinaryHeap<Reverse<(Cost, u64)>>,
    settled: u64,
    /// For each long distance that was settled without the search, how often each step is made.
    far: FxHashMap<u64, Option<Vec<u64>>>,
    branchings_left: usize,
    remainders: OnceCell<Option<Remainders>>,
}

impl<'a> Walks<'a> {
    /// The walks up if `sign` is 1, or down if it is −1, of at most `longest`.
    pub(super) fn new(puzzle: &'a Puzzle, steps: &[Step], sign: i128, longest: u64) -> Self {
        let steps: Vec<_> = steps.iter().map(|&step| (step, sign * step.size)).collect();
        let onward = || steps.iter().copied().filter(|(_, size)| *size > 0);
        let best = onward().min_by(|(a, a_size), (b, b_size)| {
            let by_cost = (i128::from(a.via.cost) * b_size).cmp(&(i128::from(b.via.cost) * a_size));
            by_cost.then(b_size.cmp(a_size))
        });
        let s = best.map_or(1, |(_, size)| size);

        // There are fewer than s other steps in all, and too few of any one to make a multiple of s.
        let others = || onward().map(|(_, size)| size).filter(|&size| size != s);
        let in_all = (s - 1) * others().max().unwrap_or(0);
        let of_each: i128 =
            others().map(|size| (s / gcd(size, s) - 1) * size).fold(0, i128::saturating_add);
        let longest_rest = in_all.min(of_each).min(longest.into());

        // With room for the largest step each way, any steps can be put in an order that fits.
        let sizes = || steps.iter().map(|(_, size)| *size);
        let room_to_turn = sizes().fold(0, i128::max) - sizes().fold(0, i128::min);
        let farthest = (longest_rest + s).min(longest.into()).max(room_to_turn);
        Self {
            puzzle,
            best: best.map(|(step, size)| (step, size as u64)),
            unit: sizes().map(i128::abs).fold(0, gcd) as u64,
            longest_rest: longest_rest as u64,
            farthest: farthest as u64,
            steps,
            visited: Visited::among(NAME, puzzle.max_states(), 0, 0..=farthest as u64),
            heap: BinaryHeap::from([Reverse((0, 0))]),
            settled: 0,
            far: FxHashMap::default(),
            branchings_left: puzzle.max_states(),
            remainders: OnceCell::new(),
        }
    }

    /// The least cost of covering `distance`, if that can be done.
    pub(super) fn cost(&mut self, distance: u64) -> Result<Option<Cost>, Error> {
        let Some((step, _)) = self.best.filter(|_| distance.is_multiple_of(self.unit)) else {
            return Ok((distance == 0).then_some(0));
        };
        let (times, rest) = self.split(distance);
        if rest > SHORT && self.settle_far(distance) {
            let paid = |counts: &Vec<u64>| {
                let each = self.steps.iter().zip(counts);
                each.map(|((step, _), &times)| Cost::from(step.via.cost) * Cost::from(times)).sum()
            };
            return Ok(self.far[&distance].as_ref().map(paid));
        }
        let run = Cost::from(times) * Cost::from(step.via.cost);
        Ok(self.search_for(rest)?.map(|cost| cost + run))
    }

    /// Each step, with how often that walk makes it. Its [`cost`](Self::cost) must have been asked.
    pub(super) fn counts(&self, distance: u64) -> Vec<(Step, u64)> {
        if let Some(Some(counts)) = self.far.get(&distance) {
            return self
                .steps
                .iter()
                .zip(counts)
                .map(|(&(step, _), &times)| (step, times))
                .collect();
        }
        let (times, rest) = self.split(distance);
        let passed: Vec<i128> = self.visited.back_from(rest).map(i128::from).collect();
        let count = |&(step, size): &(Step, i128)| {
            let in_the_rest = passed.windows(2).filter(|pair| pair[0] - pair[1] == size).count();
            let is_best = self.best.is_some_and(|(best, _)| best.size == step.size);
            (step, in_the_rest as u64 + if is_best { times } else { 0 })
        };
        self.steps.iter().map(count).collect()
    }

    /// Whether the quicker ways settle `distance`.
    fn settle_far(&mut self, distance: u64) -> bool {
        if self.far.contains_key(&distance) {
            return true;
        }
        let mut finding = by_branching(&self.steps, distance, &mut self.branchings_left);
        if let Finding::Open = finding {
            let best = self
                .steps
                .iter()
                .position(|(_, size)| self.best.is_some_and(|(_, s)| *size == s.into()));
            let remainders =
                self.remainders.get_or_init(|| Remainders::search(self.puzzle, &self.steps, best?));
            finding =
                remainders.as_ref().map_or(Finding::Open, |it| it.walk(&self.steps, distance));
        }
        match finding {
            Finding::Counts(counts) => self.far.insert(distance, Some(counts)),
            Finding::NoWalk => self.far.insert(distance, None),
            Finding::Open => return false,
        };
        true
    }

    /// How often s is made in one run, and the distance that is left.
    fn split(&self, distance: u64) -> (u64, u64) {
        let Some((_, s)) = self.best else { return (0, distance) };
        let times = distance.saturating_sub(self.longest_rest) / s;
        (times, distance - times * s)
    }

    /// Dijkstra's algorithm on distances, from where it last stopped.
    fn search_for(&mut self, wanted: u64) -> Result<Option<Cost>, Error> {
        while let Some(&Reverse((cost, distance))) = self.heap.peek()
            && self.visited.cost_to(wanted).is_none_or(|known| cost < known)
        {
            self.heap.pop();
            if self.visited.knows_cheaper(distance, cost) {
                continue;
            }
            self.settled += 1;
            for (step, size) in &self.steps {
                let Ok(next) = u64::try_from(i128::from(distance) + size) else { continue };
                let cost = cost + Cost::from(step.via.cost);
                if next <= self.farthest && self.visited.relax(next, distance, cost)? {
                    self.heap.try_reserve(1)?;
                    self.heap.push(Reverse((cost, next)));
                }
            }
        }
        Ok(self.visited.cost_to(wanted))
    }

    /// What its search has done, and what it holds.
    pub(super) fn work(&self) -> impl Iterator<Item = Work> {
        let bytes = self.visited.bytes() + self.heap.capacity() * size_of::<(Cost, u64)>();
        let remainders =
            self.remainders.get().and_then(Option::as_ref).map_or(0, Remainders::found);
        let branchings =
            (self.puzzle.max_states() - self.branchings_left) / self.steps.len().max(1);
        let states = self.settled + (remainders + branchings) as u64;
        let work =
            [Work::EnterMany { states }, Work::TryMany { moves: states * self.steps.len() as u64 }];
        work.into_iter().filter(move |_| states > 0).chain([Work::Hold { bytes }])
    }

    /// How many distances its search holds.
    pub(super) fn found(&self) -> usize {
        self.visited.found() - 1 + self.far.len()
    }
}
