//! What goes with each act: its phase, its message, and its line of the listings.

use serde::Serialize;

use super::act::{Act, Choice, Outcome, Place};
use super::leg::{Number, Via};
use super::{Run, View};

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Phase {
    Problem,
    Idea,
    Setup,
    Filling,
    Comparing,
    Updating,
    Path,
    Done,
}

/// The keys of the listings' lines.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Line {
    Problem,
    Setup,
    Enter,
    Hit,
    Base,
    Weigh,
    Better,
    Store,
    Take,
    Path,
    Test,
    Follow,
    Done,
}

fn is_goal(n: Number, run: &Run) -> bool {
    n == run.puzzle.goal().into()
}

pub(super) fn phase(act: &Act, run: &Run) -> Phase {
    match act {
        Act::Problem { .. } => Phase::Problem,
        Act::Idea { .. } => Phase::Idea,
        Act::Setup { .. } => Phase::Setup,
        Act::Store { n, .. } if run.view.is_table() && is_goal(*n, run) => Phase::Setup,
        Act::Enter { .. } | Act::Hit { .. } | Act::Expand { .. } | Act::Look { .. } => {
            Phase::Filling
        }
        Act::Weigh { .. } | Act::Reach { wins: false, .. } | Act::Wrong { .. } => Phase::Comparing,
        Act::Store { .. } | Act::Reach { .. } | Act::Take { .. } => Phase::Updating,
        Act::Test { .. } | Act::Beside { .. } | Act::Path { .. } | Act::Follow { .. } => {
            Phase::Path
        }
        Act::Done { .. } | Act::Unreachable { .. } | Act::Stuck { .. } => Phase::Done,
    }
}

pub(super) fn line(act: &Act, run: &Run) -> Line {
    match act {
        Act::Problem { .. } => Line::Problem,
        Act::Setup { .. } => Line::Setup,
        Act::Idea { .. } | Act::Enter { .. } | Act::Expand { .. } | Act::Look { .. } => Line::Enter,
        Act::Hit { .. } => Line::Hit,
        Act::Weigh { wins: true, .. } | Act::Reach { wins: true, .. } => Line::Better,
        Act::Weigh { .. } | Act::Reach { .. } => Line::Weigh,
        Act::Store { n, .. } if is_goal(*n, run) => Line::Base,
        Act::Store { .. } => Line::Store,
        Act::Take { .. } | Act::Wrong { .. } => Line::Take,
        Act::Test { .. } => Line::Test,
        Act::Path { .. } => Line::Path,
        Act::Follow { .. } => Line::Follow,
        Act::Beside { .. } | Act::Done { .. } | Act::Unreachable { .. } | Act::Stuck { .. } => {
            Line::Done
        }
    }
}

/// The key of the message. Where moves have prices, the page prefers the key with `.cost` added.
pub(super) fn key(act: &Act, run: &Run) -> &'static str {
    match act {
        Act::Problem { .. } if run.puzzle.rules().is_some() => "say.problem",
        Act::Problem { .. } => "say.problem.any",
        Act::Idea { .. } if run.is_outside => "say.idea.outside",
        Act::Idea { .. } => run.view.idea(),
        Act::Setup { backwards: true, .. } => "say.setup.backwards",
        Act::Setup { .. } if run.is_outside && run.view != View::Route => "say.setup.outside",
        Act::Setup { .. } => run.view.setup(),

        Act::Enter { place: Place::Table {}, .. } => "say.enter",
        Act::Enter { place: Place::Grid { .. }, .. } => "say.enter.grid",
        Act::Enter { .. } if run.view == View::Memoized => "say.call",
        Act::Enter { place: Place::Call { nth: 1, .. }, .. } => "say.call.first",
        Act::Enter { .. } => "say.call.again",
        Act::Hit { .. } => "say.hit",
        Act::Weigh { leg, .. } if run.view == View::Lattice => match leg.via {
            Via::Jump { .. } => "say.jump",
            _ => "say.jump.below",
        },
        Act::Weigh { candidate: Number::INFINITE, .. } => "say.weigh.dead",
        Act::Weigh { before: Number::INFINITE, .. } => "say.weigh.first",
        Act::Weigh { wins: true, .. } => "say.weigh.better",
        Act::Weigh { candidate, best, .. } if candidate == best => "say.weigh.tie",
        Act::Weigh { .. } => "say.weigh.worse",
        Act::Store { n, best, by } => storing(*n, *best, by.is_some(), run),
        Act::Test { wins: true, .. } => "say.test.fits",
        Act::Test { .. } => "say.test.fails",

        Act::Expand { .. } if run.is_outside => "say.expand",
        Act::Expand { .. } if run.view == View::Bfs => "say.dequeue",
        Act::Expand { n, .. } if is_goal(*n, run) => "say.settle.goal",
        Act::Expand { .. } => "say.settle",
        Act::Reach { leg, before, wins, .. } => {
            reaching(is_goal(leg.next, run), before.is_some(), *wins, run)
        }

        Act::Look { .. } => "say.look",
        Act::Take { .. } if run.is_outside => "say.take",
        Act::Take { choice: Choice::Division, .. } => "say.take.divide",
        Act::Take { choice: Choice::Either, .. } => "say.take.either",
        Act::Take { choice: Choice::Step, .. } => "say.take.step",
        Act::Wrong { .. } if run.puzzle.rules().is_some() => "say.wrong",
        Act::Wrong { .. } => "say.wrong.total",
        Act::Beside { .. } => "say.path.beside",

        Act::Path { .. } => match run.view {
            View::Tabulation | View::Naive | View::Memoized => "say.path",
            View::Backtrack => "say.path.test",
            View::Bfs | View::Dijkstra => "say.path.parents",
            _ => "say.path.route",
        },
        Act::Follow { remaining: None, .. } => "say.follow.parent",
        Act::Follow { .. } if run.view == View::Tabulation => "say.follow.note",
        Act::Follow { .. } => "say.follow",

        Act::Done { outcome: Outcome::Already, .. } => "say.done.already",
        Act::Done { outcome: Outcome::Optimal, .. } => "say.done",
        Act::Done { outcome: Outcome::Lucky, .. } => "say.done.lucky",
        Act::Done { outcome: Outcome::Lost, .. } => "say.done.lost",
        Act::Done { outcome: Outcome::Unjudged, .. } => "say.done.unjudged",
        Act::Unreachable { .. } => "say.done.unreachable",
        Act::Stuck { .. } => "say.done.stuck",
    }
}

fn storing(n: Number, best: Number, has_note: bool, run: &Run) -> &'static str {
    let is_call = matches!(run.view, View::Naive | View::Memoized);
    match run.view {
        _ if best == Number::INFINITE => "say.store.dead",
        _ if is_goal(n, run) && is_call => "say.return.goal",
        _ if is_goal(n, run) => "say.store.goal",
        View::Naive => "say.return.forgotten",
        View::Memoized => "say.return",
        View::Lattice => "say.store.grid",
        _ if has_note => "say.store",
        _ => "say.store.count",
    }
}

fn reaching(is_goal: bool, was_seen: bool, wins: bool, run: &Run) -> &'static str {
    // Only the page's own BFS is known to go level by level.
    let by_levels = run.view == View::Bfs && !run.is_outside;
    match (wins, was_seen) {
        (true, _) if by_levels && is_goal => "say.reach.goal",
        (true, _) if by_levels => "say.reach.new",
        (false, _) if by_levels => "say.reach.seen",
        (true, false) => "say.relax.new",
        (true, true) => "say.relax.cheaper",
        (false, true) => "say.relax.dearer",
        (false, false) => "say.relax.dropped",
    }
}
