//! Checks the learner's `src/bfs.rs`.

#[path = "../../src/bfs.rs"]
mod learner;

fn main() -> std::process::ExitCode {
    makeone_exercises::supervise(makeone_exercises::Exercise::Bfs(learner::path))
}
