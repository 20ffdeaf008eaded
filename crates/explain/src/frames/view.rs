//! The strategies that the page can draw.

use makeone_core::Rules;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    Tabulation,
    Backtrack,
    Memoized,
    Bfs,
    Greedy,
}

impl View {
    pub(crate) const ALL: [Self; 5] =
        [Self::Tabulation, Self::Backtrack, Self::Memoized, Self::Bfs, Self::Greedy];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tabulation => "tabulation",
            Self::Backtrack => "backtrack",
            Self::Memoized => "memoized",
            Self::Bfs => "bfs",
            Self::Greedy => "greedy",
        }
    }

    /// Which of a frame's values the page lists.
    pub(crate) fn variables(self) -> &'static [&'static str] {
        match self {
            Self::Tabulation | Self::Backtrack => &["n", "next", "candidate", "best"],
            Self::Memoized => &["n", "next", "candidate", "best", "depth"],
            Self::Bfs => &["n", "next", "level"],
            Self::Greedy => &["n", "next", "steps"],
        }
    }

    pub(crate) fn formula(self, rules: &Rules) -> String {
        let divisors = rules.divisors().iter().map(makeone_core::Divisor::get);
        let successors = ["n−1".to_owned()].into_iter().chain(divisors.map(|d| format!("n÷{d}")));
        match self {
            Self::Bfs => "level(next) = level(n) + 1".to_owned(),
            Self::Greedy => format!("next = min({})", successors.collect::<Vec<_>>().join(", ")),
            _ => {
                let f = if self == Self::Memoized { "fewest" } else { "steps" };
                let counts: Vec<_> = successors.map(|next| format!("{f}({next})")).collect();
                format!("{f}({}) = 0\n{f}(n) = 1 + min({})", rules.goal(), counts.join(", "))
            }
        }
    }
}
