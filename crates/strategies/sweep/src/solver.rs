//! Single questions, answered from tiles. Neighbouring N share a tile, so ask in order.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::sync::Arc;

use fearless_simd::Level;
use makeone_core::{Action, Cost, Error, Observer, PricedMove, Puzzle, Route, Router, Work};
use thread_local::ThreadLocal;

use crate::cell::Cell;
use crate::cursor::Cursor;
use crate::plan::{BASE, Plan};

pub(crate) struct Tiled<C: Cell> {
    plan: Arc<Plan<C>>,
    /// Each thread keeps its own, in a box so that no two share a cache line. Threads that took
    /// turns at the same cursors would refill the tiles for every question.
    cursors: ThreadLocal<Box<RefCell<Cursor<C>>>>,
}

impl<C: Cell> Tiled<C> {
    pub(crate) fn new(puzzle: &Puzzle, last: u64) -> Result<Self, Error> {
        let plan = Plan::new(Level::new(), puzzle, last)?;
        Ok(Self { plan: Arc::new(plan), cursors: ThreadLocal::new() })
    }

    pub(crate) fn find(
        &self,
        n: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let route = self.route(n)?;
        let in_tiles = |cursor: &Cursor<C>| (cursor.cells_filled(), cursor.bytes());
        let (filled, bytes) = if n < BASE { (0, 0) } else { self.at(n, in_tiles)? };
        let cells = (self.plan.base.len() + filled) as u64;
        observer.note(Work::EnterMany { states: cells });
        // A cell weighs one jump for each divisor.
        observer.note(Work::TryMany { moves: cells * self.plan.divisors().len() as u64 });
        observer.note(Work::Hold { bytes: self.plan.bytes() + bytes });
        Ok(route)
    }

    /// Lends `read` a cursor that holds `n` and all its quotients.
    fn at<T>(&self, n: u64, read: impl FnOnce(&Cursor<C>) -> T) -> Result<T, Error> {
        let new = || Cursor::new(&self.plan).map(|cursor| Box::new(RefCell::new(cursor)));
        let mut cursor = self.cursors.get_or_try(new)?.borrow_mut();
        cursor.seek(0, self.plan.locate(n).0);
        Ok(read(&cursor))
    }

    fn count(&self, cursor: &Cursor<C>, slot: usize, n: u64) -> u32 {
        let (tile, place) = self.plan.locate(n);
        cursor.tile(slot, tile)[place].into()
    }

    /// Leads `route` from `n` into the base by the best jumps, and says where it lands. The first
    /// optimal path is the one with the most subtractions, then the smallest divisor.
    fn jump_to_base(&self, cursor: &Cursor<C>, mut n: u64, route: &mut Route) -> u64 {
        let mut slot = 0;
        while n >= BASE {
            let jump = |(index, &d): (usize, &u64)| {
                let landing = self.plan.slot_after(slot, index);
                let cost = n % d + u64::from(self.count(cursor, landing, n / d));
                (cost, Reverse(n % d), d, landing)
            };
            let best = self.plan.divisors().iter().enumerate().map(jump).min();
            let (_, Reverse(remainder), d, landing) = best.expect("the rules have a divisor");
            route.push_run(PricedMove::new(Action::Subtract(1), 1), remainder);
            route.push_run(PricedMove::new(Action::Divide(d), 1), 1);
            (n, slot) = (n / d, landing);
        }
        n
    }
}

impl<C: Cell> Router for Tiled<C> {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        let puzzle = &self.plan.puzzle;
        let mut route = Route::starting_at(start);
        let mut n = start;
        if n >= BASE {
            n = self.at(n, |cursor| self.jump_to_base(cursor, n, &mut route))?;
        }
        let count = |n: u64| self.plan.base[n as usize];
        while let Some(hop) = puzzle.moves_from(n).find(|hop| count(hop.next) < count(n)) {
            route.push(hop);
            n = hop.next;
        }
        Ok((n == puzzle.goal()).then_some(route))
    }

    fn cost(&self, n: u64) -> Result<Option<Cost>, Error> {
        let count = match n {
            ..BASE => self.plan.base[n as usize].into(),
            _ => self.at(n, |cursor| self.count(cursor, 0, n))?,
        };
        Ok((n >= self.plan.puzzle.goal()).then_some(count.into()))
    }
}
