//! The rule that a walk follows, as far as the page can state it.

use makeone_core::Info;

pub(crate) enum Policy {
    LargestFirst,
    Written(makeone_greedy::Policy),
    Unstated,
}

impl Policy {
    /// A greedy strategy spells its policy in its name.
    pub(crate) fn of(info: &Info) -> Self {
        if info.name() == "greedy" {
            return Self::LargestFirst;
        }
        let written = info.name().strip_prefix("greedy:").and_then(|text| text.parse().ok());
        let written = written.filter(makeone_greedy::Policy::is_written);
        written.map_or(Self::Unstated, Self::Written)
    }
}
