//! What the author of a strategy writes.

use std::ops::RangeInclusive;

use crate::{Decline, Error, Info, Observer, Puzzle, Route, Router, Silent};

/// A strategy as one function. Whatever implements this is a [`Strategy`](crate::Strategy), which the verifier, the
/// comparison and the page can call.
///
/// ```
/// use makeone_core::{Algorithm, Decline, Error, Info, Observer, Puzzle, Route, Strategy, Work};
///
/// #[derive(Clone)]
/// struct LastMove;
///
/// impl Algorithm for LastMove {
///     fn about(&self) -> Info {
///         Info::new("last-move", "Make the last legal move.", "O(log N)", "O(1)").inexact()
///     }
///
///     fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
///         puzzle.needs_an_end()
///     }
///
///     fn find(&self, puzzle: &Puzzle, start: u64, observer: &mut impl Observer) -> Result<Option<Route>, Error> {
///         let mut route = Route::starting_at(start);
///         let mut n = start;
///         while n != puzzle.goal() {
///             let stuck = Error::Stuck { strategy: "last-move".into(), at: n };
///             let hop = puzzle.moves_from(n).last().ok_or(stuck)?;
///             observer.note(Work::Try { n, hop });
///             route.push(hop);
///             n = hop.next;
///         }
///         Ok(Some(route))
///     }
/// }
///
/// let route = LastMove.solve_puzzle(&Puzzle::default(), 10)?.unwrap();
/// assert_eq!(route.to_string(), "10 → 5 → 4 → 2 → 1");
///
/// // Here it could go on for ever, so it declines.
/// assert!(LastMove.solve_puzzle(&Puzzle::parse("-1, +1", 1)?, 10).is_err());
/// # Ok::<(), Error>(())
/// ```
pub trait Algorithm: Clone + Send + Sync + 'static {
    /// Its name, idea, cost and reach.
    fn about(&self) -> Info;

    /// Whether its idea works for `puzzle`, and if not, why. By default it takes every puzzle.
    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        let _ = puzzle;
        Ok(())
    }

    /// A route from `start` to the goal, or None if there certainly is none.
    ///
    /// The tools call it only for a puzzle that it takes, and a start within the bounds, which may
    /// be the goal or on either side of it. Under the classic kind they also keep to
    /// [`Info::up_to`]. To ask it yourself, call [`solve_puzzle`](crate::Strategy::solve_puzzle), which checks all that.
    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error>;

    /// Gets ready for all of `starts`. By default each is found afresh; a table overrides this, to
    /// be filled once.
    ///
    /// The verifier checks what this returns, and holds [`find`](Self::find) against it.
    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let _ = starts;
        let (algorithm, puzzle) = (self.clone(), puzzle.clone());
        Ok(Box::new(move |start| algorithm.find(&puzzle, start, &mut Silent)))
    }
}
