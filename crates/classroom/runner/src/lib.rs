//! Builds someone's program as contest judges do, and runs it within limits. It knows nothing of
//! what the program is for.
//!
//! A [`Source`] is built once into an [`Executable`], which any number of threads may then run.
//!
//! ```
//! use makeone_runner::{Language, Limits, Source};
//!
//! let text = "fn main() { print!(\"{}\", std::io::stdin().lines().count()) }";
//! let source = Source::new(Language::Rust, "lines.rs", text);
//! let executable = source.build(Limits::default(), &|| false)?;
//! let run = executable.run("one\ntwo\n", Limits::default(), &|| false)?;
//! assert!(run.succeeded());
//! assert_eq!(run.stdout, b"2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This is no sandbox: a program can do whatever its user can.
//!
//! On Unix, running changes the calling process for good: its stack and core-dump limits are set
//! for children to inherit, and on Linux it adopts orphans. After each run it kills any child of the
//! process that is neither a run in progress nor in the process's own group.

mod build;
mod error;
mod executable;
mod folder;
mod java_names;
mod limits;
mod process;
mod remark;
mod source;
mod tokens;

pub use error::{BuildError, RunError};
pub use executable::Executable;
pub use limits::Limits;
pub use process::{
    Ending, Execution, LONGEST_OUTPUT, Used, as_text, caveats, describe, is_bad_access,
    own_peak_bytes,
};
pub use remark::Remark;
pub use source::{Language, Source, as_utf8};
pub use tokens::{Token, tokens};
