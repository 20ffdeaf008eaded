//! How [`Ways`](super::Ways), and moves that depend on the value, say that they have met a limit, with
//! no help from the author of a strategy.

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

/// Runs `search`. If its ways ran out of room, or the moves of some value could not be listed, its
/// answer counts for nothing, and that is the error. Every strategy is run in this way.
pub fn watched<T>(puzzle: &Puzzle, search: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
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

/// Keeps the first `error` of the search that is being watched.
#[cold]
pub(crate) fn run_out(error: Error) {
    CURRENT.with_borrow_mut(|current| {
        if let Some(allowance) = current {
            allowance.ran_out.get_or_insert(error);
        }
    });
}

/// Lets another thread do `work` under this one's allowance. What it returns is for [`take_back`].
pub(super) fn lend<T>(
    work: impl FnOnce() -> T + Send,
) -> impl FnOnce() -> (T, Option<Error>) + Send {
    let lent = most_states().map(|most_states| Allowance { most_states, ran_out: None });
    move || {
        CURRENT.set(lent);
        (work(), CURRENT.take().and_then(|lent| lent.ran_out))
    }
}

pub(super) fn take_back<T>((result, ran_out): (T, Option<Error>)) -> T {
    if let Some(error) = ran_out {
        run_out(error);
    }
    result
}
