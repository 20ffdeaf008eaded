//! The flags of `makeone judge`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::setup::{Setup, case_count, seconds};
use crate::numbers::{parse_other, parse_u64};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
The program is sent N and a newline on standard input, or the input that its problem describes.
This is no sandbox: it runs with your rights.

Examples:
  makeone judge --problem boj-12852 solution.py
  makeone judge --problem leetcode-397 Solution.java
  makeone judge --format count --moves \"/2,+1,-1\" solution.c
  makeone judge --format count --divisors 2,3,5 -- ./a.out"
)]
pub(crate) struct Judge {
    /// A Python, C, C++, Java, JavaScript, Rust or Kotlin file, or a folder or .zip with a program
    #[arg(conflicts_with = "command")]
    pub(super) source: Option<PathBuf>,
    /// Or any command, which is run with no shell in between
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
    /// Run just this input: all its numbers, as in "4 6"
    #[arg(long, value_name = "NUMBERS", value_parser = numbers)]
    pub(super) input: Option<Numbers>,
    /// How long to go on looking once the chosen cases pass [default: 10]
    #[arg(long, value_name = "SECS", value_parser = seconds, conflicts_with = "cases")]
    pub(super) effort: Option<Duration>,
    /// Run exactly K cases, the same on any machine
    #[arg(long, value_name = "K", value_parser = case_count)]
    pub(super) cases: Option<usize>,
    /// Decides the random cases [default: 0 with --cases, or else a random one]
    #[arg(long, value_name = "S", value_parser = parse_other)]
    pub(super) seed: Option<u64>,
    /// Time for shrinking a failure [default: 60]
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    pub(super) budget: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) setup: Setup,
}

/// The numbers of one input.
#[derive(Clone)]
pub(super) struct Numbers(pub(super) Vec<u64>);

fn numbers(text: &str) -> Result<Numbers, String> {
    let numbers: Result<_, _> = text.split_ascii_whitespace().map(parse_u64).collect();
    numbers.map(Numbers).map_err(|cause| cause.to_string())
}
