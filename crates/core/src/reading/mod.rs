//! Reading numbers and moves as people write them.

pub(crate) mod notation;
pub(crate) mod number;
pub(crate) mod reader;
pub(crate) mod whole;
