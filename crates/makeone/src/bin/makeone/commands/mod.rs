//! One module for each subcommand: its flags, its work and its output.

mod classroom;
mod strategies;
mod study;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Subcommand};
pub(crate) use classroom::check::Check;
use classroom::{explain, export, grade, judge, problems};
use strategies::{paths, records, solve, stats, table};
use study::{compare, greedy, prove, verify};

use crate::terminal::Stdout;

// Building only the flags of the command that is given shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Find the fewest moves and the path for each N
    Solve(solve::Solve),
    /// Write a page on which to watch each strategy work, step by step
    Explain(explain::Explain),
    /// Test a program: find the smallest input that breaks it, and name the mistake
    Judge(judge::Judge),
    /// Judge a folder of submissions, and write a spreadsheet and feedback
    Grade(grade::Grade),
    /// List the published problems, or print one problem's file
    Problems(problems::Problems),
    /// Write tests and a checker for a contest system
    Export(export::Export),
    /// Check one output, as a contest system's checker
    Check(Check),
    /// Measure the strategies side by side
    Compare(compare::Compare),
    /// Find where a greedy policy loses
    Greedy(greedy::Greedy),
    /// Prove a greedy policy optimal for every N, or find the smallest counterexample
    Prove(prove::Prove),
    /// Count the optimal paths of N, and list the first
    Paths(paths::Paths),
    /// Stream the counts of a range as CSV
    Table(table::Table),
    /// Show how the counts of a range are distributed, and its hardest N
    Stats(stats::Stats),
    /// List each N that is harder than all before it
    Records(records::Records),
    /// Check the strategies on every N of a range
    Verify(verify::Verify),
    /// Print shell completions
    #[command(after_help = "\
Examples:
  source <(makeone completions bash)
  makeone completions fish > ~/.config/fish/completions/makeone.fish")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<ExitCode> {
        match self {
            Self::Verify(verify) => return verify.run(out),
            Self::Prove(prove) => return prove.run(out),
            Self::Judge(judge) => return judge.run(out),
            Self::Check(check) => return check.run(out),
            Self::Solve(solve) => solve.run(out)?,
            Self::Explain(explain) => explain.run(out)?,
            Self::Compare(compare) => compare.run(out)?,
            Self::Greedy(greedy) => greedy.run(out)?,
            Self::Paths(paths) => paths.run(out)?,
            Self::Table(table) => table.run(out)?,
            Self::Stats(stats) => stats.run(out)?,
            Self::Grade(grade) => grade.run(out)?,
            Self::Problems(problems) => problems.run(out)?,
            Self::Export(export) => export.run(out)?,
            Self::Records(records) => records.run(out)?,
            Self::Completions { shell } => {
                // `generate` panics when its writer fails.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut crate::Cli::command(), "makeone", &mut script);
                out.write_all(&script)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
