//! The `makeone` command, run as users run it.
#![cfg(feature = "cli")]

mod check;
mod coins;
mod compare;
mod defaults;
#[cfg(unix)]
mod docs;
mod edge;
mod explain;
mod export;
#[cfg(unix)]
mod files;
mod functions;
mod grade;
mod greedy;
mod judge;
#[cfg(unix)]
mod judge_machines;
mod judge_mistakes;
mod judge_predictions;
mod judge_problems;
mod judge_reasons;
#[cfg(unix)]
mod judge_sources;
mod languages;
mod problems;
mod prove;
mod puzzles;
mod ranges;
mod refusals;
#[cfg(target_os = "linux")]
mod runaways;
mod solve;
mod stalls;
mod support;
