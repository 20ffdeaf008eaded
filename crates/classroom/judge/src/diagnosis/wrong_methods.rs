//! What the usual wrong methods find. Each gives None where it does not apply, or takes too long.

use std::collections::VecDeque;

use makeone_core::{Action, Cost, PricedMove};
use rustc_hash::FxHashMap;

use super::altered::{Altered, Found};

/// Where a search puts a value that it has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Waiting {
    AtTheBack,
    AtTheFrontIfFree,
    ByCost,
    OnAStack,
}

/// A search that never looks again at a value which it has reached. Unless it `marks_the_start`, it
/// takes the start's cost of 0 for "not reached".
pub(super) fn first_arrival(
    question: &Altered,
    waiting: Waiting,
    marks_the_start: bool,
    states: usize,
) -> Option<Found> {
    if question.start == question.goal {
        return Some(Some((0, 0)));
    }
    let mut table = FxHashMap::default();
    table.extend(marks_the_start.then_some((question.start, (0, 0))));
    let mut queue = VecDeque::from([(0, question.start)]);
    while let Some((_, value)) = queue.pop_front() {
        for via in &question.moves {
            let next = via.action.apply(value).filter(|&next| question.allows(next));
            let Some(next) = next.filter(|next| !table.contains_key(next)) else { continue };
            let (cost, steps) = table.get(&value).copied().unwrap_or((0, 0));
            let arrival = (cost + Cost::from(via.cost), steps + 1);
            if next == question.goal {
                return Some(Some(arrival));
            }
            table.insert(next, arrival);
            let place = match waiting {
                Waiting::ByCost => queue.partition_point(|other| *other < (arrival.0, next)),
                Waiting::OnAStack => 0,
                Waiting::AtTheFrontIfFree if via.cost == 0 => 0,
                _ => queue.len(),
            };
            queue.insert(place, (arrival.0, next));
        }
        if table.len() > states {
            return None;
        }
    }
    Some(None)
}

/// A table that is filled once, upward. The values below the start are reached by steps down, and
/// every other only from a smaller one.
pub(super) fn one_pass(question: &Altered, states: usize) -> Option<Found> {
    let Altered { start, goal, .. } = *question;
    let down = question.moves.iter().find(|via| via.action == Action::Subtract(1))?;
    let mut table: Vec<Found> = Vec::new();
    for value in (goal < states as u64).then_some(0..=goal)? {
        let by_steps = start.checked_sub(value).map(u128::from);
        let from_below = question.moves.iter().filter_map(|via| {
            let (cost, steps) = (*table.get(via.action.undo(value)? as usize)?)?;
            Some((cost + Cost::from(via.cost), steps + 1))
        });
        let best = from_below.chain(by_steps.map(|it| (it * Cost::from(down.cost), it))).min();
        table.push(best.filter(|_| question.allows(value)));
    }
    table.pop()
}

/// When a greedy walk makes a move that passes its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Passing {
    Never,
    IfNearer,
    Always,
    /// Always, and it takes any value below the target for the target.
    AndStops,
}

/// Always makes the first move that leads toward the target, or else the first step. It walks from
/// the start, or `backward` from the goal.
pub(super) fn greedy(
    question: &Altered,
    backward: bool,
    passing: Passing,
    states: usize,
) -> Option<Found> {
    let Altered { start, goal, .. } = *question;
    let (mut value, target) = if backward { (goal, start) } else { (start, goal) };
    let mut cost = 0;
    for steps in 0..states as u128 {
        if value == target || (value < target && passing == Passing::AndStops) {
            return Some(Some((cost, steps)));
        }
        let hop = |via: &PricedMove| {
            let next = if backward { via.action.undo(value) } else { via.action.apply(value) };
            Some((*via, next.filter(|&next| next != value && question.allows(next))?))
        };
        let is_wanted = |&(_, next): &(PricedMove, u64)| {
            let may_pass = match passing {
                Passing::Never => false,
                Passing::IfNearer => next.abs_diff(target) < value.abs_diff(target),
                Passing::Always | Passing::AndStops => true,
            };
            let passes = next.abs_diff(value) > target.abs_diff(value);
            (next > value) == (target > value) && (may_pass || !passes)
        };
        let hops = || question.moves.iter().filter_map(hop);
        let any_step = || hops().find(|(via, _)| via.action.step().is_some());
        let Some((via, next)) = hops().find(is_wanted).or_else(any_step) else { return Some(None) };
        cost += Cost::from(via.cost);
        value = next;
    }
    None
}

/// Walks back from the goal by the first move that fits, and by the last one even if it does not.
pub(super) fn careless_walk_back(question: &Altered) -> Option<Found> {
    let (last, others) = question.moves.split_last()?;
    let Action::Multiply { by: by @ 2.., .. } = last.action else { return None };
    if others.iter().any(|via| via.action.step().is_some() || !via.action.leads_up()) {
        return None;
    }
    let (mut value, mut cost, mut steps) = (question.goal, 0, 0);
    while value > question.start {
        let fitting = others.iter().find_map(|via| Some((via.action.undo(value)?, via.cost)));
        let (earlier, price) = fitting.unwrap_or((value / by, last.cost));
        (value, cost, steps) = (earlier, cost + Cost::from(price), steps + 1);
    }
    Some((value == question.start).then_some((cost, steps)))
}

/// Which multiples of a divisor a recursion steps to before it divides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Multiples {
    Both,
    Below,
    Above,
    Nearer,
    /// The one that can be divided again.
    OfTheSquare,
    /// The one below, without paying for the steps to it.
    BelowForNothing,
}

/// A recursion on quotients, from the end at which the scalings divide.
pub(super) struct Quotients {
    multiples: Multiples,
    /// Whether it also weighs going all the way by steps.
    may_walk: bool,
    target: u64,
    /// The prices of a step down and of a step up.
    down: Option<u64>,
    up: Option<u64>,
    /// Each divisor and its price.
    divisions: Vec<(u64, u64)>,
    known: FxHashMap<u64, Found>,
}

impl Quotients {
    pub(super) fn find(question: &Altered, multiples: Multiples, may_walk: bool) -> Option<Found> {
        let backward = question.moves.iter().any(|it| matches!(it.action, Action::Multiply { .. }));
        let Altered { start, goal, .. } = *question;
        let (from, target) = if backward { (goal, start) } else { (start, goal) };
        let (divisions, known) = Default::default();
        let mut recursion =
            Self { multiples, may_walk, target, down: None, up: None, divisions, known };
        for via in &question.moves {
            match (via.action, backward) {
                (Action::Subtract(1), false) | (Action::Add(1), true) => {
                    recursion.down = Some(via.cost);
                }
                (Action::Add(1), false) | (Action::Subtract(1), true) => {
                    recursion.up = Some(via.cost);
                }
                (Action::Divide(by @ 2..), false)
                | (Action::Multiply { by: by @ 2.., plus: 0 }, true) => {
                    recursion.divisions.push((by, via.cost));
                }
                _ => return None,
            }
        }
        // With more divisors, a huge value has too many quotients.
        (recursion.divisions.len() <= 3).then(|| recursion.from(from))
    }

    fn from(&mut self, value: u64) -> Found {
        if value <= self.target.max(1) {
            return self.walk(value, self.target);
        }
        if let Some(&found) = self.known.get(&value) {
            return found;
        }
        let mut routes = Vec::from_iter(self.walk(value, self.target).filter(|_| self.may_walk));
        for (divisor, price) in self.divisions.clone() {
            for quotient in self.quotients(value, divisor).into_iter().filter(|&it| it < value) {
                let steps = match self.multiples {
                    Multiples::BelowForNothing => Some((0, 0)),
                    _ => self.walk(value, quotient.saturating_mul(divisor)),
                };
                if let Some((before, after)) = steps.zip(self.from(quotient)) {
                    routes.push((before.0 + Cost::from(price) + after.0, before.1 + 1 + after.1));
                }
            }
        }
        let best = routes.into_iter().min();
        self.known.insert(value, best);
        best
    }

    fn quotients(&self, value: u64, divisor: u64) -> Vec<u64> {
        let (below, above) = (value / divisor, value.div_ceil(divisor));
        match self.multiples {
            Multiples::Both => vec![below, above],
            Multiples::Above => vec![above],
            Multiples::Nearer if value % divisor >= divisor.div_ceil(2) => vec![above],
            Multiples::OfTheSquare if above.is_multiple_of(divisor) => vec![above],
            _ => vec![below],
        }
    }

    fn walk(&self, from: u64, to: u64) -> Found {
        let price = if from > to { self.down } else { self.up }.or((from == to).then_some(0))?;
        let steps = u128::from(from.abs_diff(to));
        Some((steps * Cost::from(price), steps))
    }
}
