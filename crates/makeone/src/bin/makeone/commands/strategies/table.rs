//! `makeone table`.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use clap::Args;
use makeone::sweep::{self, Block};
use makeone::{Error, PreparedPuzzle, Puzzle, Strategy};
use rayon::prelude::*;

use crate::flags::{RangeFlags, RulesFlags, Threads, note_64_bits, width, with_way_out};
use crate::numbers::parse_u64;
use crate::progress::Meter;
use crate::terminal::Stdout;

/// How many blocks are turned into text at once, which bounds what is held.
const BLOCKS_PER_ROUND: usize = 8;
/// The rows of one block, beyond the classic kind.
const MAX_ROWS: u64 = 16_384;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone table --to 10^6 > steps.csv
  makeone table --from 2^64-10 --to 2^64-1
  makeone table --moves \"+1,-1,/2:0\" --to 100
  makeone table --moves \"+1,*2,*3\" --start 1 --to 100"
)]
pub(crate) struct Table {
    #[command(flatten)]
    range: RangeFlags,
    /// Start from S, and take N for the goal
    #[arg(long, value_name = "S", value_parser = parse_u64, conflicts_with = "goal")]
    start: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Table {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let (setting, _) = self.rules.setting_from(self.start)?;
        let range = self.range.get(&setting, None)?;
        self.threads.start()?;
        if self.start.is_none() {
            note_64_bits(&setting.puzzle);
        }
        let meter = Meter::counting("filling the table", width(&range));
        match setting.puzzle.classic() {
            Some(_) => print_steps(out, &setting.puzzle, range, &meter),
            None => print_costs(out, &setting.puzzle, range, &meter),
        }
    }
}

fn print_costs(
    out: &mut Stdout,
    puzzle: &Puzzle,
    range: RangeInclusive<u64>,
    meter: &Meter,
) -> Result<()> {
    let explained = |error| with_way_out(error, None, puzzle, &range);
    let prepared = makeone::auto::Auto.prepare_puzzle(puzzle, range.clone());
    let prepared = prepared.map_err(explained)?;
    writeln!(out, "n,cost")?;
    // Each start may need a search of its own, so even a narrow range is shared among the threads.
    let rows = (width(&range) / 64).clamp(1, MAX_ROWS);
    let block = |first: u64| first..=first.saturating_add(rows - 1).min(*range.end());
    let mut blocks = range.clone().step_by(rows as usize).map(block);
    loop {
        let round: Vec<_> = blocks.by_ref().take(BLOCKS_PER_ROUND).collect();
        if round.is_empty() {
            return Ok(());
        }
        // Giving up takes seconds, so the first start to do so ends the round.
        let texts: Result<Vec<_>, _> = round.par_iter().map(|it| rows_of(&prepared, it)).collect();
        let texts = texts.map_err(explained)?;
        meter.suspend(|| {
            texts.iter().try_for_each(|text| out.write_all(text)).and_then(|()| out.flush())
        })?;
        meter.inc(round.iter().map(width).sum());
    }
}

fn rows_of(prepared: &PreparedPuzzle, starts: &RangeInclusive<u64>) -> Result<Vec<u8>, Error> {
    let mut rows = Vec::with_capacity(12 * width(starts) as usize);
    for n in starts.clone() {
        match prepared.cost(n)?.map(|cost| u32::try_from(cost).map_err(|_| cost)) {
            Some(Ok(small)) => write_row(&mut rows, n, small),
            Some(Err(large)) => write_row(&mut rows, n, large),
            None => write_row(&mut rows, n, -1),
        }
    }
    Ok(rows)
}

#[inline]
fn write_row(rows: &mut Vec<u8>, n: u64, cost: impl itoa::Integer) {
    let mut digits = itoa::Buffer::new();
    rows.extend_from_slice(digits.format(n).as_bytes());
    rows.push(b',');
    rows.extend_from_slice(digits.format(cost).as_bytes());
    rows.push(b'\n');
}

fn print_steps(
    out: &mut Stdout,
    puzzle: &Puzzle,
    range: RangeInclusive<u64>,
    meter: &Meter,
) -> Result<()> {
    let (from, to) = range.into_inner();
    writeln!(out, "n,steps")?;
    out.flush()?;
    if from < puzzle.goal() {
        writeln!(out, "{from},-1")?;
    }
    if to < puzzle.goal() {
        return Ok(());
    }
    let mut blocks = sweep::blocks(puzzle, from.max(puzzle.goal())..=to)?;
    let mut texts = vec![Vec::new(); BLOCKS_PER_ROUND];
    loop {
        let round: Vec<Block> = blocks.by_ref().take(BLOCKS_PER_ROUND).collect();
        if round.is_empty() {
            return Ok(());
        }
        round.par_iter().zip(&mut texts).for_each(|(block, text)| write_rows(block, text));
        meter.suspend(|| texts[..round.len()].iter().try_for_each(|text| out.write_all(text)))?;
        meter.inc(round.iter().map(|block| block.entries().count() as u64).sum());
    }
}

fn write_rows(block: &Block, text: &mut Vec<u8>) {
    // A local buffer keeps its length out of the cache line that the other threads' buffers share.
    let mut rows = std::mem::take(text);
    rows.clear();
    block.entries().for_each(|(n, steps)| write_row(&mut rows, n, steps));
    *text = rows;
}
