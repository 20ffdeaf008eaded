//! The frames of iterative deepening: rounds of calls, each allowed one move more than the last.

use std::collections::BTreeSet;

use makeone_core::Work;

use super::act::{Act, Place};
use super::question::{QuizQuestion, moves_but};
use super::reel::Reel;
use super::trace::Ending;
use crate::leg::{Leg, single_legs_of};

/// A call that has moves left, and has not returned.
struct Call {
    n: u64,
    /// How many of its moves it has yet to try.
    untried: usize,
    skipped: Vec<Leg>,
}

pub(super) fn tell(reel: &mut Reel) {
    let trace = reel.trace;
    let mut stack: Vec<Call> = Vec::new();
    let mut limit = 0;
    let mut via = None;
    let mut ever_tried = BTreeSet::new();

    for report in trace.work {
        match *report {
            Work::Deepen { limit: allowed } => {
                retreat_while(reel, &mut stack, |_| true);
                (limit, via) = (allowed, None);
                reel.add(Act::Round { start: trace.start.into(), limit });
            }
            Work::Try { n, hop } => {
                // A call that fails reports nothing, so that shows only in what is tried next.
                retreat_while(reel, &mut stack, |call| call.n != n || call.untried == 0);
                let leg = Leg::by_hop(n, hop);
                via = Some(leg.via);
                let Some(call) = stack.last_mut() else { continue };
                call.untried -= 1;
                // The question lists the moves in their order, which a rule such as −square does not give.
                if ever_tried.insert((n, hop.next)) && trace.puzzle.has_fixed_moves() {
                    let moves = moves_but(trace.puzzle, &call.skipped);
                    reel.ask(QuizQuestion::Callee { n: leg.n, moves, answer: leg.next });
                }
                reel.tally.count(report);
            }
            Work::Enter { n } => {
                reel.tally.count(report);
                let left = limit.saturating_sub(stack.len() as u64);
                let is_goal = n == trace.puzzle.goal();
                let fails = left == 0 && !is_goal;
                reel.add(Act::Enter { n: n.into(), place: Place::Attempt { via, left, fails } });
                if left > 0 && !is_goal {
                    let untried = trace.puzzle.moves_from(n).count();
                    stack.push(Call { n, untried, skipped: reel.skip_from(n) });
                }
            }
            _ => {}
        }
    }
    match trace.ending {
        Ending::Found(route) if route.steps() > 0 => reel.follow(&single_legs_of(route)),
        _ => retreat_while(reel, &mut stack, |_| true),
    }
}

fn retreat_while(reel: &mut Reel, stack: &mut Vec<Call>, has_failed: impl Fn(&Call) -> bool) {
    while let Some(call) = stack.pop_if(|call| has_failed(call)) {
        reel.add(Act::Retreat { n: call.n.into(), is_root: stack.is_empty() });
    }
}
