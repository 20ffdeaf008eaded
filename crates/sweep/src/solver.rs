//! Single questions, answered from tiles. Neighbouring N share a tile, so ask in order.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::sync::Arc;

use fearless_simd::Level;
use makeone_core::{Divisor, Error, Event, Observer, Path, Solver, Task, Work};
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
    pub(crate) fn new(task: &Task) -> Result<Self, Error> {
        let plan = Plan::new(Level::new(), task.rules(), task.last())?;
        Ok(Self { plan: Arc::new(plan), cursors: ThreadLocal::new() })
    }

    pub(crate) fn observe(&self, n: u64, observer: &mut dyn Observer) -> Result<Path, Error> {
        let (filled, bytes) = self.at(n, |cursor| (cursor.cells_filled(), cursor.bytes()))?;
        let cells = (self.plan.base.len() + filled) as u64;
        observer.on(Event::EnterMany { states: cells });
        // A cell weighs one jump for each divisor.
        observer.note(Work::TryMany { moves: cells * self.plan.rules.divisors().len() as u64 });
        observer.on(Event::Hold { bytes: self.plan.bytes() + bytes });
        let path = self.path(n)?;
        path.hops().for_each(|(n, next)| observer.on(Event::Follow { n, next }));
        Ok(path)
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

    /// Extends `path` into the base by the best jumps. The first optimal path is the one with the
    /// most subtractions, then the smallest divisor.
    fn jump_to_base(&self, cursor: &Cursor<C>, path: &mut Path) {
        let mut slot = 0;
        while path.end() >= BASE {
            let n = path.end();
            let jumps = self.plan.rules.divisors().iter().map(Divisor::get).enumerate().map(
                |(index, d)| {
                    let landing = self.plan.slot_after(slot, index);
                    (
                        n % d + u64::from(self.count(cursor, landing, n / d)),
                        Reverse(n % d),
                        d,
                        landing,
                    )
                },
            );
            let (_, Reverse(remainder), d, landing) =
                jumps.min().expect("the rules have a divisor");
            path.extend((n - remainder..n).rev().chain([n / d]));
            slot = landing;
        }
    }
}

impl<C: Cell> Solver for Tiled<C> {
    fn path(&self, n: u64) -> Result<Path, Error> {
        let mut path = Path::starting_at(n);
        if n >= BASE {
            self.at(n, |cursor| self.jump_to_base(cursor, &mut path))?;
        }
        let count = |n: u64| self.plan.base[n as usize];
        while let Some((_, next)) =
            self.plan.rules.moves(path.end()).find(|&(_, next)| count(next) < count(path.end()))
        {
            path.push(next);
        }
        Ok(path)
    }

    fn steps(&self, n: u64) -> Result<u32, Error> {
        if n < BASE {
            return Ok(self.plan.base[n as usize].into());
        }
        self.at(n, |cursor| self.count(cursor, 0, n))
    }
}
