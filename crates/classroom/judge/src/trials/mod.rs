//! Running one program on cases: looking for a failure, shrinking it, and counting a score.

pub(crate) mod calls;
mod deadline;
mod failed;
pub(crate) mod grading;
mod lens;
mod log;
mod pool;
mod running;
pub(crate) mod search;
mod settings;
pub(crate) mod shrink;
pub(crate) mod warnings;

pub(crate) use failed::Failed;
pub(crate) use lens::Lens;
pub(crate) use pool::join;
pub(crate) use running::{Stage, Trials};
pub(crate) use settings::{CaseCount, Settings};
