//! The sweep for coins, squares and the like: puzzles that only subtract, at one cost.
//!
//! The table is filled in blocks. A size of at least a block reads only finished cells, so it is one
//! vector `min` over the whole block. The few smaller sizes follow, cell by cell.

#![expect(clippy::inline_always, reason = "only inlined code gets the chosen instruction set")]

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};
use makeone_core::{
    Action, Cost, Decline, Error, Limit, MoveKind, Observer, PricedMove, Puzzle, Route, Router,
    Work, try_table,
};
use makeone_structures::check_table_work;

use crate::InstructionSet;

const NAME: &str = "sweep";
/// In bytes, a block fills four of AVX2's registers.
const BLOCK: usize = 128;
/// 400 MB in the widest cells.
const MAX_DISTANCE: u64 = 100_000_000;
/// About how many moves it tries in the time in which a plain table tries one.
const MOVES_AT_ONCE: u128 = 20;

/// Checks that every rule subtracts the same sizes at every value, at one cost.
pub(crate) fn needs(puzzle: &Puzzle) -> Result<(), Decline> {
    if puzzle.subtracts_the_same_sizes() && puzzle.needs_one_cost().is_ok() {
        return Ok(());
    }
    Err(Decline::Other(
        "its vectors need the classic kind of rules, or else moves that subtract the same sizes \
         from every value, at one cost"
            .to_owned(),
    ))
}

/// A count of moves. The largest stands for "no route".
trait Count: Copy + Ord + Into<u32> {
    const ZERO: Self;
    const NO_ROUTE: Self;
    fn plus_one(self) -> Self;
}

macro_rules! counts {
    ($($cell:ty),*) => {$(
        impl Count for $cell {
            const ZERO: Self = 0;
            const NO_ROUTE: Self = Self::MAX;
            #[inline(always)]
            fn plus_one(self) -> Self {
                self.saturating_add(1)
            }
        }
    )*};
}
counts!(u8, u16, u32);

/// The fewest moves for each distance from the goal, after one block that stands for the values below
/// it. None if a count outgrows its cell.
#[inline(always)]
fn fill<C: Count>(sizes: &[usize], farthest: usize) -> Result<Option<Vec<C>>, Error> {
    let (small, large) = sizes.split_at(sizes.partition_point(|&size| size < BLOCK));
    let end = BLOCK + (farthest + 1).next_multiple_of(BLOCK);
    let mut cells = try_table(C::NO_ROUTE, end as u64)?;
    cells[BLOCK] = C::ZERO;

    for first in (BLOCK..end).step_by(BLOCK) {
        let mut best = [C::NO_ROUTE; BLOCK];
        for &size in large.iter().take_while(|&&size| size <= first) {
            let landings = &cells[first - size..][..BLOCK];
            for place in 0..BLOCK {
                best[place] = best[place].min(landings[place]);
            }
        }
        for cell in first.max(BLOCK + 1)..first + BLOCK {
            // The nearest cell is read last, since it may still be on its way to memory.
            let onward =
                small.iter().rfold(best[cell - first], |least, size| least.min(cells[cell - size]));
            cells[cell] = onward.plus_one();
            if cells[cell] == C::NO_ROUTE && onward != C::NO_ROUTE {
                return Ok(None);
            }
        }
    }
    Ok(Some(cells))
}

enum Cells {
    Narrow(Vec<u8>),
    Middling(Vec<u16>),
    Wide(Vec<u32>),
}

/// The narrower the cells, the more of them a vector holds, so the narrowest are tried first.
#[inline(always)]
fn fill_narrowly(sizes: &[usize], farthest: usize) -> Result<Cells, Error> {
    if let Some(cells) = fill(sizes, farthest)? {
        return Ok(Cells::Narrow(cells));
    }
    if let Some(cells) = fill(sizes, farthest)? {
        return Ok(Cells::Middling(cells));
    }
    // No count is larger than the distance.
    Ok(Cells::Wide(fill(sizes, farthest)?.unwrap_or_default()))
}

pub(crate) struct Table {
    goal: u64,
    price: u64,
    /// Ascending.
    sizes: Vec<usize>,
    cells: Cells,
}

impl Table {
    pub(crate) fn new(level: Level, puzzle: &Puzzle, last: u64) -> Result<Self, Error> {
        let distance = last.saturating_sub(puzzle.goal());
        if distance > MAX_DISTANCE {
            return Err(Error::Limit(Limit::TooFar {
                strategy: NAME.to_owned(),
                limit: MAX_DISTANCE,
                distance,
            }));
        }
        check_table_work(NAME, puzzle, &(puzzle.goal()..=puzzle.goal() + distance), MOVES_AT_ONCE)?;

        let mut sizes = Vec::new();
        for rule in puzzle.rules() {
            match rule.kind {
                MoveKind::Subtract(set) => {
                    sizes.extend(set.members().take_while(|&it| it <= distance));
                }
                MoveKind::Plain(Action::Subtract(size)) if size <= distance => sizes.push(size),
                _ => {}
            }
        }
        sizes.sort_unstable();
        sizes.dedup();
        let sizes: Vec<usize> = sizes.into_iter().map(|size| size as usize).collect();
        let cells = dispatch!(level, _simd => fill_narrowly(&sizes, distance as usize))?;
        Ok(Self { goal: puzzle.goal(), price: puzzle.rules()[0].cost, sizes, cells })
    }

    pub(crate) fn report(&self, start: u64, observer: &mut impl Observer) {
        let distance = start.saturating_sub(self.goal);
        let moves = self.sizes.iter().map(|&size| distance + 1 - size as u64).sum();
        let bytes = match &self.cells {
            Cells::Narrow(cells) => size_of_val(&**cells),
            Cells::Middling(cells) => size_of_val(&**cells),
            Cells::Wide(cells) => size_of_val(&**cells),
        };
        observer.note(Work::EnterMany { states: distance });
        observer.note(Work::TryMany { moves });
        observer.note(Work::Hold { bytes: bytes + size_of_val(&*self.sizes) });
    }

    fn count(&self, distance: usize) -> Option<u32> {
        fn read<C: Count>(cell: C) -> Option<u32> {
            (cell != C::NO_ROUTE).then(|| cell.into())
        }
        match &self.cells {
            Cells::Narrow(cells) => read(cells[BLOCK + distance]),
            Cells::Middling(cells) => read(cells[BLOCK + distance]),
            Cells::Wide(cells) => read(cells[BLOCK + distance]),
        }
    }
}

impl Router for Table {
    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        let count = start.checked_sub(self.goal).and_then(|distance| self.count(distance as usize));
        Ok(count.map(|count| Cost::from(count) * Cost::from(self.price)))
    }

    /// Each time it takes the largest size that leads one move nearer.
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        if self.cost(start)?.is_none() {
            return Ok(None);
        }
        let mut route = Route::starting_at(start);
        let mut distance = (start - self.goal) as usize;
        while let Some(count @ 1..) = self.count(distance) {
            let fits = |&&size: &&usize| {
                size <= distance && self.count(distance - size) == Some(count - 1)
            };
            // The count came from one of these sizes, so one of them fits.
            let Some(&size) = self.sizes.iter().rfind(fits) else { break };
            route.push_run(PricedMove::new(Action::Subtract(size as u64), self.price), 1);
            distance -= size;
        }
        Ok(Some(route))
    }
}

impl InstructionSet {
    /// The table of a puzzle that only subtracts, filled for `starts` with these instructions.
    pub fn subtractions(
        self,
        puzzle: &Puzzle,
        starts: &RangeInclusive<u64>,
    ) -> Result<impl Fn(u64) -> Option<Cost> + use<>, Error> {
        needs(puzzle)
            .map_err(|reason| makeone_core::Algorithm::about(&crate::Sweep).declines(&reason))?;
        let (table, starts) = (Table::new(self.0, puzzle, *starts.end())?, starts.clone());
        Ok(move |start| starts.contains(&start).then(|| table.cost(start).ok())??)
    }
}
