//! Crashes whose cause can be told.

use makeone_runner::{Ending, Language, is_bad_access};

use super::Scene;
use crate::engine::Failed;
use crate::task::Task;
use crate::{Diagnosis, JudgeError, Verdict};

pub(super) const PYTHON_2: &str = "It is written for Python 2, and the judge runs Python 3. Write \
    `input()` for `raw_input()`, `range` for `xrange`, `print(x)` for `print x`, and `//` for `/`.";

/// What Python 3 says of the names that only Python 2 has.
const PYTHON_2_NAMES: [&str; 4] = [
    "name 'raw_input' is not defined",
    "name 'xrange' is not defined",
    "name 'long' is not defined",
    "has no attribute 'maxint'",
];
/// What Python, Java, Node and Rust say when the stack runs out.
const STACK_OVERFLOW: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack size", "has overflowed its stack"];
/// What Python, Java, Rust and C++ say of an index outside a table.
const BAD_INDEX: [&str; 4] =
    ["IndexError", "IndexOutOfBoundsException", "index out of bounds", "std::out_of_range"];
/// What comes just before a table's length in the messages of Java, Rust and the sanitizers.
const BEFORE_A_LENGTH: [&str; 3] = ["for length ", "the len is ", " ["];
/// A recursion that overflows on less has no base case, which is another mistake.
pub(super) const SHALLOWEST_OVERFLOW: u64 = 100;
/// A shorter table is more likely a path's than the answers'.
const SHORTEST_TABLE: u64 = 100;

pub(super) fn python_2<T: Task>(scene: &Scene<'_, T>) -> Option<Diagnosis> {
    scene.failed.says(&PYTHON_2_NAMES).then(|| Diagnosis::new("python-2", PYTHON_2))
}

/// For a program that crashes on the smallest inputs alone.
pub(crate) fn smallest_input<T: Task>(scene: &Scene<'_, T>) -> Diagnosis {
    let explanation = if scene.failed.says(&BAD_INDEX) {
        "On the smallest input it reaches outside a table, as when cells 2 and 3 are preset in a \
         table of N + 1 cells. Preset only the goal's cell, or give the table a few cells more."
    } else {
        "It crashes on the smallest input, but not on those that follow. Follow the code by hand \
         on this one, where a loop may not run at all."
    };
    Diagnosis::new("smallest-input", explanation)
}

pub(super) fn overflowed<T: Task>(scene: &Scene<'_, T>, failed: &Failed) -> bool {
    let is_deep = failed.used.stack_bytes >= scene.trials.settings.limits.stack_bytes() / 4;
    matches!(failed.verdict, Verdict::RuntimeError | Verdict::MemoryLimit)
        && (is_deep || failed.says(&STACK_OVERFLOW))
}

pub(super) fn recursion_depth<T: Task>(
    scene: &Scene<'_, T>,
) -> Result<Option<Diagnosis>, JudgeError> {
    let fits = scene.size() >= SHALLOWEST_OVERFLOW
        && overflowed(scene, &scene.failed)
        && fails_from_here_on(scene)?;
    Ok(fits.then(|| {
        Diagnosis::new(
            "recursion-depth",
            "Its recursion through N − 1 goes about N calls deep, cache or no cache, and overflows \
             the stack. Fill a table upward in a loop, or recurse only on N ÷ d, adding the \
             remainder to the count.",
        )
    }))
}

pub(super) fn table_too_small<T: Task>(
    scene: &Scene<'_, T>,
) -> Result<Option<Diagnosis>, JudgeError> {
    let failed = &scene.failed;
    let finding = scene.finding.map_or("", |finding| &finding.message);
    let is_segfault = matches!(failed.ending, Ending::Exited(status) if is_bad_access(status));
    // JavaScript reads `undefined` past the end of a table, and goes on.
    let reads_undefined =
        scene.source.is_some_and(|source| source.language() == Language::JavaScript)
            && matches!(failed.output.trim_ascii(), b"undefined" | b"NaN");
    let is_past_the_end = finding.contains("out of bounds")
        || failed.says(&BAD_INDEX)
        || reads_undefined
        || (is_segfault && scene.source.is_none() && !overflowed(scene, failed));
    let message = format!("{finding}\n{}", failed.errors);
    let is_negative = message.to_lowercase().contains("index -");
    if !is_past_the_end || is_negative || scene.size() < SHORTEST_TABLE || failed.hit_a_limit() {
        return Ok(None);
    }

    let label = scene.trials.task.label(&scene.case);
    let size = scene.size();
    let stated = length_in(finding).or_else(|| length_in(&failed.errors));
    let seen = match stated {
        Some(cells) if cells >= SHORTEST_TABLE && cells / 4 <= size => {
            format!("It runs past the end of a table of {cells} cells.")
        }
        None if fails_from_here_on(scene)? => format!(
            "It runs past the end of a table from {label} on, so a table with a cell for each N \
             has about {size} cells."
        ),
        _ => return Ok(None),
    };
    let advice = "Make room for the largest index that it uses: to hold N itself, a table needs \
                  N + 1 cells, and more if the loop looks ahead to multiples.";
    Ok(Some(Diagnosis::new("table-too-small", format!("{seen} {advice}"))))
}

/// The length of the table that an error message speaks of.
fn length_in(message: &str) -> Option<u64> {
    let line = message.lines().find(|line| line.contains("out of bounds"))?;
    BEFORE_A_LENGTH.iter().find_map(|words| {
        let (_, rest) = line.split_once(words)?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

/// Whether no much larger input passes. The edge itself may waver.
fn fails_from_here_on<T: Task>(scene: &Scene<'_, T>) -> Result<bool, JudgeError> {
    let task = scene.trials.task;
    scene.trials.run_all(task.resized(&scene.case, scene.size().saturating_mul(5)))?;
    let largest_pass = scene.trials.log().passed.last().map_or(0, |case| task.size(case));
    Ok(largest_pass / 4 < scene.size())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_length_in_each_language() {
        assert_eq!(length_in("Index 1000 out of bounds for length 1000\n"), Some(1000));
        assert_eq!(
            length_in("index out of bounds: the len is 500 but the index is 501"),
            Some(500)
        );
        assert_eq!(length_in("index 101 out of bounds for type 'int [101]'"), Some(101));
        assert_eq!(length_in("t = [0] * 9\nIndexError: list index out of range"), None);
    }
}
