//! Integers that are too narrow. That may show as anything, even as endless recursion.

use makeone_core::Action;
use makeone_runner::Language;

use super::crashes::overflowed;
use super::scene::Scene;
use crate::cases::wrapping;
use crate::{Diagnosis, Input, JudgeError, Verdict};

const LARGEST_INT: u64 = i32::MAX as u64;
/// Failures are put down to the size of their numbers only beside so many passes.
const MANY_PASSES: usize = 15;

pub(super) fn diagnose(scene: &Scene<'_>) -> Result<Option<Diagnosis>, JudgeError> {
    let language = scene.source.map(makeone_runner::Source::language);
    let seen = match scene.remark {
        _ if matches!(language, Some(Language::Python)) => return Ok(None),
        _ if fails_on_the_largest_int(scene)? => {
            "It passes 2147483646 and fails on 2147483647, the largest signed 32-bit integer. \
             Adding 1 to that overflows to a negative number."
        }
        Some((case, remark))
            if *case == scene.case && remark.message.contains("integer overflow") =>
        {
            "On this input a sum or a product is too large for its integer type."
        }
        _ if matches!(language, Some(Language::JavaScript)) => return Ok(None),
        _ if is_a_wrapping_start(scene) => {
            "From this start, moves that wrap round in a narrow integer give a shorter route than \
             any real one."
        }
        _ if fails_only_past_32_bits(scene) => {
            "It fails only on inputs where a move or a cost can pass 2^31, and passes the many \
             others that were tried."
        }
        _ => return Ok(None),
    };
    let advice = "Work in wider integers: `long` in Java, `long long` in C and C++, `i64` in Rust.";
    Ok(Some(Diagnosis::new("int-overflow", format!("{seen} {advice}"))))
}

fn fails_on_the_largest_int(scene: &Scene<'_>) -> Result<bool, JudgeError> {
    let trials = scene.trials;
    let below = trials.problem.resized(&scene.case, LARGEST_INT - 1);
    let Some(below) = below.filter(|_| scene.extent() == LARGEST_INT) else { return Ok(false) };
    trials.run_all([below.clone()])?;
    Ok(trials.log().passed.contains(&below))
}

fn is_a_wrapping_start(scene: &Scene<'_>) -> bool {
    scene.failed.verdict == Verdict::WrongAnswer
        && wrapping::questions(scene.trials.problem).iter().any(|it| it == scene.question())
}

fn fails_only_past_32_bits(scene: &Scene<'_>) -> bool {
    let problem = scene.trials.problem;
    let can_pass = |case: &Input| {
        let extent = problem.extent(case);
        let moves = case
            .questions()
            .flat_map(|it| problem.moves.iter().filter_map(|terms| terms.with(it).fixed()));
        let mut factors = moves.map(|via| match via.action {
            Action::Multiply { by, .. } => by.max(via.cost),
            _ => via.cost,
        });
        factors.any(|factor| {
            factor > 1 && extent.saturating_add(1).saturating_mul(factor) > LARGEST_INT
        })
    };
    // Where there are steps, a large input is reason enough to run out of stack, time or memory.
    let has_steps = problem.moves.iter().any(|terms| !terms.form.kind.scales());
    let runs_away = overflowed(scene, &scene.failed) || scene.failed.hit_a_limit();
    let log = scene.trials.log();
    (scene.failed.verdict == Verdict::WrongAnswer || (runs_away && !has_steps))
        && log.failed.keys().all(can_pass)
        && log.passed.iter().filter(|case| !can_pass(case)).count() >= MANY_PASSES
}
