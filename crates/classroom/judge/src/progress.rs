//! What the judge tells while it works.

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant documents its fields")]
pub enum Progress {
    /// Compiling the source.
    Compiling,
    /// It has run `done` of the `planned` cases, the last of them `n`.
    Testing { n: u64, done: u64, planned: u64 },
    /// It has a failure, and has just run `n` to shrink or diagnose it.
    Investigating { n: u64 },
    /// The planned cases have passed, and it is trying more. It has run `done`, the last `n`.
    Exploring { n: u64, done: u64 },
}
