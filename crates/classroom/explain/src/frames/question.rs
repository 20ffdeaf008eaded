//! What the quiz asks. While it does, the page shows only what the question gives.

use makeone_core::Puzzle;
use serde::Serialize;

use crate::leg::{Leg, Number, label_of};

#[derive(Serialize)]
#[serde(tag = "say")]
pub(super) enum QuizQuestion {
    /// What will the cell hold?
    #[serde(rename = "ask.cell")]
    Cell { n: Number, given: Vec<Given>, answer: Number },
    /// What will the call return?
    #[serde(rename = "ask.call")]
    Call { n: Number, given: Vec<Given>, answer: Number },
    /// Which value will it call next, trying the `moves` in order?
    #[serde(rename = "ask.callee")]
    Callee { n: Number, moves: Vec<String>, answer: Number },
    /// How many values will its `moves` add to the queue? Of those `seen`, these are the nearest.
    #[serde(rename = "ask.new")]
    New { n: Number, moves: Vec<String>, seen: Vec<Number>, answer: Number },
    /// The same for the moves into it. A rule that has endlessly many stops at the `ceiling`.
    #[serde(rename = "ask.new.back")]
    NewBack {
        n: Number,
        moves: Vec<String>,
        seen: Vec<Number>,
        ceiling: Option<Number>,
        answer: Number,
    },
    /// At what cost from the start does the leg arrive, after the `cost` so far?
    #[serde(rename = "ask.arrival")]
    Arrival {
        #[serde(flatten)]
        leg: Leg,
        cost: Number,
        answer: Number,
    },
    /// Where will the walk go?
    #[serde(rename = "ask.next")]
    Next { n: Number, answer: Number },
}

/// A leg, and the cost from its end.
#[derive(Serialize)]
pub(super) struct Given {
    #[serde(flatten)]
    pub(super) leg: Leg,
    pub(super) onward: Number,
}

/// The moves that a question lists. Whether each is legal is for the reader to work out.
pub(super) fn moves_but(puzzle: &Puzzle, skipped: &[Leg]) -> Vec<String> {
    let labels = puzzle.rules().iter().map(label_of);
    labels.filter(|label| skipped.iter().all(|leg| leg.via.to_string() != *label)).collect()
}
