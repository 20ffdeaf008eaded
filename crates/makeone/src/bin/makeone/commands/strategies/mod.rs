//! The commands that ask the strategies for answers.

pub(super) mod paths;
pub(super) mod records;
pub(super) mod solve;
pub(super) mod stats;
pub(super) mod table;
