//! `makeone table`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use makeone::sweep::{self, Block};
use rayon::prelude::*;

use crate::flags::{RulesFlags, Threads};
use crate::numbers::parse_u64;
use crate::terminal::Stdout;

/// How many blocks are turned into text at once, which bounds what is held.
const BLOCKS_PER_ROUND: usize = 8;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone table --to 10^6 > steps.csv
  makeone table --from 2^64-10 --to 2^64-1"
)]
pub(crate) struct Table {
    /// The first N
    #[arg(long, value_name = "A", default_value = "1", value_parser = parse_u64)]
    from: u64,
    /// The last N
    #[arg(long, value_name = "B", value_parser = parse_u64)]
    to: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Table {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let mut blocks = sweep::blocks(&self.rules.get()?, self.from..=self.to)?;
        self.threads.start()?;
        writeln!(out, "n,steps")?;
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
