//! One strategy's part of a lesson.

use makeone_core::{Info, Puzzle, Strategy};
use serde::Serialize;

use super::absence::Absence;
use super::subject::Subject;
use crate::frames::{self, Frame, Policy, TabGroup, View};
use crate::leg::Number;
use crate::optimum::least_loss;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Chapter {
    name: String,
    view: View,
    group: TabGroup,
    is_outside: bool,
    /// How its time and its memory grow, which is known for the classic kind, but not for whatever
    /// policy a reader writes.
    growth: Option<[String; 2]>,
    formula: String,
    variables: &'static [&'static str],
    /// Empty if there is an absence.
    frames: Vec<Frame>,
    absence: Option<Absence>,
    /// For greedy, and for BFS that ignores the costs, the least other start on which it loses, or else
    /// on how many it held.
    loses_at: Option<Number>,
    held_on: Option<usize>,
}

impl Chapter {
    pub(super) fn new(strategy: &dyn Strategy, puzzle: &Puzzle, start: u64) -> Self {
        let info = strategy.info();
        let mut subject = Subject::new(strategy);
        let (view, frames, absence) = match subject.draw(puzzle, start) {
            Ok((view, frames)) => (view, frames, None),
            Err(absence) => (subject.usual_view, Vec::new(), Some(absence)),
        };
        let is_fallible =
            view == View::Greedy || (!info.is_exact() && puzzle.needs_one_cost().is_err());
        let can_lose = is_fallible && !subject.is_outside && absence.is_none();
        let loss = can_lose.then(|| least_loss(strategy, puzzle, start));
        Self {
            name: info.name().to_owned(),
            view,
            group: subject.usual_view.group(),
            is_outside: subject.is_outside,
            growth: growth(&info, puzzle).filter(|_| !matches!(subject.policy, Policy::Written(_))),
            formula: frames::formula(view, &subject.policy, puzzle),
            variables: view.variables(),
            frames,
            absence,
            loses_at: loss.and_then(Result::ok),
            held_on: loss.and_then(Result::err),
        }
    }
}

/// An `Info` speaks of two divisors. Each further one adds a power of log N.
fn growth(info: &Info, puzzle: &Puzzle) -> Option<[String; 2]> {
    const POWERS: [&str; 8] = ["", "", "²", "³", "⁴", "⁵", "⁶", "⁷"];
    let divisors = puzzle.classic()?.divisors().len();
    Some([info.time(), info.space()].map(|text| {
        if text.contains('³') {
            text.replace('³', POWERS[divisors + 1])
        } else {
            text.replace('²', POWERS[divisors])
        }
    }))
}
