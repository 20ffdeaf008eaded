//! What a contest system needs to set a problem, as files that need no makeone.

mod kattis;
mod sources;
mod statement;

pub use kattis::KattisPackage;
