//! The wrong recurrences that learners write for the classic problem, as tables. They choose the
//! cases that find those mistakes, and then name them.

mod mistake;
mod models;
mod tables;

pub(crate) use mistake::Mistake;
pub(crate) use models::orders;
pub(crate) use tables::Tables;
