//! Turns what a strategy reported into frames: what to draw, what to say, and which line to light.

mod act;
mod grid;
mod leg;
mod narration;
mod question;
mod recurrence;
mod search;
mod view;
mod walk;

use act::{Act, Outcome};
pub(crate) use leg::{Leg, Number, legs_of};
use makeone_core::{Info, Puzzle, Route, Work};
use narration::{Line, Phase};
use question::Question;
use serde::Serialize;
pub(crate) use view::View;

use crate::lesson::Optimum;

/// One run of a strategy.
pub(crate) struct Run<'a> {
    pub(crate) info: &'a Info,
    pub(crate) view: View,
    /// Whether the page has no words of its own for this strategy.
    pub(crate) is_outside: bool,
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) start: u64,
    pub(crate) work: &'a [Work],
    /// How many states it entered in all.
    pub(crate) states: u64,
    pub(crate) ending: &'a Ending,
}

/// How a run ended.
pub(crate) enum Ending {
    Found(Route),
    Unreachable,
    Stuck { at: u64 },
}

#[derive(Serialize)]
pub(crate) struct Frame {
    #[serde(flatten)]
    act: Act,
    phase: Phase,
    /// The key of the narration.
    say: &'static str,
    line: Line,
    /// How many states have been entered, and how many moves tried.
    work: [u64; 2],
    /// What the quiz asks before going on from this frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    ask: Option<Question>,
}

/// The frames of a run so far, and the work that they stand for.
struct Frames<'a> {
    run: &'a Run<'a>,
    list: Vec<Frame>,
    states: u64,
    moves: u64,
}

impl Frames<'_> {
    fn add(&mut self, act: Act) {
        self.list.push(Frame {
            phase: narration::phase(&act, self.run),
            say: narration::key(&act, self.run),
            line: narration::line(&act, self.run),
            work: [self.states, self.moves],
            ask: None,
            act,
        });
    }

    /// Puts a question that the next frame answers.
    fn ask(&mut self, question: Question) {
        self.ask_before(self.list.len(), question);
    }

    fn ask_before(&mut self, frame: usize, question: Question) {
        self.list[frame - 1].ask = Some(question);
    }

    /// Adds a frame for each leg of a route from the start.
    fn follow(&mut self, legs: &[Leg]) {
        let mut remaining: u128 = legs.iter().map(|leg| leg.price.0).sum();
        self.add(Act::Path { n: self.run.start.into(), cost: remaining.into() });
        for (place, &leg) in legs.iter().enumerate() {
            remaining -= leg.price.0;
            self.add(Act::Follow { leg, place, remaining: Some(remaining.into()) });
        }
    }
}

/// The frames of `run`.
pub(crate) fn of(run: &Run) -> Vec<Frame> {
    let mut frames = Frames { run, list: Vec::new(), states: 0, moves: 0 };
    let start = run.start.into();
    let goal = run.puzzle.goal().into();
    let moves = leg::listed(run.puzzle.moves().iter().map(|via| format!("{:#}", via.action)));
    frames.add(Act::Problem { start, goal, moves });
    frames.add(Act::Idea { start, goal, idea: run.is_outside.then(|| run.info.idea().to_owned()) });
    frames.add(Act::Setup { start, goal, backwards: walk::is_backwards(run) });

    match run.view {
        View::Tabulation | View::Backtrack | View::Naive | View::Memoized => {
            recurrence::tell(&mut frames);
        }
        View::Bfs | View::Dijkstra => search::tell(&mut frames),
        View::Lattice => grid::tell(&mut frames),
        View::Greedy => walk::tell(&mut frames),
        View::Route => tell_the_route_alone(&mut frames),
    }
    frames.add(conclusion(run));
    frames.list
}

fn tell_the_route_alone(frames: &mut Frames) {
    frames.states = frames.run.states;
    if let Ending::Found(route) = frames.run.ending {
        frames.follow(&legs_of(route));
    }
}

fn conclusion(run: &Run) -> Act {
    let start = run.start.into();
    let goal = run.puzzle.goal().into();
    let route = match run.ending {
        Ending::Found(route) => route,
        Ending::Unreachable => return Act::Unreachable { start, goal },
        Ending::Stuck { at } => return Act::Stuck { n: (*at).into() },
    };
    let optimum = (!run.info.is_exact()).then(|| Optimum::of(run.puzzle, run.start));
    let fewest = optimum.and_then(|optimum| optimum.route().map(Route::cost));
    let outcome = match fewest {
        _ if route.steps() == 0 => Outcome::Already,
        None if run.info.is_exact() => Outcome::Optimal,
        None => Outcome::Unjudged,
        Some(fewest) if fewest == route.cost() => Outcome::Lucky,
        Some(_) => Outcome::Lost,
    };
    let cost = route.cost().into();
    Act::Done { start, outcome, cost, fewest: fewest.map(Number::from), path: legs_of(route) }
}
