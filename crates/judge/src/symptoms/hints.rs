//! Observations that help with a failure without claiming to know its cause.

use makeone_runner::Ending;

use super::Scene;
use super::crashes::{SHALLOWEST_OVERFLOW, overflowed};
use super::slowness::{BEYOND_A_TABLE, QUICK_FOR_A_TABLE};
use crate::task::Task;
use crate::{JudgeError, Verdict};

/// The least value that each kind of number cannot hold.
const EDGES: [(u32, &str); 4] = [
    (63, "a signed 64-bit integer"),
    (53, "a float, which `/` in Python and `Number` in JavaScript make"),
    (32, "a 32-bit integer"),
    (31, "a signed 32-bit integer"),
];

/// What a language says, and what that nearly always means in a beginner's program.
const COMMON_ERRORS: [(&str, &str); 4] = [
    ("not float", "An index has become a float; divide as whole numbers, with `//` in Python."),
    ("'float' object", "A value has become a float; divide as whole numbers, with `//` in Python."),
    ("\"int\") to str", "`input()` gives text; turn it into a number with `int(input())`."),
    ("'str' and 'int'", "`input()` gives text; turn it into a number with `int(input())`."),
];

/// Remarks on a failure that has no name.
pub(crate) fn hints<T: Task>(scene: &Scene<'_, T>) -> Result<Vec<String>, JudgeError> {
    let failed = &scene.failed;
    let mut hints = Vec::new();
    let is_right = scene.trials.task.check(&scene.case, &failed.output)?.is_none();
    if is_right && failed.verdict == Verdict::RuntimeError {
        hints.push("The answer that it printed is right, but it must also end with exit code 0.");
    } else if is_right && failed.verdict == Verdict::TimeLimit {
        hints.push("The answer that it printed is right, but it must then end.");
    }
    let output = String::from_utf8_lossy(&failed.output);
    if output.split_whitespace().any(|word| word.ends_with(".0")) {
        hints.push("A value has become a float; divide as whole numbers, with `//` in Python.");
    }
    let common = COMMON_ERRORS.iter().find(|(words, _)| failed.errors.contains(words));
    hints.extend(common.map(|(_, meaning)| *meaning));
    if failed.is_bad_output() && scene.ignores_its_input() {
        hints.push("It prints the same for each of the smallest inputs on which it fails.");
    }
    if overflowed(scene, failed) && scene.size() < SHALLOWEST_OVERFLOW {
        hints.push("The stack overflows on so small an input, so a call misses its base case.");
    } else if overflowed(scene, failed) {
        hints.push("The stack overflows, so a recursion goes too deep; write it as a loop.");
    }
    Ok(hints.into_iter().map(String::from).chain(about_the_size(scene)).collect())
}

/// A failure of another kind, if one was met. A time-out that was not run again is not believed.
pub(crate) fn another_way<T: Task>(scene: &Scene<'_, T>) -> Option<String> {
    let log = scene.trials.log();
    let (case, failed) = log.failed.iter().find(|(_, other)| {
        other.verdict != scene.failed.verdict && other.verdict != Verdict::TimeLimit
    })?;
    let label = scene.trials.task.label(case);
    Some(format!("It fails in another way on {label}: {}.", failed.reason))
}

fn about_the_size<T: Task>(scene: &Scene<'_, T>) -> Option<String> {
    let size = scene.size();
    let hint = match scene.failed.verdict {
        Verdict::TimeLimit if scene.failed.ending == Ending::OverWall => {
            "It is waiting, not computing: look for a sleep, or a read of more than the input."
        }
        Verdict::TimeLimit if size < QUICK_FOR_A_TABLE => {
            "A table for so small an input fills at once, so look for a loop that never ends or \
             for work that is repeated."
        }
        Verdict::TimeLimit | Verdict::MemoryLimit if size > BEYOND_A_TABLE => {
            "So large an input is beyond a table; recurse on the quotients of N, with a cache."
        }
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::PresentationError => {
            // So far past 2^32, and short of 2^53, the number itself is not what overflows.
            if (1 << 36..1 << 53).contains(&size) {
                return Some("Every input tried below it passes, so look for a sum or a product that overflows.".into());
            }
            let (bits, kind) = EDGES.into_iter().find(|(bits, _)| size >> bits > 0)?;
            return Some(format!(
                "Every input tried below it passes, and from 2^{bits} on a number may not fit {kind}."
            ));
        }
        _ => return None,
    };
    Some(hint.to_owned())
}
