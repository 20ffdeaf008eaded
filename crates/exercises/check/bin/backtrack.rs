//! Checks the learner's `src/backtrack.rs`.

#[path = "../../src/backtrack.rs"]
mod learner;

fn main() -> std::process::ExitCode {
    makeone_exercises::supervise(makeone_exercises::Exercise::Backtrack(learner::path))
}
