//! The page's engine: it answers for the puzzle that a reader types. `cargo xtask wasm` builds it
//! into `crates/classroom/explain/page/engine.wasm`, and `page/scripts/engine.js` there calls it.
//!
//! A request is lines of text: its kind, the start, the goal, the moves and the bounds. A `lesson`
//! goes on with the names of its strategies, and a `policy` with greedy's policy, while a
//! `position` ends there. The reply is JSON.

mod exports;
mod fields;

use fields::{Complaint, Fields, read_policy};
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
    let kind = line();
    let fields = Fields { start: line(), goal: line(), moves: line(), bounds: line() };
    let (puzzle, start) = fields.read()?;
    let lesson = match kind {
        "position" => return Ok(Reply::Position(Position::new(&puzzle, start))),
        "policy" => Lesson::new(&[&read_policy(line(), &puzzle)?], &puzzle, start),
        _ => {
            let named = |name| STRATEGIES.iter().copied().find(|it| it.info().name() == name);
            Lesson::new(&lines.filter_map(named).collect::<Vec<_>>(), &puzzle, start)
        }
    };
    lesson.map(Reply::Lesson).map_err(|_| Complaint::START_OUT_OF_BOUNDS)
}

fn json_reply_to(request: &str) -> Vec<u8> {
    let reply = reply_to(request).unwrap_or_else(Reply::Complaint);
    serde_json::to_vec(&reply).expect("a reply has no maps")
}
