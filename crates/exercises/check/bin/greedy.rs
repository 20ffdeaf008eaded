//! Checks the learner's `src/greedy.rs`.

#[path = "../../src/greedy.rs"]
mod learner;

fn main() -> std::process::ExitCode {
    makeone_exercises::supervise(makeone_exercises::Exercise::Greedy(learner::path))
}
