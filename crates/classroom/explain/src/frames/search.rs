//! The frames of a search with a queue: from the start, or from both ends.

use std::collections::BTreeMap;

use makeone_core::Work;

use super::act::{Act, QueueEnd};
use super::question::{QuizQuestion, moves_but};
use super::reel::Reel;
use super::trace::Ending;
use crate::leg::{Leg, Number, single_legs_of};
use crate::legal;

/// The cost of the best known way between one end and each value. By levels, that is its level.
type Costs = BTreeMap<Number, Number>;

struct Search {
    from_start: Costs,
    from_goal: Costs,
}

/// A move that was tried. A search from the goal goes `back`, and so has its leg turned round.
struct Arrival {
    leg: Leg,
    back: bool,
    wins: bool,
    /// None where the search does not say what it costs.
    candidate: Option<Number>,
}

impl Arrival {
    fn of(report: &Work) -> Option<Self> {
        let (leg, back, wins, candidate) = match *report {
            Work::Reach { n, hop, new } => (Leg::by_hop(n, hop), false, new, None),
            Work::ReachBack { from, hop, new } => {
                (Leg::by_hop(from, hop).turned(), true, new, None)
            }
            Work::Relax { n, hop, cost, cheaper } => {
                (Leg::by_hop(n, hop), false, cheaper, Some(cost.into()))
            }
            _ => return None,
        };
        Some(Self { leg, back, wins, candidate })
    }
}

pub(super) fn tell(reel: &mut Reel) {
    let trace = reel.trace;
    let goal = trace.puzzle.goal();
    let alone = |end: u64| Costs::from([(end.into(), Number(0))]);
    let mut search = Search { from_start: alone(trace.start), from_goal: alone(goal) };
    let mut meeting = None;

    for (index, report) in trace.work.iter().enumerate() {
        reel.tally.count(report);
        let later = &trace.work[index + 1..];
        match *report {
            // Only a BFS that starts at the goal takes it from the queue.
            Work::Enter { n } if trace.goes_by_levels() && n == goal => {}
            Work::Enter { n } => search.expand(reel, n, false, later),
            Work::EnterBack { n } => search.expand(reel, n, true, later),
            Work::Meet { n } => meeting = Some(Number::from(n)),
            _ => {}
        }
        if let Some(arrival) = Arrival::of(report) {
            search.arrive(reel, &arrival, later);
        }
    }
    retrace(reel, meeting);
}

impl Search {
    fn costs(&mut self, back: bool) -> &mut Costs {
        if back { &mut self.from_goal } else { &mut self.from_start }
    }

    /// `later` is the work after `n` left its queue.
    fn expand(&mut self, reel: &mut Reel, n: u64, back: bool, later: &[Work]) {
        let trace = reel.trace;
        let costs = self.costs(back);
        let cost = *costs.entry(n.into()).or_default();
        reel.add(Act::Expand { n: n.into(), cost, back });

        let arrivals: Vec<Arrival> = later.iter().map_while(Arrival::of).collect();
        let skipped = if back { skip_into(reel, n, &arrivals) } else { reel.skip_from(n) };
        // The last value may end the search before all its moves are tried.
        let is_last = later.iter().all(|report| report.states() == 0);
        if !trace.goes_by_levels() || is_last || arrivals.is_empty() {
            return;
        }
        // Each arrival's nearest seen value, or itself, so that being listed gives nothing away.
        let nearest = |it: &Arrival| costs.keys().min_by_key(|n| n.0.abs_diff(it.leg.next.0));
        let mut seen: Vec<Number> = arrivals.iter().filter_map(nearest).copied().collect();
        seen.sort_unstable();
        seen.dedup();
        let moves = moves_but(trace.puzzle, &skipped);
        let answer = Number(arrivals.iter().filter(|arrival| arrival.wins).count() as u128);
        let n = n.into();
        let highest = *trace.puzzle.values_on_the_way(&(trace.start..=trace.start)).end();
        let ceiling =
            (!trace.puzzle.has_fixed_moves() && highest < u64::MAX).then(|| highest.into());
        reel.ask(if back {
            QuizQuestion::NewBack { n, moves, seen, ceiling, answer }
        } else {
            QuizQuestion::New { n, moves, seen, answer }
        });
    }

    fn arrive(&mut self, reel: &mut Reel, arrival: &Arrival, later: &[Work]) {
        let &Arrival { leg, back, wins, candidate } = arrival;
        let by_levels = reel.trace.goes_by_levels();
        let meets = by_levels && wins && self.costs(!back).contains_key(&leg.next);
        let costs = self.costs(back);
        let cost = *costs.entry(leg.n).or_default();
        if let Some(answer) = candidate.filter(|_| wins) {
            reel.ask(QuizQuestion::Arrival { leg, cost, answer });
        }

        let step = if by_levels { 1 } else { leg.price.0 };
        let candidate = candidate.unwrap_or((cost.0 + step).into());
        let before = costs.get(&leg.next).copied();
        if wins {
            costs.insert(leg.next, candidate);
        }
        let joins = match later.first() {
            Some(Work::Push { to_front: true, .. }) => Some(QueueEnd::Front),
            _ if wins && (back || !meets) => Some(QueueEnd::Back),
            _ => None,
        };
        reel.add(Act::Reach { leg, cost, candidate, before, wins, back, meets, joins });
    }
}

/// The parents lead back to the start from the goal, or from where the two ends met.
fn retrace(reel: &mut Reel, meeting: Option<Number>) {
    let Ending::Found(route) = reel.trace.ending else { return };
    let legs = single_legs_of(route);
    let Some(last) = legs.last() else { return };
    let turn = legs.iter().position(|leg| Some(leg.n) == meeting).unwrap_or(legs.len());
    reel.add(match meeting {
        Some(n) => Act::Meet { n, before: turn, after: legs.len() - turn },
        None => Act::Path { n: last.next, cost: route.cost().into() },
    });
    for (place, &leg) in legs[..turn].iter().enumerate().rev() {
        reel.add(Act::Follow { leg, place, remaining: None });
    }
    reel.follow_from(turn, &legs);
}

/// Adds a frame for each legal move into `n` that is not among the `arrivals`, and returns those.
fn skip_into(reel: &mut Reel, n: u64, arrivals: &[Arrival]) -> Vec<Leg> {
    let mut skipped = legal::legs_into(reel.trace.puzzle, n);
    skipped.retain(|leg| arrivals.iter().all(|arrival| arrival.leg != leg.turned()));
    for leg in &skipped {
        reel.add(Act::Skip { leg: leg.turned(), back: true });
    }
    skipped
}
