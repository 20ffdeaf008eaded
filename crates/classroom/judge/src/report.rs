//! What the judge found.

use std::fmt;
use std::time::Duration;

use makeone_core::Route;

/// The outcome of judging. It prints as its id, such as `wrong-answer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct Report {
    /// The verdict on the smallest failing input, if there is one.
    pub verdict: Verdict,
    /// On how many inputs the program was run, shrinking and diagnosis included.
    pub cases: u64,
    /// How many of the planned cases were left out because the program is slow.
    pub cases_left_out: u64,
    /// The least input that was not seen to pass. None if every input was.
    pub passed_below: Option<u64>,
    /// The smallest failing input that was found.
    pub failure: Option<Failure>,
    /// What the compiler said, if the source does not compile.
    pub compiler_output: Option<String>,
    /// Why the source may not compile, as sentences.
    pub hints: Vec<String>,
    /// What is worth knowing but decides no verdict, as sentences: a sanitizer's finding, a need for
    /// more than the published limits, and beside a failure the compiler's warnings.
    pub warnings: Vec<String>,
    /// The most that any one run took, if there was a run.
    pub usage: Option<Usage>,
    /// The limits that this platform cannot enforce, as sentences.
    pub caveats: Vec<String>,
    /// How many cases passed, if the judge was told to run [every case](crate::Judge::every_case).
    pub score: Option<Score>,
}

/// How a program did on a fixed list of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// How many of them it passed.
    pub passed: u64,
    /// How many there are.
    pub cases: u64,
    /// How many count as failed without a run, because it ran out of time on a dozen in a row.
    pub not_run: u64,
    /// The shorter time limit that cases got after it had run out of time twice, if it did.
    pub hurried_to: Option<Duration>,
}

/// The most that any one run took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    /// The input of the slowest run.
    pub slowest_n: u64,
    /// Whether an input is one number. If not, `slowest_n` is the largest of its numbers.
    pub reads_n_alone: bool,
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
pub struct Failure {
    /// The start of the failing question: in the classic problem, the input.
    pub n: u64,
    /// The whole text that the program was sent.
    pub input: String,
    /// What a sentence calls that input, as in `N = 642`.
    pub label: String,
    /// Whether it failed again when it was run alone.
    pub repeats: bool,
    pub(crate) smallest: bool,
    /// The least input that was not seen to pass. It is `n` when `n` is proved the smallest.
    pub passed_below: u64,
    /// What is wrong.
    pub reason: String,
    /// The start and the end of its standard output. Bytes that are not UTF-8 are spelled `\xFF`.
    pub output: String,
    /// The start and the end of its standard error.
    pub stderr: String,
    /// A cheapest route of the failing question. None if its goal is unreachable.
    pub expected_route: Option<Route>,
    /// A right output.
    pub expected_output: String,
    /// The least cost of the failing question. None if its goal is unreachable.
    pub expected_cost: Option<u128>,
    /// How the program's own answers contradict each other, as a sentence, if they do.
    pub evidence: Option<String>,
    /// What the failures have in common, as a sentence, if they have no diagnosis.
    pub pattern: Option<String>,
    /// The known mistake that the program behaves like, if exactly one fits.
    pub diagnosis: Option<Diagnosis>,
    /// Observations that may help, and any second mistake behind this one, as sentences.
    pub hints: Vec<String>,
}

impl Failure {
    /// Whether the failure repeats, and every smaller input was run and passed.
    pub fn is_smallest(&self) -> bool {
        self.smallest
    }
}

/// A known mistake that the program behaves like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// Its id, such as `greedy`.
    pub id: &'static str,
    /// The mistake and its fix, in two or three sentences.
    pub explanation: String,
}

impl Diagnosis {
    pub(crate) fn new(id: &'static str, explanation: impl Into<String>) -> Self {
        Self { id, explanation: explanation.into() }
    }
}
