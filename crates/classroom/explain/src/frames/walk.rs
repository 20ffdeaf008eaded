//! The frames of greedy's walk, held against the optimum.
//!
//! Where the moves multiply, greedy walks from the goal, and every leg here is a move undone.

use makeone_core::{Action, Hop, PricedMove, Work};

use super::act::{Act, Choice};
use super::policy::Policy;
use super::question::QuizQuestion;
use super::reel::Reel;
use super::trace::{Ending, Trace};
use crate::leg::{LONGEST_RUN_SPELLED_OUT, Leg, Number, Via, legs_of, listed};
use crate::legal;
use crate::optimum::Optimum;

struct Walk<'a> {
    trace: &'a Trace<'a>,
    is_backwards: bool,
    /// An optimal way on from the value in hand, for as long as the walk has kept to one.
    still_optimal: Option<Vec<Leg>>,
}

pub(super) fn tell(reel: &mut Reel) {
    let trace = reel.trace;
    let is_backwards = trace.walks_backwards();
    let mut walk = Walk { trace, is_backwards, still_optimal: None };
    let first = if is_backwards { trace.puzzle.goal() } else { trace.start };
    let optimal = walk.optimal_from(first).unwrap_or_default();
    walk.still_optimal = Some(optimal.clone());

    let mut tried: Vec<(u64, Hop)> = Vec::new();
    for report in trace.work {
        reel.tally.count(report);
        match *report {
            Work::Try { n, hop } => tried.push((n, hop)),
            Work::Follow { n, next } => walk.go(reel, n, next, &std::mem::take(&mut tried)),
            _ => {}
        }
    }
    // The move that closes a circle is tried, but joins no route.
    if let (Ending::Stuck { at }, Some(&(n, hop))) = (trace.ending, tried.last())
        && hop.next == *at
    {
        walk.go(reel, n, hop.next, &tried);
    }
    if !optimal.is_empty() {
        reel.add(Act::Beside { path: optimal });
    }
}

impl Walk<'_> {
    /// Tells how the walk got from `n` to `next`, which may be a run of one step.
    fn go(&mut self, reel: &mut Reel, mut n: u64, next: u64, tried: &[(u64, Hop)]) {
        let taken = tried.iter().find(|(from, hop)| *from == n && hop.next == next);
        let taken = taken.map(|(_, hop)| PricedMove::new(hop.action, hop.cost as u64));
        let Some(via) = taken.or(self.trace.puzzle.move_between(n, next)) else { return };
        let times =
            via.action.step().map_or(1, |size| n.abs_diff(next) / size.unsigned_abs() as u64);
        if times > LONGEST_RUN_SPELLED_OUT {
            return self.take(reel, n, via, times, next);
        }
        for _ in 1..times {
            let size = via.action.step().map_or(0, |size| size.unsigned_abs() as u64);
            let between = if next > n { n + size } else { n - size };
            self.take(reel, n, via, 1, between);
            n = between;
        }
        self.take(reel, n, via, 1, next);
    }

    fn take(&mut self, reel: &mut Reel, n: u64, via: PricedMove, times: u64, next: u64) {
        let puzzle = self.trace.puzzle;
        let options = self.options(n);
        let choice = self.choice(n, via, next, &options);
        let leg = if self.is_backwards {
            Leg::by_run(next, via, times, n).undone()
        } else {
            Leg::by_run(n, via, times, next)
        };

        let moves = listed(options.iter().map(|option| option.via.to_string()));
        reel.add(Act::Look { n: leg.n, moves, options });
        // The question is fair only if the rule was stated, and gives just this value.
        if choice != Choice::Unstated && times == 1 {
            reel.ask(QuizQuestion::Next { n: leg.n, answer: leg.next });
        }
        let clause = match self.trace.policy {
            Policy::Written(it) => it.clause_at(puzzle, n).map(|at| it.clauses()[at].to_string()),
            _ => None,
        };
        reel.add(Act::Take { leg, choice, clause, target: self.trace.target().into() });
        self.still_optimal = self.still_optimal.take().and_then(|it| self.judge(reel, leg, &it));
    }

    /// Every move that the policy may make from `n`.
    fn options(&self, n: u64) -> Vec<Leg> {
        let puzzle = self.trace.puzzle;
        if self.is_backwards {
            return legal::legs_into(puzzle, n).into_iter().map(Leg::undone).collect();
        }
        let mut options = legal::legs_from(puzzle, n);
        if let Policy::Written(_) = self.trace.policy {
            options.retain(|leg| puzzle.feasible_range().contains(&(leg.next.0 as u64)));
        }
        options
    }

    fn choice(&self, n: u64, via: PricedMove, next: u64, options: &[Leg]) -> Choice {
        let scales = |action: Action| action.step().is_none();
        let divides = |leg: &Leg| match leg.via {
            Via::Move { action, .. } | Via::Undo { action, .. } => scales(action),
            Via::Jump { .. } => true,
        };
        let mut divisions = options.iter().filter(|leg| divides(leg)).peekable();
        match self.trace.policy {
            Policy::Unstated => Choice::Unstated,
            Policy::Written(_) => Choice::Clause,
            Policy::LargestFirst if scales(via.action) => Choice::Division,
            Policy::LargestFirst if divisions.peek().is_none() => Choice::Step,
            Policy::LargestFirst if n < self.trace.target() => Choice::Below,
            Policy::LargestFirst if divisions.any(|leg| leg.next == next.into()) => Choice::Either,
            Policy::LargestFirst => Choice::Past,
        }
    }

    /// Adds a frame if `leg` loses against `optimal`. If not, returns an optimal way on from it.
    fn judge(&self, reel: &mut Reel, leg: Leg, optimal: &[Leg]) -> Option<Vec<Leg>> {
        let instead = *optimal.first()?;
        let rest = self.optimal_from(leg.next.0 as u64)?;
        let is_dead_end = rest.is_empty() && leg.next != self.trace.target().into();
        let onward = if is_dead_end { Number::INFINITE } else { Leg::price_of(&rest).into() };
        let candidate = Number::from(leg.price.0 + onward.0);
        let best = Number::from(Leg::price_of(optimal));
        if candidate == best {
            return Some(rest);
        }
        let fewest = Leg::price_of(&optimal[1..]).into();
        let (better, rather) = (instead.next, instead.via);
        reel.add(Act::Wrong { leg, onward, candidate, instead, rather, better, fewest, best });
        None
    }

    /// A cheapest way from `n` to the walk's target: empty if there is none, and None if unknown.
    fn optimal_from(&self, n: u64) -> Option<Vec<Leg>> {
        let puzzle = self.trace.puzzle;
        let optimum = if self.is_backwards {
            Optimum::of(&puzzle.with_goal(n).ok()?, self.trace.start)
        } else {
            Optimum::of(puzzle, n)
        };
        let legs = match optimum {
            Optimum::Found(route) => legs_of(&route),
            Optimum::Unreachable => Vec::new(),
            Optimum::Unknown => return None,
        };
        Some(if self.is_backwards {
            legs.iter().rev().map(|leg| leg.undone()).collect()
        } else {
            legs
        })
    }
}
