//! Checks the learner's `src/tabulation.rs`.

#[path = "../../src/tabulation.rs"]
mod learner;

fn main() -> std::process::ExitCode {
    makeone_exercises::supervise(makeone_exercises::Exercise::Tabulation(learner::path))
}
