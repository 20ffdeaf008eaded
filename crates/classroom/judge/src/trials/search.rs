//! Looks for a failure.

use std::time::Duration;

use super::deadline::Deadline;
use super::running::{Stage, Trials};
use super::settings::CaseCount;
use crate::cases::{spread, without};
use crate::{Input, JudgeError};

/// Further cases stop this long after the first essential one began.
const PATIENCE: Duration = Duration::from_secs(40);

/// Runs cases until one fails or there have been enough. Returns how many of the planned ones
/// there was no time for.
pub(crate) fn search(trials: &mut Trials<'_>, essential: &[Input]) -> Result<u64, JudgeError> {
    let cases = trials.cases;
    let effort = match trials.settings.count {
        CaseCount::Effort(effort) => effort,
        CaseCount::Cases(count) | CaseCount::Every(count) => {
            // The essential cases do not wait for the others to be made.
            if !try_all(trials, &spread(essential.iter().cloned(), count))? {
                try_all(trials, &cases.fixed(count)?)?;
            }
            return Ok(0);
        }
    };

    let patience = Deadline::after(PATIENCE);
    if try_all(trials, essential)? {
        return Ok(0);
    }
    let further = without(cases.further()?, essential);
    let chosen = [essential, &further].concat();
    trials.stage = Stage::Testing { planned: chosen.len() as u64 };
    if finds_failure(trials, || patience.cut(further.clone()))? {
        return Ok(0);
    }
    let left_out = chosen.len() as u64 - trials.log().runs();

    trials.stage = Stage::Exploring;
    let deadline = Deadline::after(effort);
    let known: Vec<_> = trials.log().passed.iter().cloned().collect();
    let failed = finds_failure(trials, || deadline.cut(cases.exploration(&known)))?;
    if failed || left_out == 0 {
        return Ok(0);
    }
    Ok(chosen.iter().filter(|case| trials.is_new(case)).count() as u64)
}

/// Whether one of `cases` fails.
pub(crate) fn try_all(trials: &mut Trials<'_>, cases: &[Input]) -> Result<bool, JudgeError> {
    trials.stage = Stage::Testing { planned: cases.len() as u64 };
    finds_failure(trials, || cases.iter().cloned())
}

/// Whether one of `cases` fails. After a false time-out they are gone through again, which skips
/// those that have run.
pub(crate) fn finds_failure<List: Iterator<Item = Input> + Send>(
    trials: &Trials<'_>,
    cases: impl Fn() -> List,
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
