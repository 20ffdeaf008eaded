//! The frames of a search from the start: breadth-first, Dijkstra's, or one from outside.

use std::collections::BTreeMap;

use makeone_core::{Hop, Work};

use super::act::Act;
use super::leg::{Leg, Number, legs_of};
use super::question::Question;
use super::{Ending, Frames, View};

/// The cost of the best known way to each value. Under BFS, that is its level.
type Costs = BTreeMap<u64, u128>;

pub(super) fn tell(frames: &mut Frames) {
    let run = frames.run;
    let by_levels = run.view == View::Bfs && !run.is_outside;
    let mut costs = Costs::from([(run.start, 0)]);
    for (index, &report) in run.work.iter().enumerate() {
        match report {
            // Only a BFS that starts at the goal takes it from the queue.
            Work::Enter { n } if by_levels && n == run.puzzle.goal() => {}
            Work::Enter { n } => {
                frames.states += 1;
                let cost = *costs.entry(n).or_default();
                frames.add(Act::Expand { n: n.into(), cost: cost.into() });
                if by_levels {
                    ask_how_many_are_new(frames, n, &run.work[index + 1..], &costs);
                }
            }
            Work::Reach { n, hop, new } => {
                let step = if by_levels { 1 } else { hop.cost };
                let candidate = *costs.entry(n).or_default() + step;
                reach(frames, &mut costs, n, hop, candidate, new);
            }
            Work::Relax { n, hop, cost: candidate, cheaper } => {
                if cheaper && let Some(&cost) = costs.get(&n) {
                    let leg = Leg::by_hop(n, hop);
                    frames.ask(Question::Arrival {
                        leg,
                        cost: cost.into(),
                        answer: candidate.into(),
                    });
                }
                reach(frames, &mut costs, n, hop, candidate, cheaper);
            }
            _ => {}
        }
    }
    retrace(frames);
}

fn reach(frames: &mut Frames, costs: &mut Costs, n: u64, hop: Hop, candidate: u128, wins: bool) {
    let cost = (*costs.entry(n).or_default()).into();
    let before = costs.get(&hop.next).map(|&known| known.into());
    if wins {
        costs.insert(hop.next, candidate);
    }
    frames.moves += 1;
    let leg = Leg::by_hop(n, hop);
    frames.add(Act::Reach { leg, cost, candidate: candidate.into(), before, wins });
}

/// `later` is the work after `n` left the queue.
fn ask_how_many_are_new(frames: &mut Frames, n: u64, later: &[Work], seen: &Costs) {
    let arrivals = later.iter().map_while(|report| match *report {
        Work::Reach { hop, new, .. } => Some((hop.next, new)),
        _ => None,
    });
    let puzzle = frames.run.puzzle;
    // The search stops at the goal, and does not queue it.
    if arrivals.clone().any(|(next, _)| next == puzzle.goal()) {
        return;
    }
    // Each arrival's nearest seen value, or itself, so that being listed gives nothing away.
    let nearest = |(next, _): (u64, bool)| seen.keys().copied().min_by_key(|n| n.abs_diff(next));
    let mut nearby: Vec<u64> = arrivals.clone().filter_map(nearest).collect();
    nearby.sort_unstable();
    nearby.dedup();
    if !nearby.is_empty() {
        let answer = Number(arrivals.filter(|&(_, new)| new).count() as u128);
        let seen = nearby.into_iter().map(Number::from).collect();
        frames.ask(Question::New { n: n.into(), seen, answer });
    }
}

/// A search finds its path from the goal back to the start.
fn retrace(frames: &mut Frames) {
    let Ending::Found(route) = frames.run.ending else { return };
    let legs = legs_of(route);
    if let Some(last) = legs.last() {
        frames.add(Act::Path { n: last.next, cost: route.cost().into() });
    }
    for (place, &leg) in legs.iter().enumerate().rev() {
        frames.add(Act::Follow { leg, place, remaining: None });
    }
}
