//! From how a run ended to its verdict.

use makeone_runner::{Ending, Execution, Limits, Used, describe};

use crate::{Finding, Flaw, Verdict};

/// How much of each end of a failing output is remembered.
const KEPT_OUTPUT: usize = 1 << 15;

/// What Java, Python, C++, Node and Rust say when memory is refused.
const OUT_OF_MEMORY: [&str; 5] = [
    "java.lang.OutOfMemoryError",
    "\nMemoryError",
    "std::bad_alloc",
    "JavaScript heap out of memory",
    "memory allocation of",
];

/// How the program failed on one case.
#[derive(Clone, Debug)]
pub(crate) struct Failed {
    pub(crate) verdict: Verdict,
    pub(crate) reason: String,
    /// What the checker found, if the program ended well.
    pub(crate) finding: Option<Finding>,
    pub(crate) output: Vec<u8>,
    pub(crate) errors: String,
    pub(crate) ending: Ending,
    pub(crate) used: Used,
    /// Whether it failed again when it was run alone. None until it has been.
    pub(crate) repeats: Option<bool>,
}

impl Failed {
    /// A run whose output has a `finding`, or that did not end well.
    pub(super) fn new(
        finding: Option<Finding>,
        run: Execution,
        errors: String,
        limits: Limits,
    ) -> Self {
        let (verdict, reason) = match &finding {
            Some(finding) => (finding.flaw.verdict(), finding.to_string()),
            None => bad_ending(run.ending, &errors, limits),
        };
        let mut output = run.stdout;
        if output.len() > 2 * KEPT_OUTPUT {
            let tail = &output[output.len() - KEPT_OUTPUT..];
            output = [&output[..KEPT_OUTPUT], "\n…\n".as_bytes(), tail].concat();
        }
        let Execution { ending, used, .. } = run;
        Self { verdict, reason, finding, output, errors, ending, used, repeats: None }
    }

    pub(crate) fn flaw(&self) -> Option<&Flaw> {
        self.finding.as_ref().map(|finding| &finding.flaw)
    }

    /// Whether the program ended well, and only its output is at fault.
    pub(crate) fn is_bad_output(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer | Verdict::PresentationError)
    }

    /// Each such run is a long wait.
    pub(crate) fn hit_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    pub(crate) fn is_the_same_crash_as(&self, other: &Self) -> bool {
        let ends_alike = self.reason == other.reason
            && self.errors.lines().last() == other.errors.lines().last();
        self.verdict == Verdict::RuntimeError && ends_alike
    }

    /// Whether its standard error holds any of `phrases`.
    pub(crate) fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.errors.contains(phrase))
    }
}

/// What is wrong with a run that did not end well.
fn bad_ending(ending: Ending, errors: &str, limits: Limits) -> (Verdict, String) {
    let (verdict, what) = match ending {
        Ending::Exited(_) if OUT_OF_MEMORY.iter().any(|words| errors.contains(words)) => {
            (Verdict::MemoryLimit, "asked for more memory than it can have".to_owned())
        }
        Ending::Exited(status) => (Verdict::RuntimeError, describe(status)),
        Ending::OverCpu => {
            (Verdict::TimeLimit, format!("used more than {:?} of processor time", limits.cpu))
        }
        Ending::OverMemory => {
            let megabytes = limits.resident_bytes / 1_000_000;
            (Verdict::MemoryLimit, format!("held more than {megabytes} MB"))
        }
        Ending::OverOutput => {
            (Verdict::OutputLimit, "printed far more than any answer needs".to_owned())
        }
        _ => (Verdict::TimeLimit, format!("had not ended after {:?} on the clock", limits.wall())),
    };
    (verdict, format!("the program {what}"))
}
