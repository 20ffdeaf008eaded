//! Observations that help with a failure without claiming to know its cause.

use crate::trials::{Failed, Log};
use crate::{Checker, Flaw, Verdict};

/// The least value that each kind of number cannot hold.
const EDGES: [(u32, &str); 4] = [
    (63, "a signed 64-bit integer"),
    (53, "a float, which `/` in Python and `Number` in JavaScript make"),
    (32, "a 32-bit integer"),
    (31, "a signed 32-bit integer"),
];
/// Any table is filled in time up to here.
const QUICK_FOR_A_TABLE: u64 = 100_000;
/// No table fits the limits beyond here.
const BEYOND_A_TABLE: u64 = 100_000_000;

/// Remarks on the least failure. One that has a diagnosis needs no guesses besides.
pub(crate) fn hints(checker: &Checker, log: &Log, is_diagnosed: bool) -> Vec<String> {
    let Some((&n, failed)) = log.failed.first_key_value() else { return Vec::new() };
    let mut hints = Vec::new();
    if !is_diagnosed {
        hints.extend(about_the_output(checker, n, failed).map(String::from));
        hints.extend(about_the_size(n, failed.verdict));
        let larger_passes = log.passed.range(n..).count();
        if log.failed.len() == 1 && n <= 3 && larger_passes >= 10 {
            hints.push(format!("The {larger_passes} larger inputs that were tried pass, so look at how it treats this one."));
        }
    }
    if let Some((other, how)) = log.failed.iter().find(|(_, other)| other.verdict != failed.verdict)
    {
        hints.push(format!("It fails in another way on N = {other}: {}.", how.reason));
    }
    hints
}

fn about_the_output(checker: &Checker, n: u64, failed: &Failed) -> Option<&'static str> {
    match checker.check(n, &failed.output).ok()? {
        None if failed.verdict == Verdict::RuntimeError => {
            Some("The answer that it printed is right, but it must also end with exit code 0.")
        }
        Some(Flaw::StrayText { text }) if text.ends_with(".0") => {
            Some("A value has become a float; divide as whole numbers, with `//` in Python.")
        }
        Some(Flaw::MissingPath | Flaw::TrailingNumber { .. }) => {
            Some("If it was written for another answer format, change --problem or --format.")
        }
        _ => None,
    }
}

fn about_the_size(n: u64, verdict: Verdict) -> Option<String> {
    match verdict {
        Verdict::TimeLimit if n < QUICK_FOR_A_TABLE => {
            Some("So small an N is slow only for a recursion with no cache, or a loop or a wait that never ends.".into())
        }
        Verdict::TimeLimit | Verdict::MemoryLimit if n > BEYOND_A_TABLE => {
            Some("So large an N is beyond a table; recurse on the quotients of N, with a cache.".into())
        }
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::PresentationError => {
            let (bits, kind) = EDGES.into_iter().find(|(bits, _)| n >> bits > 0)?;
            Some(format!("Every input tried below it passes, and from 2^{bits} on N may not fit {kind}."))
        }
        _ => None,
    }
}
