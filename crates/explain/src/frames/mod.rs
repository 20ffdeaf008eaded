//! Turns a strategy's events into frames: what to draw, what to say, and which line to light.

mod recurrence;
mod search;
mod view;
mod walk;

use makeone_core::{Error, Event, Move, Path, Rules, Strategy};
use serde::Serialize;
use serde_json::{Value, json};
pub(crate) use view::View;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Problem,
    Idea,
    Setup,
    Filling,
    Comparing,
    Updating,
    Path,
    Done,
}

#[derive(Serialize)]
pub(crate) struct Frame {
    phase: Phase,
    /// What happened, which is what the picture goes by.
    act: &'static str,
    /// The key of the narration.
    say: String,
    /// The key of the line to light.
    line: &'static str,
    /// The numbers, for the picture, the narration and the list of variables.
    values: Value,
    /// How many states have been entered, and how many moves looked at.
    work: [u32; 2],
    /// What the quiz asks before going on from this frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    ask: Option<Value>,
}

/// The frames so far.
#[derive(Default)]
struct Film {
    frames: Vec<Frame>,
    states: u32,
    moves: u32,
}

impl Film {
    fn add(
        &mut self,
        phase: Phase,
        act: &'static str,
        say: &str,
        line: &'static str,
        values: Value,
    ) {
        let (say, work) = (say.to_owned(), [self.states, self.moves]);
        self.frames.push(Frame { phase, act, say, line, values, work, ask: None });
    }

    /// Puts a question about `n` to the last frame.
    fn ask(&mut self, say: &str, n: u64, answer: impl Serialize) {
        if let Some(frame) = self.frames.last_mut() {
            frame.ask = Some(json!({ "say": say, "n": n, "answer": answer }));
        }
    }
}

/// The first optimal path of each value up to the start.
pub(crate) struct Optimum {
    paths: Vec<Path>,
}

impl Optimum {
    pub(crate) fn new(exact: &dyn Strategy, rules: &Rules, start: u64) -> Result<Self, Error> {
        let prepared = exact.prepare(rules, rules.goal()..=start)?;
        let paths = (0..=start).map(|n| prepared.path(n.max(rules.goal())));
        Ok(Self { paths: paths.collect::<Result<_, _>>()? })
    }

    fn path(&self, n: u64) -> &Path {
        &self.paths[n as usize]
    }

    pub(crate) fn steps(&self, n: u64) -> u32 {
        self.path(n).steps()
    }

    pub(crate) fn next(&self, n: u64) -> Option<u64> {
        self.path(n).down().get(1).copied()
    }
}

pub(crate) fn all_moves(rules: &Rules) -> Vec<Move> {
    [Move::Subtract]
        .into_iter()
        .chain(rules.divisors().iter().map(makeone_core::Divisor::as_move))
        .collect()
}

fn labels(moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(|via| format!("{via:#}")).collect::<Vec<_>>().join(", ")
}

/// The frames of one run, which reported `events` and found `path`.
pub(crate) fn tell(
    view: View,
    rules: &Rules,
    events: &[Event],
    path: &Path,
    optimum: &Optimum,
) -> Vec<Frame> {
    let (name, start, mut film) = (view.name(), path.down()[0], Film::default());
    let setting =
        json!({ "start": start, "goal": rules.goal(), "moves": labels(all_moves(rules)) });
    film.add(Phase::Problem, "intro", "say.problem", "problem", setting.clone());
    film.add(Phase::Idea, "intro", &format!("say.idea.{name}"), "enter", setting.clone());
    film.add(Phase::Setup, "setup", &format!("say.setup.{name}"), "setup", setting);

    match view {
        View::Bfs => search::tell(&mut film, rules, events),
        View::Greedy => walk::tell(&mut film, rules, events, optimum),
        _ => recurrence::tell(&mut film, view, events),
    }

    let (steps, fewest) = (path.steps(), optimum.steps(start));
    let say = match view {
        _ if steps == 0 => "say.done.already",
        View::Greedy if steps == fewest => "say.done.lucky",
        View::Greedy => "say.done.lost",
        _ => "say.done",
    };
    let result =
        json!({ "start": start, "steps": steps, "fewest": fewest, "path": path.to_string() });
    film.add(Phase::Done, "done", say, "done", result);
    film.frames
}
