//! The `makeone` command: its subcommands, and how errors become exit codes.

mod commands;
mod file;
mod flags;
mod json;
mod numbers;
mod progress;
mod terminal;
mod text;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};
use commands::{Check, Command};
use terminal::Stdout;

/// The fewest moves from N to 1 by −1, ÷2 and ÷3, and the path.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  makeone solve 10                                   3 steps: 10 → 9 → 3 → 1
  makeone explain 10 --open                          watch each strategy work
  makeone judge --problem boj-12852 solution.py      find the smallest input that breaks a program
  makeone compare 160                                the strategies side by side

Numbers may be written 1000000, 1,000,000, 1e6, 10^6 or 2^64-1."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Bad usage, bad input, a limit passed, or a file that cannot be read or written.
const REFUSED: u8 = 2;
/// The same for `check`, whose protocols give 2 another meaning.
const CANNOT_JUDGE: u8 = 3;

fn main() -> ExitCode {
    let checking = is_checking();
    let mut out = Stdout::new();
    let outcome = run(&mut out);
    // Answers given before an error stay printed.
    let flushed = out.flush();
    let code = outcome.as_ref().map_or(ExitCode::SUCCESS, |&code| code);
    match outcome.and_then(|_| Ok(flushed?)) {
        Ok(()) => code,
        // It is no error, but it must not turn a verdict into a pass.
        Err(error) if is_closed_pipe(&error) && !checking => code,
        Err(error) => {
            terminal::complain(&format!("{error:#}"));
            ExitCode::from(if checking { CANNOT_JUDGE } else { REFUSED })
        }
    }
}

fn is_checking() -> bool {
    std::env::args_os().nth(1).is_some_and(|command| command == "check")
}

fn run(out: &mut Stdout) -> anyhow::Result<ExitCode> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if is_checking() {
        words = [&words[..2], &Check::respell(&words[2..])].concat();
    }
    match Cli::try_parse_from(words) {
        Ok(cli) => cli.command.run(out),
        Err(help) if !help.use_stderr() => Ok(help.print().map(|()| ExitCode::SUCCESS)?),
        Err(help) if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Ok(help.print().map(|()| ExitCode::from(REFUSED))?)
        }
        Err(error) => Err(anyhow::Error::msg(one_line(&error))),
    }
}

/// Clap's message and tips, without its usage text.
fn one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let kept = message.trim_start_matches("error: ").split("\n\n").filter(|paragraph| {
        !paragraph.starts_with("Usage:") && !paragraph.starts_with("For more information")
    });
    let words = |paragraph: &str| {
        paragraph.split_whitespace().map(text::quote).collect::<Vec<_>>().join(" ")
    };
    let line = kept.map(words).chain(tip_for_a_range(error)).collect::<Vec<_>>().join("; ");
    if error.kind() == ErrorKind::ValueValidation { line } else { line + " (see --help)" }
}

/// `solve 100` works, so people also type `greedy 100`.
fn tip_for_a_range(error: &clap::Error) -> Option<String> {
    let n = numbers::parse_u64(&error.get(ContextKind::InvalidArg)?.to_string()).ok()?;
    let mut cli = Cli::command();
    cli.build();
    let command = cli.find_subcommand(std::env::args_os().nth(1)?)?;
    let takes_a_range = command.get_arguments().any(|flag| flag.get_long() == Some("to"));
    takes_a_range.then(|| format!("tip: for every N up to it, give --to {n}"))
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
