//! The cases: which inputs are tried, and in what order.

mod chosen;
mod classic;
mod kinds;
mod maker;
mod order;
mod sampling;
mod smaller;
mod supply;
#[cfg(test)]
mod tests;
mod walks;
pub(crate) mod wrapping;

pub(crate) use classic::Classic;
pub(crate) use order::without;
pub(crate) use sampling::spread;
pub(crate) use supply::Cases;
