//! Crashes whose cause can be told.

use std::time::Duration;

use makeone_runner::{Ending, Language, is_bad_access};

use super::scene::Scene;
use crate::trials::{Failed, Trials};
use crate::{Diagnosis, Input, JudgeError, Verdict, function};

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
/// What Python says when a float stands where only a whole number may.
const FLOAT_FOR_AN_INT: [&str; 4] =
    ["not float", "'float' object", "'float' and 'int'", "'int' and 'float'"];
/// A recursion that overflows on less has lost its way, which is another mistake.
const SHALLOWEST_OVERFLOW: u64 = 100;
/// A crash that begins earlier is put down to a table only if the message gives its length.
const SHORTEST_TABLE: u64 = 100;

pub(super) fn python_2(scene: &Scene<'_>) -> Option<Diagnosis> {
    scene.failed.says(&PYTHON_2_NAMES).then(|| Diagnosis::new("python-2", PYTHON_2))
}

/// For a program that crashes on the smallest inputs alone.
pub(super) fn smallest_input(scene: &Scene<'_>) -> Diagnosis {
    let explanation = if scene.failed.says(&BAD_INDEX) && scene.question().len() == 1 {
        "On the smallest input it reaches outside a table, as when cells 2 and 3 are preset in a \
         table of N + 1 cells. Preset only the goal's cell, or give the table a few cells more."
    } else {
        "It crashes on the smallest input, but not on those that follow. Follow the code by hand \
         on this one, where a loop may not run at all."
    };
    Diagnosis::new("smallest-input", explanation)
}

pub(super) fn overflowed(scene: &Scene<'_>, failed: &Failed) -> bool {
    let is_deep = failed.used.stack_bytes >= scene.trials.settings.limits.stack_bytes() / 4;
    matches!(failed.verdict, Verdict::RuntimeError | Verdict::MemoryLimit)
        && (is_deep || failed.says(&STACK_OVERFLOW))
}

/// Whether the stack overflows on so large a `case` that its size is the cause.
pub(super) fn goes_too_deep(scene: &Scene<'_>, case: &Input, failed: &Failed) -> bool {
    overflowed(scene, failed) && scene.trials.problem.extent(case) >= SHALLOWEST_OVERFLOW
}

/// Python's `/` where `//` was meant.
pub(super) fn true_division(scene: &Scene<'_>) -> Option<Diagnosis> {
    let source = scene.source.filter(|source| source.language() == Language::Python)?;
    let output = String::from_utf8_lossy(&scene.failed.output);
    let has_a_float = scene.failed.says(&FLOAT_FOR_AN_INT)
        || output.split_whitespace().any(|word| word.ends_with(".0"));
    let line = function::line_of_true_division(source).filter(|_| has_a_float)?;
    let explanation = format!(
        "A value has become a float. In Python `/` makes one even where the division comes out \
         whole, so write `//` for the `/` at line {line}, and for any other."
    );
    Some(Diagnosis::new("true-division", explanation))
}

pub(super) fn of_the_stack(scene: &Scene<'_>) -> Result<Option<Diagnosis>, JudgeError> {
    if !overflowed(scene, &scene.failed) {
        return Ok(None);
    }
    if scene.extent() < SHALLOWEST_OVERFLOW {
        let puzzle = scene.trials.problem.question(scene.question())?.puzzle;
        let cause = if puzzle.needs_an_end().is_ok() {
            "so its calls miss their base case. Check that every call reaches one, also where a \
             move passes the goal or a quotient is 0."
        } else {
            "so its calls go round in a circle, miss their base case, or wander far from the goal. \
             Where moves lead both up and down, search with a queue instead."
        };
        let explanation = format!("The stack overflows though the numbers are small, {cause}");
        return Ok(Some(Diagnosis::new("runaway-recursion", explanation)));
    }
    let explanation = if scene.trials.cases.classic.is_some() {
        "Its recursion overflows the stack, as one through N − 1 does, cache or no cache: that goes \
         about N calls deep. Fill a table upward in a loop, or recurse only on N ÷ d, adding the \
         remainder to the count."
    } else {
        "Its recursion overflows the stack, as one does that makes a call for each step of a long \
         route. Write it as a loop, or count a run of equal steps by arithmetic."
    };
    let fits = scene.trials.cases.classic.is_none() || fails_from_here_on(scene)?;
    let explanation = explanation.to_owned() + &second_limit(scene).unwrap_or_default();
    Ok(fits.then(|| Diagnosis::new("recursion-depth", explanation)))
}

/// Why raising Python's limit may not have helped.
fn second_limit(scene: &Scene<'_>) -> Option<String> {
    let version = scene.trials.executable.python_version()?;
    (["3.12", "3.13"].contains(&version) && scene.failed.says(&["RecursionError"])).then(|| {
        format!(
            " Python {version} has a second limit, which `sys.setrecursionlimit` does not raise, on \
             calls that pass through `lru_cache`, `min`, `map` and the like."
        )
    })
}

/// What the sanitizers say of the failing case, or of a smaller one.
fn sanitizer_message<'a>(scene: &Scene<'a>) -> &'a str {
    scene.remark.map_or("", |(_, remark)| &remark.message)
}

pub(super) fn table_too_small(scene: &Scene<'_>) -> Result<Option<Diagnosis>, JudgeError> {
    let failed = &scene.failed;
    let remark = sanitizer_message(scene);
    let is_segfault = matches!(failed.ending, Ending::Exited(status) if is_bad_access(status));
    // JavaScript reads `undefined` past the end of a table, and goes on.
    let reads_undefined =
        scene.source.is_some_and(|source| source.language() == Language::JavaScript)
            && matches!(failed.output.trim_ascii(), b"undefined" | b"NaN");
    let is_past_the_end = remark.contains("out of bounds")
        || failed.says(&BAD_INDEX)
        || reads_undefined
        || (is_segfault && scene.source.is_none() && !overflowed(scene, failed));
    if !is_past_the_end || has_a_negative_index(scene) || failed.hit_a_limit() {
        return Ok(None);
    }

    let extent = scene.extent();
    let seen = match length_in(remark).or_else(|| length_in(&failed.errors)) {
        Some(cells) if cells / 4 <= extent && is_fixed(scene, cells)? => {
            format!("It runs past the end of a table of {cells} cells.")
        }
        None if extent >= SHORTEST_TABLE && fails_from_here_on(scene)? => format!(
            "It runs past the end of a table on {}, and passes no input that is much larger. So a \
             table with a cell for each value has about {extent} cells.",
            scene.trials.cases.label(&scene.case)
        ),
        _ => return Ok(None),
    };
    let advice = "Make room for the largest index that it uses: to hold N itself, a table needs \
                  N + 1 cells, and more if the loop looks ahead to multiples.";
    Ok(Some(Diagnosis::new("table-too-small", format!("{seen} {advice}"))))
}

/// For an index outside a table, when nothing more is known.
pub(super) fn bad_index(scene: &Scene<'_>) -> Option<Diagnosis> {
    let is_seen_here = scene.remark.is_some_and(|(case, _)| *case == scene.case)
        && sanitizer_message(scene).contains("out of bounds");
    // Python has the same name for taking from an empty queue.
    if scene.failed.says(&["pop from", "deque index"])
        || !(scene.failed.says(&BAD_INDEX) || is_seen_here)
    {
        return None;
    }
    let index =
        if has_a_negative_index(scene) { "a negative index" } else { "an index outside a table" };
    let explanation = format!(
        "It uses {index}. Test that a value is within the table before you look it up, and give \
         the table a cell for every value that the input or a move can produce."
    );
    Some(Diagnosis::new("bad-index", explanation))
}

fn has_a_negative_index(scene: &Scene<'_>) -> bool {
    let message = format!("{}\n{}", sanitizer_message(scene), scene.failed.errors);
    message.to_lowercase().contains("index -")
}

/// Whether a table has so many `cells` whatever the input. A short one may have been made to measure.
fn is_fixed(scene: &Scene<'_>, cells: u64) -> Result<bool, JudgeError> {
    if cells >= SHORTEST_TABLE {
        return Ok(true);
    }
    let trials = scene.trials;
    let Some(larger) = trials.problem.resized(&scene.case, 5 * scene.extent()) else {
        return Ok(false);
    };
    let (_, failed) = trials.measure(&larger, Duration::MAX)?;
    // A sanitizer reads the length from the table's type.
    let is_declared = length_in(sanitizer_message(scene)).is_some();
    Ok(failed.is_some_and(|failed| is_declared || length_in(&failed.errors) == Some(cells)))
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
fn fails_from_here_on(scene: &Scene<'_>) -> Result<bool, JudgeError> {
    let Trials { problem, .. } = scene.trials;
    scene.trials.run_all(problem.resized(&scene.case, scene.extent().saturating_mul(5)))?;
    let largest_pass = scene.trials.log().passed.iter().map(|case| problem.extent(case)).max();
    Ok(largest_pass.unwrap_or(0) / 4 < scene.extent())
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
