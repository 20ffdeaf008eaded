//! The published problems that are the classic one.

use std::time::Duration;

use crate::Format;

/// The facts of a published problem that has the default rules, taken from its file.
/// [`ProblemFile`](crate::ProblemFile) has every problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The name by which `--problem` selects it.
    pub name: &'static str,
    /// How its answers are printed.
    pub format: Format,
    /// Its largest N.
    pub max_n: u64,
    /// Its time limit for C++. It is shown, not enforced.
    pub published_time: Duration,
    /// Its memory limit. It is shown, not enforced.
    pub published_megabytes: u64,
}

impl Problem {
    /// Baekjoon's three, and the Primitive Calculator of the Algorithmic Toolbox course.
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/classic_problems.rs"));

    /// The problem of that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|problem| problem.name == name)
    }
}
