//! A strategy's description of itself.

use std::borrow::Cow;

use crate::{Decline, Error};

/// A strategy's name, idea, cost and reach.
///
/// ```
/// let info = makeone_core::Info::new("table", "Fill a table.", "O(N)", "O(N)").up_to(1000);
/// assert_eq!((info.name(), info.idea()), ("table", "Fill a table."));
/// assert!(info.is_exact() && info.largest_n() == 1000);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Info {
    name: Cow<'static, str>,
    idea: &'static str,
    time: &'static str,
    space: &'static str,
    exact: bool,
    any_optimal_path: bool,
    largest_n: u64,
}

impl Info {
    /// Describes an exact strategy that takes any 64-bit N.
    pub fn new(
        name: impl Into<Cow<'static, str>>,
        idea: &'static str,
        time: &'static str,
        space: &'static str,
    ) -> Self {
        let name = name.into();
        Self { name, idea, time, space, exact: true, any_optimal_path: false, largest_n: u64::MAX }
    }

    /// Limits the strategy to N up to `largest_n`, under rules of the classic kind.
    pub fn up_to(self, largest_n: u64) -> Self {
        Self { largest_n, ..self }
    }

    /// Says that the strategy's paths may be longer than the shortest.
    pub fn inexact(self) -> Self {
        Self { exact: false, ..self }
    }

    /// Says that the strategy's paths are optimal, but that it breaks ties in a way of its own.
    pub fn any_optimal_path(self) -> Self {
        Self { any_optimal_path: true, ..self }
    }

    /// The name by which `--strategy` selects it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The idea, in one line.
    pub fn idea(&self) -> &str {
        self.idea
    }

    /// How its time grows with N, given two divisors.
    pub fn time(&self) -> &str {
        self.time
    }

    /// How its memory grows with N, given two divisors.
    pub fn space(&self) -> &str {
        self.space
    }

    /// Whether it always returns an optimal path.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether, under classic rules, that is always the first optimal path.
    pub fn keeps_the_tie_order(&self) -> bool {
        self.exact && !self.any_optimal_path
    }

    /// The largest N that it takes.
    pub fn largest_n(&self) -> u64 {
        self.largest_n
    }

    pub(crate) fn check_reach(&self, requested: u64) -> Result<(), Error> {
        if requested > self.largest_n {
            let strategy = self.name().to_owned();
            return Err(Error::TooLarge { strategy, limit: self.largest_n, requested });
        }
        Ok(())
    }

    /// The error by which this strategy declines a puzzle.
    pub fn declines(&self, reason: &Decline) -> Error {
        Error::RulesDeclined { strategy: self.name().to_owned(), reason: reason.to_string() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_it_was_told() {
        let info = Info::new("name", "idea", "time", "space");
        let texts = [info.name(), info.idea(), info.time(), info.space()];
        assert_eq!(texts, ["name", "idea", "time", "space"]);
        assert_eq!((info.is_exact(), info.largest_n()), (true, u64::MAX));
        let info = info.inexact().up_to(9);
        assert_eq!((info.is_exact(), info.largest_n()), (false, 9));
    }
}
