//! JSON output. Counter values are decimal strings, since they outgrow a double.

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

/// Prints `value` on one line.
pub(crate) fn print(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Serializes as a string.
pub(crate) struct Text<T>(pub(crate) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Serializes as an array whose items are made one at a time, so that none is held.
pub(crate) struct Streamed<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A route's values, or None if there are too many.
pub(crate) fn route_values(route: &makeone::Route) -> Option<Vec<Text<u64>>> {
    (route.steps() <= makeone::Route::MAX_STEPS_LISTED).then(|| route.values().map(Text).collect())
}

/// A route's number of moves, or None if it is too long to list.
pub(crate) fn route_steps(route: &makeone::Route) -> Option<u64> {
    (route.steps() <= makeone::Route::MAX_STEPS_LISTED).then(|| route.steps() as u64)
}
