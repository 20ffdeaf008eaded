//! Observations that help with a failure without claiming to know its cause.

use makeone_runner::{Ending, Language, Source};

use super::crashes::overflowed;
use super::scene::Scene;
use crate::{Flaw, JudgeError, Verdict};

const OWN_MODULE: &str = "If that module is a file of yours, give the judge the folder of both.";

/// What a language says, and what that nearly always means in a beginner's program.
const COMMON_ERRORS: [(&str, &str); 4] = [
    ("ModuleNotFoundError", OWN_MODULE),
    ("Cannot find module", OWN_MODULE),
    ("\"int\") to str", "`input()` gives text; turn it into a number with `int(input())`."),
    ("'str' and 'int'", "`input()` gives text; turn it into a number with `int(input())`."),
];

/// Remarks on a failure that has no name.
pub(super) fn hints(scene: &Scene<'_>) -> Result<Vec<String>, JudgeError> {
    let failed = &scene.failed;
    let mut hints = Vec::new();
    let is_right = scene.trials.problem.check(&scene.case, &failed.output)?.is_none();
    if is_right && failed.verdict == Verdict::RuntimeError {
        hints.push("The answer that it printed is right, but it must also end with exit code 0.");
    } else if is_right && failed.verdict == Verdict::TimeLimit {
        hints.push("The answer that it printed is right, but it must then end.");
    }
    if matches!(failed.flaw(), Some(Flaw::MissingPath | Flaw::TrailingNumber { .. })) {
        hints.push("If it was written for another answer format, change --problem or --format.");
    }
    let common = COMMON_ERRORS.iter().find(|(words, _)| failed.errors.contains(words));
    hints.extend(common.map(|(_, meaning)| *meaning));
    if failed.is_bad_output() && scene.ignores_its_input() {
        hints.push("It prints the same for each of the smallest inputs on which it fails.");
    }
    if failed.ending == Ending::OverWall {
        hints.push(
            "It is waiting, not computing: look for a sleep, or a read of more than the input.",
        );
    }
    if overflowed(scene, failed) {
        hints.push("The stack overflows, so a recursion goes too deep; write it as a loop.");
    }
    Ok(hints.into_iter().map(String::from).chain(about_the_size(scene)).collect())
}

/// A failure of another kind, if one was met. A time-out that was not run again is not believed.
pub(super) fn another_way(scene: &Scene<'_>) -> Option<String> {
    let log = scene.trials.log();
    let (case, failed) = log.failed.iter().find(|(_, other)| {
        other.verdict != scene.failed.verdict && other.verdict != Verdict::TimeLimit
    })?;
    let label = scene.trials.cases.label(case);
    let depth = if overflowed(scene, failed) {
        " There its recursion's depth overflows the stack."
    } else {
        ""
    };
    Some(format!("It fails in another way on {label}: {}.{depth}", failed.reason))
}

fn about_the_size(scene: &Scene<'_>) -> Option<String> {
    let cause = too_narrow(scene.source.map(Source::language), scene.case.largest())?;
    (!scene.failed.hit_a_limit()).then(|| format!("Every input tried below it passes, {cause}."))
}

/// Which kind of number may be too narrow for `size`. Only those that `language` has are blamed.
fn too_narrow(language: Option<Language>, size: u64) -> Option<&'static str> {
    let bits = u64::BITS - size.leading_zeros();
    Some(match (language, bits) {
        (Some(Language::Python), 54..) => "and from 2^53 on `/` rounds, where `//` does not",
        (Some(Language::JavaScript), 54..) => "and from 2^53 on a `Number` rounds; use `BigInt`",
        (Some(Language::JavaScript), 32..=36) => "and `>>`, `&` and `|` keep only 32 bits",
        (Some(Language::Python | Language::JavaScript), _) | (_, ..=31) => return None,
        (_, 32) => "and from 2^31 on a number may not fit a signed 32-bit integer",
        (_, 33..=36) => "and from 2^32 on a number may not fit a 32-bit integer",
        // So far past 2^32, and short of 2^53, the number itself is not what overflows.
        (_, 37..=53) => "so look for a sum or a product that overflows",
        (_, 54..=63) => "and from 2^53 on a number may not fit a float, nor a product 64 bits",
        (_, 64..) => "and from 2^63 on a number may not fit a signed 64-bit integer",
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blames_only_the_kinds_of_number_that_a_language_has() {
        let blamed = |language, size| too_narrow(Some(language), size).unwrap_or_default();
        assert_eq!(
            [blamed(Language::C, (1 << 31) - 1), blamed(Language::Python, 1 << 40)],
            ["", ""]
        );
        assert!(blamed(Language::C, 1 << 31).contains("signed 32-bit"));
        assert!(blamed(Language::Python, u64::MAX).contains("`//`"));
        assert!(blamed(Language::JavaScript, 1 << 53).contains("BigInt"));
    }
}
