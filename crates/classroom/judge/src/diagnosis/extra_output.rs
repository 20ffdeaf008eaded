//! A right answer among prompts, brackets and debug lines.

use super::scene::Scene;
use crate::trials::{Failed, Lens};
use crate::{Diagnosis, Input, JudgeError};

/// The lens that makes the most samples right, if it makes the least failure right and at least
/// three quarters of them. A second mistake may spoil the rest.
pub(super) fn choose_lens(scene: &Scene<'_>) -> Result<Option<Lens>, JudgeError> {
    let problem = scene.trials.problem;
    let mut best = None;
    let mut to_beat = (scene.samples.len() * 3).div_ceil(4).saturating_sub(1);
    for lens in Lens::all() {
        let mends = |case: &Input, failed: &Failed| -> Result<bool, JudgeError> {
            let cut = lens.apply(&failed.output, &problem.answer(case)?);
            Ok(failed.is_bad_output() && problem.check(case, &cut)?.is_none())
        };
        if !scene.failed.is_bad_output() || !mends(&scene.case, &scene.failed)? {
            continue;
        }
        let mut right = 0;
        for (case, failed) in &scene.samples {
            right += usize::from(failed.as_ref().map_or(Ok(true), |failed| mends(case, failed))?);
        }
        if right > to_beat {
            best = Some(lens);
            to_beat = right;
        }
    }
    Ok(best)
}

pub(super) fn diagnosis(hides_another_mistake: bool) -> Diagnosis {
    let here = if hides_another_mistake { " on this input" } else { "" };
    let explanation = format!(
        "Its answer{here} is right, but commas, brackets, a prompt or debug lines come with it. \
         Print only the answer and white space, and send anything else to standard error."
    );
    Diagnosis::new("extra-output", explanation)
}
