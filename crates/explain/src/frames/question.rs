//! What the quiz asks. While it does, the page shows only what the question gives.

use serde::Serialize;

use super::leg::{Leg, Number};

#[derive(Serialize)]
#[serde(tag = "say")]
pub(super) enum Question {
    /// What will the cell hold?
    #[serde(rename = "ask.cell")]
    Cell { n: Number, given: Vec<Given>, answer: Number },
    /// What will the call return?
    #[serde(rename = "ask.call")]
    Call { n: Number, given: Vec<Given>, answer: Number },
    /// How many values will it add to the queue? Of those `seen` so far, these are the nearest.
    #[serde(rename = "ask.new")]
    New { n: Number, seen: Vec<Number>, answer: Number },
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
