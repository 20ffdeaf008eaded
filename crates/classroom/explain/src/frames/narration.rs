//! Which message narrates an act.

use makeone_core::Work;

use super::act::{Act, Choice, Outcome, Place, QueueEnd};
use super::policy::Policy;
use super::trace::Trace;
use super::view::{TabGroup, View};
use crate::leg::{Leg, Number, Via};

/// The key of the message. Where moves have prices, the page prefers the key with `.cost` added.
pub(super) fn key(act: &Act, trace: &Trace) -> String {
    let subject = subject(act, trace);
    match act {
        Act::Idea { .. } => format!("say.idea.{subject}"),
        Act::Setup { .. } => format!("say.setup.{subject}"),
        _ => format!("say.{subject}"),
    }
}

fn idea(trace: &Trace) -> &'static str {
    match (trace.view, trace.policy) {
        _ if trace.is_outside => "outside",
        (View::Greedy, Policy::Written(_)) => "written",
        (View::Greedy, _) if only_steps_one_way(trace) => "greedy.steps",
        (View::Greedy, _) if trace.puzzle.classic().is_none() => "greedy.any",
        (View::Bfs, _) if !trace.info.is_exact() => "anyway",
        // Of the page's own strategies, only the lattice is ever cut down to its route.
        (View::Route, _) => match trace.puzzle.moves().iter().find(|it| it.action.step().is_none())
        {
            Some(scaling) if scaling.action.leads_up() => "lattice.back",
            Some(_) => "lattice",
            None => "lattice.steps",
        },
        (view, _) => view.name(),
    }
}

fn subject(act: &Act, trace: &Trace) -> &'static str {
    let is_classic = trace.puzzle.classic().is_some();
    let is_feasible = |n: Number| trace.puzzle.feasible_range().contains(&(n.0 as u64));
    match *act {
        Act::Problem { .. } if is_classic => "problem",
        Act::Problem { .. } => "problem.any",
        Act::Idea { .. } => idea(trace),
        Act::Setup { backwards: true, .. } => "backwards",
        Act::Setup { .. } if trace.is_outside && trace.view != View::Route => "outside",
        Act::Setup { .. } => trace.view.name(),

        Act::Enter { n, place } => entering(n, place, trace),
        Act::Skip { back: true, .. } => "skip.back",
        Act::Skip { leg, .. } if is_feasible(leg.next) => "skip.far",
        Act::Skip { .. } => "skip.past",
        Act::Hit { .. } => "hit",
        Act::Weigh { leg, candidate, before, wins, .. } => {
            weighing(leg, candidate, before, wins, trace)
        }
        Act::Store { n, best, by } => storing(n, best, by.is_some(), trace),
        Act::Test { wins: true, .. } => "test.fits",
        Act::Test { .. } => "test.fails",
        Act::Round { .. } => "round",
        Act::Retreat { is_root: true, .. } => "retreat.root",
        Act::Retreat { .. } => "retreat",

        Act::Expand { n, back, .. } => expanding(n, back, trace),
        Act::Reach { back: true, meets: true, .. } => "back.meets",
        Act::Reach { back: true, wins: true, .. } => "back.new",
        Act::Reach { back: true, .. } => "back.seen",
        Act::Reach { meets: true, .. } if trace.view == View::Bidirectional => "reach.meets",
        Act::Reach { meets: true, .. } => "reach.goal",
        Act::Reach { before, joins, .. } => reaching(before.is_some(), joins, trace),
        Act::Meet { .. } => "meet",

        Act::Look { .. } => "look",
        Act::Take { choice, .. } => match choice {
            Choice::Division => "take.divide",
            Choice::Either => "take.either",
            Choice::Step if only_steps_one_way(trace) => "take.largest",
            Choice::Step => "take.step",
            Choice::Below => "take.below",
            Choice::Past => "take.past",
            Choice::Clause => "take.clause",
            Choice::Unstated => "take",
        },
        Act::Wrong { onward: Number::INFINITE, .. } => "wrong.dead",
        Act::Wrong { leg, .. } if is_classic && leg.price.0 == 1 => "wrong",
        Act::Wrong { .. } => "wrong.total",
        Act::Beside { .. } => "path.beside",

        Act::Path { .. } => match trace.view {
            View::Tabulation | View::Naive | View::Memoized => "path",
            View::Backtrack => "path.test",
            View::Deepening => "path.stack",
            View::Lattice => "path.jumps",
            View::Greedy | View::Route => "path.route",
            View::Bfs | View::Bidirectional | View::Dijkstra | View::ZeroOne => "path.parents",
        },
        Act::Follow { remaining: None, .. } => "follow.parent",
        Act::Follow { .. } if trace.view == View::Tabulation => "follow.note",
        Act::Follow { .. } if trace.view == View::Lattice => "follow.jump",
        Act::Follow { .. } => "follow",

        Act::Done { outcome: Outcome::Optimal, cost, .. }
            if trace.puzzle.holds_only_within_64_bits(trace.start, Some(cost.0)) =>
        {
            "done.within"
        }
        Act::Unreachable { .. } if trace.puzzle.holds_only_within_64_bits(trace.start, None) => {
            "done.unreachable.within"
        }
        Act::Done { outcome, .. } => concluding(outcome, trace),
        Act::Unreachable { start, .. } if is_feasible(start) => "done.unreachable",
        Act::Unreachable { start, goal } if start < goal => "done.below",
        Act::Unreachable { .. } => "done.above",
        Act::Stuck { n, .. } => why_stuck(n.0 as u64, trace),
    }
}

fn only_steps_one_way(trace: &Trace) -> bool {
    !trace.puzzle.leads_both_ways() && !trace.puzzle.rules().iter().any(|rule| rule.kind.scales())
}

fn why_stuck(at: u64, trace: &Trace) -> &'static str {
    let mut actions = trace.puzzle.rules().iter().filter_map(|rule| rule.kind.action());
    match trace.work.last() {
        Some(Work::Enter { .. })
            if at > trace.start && actions.any(|it| it.leads_up() && it.apply(at).is_none()) =>
        {
            "done.ran"
        }
        Some(Work::Enter { .. }) | None => "done.stuck",
        Some(_) => "done.circled",
    }
}

fn entering(n: Number, place: Place, trace: &Trace) -> &'static str {
    match place {
        Place::Table {} => "enter",
        Place::Grid { .. } => "enter.grid",
        Place::Attempt { .. } if trace.is_goal(n) => "attempt.goal",
        Place::Attempt { fails: true, .. } => "attempt.fails",
        Place::Attempt { .. } => "attempt",
        Place::Call { .. } if trace.view == View::Memoized => "call",
        Place::Call { nth: 1, .. } => "call.first",
        Place::Call { .. } => "call.again",
    }
}

fn weighing(
    leg: Leg,
    candidate: Number,
    before: Number,
    wins: bool,
    trace: &Trace,
) -> &'static str {
    let is_jump = trace.view == View::Lattice;
    let is_tie = candidate == before;
    match (is_jump, is_tie, wins) {
        _ if candidate == Number::INFINITE => "weigh.dead",
        (true, true, true) => "jump.tie.wins",
        (true, true, false) => "jump.tie",
        (true, false, _) if matches!(leg.via, Via::Jump { .. }) => "jump",
        (true, false, _) => "jump.below",
        (false, true, _) => "weigh.tie",
        (false, false, true) if before == Number::INFINITE => "weigh.first",
        (false, false, true) => "weigh.better",
        (false, false, false) => "weigh.worse",
    }
}

fn storing(n: Number, best: Number, has_note: bool, trace: &Trace) -> &'static str {
    match trace.view {
        _ if best == Number::INFINITE => "store.dead",
        view if trace.is_goal(n) && view.group() == TabGroup::Calls => "return.goal",
        View::Lattice if trace.is_goal(n) => "store.goal.grid",
        _ if trace.is_goal(n) => "store.goal",
        View::Naive => "return.forgotten",
        View::Memoized => "return",
        View::Lattice => "store.grid",
        _ if has_note => "store",
        _ => "store.count",
    }
}

fn expanding(n: Number, back: bool, trace: &Trace) -> &'static str {
    match trace.view {
        _ if back => "dequeue.back",
        _ if trace.is_outside => "expand",
        View::Bfs | View::Bidirectional => "dequeue",
        _ if trace.is_goal(n) => "settle.goal",
        View::ZeroOne => "settle.deque",
        _ => "settle",
    }
}

fn reaching(was_seen: bool, joins: Option<QueueEnd>, trace: &Trace) -> &'static str {
    match (joins, was_seen) {
        (Some(_), _) if trace.goes_by_levels() => "reach.new",
        (None, _) if trace.goes_by_levels() => "reach.seen",
        (Some(QueueEnd::Front), _) => "push.front",
        (Some(QueueEnd::Back), _) if trace.view == View::ZeroOne => "push.back",
        (Some(QueueEnd::Back), false) => "relax.new",
        (Some(QueueEnd::Back), true) => "relax.cheaper",
        (None, true) => "relax.dearer",
        (None, false) => "relax.dropped",
    }
}

fn concluding(outcome: Outcome, trace: &Trace) -> &'static str {
    match (outcome, trace.view) {
        (Outcome::Already, _) => "done.already",
        (Outcome::Optimal, _) => "done",
        (Outcome::Unjudged, _) => "done.unjudged",
        (Outcome::Lucky, View::Greedy) => "done.lucky",
        (Outcome::Lucky, _) => "done.matched",
        (Outcome::Lost, View::Greedy) => "done.lost",
        (Outcome::Lost, _) if trace.goes_by_levels() => "done.lost.levels",
        (Outcome::Lost, _) => "done.missed",
    }
}
