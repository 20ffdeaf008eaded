//! `makeone compare`.

mod measure;
mod race;

use anyhow::Result;
use clap::Args;
use measure::{Row, measure};
use race::Race;

use crate::flags::RulesFlags;
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone compare 10^6
  makeone compare 10^18 --divisors 2,3,5
  makeone compare 5 --moves \"-1,+1,*2:0\" --goal 17"
)]
pub(crate) struct Compare {
    /// The value to solve, up to 2^64-1
    #[arg(value_parser = parse_u64)]
    n: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Compare {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let setting = self.rules.setting()?;
        let (puzzle, n) = (&setting.puzzle, self.n);
        setting.check_starts(&(n..=n))?;
        let bar = terminal::progress("measuring", makeone::strategies().len() as u64);
        let rows = (bar.wrap_iter(makeone::strategies().iter()))
            .map(|strategy| Row { info: strategy.info(), outcome: measure(*strategy, puzzle, n) })
            .collect();
        drop(bar);

        let race = Race { puzzle, n, rows };
        Ok(if self.json { crate::json::print(out, &race.to_json()) } else { race.print(out) }?)
    }
}
