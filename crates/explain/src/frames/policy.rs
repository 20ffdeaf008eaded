//! The rule that a walk follows, as far as the page can state it.

use makeone_core::Info;
use makeone_greedy::WrittenPolicy;

pub(crate) enum Policy {
    LargestFirst,
    Written(WrittenPolicy),
    Unstated,
}

impl Policy {
    /// A greedy strategy spells its policy in its name.
    pub(crate) fn of(info: &Info) -> Self {
        if info.name() == "greedy" {
            return Self::LargestFirst;
        }
        let written = info.name().strip_prefix("greedy:").and_then(|text| text.parse().ok());
        written.map_or(Self::Unstated, Self::Written)
    }
}
