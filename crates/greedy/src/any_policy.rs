//! A policy as a person gives it: by its name, or written out.

use std::fmt;
use std::str::FromStr;

use makeone_core::support::to_ascii;
use makeone_core::{Puzzle, Strategy};

use crate::Greedy;
use crate::policy::Policy;
use crate::written::{PolicyError, WrittenPolicy, quoted};

/// A named or a written policy. It parses from, and prints as, either.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyPolicy {
    /// One such as `largest-first`.
    Named(Policy),
    /// One such as `/2; +1 if n % 4 = 3; -1`.
    Written(WrittenPolicy),
}

impl AnyPolicy {
    /// The strategy that follows it.
    pub fn strategy(&self) -> Box<dyn Strategy> {
        match self {
            Self::Named(policy) => Box::new(Greedy::new(*policy)),
            Self::Written(policy) => Box::new(policy.clone()),
        }
    }

    /// Its clauses on `puzzle`. See [`Policy::written`] for the policies that have none.
    pub fn written(&self, puzzle: &Puzzle) -> Option<WrittenPolicy> {
        match self {
            Self::Named(policy) => policy.written(puzzle),
            Self::Written(policy) => Some(policy.clone()),
        }
    }
}

impl FromStr for AnyPolicy {
    type Err = PolicyError;

    fn from_str(text: &str) -> Result<Self, PolicyError> {
        let text = &to_ascii(text.trim());
        // A move begins with a sign, or with the x of x2.
        let is_a_name = text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
        match text.parse() {
            Ok(named) => Ok(Self::Named(named)),
            Err(_) if is_a_name && !text.contains(';') => {
                Err(PolicyError::UnknownName { text: quoted(text) })
            }
            Err(_) => text.parse().map(Self::Written),
        }
    }
}

impl fmt::Display for AnyPolicy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(policy) => policy.fmt(f),
            Self::Written(policy) => policy.fmt(f),
        }
    }
}
