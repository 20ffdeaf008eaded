//! `makeone problems`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use makeone_judge::ProblemFile;
use serde_json::json;

use crate::flags::{AnyProblem, ProblemName};
use crate::json;
use crate::terminal::Stdout;
use crate::text::{escape, table};

#[derive(Args)]
#[command(after_help = "\
Examples:
  makeone problems
  makeone problems boj-13549 > my-variant.toml
  makeone problems my-variant.toml")]
pub(crate) struct Problems {
    /// The problem whose file to print. A file of your own is checked for faults first
    #[arg(value_parser = AnyProblem, hide_possible_values = true)]
    name: Option<ProblemName>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Problems {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let problems: Vec<ProblemFile> = match &self.name {
            Some(name) => vec![name.load()?],
            None => ProblemFile::names().filter_map(ProblemFile::named).collect(),
        };
        if self.json {
            let entry = |it: &ProblemFile| json!({ "name": it.name(), "title": it.title(), "function": it.function(), "file": it.source() });
            json::print(
                out,
                &json!({ "problems": problems.iter().map(entry).collect::<Vec<_>>() }),
            )?;
        } else if self.name.is_some() {
            for line in problems[0].source().lines() {
                writeln!(out, "{}", line.split('\t').map(escape).collect::<Vec<_>>().join("\t"))?;
            }
        } else {
            let row = |it: &ProblemFile| {
                [it.name(), it.title(), it.function().unwrap_or("")].map(String::from).to_vec()
            };
            writeln!(out, "{}", table(&["name", "title", "function"], problems.iter().map(row)))?;
        }
        Ok(())
    }
}
