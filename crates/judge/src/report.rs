//! What the judge found.

use std::fmt;
use std::time::Duration;

use makeone_core::Path;

use crate::Diagnosis;

/// The outcome of judging. It prints as its id, such as `wrong-answer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Right on every case that was run.
    Accepted,
    /// The numbers are wrong.
    WrongAnswer,
    /// Something other than the answer's numbers was printed.
    PresentationError,
    /// The program crashed, or exited with a code other than 0.
    RuntimeError,
    /// It used too much processor time, or waited too long.
    TimeLimit,
    /// It held too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// Its source does not compile.
    CompileError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::PresentationError => "presentation-error",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        })
    }
}

/// The result of judging one program. Texts that the program or its compiler wrote are as written:
/// escape them before showing them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The verdict on the smallest failing input, if there is one.
    pub verdict: Verdict,
    /// On how many inputs the program was run, shrinking and diagnosis included.
    pub cases: u64,
    /// How many of the planned cases were left out because the program is slow.
    pub cases_left_out: u64,
    /// The smallest failing input that was found.
    pub failure: Option<Failure>,
    /// What the compiler said, if the source does not compile.
    pub compiler_output: Option<String>,
    /// The most that any one run took, if there was a run.
    pub usage: Option<Usage>,
    /// The limits that this platform cannot enforce, as sentences.
    pub caveats: Vec<String>,
}

/// The most that any one run took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// The input of the slowest run.
    pub slowest_n: u64,
    /// Its processor time.
    pub slowest_time: Duration,
    /// The largest resident memory.
    pub peak_bytes: u64,
    /// Whether `peak_bytes` is only an upper bound. Linux starts a child's peak at its parent's, so
    /// a program smaller than the judge cannot be measured.
    pub peak_is_upper_bound: bool,
}

/// An input on which the program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The input.
    pub n: u64,
    /// The least input that was not seen to pass. It is `n` when `n` is proved the smallest.
    pub passed_below: u64,
    /// What is wrong.
    pub reason: String,
    /// The start of the program's standard output. Bytes that are not UTF-8 are spelled `\xFF`.
    pub output: String,
    /// The start and the end of its standard error.
    pub stderr: String,
    /// The first optimal path.
    pub expected: Path,
    /// The known mistake that the program behaves like, if exactly one fits.
    pub diagnosis: Option<Diagnosis>,
    /// Observations that may help, as sentences. They do not claim to know the cause.
    pub hints: Vec<String>,
}

impl Failure {
    /// Whether every smaller input was run and passed.
    pub fn is_smallest(&self) -> bool {
        self.passed_below == self.n
    }
}
