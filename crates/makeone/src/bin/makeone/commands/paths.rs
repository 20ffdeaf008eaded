//! `makeone paths`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use makeone::lattice::{OptimalPaths, UBig};
use serde::Serialize;

use crate::flags::RulesFlags;
use crate::json::{self, Streamed, Text};
use crate::numbers::parse_u64;
use crate::terminal::Stdout;
use crate::text::{counted, grouped};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone paths 96234
  makeone paths 2^64-1 --limit 0"
)]
pub(crate) struct Paths {
    /// The value to start from, up to 2^64-1
    #[arg(value_parser = parse_u64)]
    n: u64,
    /// How many paths to list; all are counted
    #[arg(long, value_name = "K", default_value = "10", value_parser = parse_u64)]
    limit: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Serialize)]
struct Summary<'a, L> {
    n: Text<u64>,
    steps: u32,
    count: Text<&'a UBig>,
    paths: L,
}

impl Paths {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let why = "paths counts by a recurrence that free moves and cycles would break";
        let found = OptimalPaths::new(&self.rules.classic(why)?, self.n)?;
        let listed = || found.list().take(self.limit.try_into().unwrap_or(usize::MAX));
        let (n, steps, count) = (self.n, found.steps(), found.count());
        if self.json {
            let paths = Streamed(|| listed().map(|path| json::values(&path)));
            return Ok(json::print(
                out,
                &Summary { n: Text(n), steps, count: Text(count), paths },
            )?);
        }
        writeln!(out, "{n} has {} of {}", counted(count, "optimal path"), counted(steps, "step"))?;
        listed().try_for_each(|path| writeln!(out, "  {path}"))?;
        if self.limit > 0 && *count > self.limit.into() {
            writeln!(out, "  and {} more (raise --limit)", grouped(count - self.limit))?;
        }
        Ok(())
    }
}
