//! A failure on the largest `int` alone. It may show as anything, even as endless recursion.

use super::Scene;
use crate::task::Task;
use crate::{Diagnosis, JudgeError};

const LARGEST_INT: u64 = i32::MAX as u64;

/// Named only if the input one below passes.
pub(super) fn of_an_int<T: Task>(scene: &Scene<'_, T>) -> Result<Option<Diagnosis>, JudgeError> {
    if scene.size() != LARGEST_INT {
        return Ok(None);
    }
    let task = scene.trials.task;
    scene.trials.run_all(task.resized(&scene.case, LARGEST_INT - 1))?;
    let passes_below =
        scene.trials.log().passed.iter().any(|case| task.size(case) == LARGEST_INT - 1);
    Ok(passes_below.then(|| {
        Diagnosis::new(
            "int-overflow",
            "It passes 2147483646 and fails on 2147483647, the largest signed 32-bit integer. Adding \
             1 to that overflows to a negative number. Work in 64 bits: `long` in Java, `long long` \
             in C++, `i64` in Rust.",
        )
    }))
}
