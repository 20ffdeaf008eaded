//! `makeone table`.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use clap::Args;
use makeone::sweep::{self, Block};
use makeone::{Puzzle, Strategy};
use rayon::prelude::*;

use crate::flags::{RangeFlags, RulesFlags, Threads, note_64_bits, with_way_out};
use crate::numbers::parse_u64;
use crate::terminal::Stdout;

/// How many blocks are turned into text at once, which bounds what is held.
const BLOCKS_PER_ROUND: usize = 8;
/// The same for starts that are answered one by one.
const STARTS_PER_ROUND: u64 = 4096;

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
        match setting.puzzle.classic() {
            Some(_) => print_steps(out, &setting.puzzle, range),
            None => print_costs(out, &setting.puzzle, range),
        }
    }
}

fn print_costs(out: &mut Stdout, puzzle: &Puzzle, range: RangeInclusive<u64>) -> Result<()> {
    let explained = |error| with_way_out(error, None, puzzle, &range);
    let prepared = makeone::auto::Auto.prepare_puzzle(puzzle, range.clone());
    let prepared = prepared.map_err(explained)?;
    writeln!(out, "n,cost")?;
    out.flush()?;
    for first in range.clone().step_by(STARTS_PER_ROUND as usize) {
        let round = first..=first.saturating_add(STARTS_PER_ROUND - 1).min(*range.end());
        // Giving up takes seconds, so the first start to do so ends the round.
        let costs: Result<Vec<_>, _> =
            round.clone().into_par_iter().map(|n| prepared.cost(n)).collect();
        for (n, cost) in round.zip(costs.map_err(explained)?) {
            match cost {
                Some(cost) => writeln!(out, "{n},{cost}")?,
                None => writeln!(out, "{n},-1")?,
            }
        }
    }
    Ok(())
}

fn print_steps(out: &mut Stdout, puzzle: &Puzzle, range: RangeInclusive<u64>) -> Result<()> {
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
        texts[..round.len()].iter().try_for_each(|text| out.write_all(text))?;
    }
}

fn write_rows(block: &Block, text: &mut Vec<u8>) {
    // A local buffer keeps its length out of the cache line that the other threads' buffers share.
    let (mut rows, mut digits) = (std::mem::take(text), itoa::Buffer::new());
    rows.clear();
    for (n, steps) in block.entries() {
        rows.extend_from_slice(digits.format(n).as_bytes());
        rows.push(b',');
        rows.extend_from_slice(digits.format(steps).as_bytes());
        rows.push(b'\n');
    }
    *text = rows;
}
