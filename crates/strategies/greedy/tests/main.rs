//! The crate's tests, as one program, which builds sooner than many.

mod counterexamples;
mod written;
