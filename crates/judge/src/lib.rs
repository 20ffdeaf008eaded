//! Judges a learner's program: finds the smallest input that breaks it, and names the mistake.
//!
//! A [`Checker`] says what is wrong with one output. A [`Judge`] runs a [`Program`] on chosen
//! cases, shrinks the first failure and holds the program's behaviour against known mistakes.
//!
//! ```
//! use makeone_judge::{Checker, Format};
//!
//! let checker = Checker::new(&Default::default(), Format::Down);
//! assert_eq!(checker.check(5, b"3\r\n5 4 2 1 ")?, None);
//! let flaw = checker.check(10, b"3\n10 5 2 1\n")?.unwrap();
//! assert_eq!(flaw.to_string(), "move 2, 5 → 2, is illegal");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! This is no sandbox: a judged program can do whatever its user can.

// No module uses one from a later group.
mod error;
mod format;
mod problem;
mod problem_file;
mod progress;
mod report;

mod checker;
mod function;
mod recurrences;

mod cases;
mod program;

mod export;
mod trials;

mod diagnosis;

mod judging;

mod judge;

pub use checker::Checker;
pub use error::JudgeError;
pub use export::KattisPackage;
pub use format::Format;
pub use judge::Judge;
pub use problem::Problem;
pub use problem_file::{
    Finding, Flaw, Input, InputError, LONGEST_OUTPUT, ProblemError, ProblemFile, Question,
};
pub use program::Program;
pub use progress::Progress;
pub use report::{Diagnosis, Failure, Report, Score, Usage, Verdict};
