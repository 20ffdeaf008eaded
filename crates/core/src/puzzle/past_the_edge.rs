//! The routes that pass 2^64 − 1: a floor under their cost, and Dijkstra's algorithm in 128 bits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use crate::action::Equation;
use crate::support::Descent;
use crate::{Action, Cost, Error, INFINITE, Limit, Puzzle, Rule};

pub(super) const EDGE: i128 = u64::MAX as i128;
/// Any move that is not plain leads down, perhaps all the way at once.
const ALL_THE_WAY: Action = Action::Subtract(u64::MAX);
/// How many arrivals each turn of the search may make, and whether it goes against the moves.
const TURNS: [(usize, bool); 4] =
    [(20_000, false), (20_000, true), (1_000_000, false), (1_000_000, true)];

/// Gives the least cost from a start that is far from the edge, or None if it cannot.
type Solve<'a> = &'a dyn Fn(&Puzzle, u64) -> Option<Option<Cost>>;

impl Puzzle {
    /// Whether its moves lead both ways with no upper bound, and either scale both ways or depend on
    /// the value. No ceiling then holds all the cheapest routes, so an answer speaks of the routes
    /// within 64 bits. A closure has no other values, unless it undoes a list of rules.
    pub fn is_cut_at_64_bits(&self) -> bool {
        let may_pass_the_edge = self.leads_both_ways() && self.upper_bound().is_none();
        match self.reverse_of() {
            Some(forward) => may_pass_the_edge && forward.is_cut_at_64_bits(),
            None => may_pass_the_edge && !self.rules().is_empty() && Descent::of(self).is_err(),
        }
    }

    /// Whether a route from `start` that passes 2^64 − 1 might cost less than `cost`. None stands
    /// for no route.
    pub fn might_be_cheaper_past_64_bits(&self, start: u64, cost: Option<Cost>) -> bool {
        let action = |rule: &Rule| rule.kind.action().unwrap_or(ALL_THE_WAY);
        let actions = || self.rules().iter().map(|rule| (action(rule), rule.cost));
        // The way down from the edge to the goal is a climb too, if it is read backward.
        let up = actions().filter(|(action, _)| action.leads_up());
        let down = actions().filter(|(action, _)| !action.leads_up());
        let at_least = climb(start, &up).zip(climb(self.goal(), &down)).map(|(up, down)| up + down);
        self.upper_bound().is_none() && at_least.is_some_and(|it| it < cost.unwrap_or(INFINITE))
    }

    /// Whether an answer with that `cost` has been shown only for the routes within 64 bits.
    pub fn holds_only_within_64_bits(&self, start: u64, cost: Option<Cost>) -> bool {
        match cost {
            _ if !self.is_cut_at_64_bits() => false,
            _ if let Some(forward) = self.forward_to(start) => {
                forward.holds_only_within_64_bits(self.goal(), cost)
            }
            Some(_) => self.might_be_cheaper_past_64_bits(start, cost),
            None => self.modulus_that_bars(start).is_none(),
        }
    }

    /// If it undoes another puzzle's moves, that puzzle with this `goal`.
    fn forward_to(&self, goal: u64) -> Option<Self> {
        self.reverse_of()?.with_goal(goal).ok()
    }

    /// The least cost of a route from `start` that passes 2^64 − 1, if one within 128 bits costs less
    /// than `cost`. It is an error if the search gives up, or may have missed a cheaper one.
    pub fn cost_past_64_bits(
        &self,
        start: u64,
        cost: Option<Cost>,
        solve: Solve,
    ) -> Result<Option<Cost>, Error> {
        if let Some(forward) = self.forward_to(start) {
            return forward.cost_past_64_bits(self.goal(), cost, solve);
        }
        if !self.might_be_cheaper_past_64_bits(start, cost) {
            return Ok(None);
        }
        let cost_to_beat = cost.unwrap_or(INFINITE);
        let descent = Descent::of(self).ok();
        let search = Search { puzzle: self, descent: descent.as_ref(), start, solve };
        for (budget, is_backward) in TURNS {
            // One end may run dry at once where the other never does. A descent knows which.
            if descent.as_ref().is_some_and(|descent| descent.is_backwards() != is_backward) {
                continue;
            }
            match search.least_cost(cost_to_beat, budget, is_backward) {
                Some(least) => return Ok((least < cost_to_beat).then_some(least)),
                None if self.modulus_that_bars(start).is_some() => return Ok(None),
                None => {}
            }
        }
        Err(Limit::PastTheEdge { start, cost: None }.into())
    }
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    /// If the scalings all go one way, only the first few moves can pass the edge.
    descent: Option<&'a Descent>,
    start: u64,
    solve: Solve<'a>,
}

impl Search<'_> {
    /// The least cost of a route past the edge, or `cost_to_beat` if none within 128 bits costs less. None
    /// if it cannot tell.
    fn least_cost(&self, cost_to_beat: Cost, mut budget: usize, is_backward: bool) -> Option<Cost> {
        let puzzle = self.puzzle;
        let (origin, end) =
            if is_backward { (puzzle.goal(), self.start) } else { (self.start, puzzle.goal()) };
        let ceiling = self.descent.map_or(i128::MAX, |descent| descent.ceiling(origin.into()));
        let mut heap = BinaryHeap::from([Reverse((0, i128::from(origin), false))]);
        let mut settled = FxHashSet::default();
        let mut least = cost_to_beat;
        // The least cost at which a route leaves even 128 bits.
        let mut cheapest_overflow = INFINITE;

        while let Some(Reverse((cost, n, has_passed))) = heap.pop().filter(|it| it.0.0 < least) {
            if !settled.insert((n, has_passed)) {
                continue;
            }
            if n == end.into() || self.descent.is_some_and(|it| it.ceiling(n) <= EDGE) {
                if has_passed {
                    let rest = self.cost_onward(n as u64, end, is_backward)?;
                    least = least.min(cost.saturating_add(rest));
                }
                continue;
            }
            // This test is slow, and along a single chain of moves a late one does as well.
            let is_due = !heap.is_empty() || settled.len() % 16 == 1;
            if is_due
                && !has_passed
                && !is_backward
                && !puzzle.might_be_cheaper_past_64_bits(n as u64, Some(least - cost))
            {
                continue;
            }
            for rule in puzzle.rules() {
                for next in self.neighbours(rule, n, is_backward, budget)? {
                    let cost = cost + Cost::from(rule.cost);
                    budget = budget.checked_sub(1)?;
                    match next {
                        None => cheapest_overflow = cheapest_overflow.min(cost),
                        Some(next)
                            if next < (*puzzle.bounds().start()).into() || next > ceiling => {}
                        Some(next) => heap.push(Reverse((cost, next, has_passed || next > EDGE))),
                    }
                }
            }
        }
        (least == cost_to_beat || least <= cheapest_overflow).then_some(least)
    }

    /// The cost of the rest of a route, which is infinite if there is none. None if it cannot tell.
    fn cost_onward(&self, n: u64, end: u64, is_backward: bool) -> Option<Cost> {
        let cost = match is_backward {
            _ if n == end => Some(0),
            true => (self.solve)(&self.puzzle.with_goal(n).ok()?, end)?,
            false => (self.solve)(self.puzzle, n)?,
        };
        Some(cost.unwrap_or(INFINITE))
    }

    /// Where `rule` leads from `n`, or backward from where it leads to `n`, with None for a value past
    /// 128 bits. It cannot list more than `budget`, nor a set's moves beyond 64 bits or backward.
    fn neighbours(
        &self,
        rule: &Rule,
        n: i128,
        is_backward: bool,
        budget: usize,
    ) -> Option<Vec<Option<i128>>> {
        let applies =
            |n: i128| rule.conditions.iter().all(|condition| condition.holds_for(n as u128));
        if !is_backward && !applies(n) {
            return Some(Vec::new());
        }
        let Some(action) = rule.kind.action() else {
            let n = u64::try_from(n).ok().filter(|_| !is_backward)?;
            self.puzzle.check_moves_from(n).ok()?;
            let hops = self.puzzle.legal_moves(n).filter(|hop| rule.gives(n, hop.action));
            return Some(hops.map(|hop| Some(hop.next.into())).collect());
        };
        let Equation { times, plus, over, max_remainder } = action.equation();
        if !is_backward {
            let Some(total) = times_plus(n, times, plus) else { return Some(vec![None]) };
            return Some(Vec::from_iter(
                (total % over <= max_remainder).then_some(Some(total / over)),
            ));
        }
        let totals = (0..=max_remainder).map(|rest| times_plus(n, over, rest - plus));
        let whole = totals.filter(|total| total.is_none_or(|total| total % times == 0));
        let sources = whole.map(|total| Some(total? / times)).filter(|it| it.is_none_or(applies));
        (max_remainder < budget as i128).then(|| sources.collect())
    }
}

fn times_plus(n: i128, times: i128, plus: i128) -> Option<i128> {
    n.checked_mul(times)?.checked_add(plus)
}

/// No climb from `n` past the edge costs less than this. None if `moves` never get there.
fn climb(n: u64, moves: &(impl Iterator<Item = (Action, u64)> + Clone)) -> Option<Cost> {
    let cheapest = moves.clone().map(|(_, cost)| cost).min()?;
    let raised = |action: Action, n: i128| {
        let Equation { times, plus, over, max_remainder } = action.equation();
        if action == ALL_THE_WAY { EDGE + 1 } else { n * times * over + plus.abs() + max_remainder }
    };
    let highest_from = |n| moves.clone().map(|(action, _)| raised(action, n)).fold(n, i128::max);

    let mut n = i128::from(n);
    let rise = highest_from(n) - n;
    if rise == 0 {
        return None;
    }
    let mut count = 0;
    if moves.clone().all(|(action, _)| action.step().is_some()) {
        count = (EDGE - n) / rise + 1;
    } else {
        while n <= EDGE {
            n = highest_from(n);
            count += 1;
        }
    }
    Some(count as Cost * Cost::from(cheapest))
}
