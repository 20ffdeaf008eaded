//! Tells a recursion with no cache from a loop that is slow or endless, by how its time grows.

use std::time::Duration;

use makeone_runner::{Ending, Used};

use super::Scene;
use crate::task::Task;
use crate::{Diagnosis, JudgeError};

/// Any table is filled in time up to here.
pub(super) const QUICK_FOR_A_TABLE: u64 = 100_000;
/// No table fits the limits beyond here.
pub(super) const BEYOND_A_TABLE: u64 = 100_000_000;
/// Work that stands out from the noise in a program's start, unless the time limit is tiny.
const MEASURABLE: Duration = Duration::from_millis(150);
/// When the input doubles, two nested loops take 4 times as long, and three take 8.
const STEEPER_THAN_LOOPS: u32 = 9;

pub(super) fn no_cache<T: Task>(scene: &Scene<'_, T>) -> Result<Option<Diagnosis>, JudgeError> {
    let is_huge = scene.size() > BEYOND_A_TABLE;
    if scene.failed.ending != Ending::OverCpu || (scene.size() >= QUICK_FOR_A_TABLE && !is_huge) {
        return Ok(None);
    }
    let Some((smallest, _)) = scene.samples.first() else { return Ok(None) };
    let Some(start) = measure(scene, scene.trials.task.size(smallest))? else { return Ok(None) };
    let Some((size, slow)) = first_slow(scene, start.cpu, is_huge)? else { return Ok(None) };
    let Some(half) = measure(scene, size / 2)? else { return Ok(None) };

    let work = slow.cpu.saturating_sub(start.cpu);
    let half_the_work = half.cpu.saturating_sub(start.cpu);
    let fits = if is_huge {
        // It slows down by degrees, and holds far too little for a cell for each value.
        slow.resident_bytes < size / 4 && half_the_work * STEEPER_THAN_LOOPS > work
    } else {
        half_the_work * STEEPER_THAN_LOOPS < work
    };
    Ok(fits.then(|| {
        let explanation = format!(
            "It takes {} ms at {} and {} ms at {size}, as a search does that solves the same values \
             again and again. Store each value's answer, and look it up before you work it out.",
            half.cpu.as_millis(),
            size / 2,
            slow.cpu.as_millis(),
        );
        Diagnosis::new("no-cache", explanation)
    }))
}

/// Climbs toward the failure, to the first size at which the program is right but measurably slow.
fn first_slow<T: Task>(
    scene: &Scene<'_, T>,
    start: Duration,
    is_huge: bool,
) -> Result<Option<(u64, Used)>, JudgeError> {
    let trials = scene.trials;
    let enough = start * 3 + MEASURABLE.min(trials.settings.limits.cpu / 10);
    let largest_pass = trials.log().passed.range(..&scene.case).next_back().cloned();
    let mut size = largest_pass.map_or(u64::MAX, |case| trials.task.size(&case));
    while size < scene.size()
        && let Some(used) = measure(scene, size)?
    {
        if used.cpu >= enough {
            return Ok(Some((size, used)));
        }
        size = size.saturating_add(if is_huge { size } else { size / 4 }.max(1));
    }
    Ok(None)
}

/// What the program uses at `size`, if it is right there.
fn measure<T: Task>(scene: &Scene<'_, T>, size: u64) -> Result<Option<Used>, JudgeError> {
    let trials = scene.trials;
    let Some(case) = trials.task.resized(&scene.case, size) else { return Ok(None) };
    let run = trials.probe(&trials.task.input(&case))?;
    let used = run.used;
    Ok(trials.assess(&case, run)?.is_none().then_some(used))
}
