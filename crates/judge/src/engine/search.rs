//! Looks for a failure.

use std::time::Duration;

use super::cases::{Deadline, exploration, fixed, spread, without};
use super::trials::Stage;
use super::{Extent, Trials};
use crate::JudgeError;
use crate::task::Task;

/// Further cases stop this long after the first essential one began.
const PATIENCE: Duration = Duration::from_secs(40);

/// Runs cases until one fails or there have been enough. Returns how many of the planned ones
/// there was no time for.
pub(super) fn search<T: Task>(
    trials: &mut Trials<'_, T>,
    essential: &[T::Case],
) -> Result<u64, JudgeError> {
    let task = trials.task;
    let seed = trials.settings.seed;
    let effort = match trials.settings.extent {
        Extent::Effort(effort) => effort,
        Extent::Cases(count) | Extent::Every(count) => {
            // The essential cases do not wait for the others to be made.
            if !try_all(trials, &spread(essential.iter().cloned(), count))? {
                try_all(trials, &fixed(task, seed, count)?)?;
            }
            return Ok(0);
        }
    };

    let patience = Deadline::after(PATIENCE);
    if try_all(trials, essential)? {
        return Ok(0);
    }
    let further = without(task.further(seed)?, essential);
    let chosen = [essential, &further].concat();
    trials.stage = Stage::Testing { planned: chosen.len() as u64 };
    if finds_failure(trials, || patience.cut(further.clone()))? {
        return Ok(0);
    }
    let left_out = chosen.len() as u64 - trials.log().runs();

    trials.stage = Stage::Exploring;
    let deadline = Deadline::after(effort);
    let known: Vec<_> = trials.log().passed.iter().cloned().collect();
    let failed = finds_failure(trials, || deadline.cut(exploration(task, seed, &known)))?;
    if failed || left_out == 0 {
        return Ok(0);
    }
    Ok(chosen.iter().filter(|case| trials.is_new(case)).count() as u64)
}

/// Whether one of `cases` fails.
pub(super) fn try_all<T: Task>(
    trials: &mut Trials<'_, T>,
    cases: &[T::Case],
) -> Result<bool, JudgeError> {
    trials.stage = Stage::Testing { planned: cases.len() as u64 };
    finds_failure(trials, || cases.iter().cloned())
}

/// Whether one of `cases` fails. After a false time-out they are gone through again, which skips
/// those that have run.
pub(super) fn finds_failure<T: Task, Cases: Iterator<Item = T::Case> + Send>(
    trials: &Trials<'_, T>,
    cases: impl Fn() -> Cases,
) -> Result<bool, JudgeError> {
    loop {
        trials.run_to_failure(cases())?;
        if trials.least_failure().is_none() {
            return Ok(false);
        }
        if trials.confirm()? {
            return Ok(true);
        }
    }
}
