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

mod catalogue;
mod checker;
mod classic;
mod engine;
mod error;
mod function;
mod judge;
mod layout;
mod problem;
mod program;
mod report;
mod symptoms;
mod task;

pub use catalogue::{Finding, Input, InputError, ProblemError, ProblemFile, Question};
pub use checker::{Checker, Flaw, LONGEST_OUTPUT};
pub use error::JudgeError;
pub use judge::{Judge, Progress};
pub use layout::Format;
pub use problem::Problem;
pub use program::Program;
pub use report::{Diagnosis, Failure, Report, Score, Usage, Verdict};
