//! Numbers as people type and save them. One parser serves every N, and no value passes through a
//! float.

mod parse;
mod scan;

pub(crate) use parse::{parse, parse_u64, to_ascii};
pub(crate) use scan::Scanner;

#[cfg(test)]
mod tests;
