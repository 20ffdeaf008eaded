//! Checks the learner's `src/memoized.rs`.

#[path = "../../src/memoized.rs"]
mod learner;

fn main() -> std::process::ExitCode {
    makeone_exercises::supervise(makeone_exercises::Exercise::Memoized(learner::path))
}
