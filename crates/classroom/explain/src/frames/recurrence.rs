//! The frames of the strategies that work the recurrence out: the tables and the recursions.

use std::collections::BTreeMap;

use makeone_core::{Hop, Work};

use super::act::{Act, Place};
use super::question::{Given, QuizQuestion};
use super::reel::Reel;
use super::view::TabGroup;
use crate::leg::{Leg, Number, Via};

/// The work on one value.
struct InHand {
    n: u64,
    best: Number,
    /// The precedence of the leg that made it.
    precedence: u64,
    weighed: Vec<Given>,
    /// The frame of its first candidate.
    first_weighing: usize,
}

#[derive(Clone, Copy)]
struct Answer {
    cost: Number,
    /// The frame that first showed it.
    frame: usize,
}

/// Follows the weighing of candidates. The lattice's grid uses it too.
#[derive(Default)]
pub(super) struct Recurrence {
    /// A table has one value in hand; a recursion, a stack of them.
    stack: Vec<InHand>,
    answers: BTreeMap<Number, Answer>,
    calls: BTreeMap<u64, u32>,
    /// How many legs of the path have been followed, once that has begun.
    followed: Option<usize>,
}

pub(super) fn tell(reel: &mut Reel) {
    let mut state = Recurrence::default();
    for report in reel.trace.work {
        state.count(reel, report);
        match *report {
            Work::Enter { n } => {
                let place = state.place_of(reel, n);
                state.enter(reel, n, place);
                reel.skip_from(n);
            }
            Work::CacheHit { n, cost } => {
                let via = state.move_to(reel, n);
                reel.add(Act::Hit { n: n.into(), via, cost: cost.into() });
            }
            Work::Weigh { n, hop, cost } => state.weigh(reel, Leg::by_hop(n, hop), cost.into(), 0),
            Work::Store { n, cost, next } => state.store(reel, n, cost.into(), next),
            Work::Return { n, cost } => state.store(reel, n, cost.into(), None),
            Work::Test { n, hop, fits } => state.test(reel, n, hop, fits),
            Work::Follow { n, next } => state.follow(reel, n, next),
            _ => {}
        }
    }
}

impl Recurrence {
    /// A recursion reports a move when the call returns, but has tried it when the call begins.
    fn count(&self, reel: &mut Reel, report: &Work) {
        if reel.trace.view.group() != TabGroup::Calls {
            return reel.tally.count(report);
        }
        let is_a_call = matches!(report, Work::Enter { .. } | Work::CacheHit { .. });
        reel.tally.states += report.states();
        reel.tally.moves += u64::from(is_a_call && !self.stack.is_empty());
    }

    fn place_of(&mut self, reel: &Reel, n: u64) -> Place {
        if reel.trace.view.group() == TabGroup::Tables {
            return Place::Table {};
        }
        let via = self.move_to(reel, n);
        let calls = self.calls.entry(n).or_default();
        *calls += 1;
        Place::Call { via, depth: self.stack.len() + 1, nth: *calls }
    }

    /// The move by which the call in hand asks about `next`: the first such that it has not weighed.
    fn move_to(&self, reel: &Reel, next: u64) -> Option<Via> {
        let caller = self.stack.last()?;
        let hops = reel.trace.puzzle.moves_from(caller.n).filter(|hop| hop.next == next);
        let mut legs = hops.map(|hop| Leg::by_hop(caller.n, hop));
        legs.find(|leg| caller.weighed.iter().all(|done| done.leg != *leg)).map(|leg| leg.via)
    }

    pub(super) fn enter(&mut self, reel: &mut Reel, n: u64, place: Place) {
        let best = Number::INFINITE;
        self.stack.push(InHand { n, best, precedence: 0, weighed: Vec::new(), first_weighing: 0 });
        reel.add(Act::Enter { n: n.into(), place });
    }

    /// Of two legs that tie, the earlier wins unless the later has a higher `precedence`.
    pub(super) fn weigh(&mut self, reel: &mut Reel, leg: Leg, candidate: Number, precedence: u64) {
        let Some(in_hand) = self.stack.last_mut() else { return };
        let onward = match candidate {
            Number::INFINITE => candidate,
            _ => Number(candidate.0.saturating_sub(leg.price.0)),
        };
        if in_hand.weighed.is_empty() {
            in_hand.first_weighing = reel.frames.len();
        }
        in_hand.weighed.push(Given { leg, onward });
        let before = in_hand.best;
        let best = before.min(candidate);
        let wins = candidate < before || (candidate == before && precedence > in_hand.precedence);
        if wins {
            (in_hand.best, in_hand.precedence) = (best, precedence);
        }
        reel.add(Act::Weigh { leg, onward, candidate, before, best, wins });
    }

    pub(super) fn store(&mut self, reel: &mut Reel, n: u64, best: Number, by: Option<u64>) {
        let n = Number::from(n);
        if let Some(in_hand) = self.stack.pop()
            && self.is_worth_asking(&in_hand)
        {
            let given = in_hand.weighed;
            let question = match reel.trace.view.group() {
                TabGroup::Calls => QuizQuestion::Call { n, given, answer: best },
                _ => QuizQuestion::Cell { n, given, answer: best },
            };
            reel.ask_before(in_hand.first_weighing, question);
        }
        self.answers.entry(n).or_insert(Answer { cost: best, frame: reel.frames.len() });
        reel.add(Act::Store { n, best, by: by.map(Number::from) });
    }

    /// The answer must be new, and all that it is built on must have been shown by the time of the
    /// question, which comes before the first candidate can give it away.
    fn is_worth_asking(&self, in_hand: &InHand) -> bool {
        let was_shown = |given: &Given| {
            let answer = self.answers.get(&given.leg.next);
            answer.is_some_and(|answer| answer.frame < in_hand.first_weighing)
        };
        in_hand.best != Number::INFINITE
            && !self.answers.contains_key(&in_hand.n.into())
            && in_hand.weighed.iter().all(was_shown)
    }

    fn cost_from(&self, n: u64) -> Number {
        self.answers.get(&n.into()).map_or(Number::INFINITE, |answer| answer.cost)
    }

    fn begin_the_path(&mut self, reel: &mut Reel, n: u64) {
        if self.followed.is_none() {
            self.followed = Some(0);
            reel.add(Act::Path { n: n.into(), cost: self.cost_from(n) });
        }
    }

    fn test(&mut self, reel: &mut Reel, n: u64, hop: Hop, wins: bool) {
        self.begin_the_path(reel, n);
        let onward = self.cost_from(hop.next);
        let candidate = (onward.0 + hop.cost).into();
        let held = self.cost_from(n);
        reel.add(Act::Test { leg: Leg::by_hop(n, hop), onward, candidate, held, wins });
    }

    fn follow(&mut self, reel: &mut Reel, n: u64, next: u64) {
        self.begin_the_path(reel, n);
        let Some(via) = reel.trace.puzzle.move_between(n, next) else { return };
        let place = self.followed.unwrap_or(0);
        self.followed = Some(place + 1);
        let remaining = Some(self.cost_from(next));
        reel.add(Act::Follow { leg: Leg::by_run(n, via, 1, next), place, remaining });
    }
}
