//! The commands that serve learners and teachers.

pub(super) mod check;
pub(super) mod explain;
pub(super) mod export;
pub(super) mod grade;
pub(super) mod judge;
pub(super) mod problems;
