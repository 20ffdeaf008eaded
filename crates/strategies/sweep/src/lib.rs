//! Whole ranges at billions of values a second, with vector instructions and threads.
//!
//! - **Idea:** in the jump recurrence, `f(n) = min over d of (n mod d) + 1 + f(n div d)`, no cell
//!   reads its neighbour. A run of cells is therefore an earlier run with each value repeated `d`
//!   times (a byte shuffle), plus the sawtooth 1, 2 ... d (an add), kept where it is least (a min).
//! - **Needs:** the classic kind of rules. `subtractions.rs` is a second sweep, for coins and squares.
//! - **Cost:** O(1) a value, anywhere in the 64-bit range, in 1 MB at 10^6 and 5 MB at 10^18.
//! - **Tested:** by the verifier on every N up to a million, and against the published records.
//!
//! The range is cut into tiles of equal size, and tile `t` reads only tile `t div d`, for each `d`.
//! Whenever a tile is held, so are the tiles that it was made from. You can have the counts as a
//! table ([`fill`]), a stream ([`blocks`]) or a distribution ([`stats()`]).
//!
//! ```
//! let stats = makeone_sweep::stats(&Default::default(), 1..=1_000_000, &|_| {})?;
//! let hardest = stats.records.last().unwrap();
//! assert_eq!((hardest.n, hardest.steps), (933_119, 30));
//! # Ok::<(), makeone_core::Error>(())
//! ```

mod cell;
mod cursor;
mod instruction_set;
mod jump;
mod plan;
mod question;
mod solver;
mod stats;
mod stream;
mod subtractions;
mod table;
mod vector;

use std::ops::RangeInclusive;

use cell::fits_a_byte;
use fearless_simd::Level;
pub use instruction_set::InstructionSet;
use makeone_core::{Algorithm, Decline, Error, Info, Observer, Puzzle, Route, Router};
use solver::Tiled;
pub use stats::{Record, Stats, stats};
pub use stream::{Block, blocks};
pub use table::fill;

/// The table, filled a tile at a time with vector instructions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sweep;

impl Algorithm for Sweep {
    fn about(&self) -> Info {
        let idea = "Fill whole blocks of the table at once, with vector instructions.";
        Info::new("sweep", idea, "O(1) a value", "O(log² N)")
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        if puzzle.classic().is_some() { Ok(()) } else { subtractions::needs(puzzle) }
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        if puzzle.classic().is_none() {
            let table = subtractions::Table::new(Level::new(), puzzle, start)?;
            table.report(start, observer);
            table.route(start)
        } else if fits_a_byte(puzzle, start) {
            Tiled::<u8>::new(puzzle, start)?.find(start, observer)
        } else {
            Tiled::<u16>::new(puzzle, start)?.find(start, observer)
        }
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let last = *starts.end();
        Ok(if puzzle.classic().is_none() {
            Box::new(subtractions::Table::new(Level::new(), puzzle, last)?)
        } else if fits_a_byte(puzzle, last) {
            Box::new(Tiled::<u8>::new(puzzle, last)?)
        } else {
            Box::new(Tiled::<u16>::new(puzzle, last)?)
        })
    }
}
