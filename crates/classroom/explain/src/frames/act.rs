//! What happens in a frame. `page/scripts/types.js` has the same shapes.

use serde::Serialize;

use crate::leg::{Leg, Number, Via};

/// The picture, the narration and the list of variables all read its fields by name. So a field
/// that is a variable of the listings has that variable's name, and no other field may have it.
#[derive(Serialize)]
#[serde(tag = "act", content = "values", rename_all = "lowercase")]
pub(super) enum Act {
    Problem {
        start: Number,
        goal: Number,
        moves: String,
    },
    /// An outside strategy brings its own `idea`. The `target` is where a walk is headed.
    Idea {
        start: Number,
        goal: Number,
        target: Number,
        idea: Option<String>,
    },
    /// A walk that goes `backwards` begins at the goal, and undoes the moves.
    Setup {
        start: Number,
        goal: Number,
        backwards: bool,
    },

    /// Work on a cell or a call begins.
    Enter {
        n: Number,
        #[serde(flatten)]
        place: Place,
    },
    /// The leg is legal, but is left out. Going `back`, its move leads from `next` to `n`.
    Skip {
        #[serde(flatten)]
        leg: Leg,
        back: bool,
    },
    /// A call is answered from the cache.
    Hit {
        n: Number,
        via: Option<Via>,
        cost: Number,
    },
    /// The leg, and the `onward` cost from its end, make a candidate for the best.
    Weigh {
        #[serde(flatten)]
        leg: Leg,
        onward: Number,
        candidate: Number,
        before: Number,
        best: Number,
        wins: bool,
    },
    /// A cell is written, or a call returns. The best move led `by` that value.
    Store {
        n: Number,
        best: Number,
        by: Option<Number>,
    },
    /// The leg `wins` if its candidate is what the cell `held`.
    Test {
        #[serde(flatten)]
        leg: Leg,
        onward: Number,
        candidate: Number,
        held: Number,
        wins: bool,
    },

    /// A round of calls begins, in which a route may have `limit` moves.
    Round {
        start: Number,
        limit: u64,
    },
    /// Every move of the call has failed.
    Retreat {
        n: Number,
        #[serde(skip)]
        is_root: bool,
    },

    /// A search takes `n`, which it reached at `cost`, from its queue. One from the goal goes `back`.
    Expand {
        n: Number,
        cost: Number,
        back: bool,
    },
    /// A search arrives by the leg. It `wins` if that beats the cost known `before`, and `meets` if
    /// the other end knows the value.
    Reach {
        #[serde(flatten)]
        leg: Leg,
        cost: Number,
        candidate: Number,
        before: Option<Number>,
        wins: bool,
        back: bool,
        meets: bool,
        joins: Option<QueueEnd>,
    },
    /// The route has so many moves `before` and `after` the value at which the two ends met.
    Meet {
        n: Number,
        before: usize,
        after: usize,
    },

    /// A walk has these `options`.
    Look {
        n: Number,
        moves: String,
        options: Vec<Leg>,
    },
    /// A walk takes the leg.
    Take {
        #[serde(flatten)]
        leg: Leg,
        choice: Choice,
        clause: Option<String>,
        target: Number,
    },
    /// The leg just taken was the first to lose. It leaves `onward`, and `instead`, which goes
    /// by `rather` to `better`, leaves `fewest`.
    Wrong {
        #[serde(flatten)]
        leg: Leg,
        onward: Number,
        candidate: Number,
        instead: Leg,
        rather: Via,
        better: Number,
        fewest: Number,
        best: Number,
    },
    /// An optimal path, in the direction of the walk.
    Beside {
        path: Vec<Leg>,
    },

    /// The path is spelled out, beginning at `n`.
    Path {
        n: Number,
        cost: Number,
    },
    /// The leg is on the path, at `place` from the start.
    Follow {
        #[serde(flatten)]
        leg: Leg,
        place: usize,
        remaining: Option<Number>,
    },

    Done {
        start: Number,
        outcome: Outcome,
        cost: Number,
        fewest: Option<Number>,
        path: Vec<Leg>,
    },
    Unreachable {
        start: Number,
        goal: Number,
    },
    Stuck {
        n: Number,
        #[serde(rename = "hasRoute")]
        has_route: bool,
    },
}

/// Where in its picture a state lies.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub(super) enum Place {
    Table {},
    /// A call made by the move `via`. It is the value's `nth` call, counted from 1.
    Call {
        via: Option<Via>,
        depth: usize,
        nth: u32,
    },
    /// A call that may make `left` more moves. It `fails` at once if it has none and needs some.
    Attempt {
        via: Option<Via>,
        left: u64,
        fails: bool,
    },
    /// The row begins at the start's quotient by `row_divisor`.
    Grid {
        row: usize,
        column: usize,
        #[serde(rename = "rowDivisor")]
        row_divisor: Number,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum QueueEnd {
    Front,
    Back,
}

/// Why a walk takes a leg.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Choice {
    Division,
    /// A division that leads where −1 does, as 2 → 1. Every path spells that −1.
    Either,
    Step,
    /// A step, though a division is legal, because the value is below the target.
    Below,
    /// A step, though a division is legal, because that would pass the target with no way back.
    Past,
    /// A written policy says so.
    Clause,
    Unstated,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Outcome {
    /// The start is the goal.
    Already,
    Optimal,
    /// An inexact strategy matched the optimum.
    Lucky,
    Lost,
    /// The optimum is out of the page's reach.
    Unjudged,
}
