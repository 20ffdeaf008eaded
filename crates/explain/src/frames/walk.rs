//! The frames of greedy's walk, held against the optimum.
//!
//! Greedy walks from the end at which the scalings divide. So where they multiply, every leg here
//! is a move undone.

use makeone_core::support::Descent;
use makeone_core::{Puzzle, Work};

use super::act::{Act, Choice};
use super::leg::{Leg, Number, legs_of, listed};
use super::question::Question;
use super::{Frames, Run, View};
use crate::lesson::Optimum;

struct Walk<'a> {
    run: &'a Run<'a>,
    descent: Descent,
    is_backwards: bool,
}

pub(super) fn is_backwards(run: &Run) -> bool {
    let begins_elsewhere = |descent: Descent| descent.ends(run.start).0 != run.start;
    run.view == View::Greedy && Descent::of(run.puzzle).is_ok_and(begins_elsewhere)
}

pub(super) fn tell(frames: &mut Frames) {
    let run = frames.run;
    let Ok(descent) = Descent::of(run.puzzle) else { return super::tell_the_route_alone(frames) };
    let top = descent.ends(run.start).0;
    let walk = Walk { run, descent, is_backwards: is_backwards(run) };
    let optimal = walk.optimal_from(top).unwrap_or_default();

    // An optimal way on from the value in hand, for as long as the walk has kept to one.
    let mut still_optimal = Some(optimal.clone());
    for &report in run.work {
        match report {
            Work::Enter { .. } => frames.states += 1,
            Work::Follow { n, next } => {
                let Some((leg, choice)) = walk.leg(n, next) else { continue };
                let options = walk.options(n);
                let moves = listed(options.iter().map(|option| option.via.to_string()));
                frames.add(Act::Look { n: leg.n, moves, options });
                frames.ask(Question::Next { n: leg.n, answer: leg.next });
                frames.moves += 1;
                frames.add(Act::Take { leg, choice });
                still_optimal = still_optimal.and_then(|best| walk.judge(frames, leg, &best));
            }
            _ => {}
        }
    }
    if !optimal.is_empty() {
        frames.add(Act::Beside { path: optimal });
    }
}

fn price_of(legs: &[Leg]) -> u128 {
    legs.iter().map(|leg| leg.price.0).sum()
}

impl Walk<'_> {
    /// Adds a frame if `leg` loses against `optimal`. If not, returns an optimal way on from it.
    fn judge(&self, frames: &mut Frames, leg: Leg, optimal: &[Leg]) -> Option<Vec<Leg>> {
        let instead = *optimal.first()?;
        let rest = self.optimal_from(leg.next.0 as u64)?;
        let is_dead_end = rest.is_empty() && leg.next != self.descent.ends(self.run.start).1.into();
        let onward = if is_dead_end { Number::INFINITE } else { price_of(&rest).into() };
        let candidate = Number::from(leg.price.0 + onward.0);
        let best = Number::from(price_of(optimal));
        if candidate == best {
            return Some(rest);
        }
        let fewest = price_of(&optimal[1..]).into();
        let better = instead.next;
        frames.add(Act::Wrong { leg, onward, candidate, instead, better, fewest, best });
        None
    }

    /// A cheapest way from `n` to the walk's target: empty if there is none, and None if unknown.
    fn optimal_from(&self, n: u64) -> Option<Vec<Leg>> {
        let puzzle = self.run.puzzle;
        let optimum = if self.is_backwards {
            let as_far_as_n = Puzzle::new(puzzle.moves(), n).ok()?.within(puzzle.bounds()).ok()?;
            Optimum::of(&as_far_as_n, self.run.start)
        } else {
            Optimum::of(puzzle, n)
        };
        let legs = match optimum {
            Optimum::Found(route) => legs_of(&route),
            Optimum::Unreachable => Vec::new(),
            Optimum::Unknown => return None,
        };
        Some(if self.is_backwards {
            legs.iter().rev().map(|leg| leg.undone()).collect()
        } else {
            legs
        })
    }

    fn directed(&self, n: u64, via: makeone_core::PricedMove, times: u64, next: u64) -> Leg {
        if self.is_backwards {
            Leg::by_run(next, via, times, n).undone()
        } else {
            Leg::by_run(n, via, times, next)
        }
    }

    /// Every legal move from `n`.
    fn options(&self, n: u64) -> Vec<Leg> {
        let descent = &self.descent;
        let steps = descent.steps.iter().filter(|step| descent.room_for(step, n) > 0);
        let steps = steps.map(|step| self.directed(n, step.via, 1, step.walk(n, 1)));
        let divisions = descent
            .shrinks
            .iter()
            .filter_map(|shrink| Some(self.directed(n, shrink.via, 1, descent.shrunk(n, shrink)?)));
        steps.chain(divisions).collect()
    }

    /// How the walk got from `n` to `next`. It reports a run of one step as a single move.
    fn leg(&self, n: u64, next: u64) -> Option<(Leg, Choice)> {
        let descent = &self.descent;
        let puzzle = self.run.puzzle;
        let division = descent.shrinks.iter().find(|it| descent.shrunk(n, it) == Some(next));
        if let Some(division) = division {
            let spelled = puzzle.rules().and(puzzle.move_between(n, next)).unwrap_or(division.via);
            let choice = if spelled == division.via { Choice::Division } else { Choice::Either };
            return Some((self.directed(n, spelled, 1, next), choice));
        }
        let distance = i128::from(next) - i128::from(n);
        let mut steps = descent.steps.iter();
        let step = steps.find(|step| distance % step.size == 0 && distance / step.size > 0)?;
        Some((self.directed(n, step.via, (distance / step.size) as u64, next), Choice::Step))
    }
}
