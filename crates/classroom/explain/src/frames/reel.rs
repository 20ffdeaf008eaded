//! The frames of a run, as they are added one by one.

use serde::Serialize;

use super::act::Act;
use super::cues::{self, Line, Phase};
use super::narration;
use super::question::QuizQuestion;
use super::trace::{Tally, Trace};
use crate::leg::Leg;
use crate::legal;

#[derive(Serialize)]
pub(crate) struct Frame {
    #[serde(flatten)]
    act: Act,
    phase: Phase,
    /// The key of the narration.
    say: String,
    line: Line,
    /// How many states have been handled, and how many moves tried.
    work: [u64; 2],
    /// What the quiz asks before going on from this frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    ask: Option<QuizQuestion>,
}

/// The frames so far, and the work that they stand for.
pub(super) struct Reel<'a> {
    pub(super) trace: &'a Trace<'a>,
    pub(super) frames: Vec<Frame>,
    pub(super) tally: Tally,
}

impl Reel<'_> {
    pub(super) fn add(&mut self, act: Act) {
        self.frames.push(Frame {
            phase: cues::phase(&act, self.trace),
            say: narration::key(&act, self.trace),
            line: cues::line(&act, self.trace),
            work: [self.tally.states, self.tally.moves],
            ask: None,
            act,
        });
    }

    /// Puts a question that the next frame answers.
    pub(super) fn ask(&mut self, question: QuizQuestion) {
        self.ask_before(self.frames.len(), question);
    }

    pub(super) fn ask_before(&mut self, frame: usize, question: QuizQuestion) {
        self.frames[frame - 1].ask = Some(question);
    }

    /// Adds a frame for each legal move from `n` that is not tried, and returns those moves.
    pub(super) fn skip_from(&mut self, n: u64) -> Vec<Leg> {
        let skipped = legal::left_out(self.trace.puzzle, n);
        for &leg in &skipped {
            self.add(Act::Skip { leg, back: false });
        }
        skipped
    }

    /// Spells out a route from the start.
    pub(super) fn follow(&mut self, legs: &[Leg]) {
        self.add(Act::Path { n: self.trace.start.into(), cost: Leg::price_of(legs).into() });
        self.follow_from(0, legs);
    }

    /// Adds a frame for each of a route's `legs`, from the one at `first` on.
    pub(super) fn follow_from(&mut self, first: usize, legs: &[Leg]) {
        for (place, &leg) in legs.iter().enumerate().skip(first) {
            let remaining = Some(Leg::price_of(&legs[place + 1..]).into());
            self.add(Act::Follow { leg, place, remaining });
        }
    }
}
