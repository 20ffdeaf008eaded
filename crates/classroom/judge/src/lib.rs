//! Judges a learner's program: finds the smallest input that breaks it, and names the mistake.
//!
//! A [`ProblemFile`] says what is wrong with one output. A [`Judge`] runs a [`Program`] on chosen
//! cases, shrinks the first failure and holds the program's behaviour against known mistakes.
//!
//! This is no sandbox: a judged program can do whatever its user can.

// No module uses one from a later group.
mod error;
mod format;
mod problem_file;
mod progress;
mod report;

mod function;
mod recurrences;

mod cases;
mod program;

mod export;
mod trials;

mod diagnosis;

mod judging;

mod judge;

pub use error::JudgeError;
pub use export::KattisPackage;
pub use format::Format;
pub use judge::Judge;
pub use makeone_runner::as_utf8;
pub use problem_file::{
    Finding, Flaw, Input, InputError, LONGEST_OUTPUT, ProblemError, ProblemFile, Question,
};
pub use program::Program;
pub use progress::Progress;
pub use report::{Diagnosis, Failure, Report, Score, Usage, Verdict};
