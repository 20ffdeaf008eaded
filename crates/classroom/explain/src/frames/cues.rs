//! What goes with each act: its phase, and its line of the listings.

use serde::Serialize;

use super::act::Act;
use super::trace::Trace;
use super::view::TabGroup;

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

pub(super) fn phase(act: &Act, trace: &Trace) -> Phase {
    let is_table = trace.view.group() == TabGroup::Tables;
    match act {
        Act::Problem { .. } => Phase::Problem,
        Act::Idea { .. } => Phase::Idea,
        Act::Setup { .. } | Act::Round { .. } => Phase::Setup,
        Act::Store { n, .. } if is_table && trace.is_goal(*n) => Phase::Setup,
        Act::Enter { .. } | Act::Hit { .. } | Act::Expand { .. } | Act::Look { .. } => {
            Phase::Filling
        }
        Act::Skip { .. }
        | Act::Weigh { .. }
        | Act::Reach { wins: false, .. }
        | Act::Wrong { .. } => Phase::Comparing,
        Act::Store { .. } | Act::Retreat { .. } | Act::Reach { .. } | Act::Take { .. } => {
            Phase::Updating
        }
        Act::Test { .. }
        | Act::Meet { .. }
        | Act::Beside { .. }
        | Act::Path { .. }
        | Act::Follow { .. } => Phase::Path,
        Act::Done { .. } | Act::Unreachable { .. } | Act::Stuck { .. } => Phase::Done,
    }
}

pub(super) fn line(act: &Act, trace: &Trace) -> Line {
    match act {
        Act::Problem { .. } => Line::Problem,
        Act::Setup { .. } | Act::Round { .. } => Line::Setup,
        Act::Idea { .. } | Act::Enter { .. } | Act::Expand { .. } | Act::Look { .. } => Line::Enter,
        Act::Hit { .. } => Line::Hit,
        Act::Weigh { candidate, before, .. } if candidate < before => Line::Better,
        Act::Reach { wins: true, .. } => Line::Better,
        Act::Skip { .. } | Act::Weigh { .. } | Act::Reach { .. } => Line::Weigh,
        Act::Store { n, .. } if trace.is_goal(*n) => Line::Base,
        Act::Store { .. } | Act::Retreat { .. } => Line::Store,
        Act::Take { .. } | Act::Wrong { .. } => Line::Take,
        Act::Test { .. } => Line::Test,
        Act::Path { .. } | Act::Meet { .. } => Line::Path,
        Act::Follow { .. } => Line::Follow,
        Act::Beside { .. } | Act::Done { .. } | Act::Unreachable { .. } | Act::Stuck { .. } => {
            Line::Done
        }
    }
}
