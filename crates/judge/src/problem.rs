//! The published problems that are the classic one.

use std::time::Duration;

use crate::Format;

/// A published problem. All of them use the default rules.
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
    pub const ALL: &[Self] = &[
        Self::new("boj-1463", Format::Count, 1_000_000, 150, 128),
        Self::new("boj-12852", Format::Down, 1_000_000, 500, 512),
        Self::new("boj-27440", Format::Count, 1_000_000_000_000_000_000, 500, 1024),
        Self::new("primitive-calculator", Format::Up, 1_000_000, 1000, 512),
    ];

    const fn new(
        name: &'static str,
        format: Format,
        max_n: u64,
        millis: u64,
        megabytes: u64,
    ) -> Self {
        let published_time = Duration::from_millis(millis);
        Self { name, format, max_n, published_time, published_megabytes: megabytes }
    }

    /// The problem of that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|problem| problem.name == name)
    }
}
