//! The page's engine: it answers for the puzzle that a reader types. `cargo xtask wasm` builds it
//! into `crates/explain/page/engine.wasm`, and `page/scripts/engine.js` there calls it.
//!
//! A request is lines of text: `lesson` or `position`, the start, the goal, the moves, the bounds,
//! and then the names of the strategies. The reply is JSON.

mod exports;
mod fields;

use fields::{Complaint, Fields};
use makeone_explain::{Lesson, Position, STRATEGIES};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply {
    Lesson(Lesson),
    Position(Position),
    Complaint(Complaint),
}

fn reply_to(request: &str) -> Result<Reply, Complaint> {
    let mut lines = request.split('\n');
    let mut line = || lines.next().unwrap_or_default();
    let wants_a_position = line() == "position";
    let fields = Fields { start: line(), goal: line(), moves: line(), bounds: line() };
    let (puzzle, start) = fields.read()?;
    if wants_a_position {
        return Ok(Reply::Position(Position::new(&puzzle, start)));
    }
    let named = |name| STRATEGIES.iter().copied().find(|known| known.info().name() == name);
    let strategies: Vec<_> = lines.filter_map(named).collect();
    let lesson = Lesson::new(&strategies, &puzzle, start);
    lesson.map(Reply::Lesson).map_err(|_| Complaint::START_OUT_OF_BOUNDS)
}

fn json_reply_to(request: &str) -> Vec<u8> {
    let reply = reply_to(request).unwrap_or_else(Reply::Complaint);
    serde_json::to_vec(&reply).expect("a reply has no maps")
}
