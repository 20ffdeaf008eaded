//! Turns what a strategy reported into frames: what to draw, what to say, and which line to light.

mod act;
mod cues;
mod formula;
mod grid;
mod narration;
mod policy;
mod question;
mod recurrence;
mod reel;
mod rounds;
mod search;
mod trace;
mod view;
mod walk;

use act::{Act, Outcome};
pub(crate) use formula::formula;
use makeone_core::Route;
pub(crate) use policy::Policy;
pub(crate) use reel::Frame;
use reel::Reel;
pub(crate) use trace::{Ending, Tally, Trace};
pub(crate) use view::{TabGroup, View};

use crate::leg::{Number, label_of, legs_of, listed};
use crate::optimum::Optimum;

/// The frames of `trace`.
pub(crate) fn of(trace: &Trace) -> Vec<Frame> {
    let mut reel = Reel { trace, frames: Vec::new(), tally: Tally::default() };
    // Where no move leads toward the goal, the conclusion is all that there is to say.
    if trace.puzzle.feasible_range().contains(&trace.start) {
        introduce(&mut reel);
        match trace.view {
            View::Tabulation | View::Backtrack | View::Naive | View::Memoized => {
                recurrence::tell(&mut reel);
            }
            View::Deepening => rounds::tell(&mut reel),
            View::Bfs | View::Bidirectional | View::Dijkstra | View::ZeroOne => {
                search::tell(&mut reel);
            }
            View::Lattice => grid::tell(&mut reel),
            View::Greedy => walk::tell(&mut reel),
            View::Route => tell_the_route_alone(&mut reel),
        }
    }
    reel.tally = trace.totals;
    reel.add(conclusion(trace));
    reel.frames
}

fn introduce(reel: &mut Reel) {
    let trace = reel.trace;
    let start = trace.start.into();
    let goal = trace.puzzle.goal().into();
    let moves = listed(trace.puzzle.rules().iter().map(label_of));
    let idea = trace.is_outside.then(|| trace.info.idea().to_owned());
    reel.add(Act::Problem { start, goal, moves });
    reel.add(Act::Idea { start, goal, target: trace.target().into(), idea });
    reel.add(Act::Setup { start, goal, backwards: trace.walks_backwards() });
}

fn tell_the_route_alone(reel: &mut Reel) {
    reel.tally = reel.trace.totals;
    if let Ending::Found(route) = reel.trace.ending {
        reel.follow(&legs_of(route));
    }
}

fn conclusion(trace: &Trace) -> Act {
    let start = trace.start.into();
    let goal = trace.puzzle.goal().into();
    let optimum = (!trace.info.is_exact()).then(|| Optimum::of(trace.puzzle, trace.start));
    let fewest = optimum.and_then(|optimum| optimum.route().map(Route::cost));
    let route = match trace.ending {
        Ending::Found(route) => route,
        Ending::Unreachable => return Act::Unreachable { start, goal },
        Ending::Stuck { at } => return Act::Stuck { n: (*at).into(), has_route: fewest.is_some() },
    };
    let outcome = match fewest {
        _ if route.steps() == 0 => Outcome::Already,
        None if trace.info.is_exact() => Outcome::Optimal,
        None => Outcome::Unjudged,
        Some(fewest) if fewest == route.cost() => Outcome::Lucky,
        Some(_) => Outcome::Lost,
    };
    let cost = route.cost().into();
    Act::Done { start, outcome, cost, fewest: fewest.map(Number::from), path: legs_of(route) }
}
