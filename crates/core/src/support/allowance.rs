//! How [`Ways`](super::Ways) learn their limit, and say that they have met it, with no help from the
//! author of a search.

use std::cell::RefCell;

use crate::{Error, Puzzle};

struct Allowance {
    most_states: usize,
    ran_out: Option<Error>,
}

thread_local! {
    /// That of the search which this thread is running.
    static CURRENT: RefCell<Option<Allowance>> = const { RefCell::new(None) };
}

/// Runs `search`. If its ways ran out of room, its answer counts for nothing.
pub(crate) fn watched<T>(
    puzzle: &Puzzle,
    search: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    let own = Allowance { most_states: puzzle.most_states(), ran_out: None };
    let _outer = Restore(CURRENT.replace(Some(own)));
    let answer = search();
    CURRENT.take().and_then(|own| own.ran_out).map_or(answer, Err)
}

/// One strategy may ask another, and either may panic.
struct Restore(Option<Allowance>);

impl Drop for Restore {
    fn drop(&mut self) {
        CURRENT.set(self.0.take());
    }
}

/// None unless a search is being watched.
pub(super) fn most_states() -> Option<usize> {
    CURRENT.with_borrow(|current| Some(current.as_ref()?.most_states))
}

pub(super) fn run_out(error: Error) {
    CURRENT.with_borrow_mut(|current| current.as_mut().map(|it| it.ran_out = Some(error)));
}
