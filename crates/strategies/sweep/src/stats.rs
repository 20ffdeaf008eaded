//! The distribution of counts over a range, on rayon.

use std::ops::RangeInclusive;
use std::sync::Arc;

use fearless_simd::Level;
use makeone_core::{Error, Puzzle};
use rayon::prelude::*;

use crate::InstructionSet;
use crate::cell::{Cell, fits_a_byte};
use crate::cursor::Cursor;
use crate::plan::Plan;
use crate::question::check;

/// Days of work, and no tally below it outgrows the integers that JSON readers keep exact.
const MAX_RANGE: u64 = 1_000_000_000_000_000;
/// The unit in which work is shared out and progress is reported.
const SEGMENT: u64 = 1 << 22;
/// The most that a thread takes at once: enough to repay starting a cursor, and soon over.
const SEGMENTS_PER_JOB: usize = 64;
/// One more than the largest count of any 64-bit N under any rules.
const BUCKETS: usize = 301;

/// The distribution of counts over a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// How many N take each number of steps, up to the largest that occurs.
    pub histogram: Vec<u64>,
    /// Each N that is harder than all before it in the range.
    pub records: Vec<Record>,
}

/// An N that is harder than all before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// The value.
    pub n: u64,
    /// Its fewest moves.
    pub steps: u32,
}

/// Sweeps `range` on the current rayon pool. `progress` is told how many more N are done.
pub fn stats(
    puzzle: &Puzzle,
    range: RangeInclusive<u64>,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Stats, Error> {
    InstructionSet::best().stats(puzzle, range, progress)
}

impl InstructionSet {
    /// [`stats()`] with these instructions.
    pub fn stats(
        self,
        puzzle: &Puzzle,
        range: RangeInclusive<u64>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Stats, Error> {
        check(puzzle, &range, MAX_RANGE)?;
        let sweep = if fits_a_byte(puzzle, *range.end()) { sweep::<u8> } else { sweep::<u16> };
        let mut stats = sweep(self.0, puzzle, range, progress)?;
        stats.histogram.truncate(stats.hardest().map_or(0, |steps| steps as usize + 1));
        Ok(stats)
    }
}

fn sweep<C: Cell>(
    level: Level,
    puzzle: &Puzzle,
    range: RangeInclusive<u64>,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Stats, Error> {
    let (from, to) = range.into_inner();
    let plan = Arc::new(Plan::<C>::new(level, puzzle, to)?);
    let tally = |cursor: &mut Result<Cursor<C>, Error>, index: usize| {
        let start = (from / SEGMENT + index as u64) * SEGMENT;
        let (first, last) = (start.max(from), (start + (SEGMENT - 1)).min(to));
        let mut stats = Stats::empty();
        let cursor = cursor.as_mut().map_err(|error| error.clone())?;
        cursor.visit(first..=last, |n, run| stats.add_run(plan.level, n, run));
        progress(last - first + 1);
        Ok(stats)
    };
    (0..(to / SEGMENT - from / SEGMENT) as usize + 1)
        .into_par_iter()
        .with_max_len(SEGMENTS_PER_JOB)
        .map_init(|| Cursor::new(&plan), tally)
        .try_reduce(Stats::empty, |earlier, later| Ok(earlier.followed_by(later)))
}

impl Stats {
    fn empty() -> Self {
        Self { histogram: vec![0; BUCKETS], records: Vec::new() }
    }

    fn hardest(&self) -> Option<u32> {
        self.records.last().map(|record| record.steps)
    }

    fn offer(&mut self, record: Record) {
        if Some(record.steps) > self.hardest() {
            self.records.push(record);
        }
    }

    fn add_run<C: Cell>(&mut self, level: Level, first: u64, run: &[C]) {
        // Few runs hold a record, and few pieces of those, so few cells are read one by one.
        const PIECE: usize = 256;
        if Some(C::tally(level, run, &mut self.histogram)) <= self.hardest() {
            return;
        }
        for (index, piece) in run.chunks(PIECE).enumerate() {
            if piece.iter().copied().max().map(C::into) > self.hardest() {
                for (place, &cell) in piece.iter().enumerate() {
                    let n = first + (index * PIECE + place) as u64;
                    self.offer(Record { n, steps: cell.into() });
                }
            }
        }
    }

    fn followed_by(mut self, later: Self) -> Self {
        self.histogram.iter_mut().zip(later.histogram).for_each(|(sum, more)| *sum += more);
        later.records.into_iter().for_each(|record| self.offer(record));
        self
    }
}
