//! What a program's time or memory follows: the route's length, the size of its numbers, or the
//! number of routes. Each is told by running it on other inputs, and the report gives those runs.

use std::time::Duration;

use makeone_runner::{Ending, Used};

use super::altered::Altered;
use super::scene::Scene;
use crate::{Diagnosis, Input, JudgeError, Verdict};

/// Time and memory that stand out from the noise in a program's start, unless the limits are tiny.
const MEASURABLE_TIME: Duration = Duration::from_millis(150);
const MEASURABLE_BYTES: u64 = 40_000_000;
/// When the input doubles, two nested loops take 4 times as long, and three take 8.
const STEEPER_THAN_LOOPS: f64 = 9.0;
/// Work that grows less than this when the input doubles does not follow the input.
const GROWING: f64 = 1.4;
/// No table fits the limits beyond here.
const BEYOND_A_TABLE: u64 = 100_000_000;
/// A route of so many moves is long, and one of a fiftieth of its moves is short beside it.
const LONG_ROUTE: u128 = 1000;
/// Values up to here are so few that only a search of every route can be slow among them.
const FEW_VALUES: u64 = 40;
const MAX_BISECTIONS: usize = 14;

/// The cause of a time-out or of too much memory.
pub(super) fn diagnose(scene: &Scene<'_>) -> Result<Option<Diagnosis>, JudgeError> {
    let trials = scene.trials;
    let is_working =
        scene.failed.ending == Ending::OverCpu || scene.failed.verdict == Verdict::MemoryLimit;
    let first_pass = trials.log().passed.first().cloned();
    let Some(first_pass) = first_pass.filter(|_| is_working) else { return Ok(None) };
    let (start, _) = trials.measure(&first_pass, Duration::MAX)?;
    let gauge = Gauge { scene, start };

    let largest =
        scene.case.questions().max_by_key(|it| trials.problem.extent(&trials.problem.asking(it)));
    let failing = trials.problem.asking(largest.unwrap_or_default());
    let questions = scene.questions();
    if let Some(diagnosis) = gauge.of_every_route(&questions)? {
        return Ok(Some(diagnosis));
    }
    if let Some(diagnosis) = gauge.of_a_long_route(&failing, &questions)? {
        return Ok(Some(diagnosis));
    }
    match gauge.first_heavy(&failing)? {
        Some(growth) => Ok(gauge.of_growth(&growth)),
        None => gauge.of_an_endless_loop(&failing, &questions),
    }
}

/// One run that passed.
struct Reading {
    case: Input,
    used: Used,
}

/// A run that was measurably heavy, and one on smaller numbers: half as large, unless they are huge.
struct TwoReadings {
    smaller: Reading,
    heavy: Reading,
}

struct Gauge<'a> {
    scene: &'a Scene<'a>,
    /// What the program uses on an input that needs next to nothing.
    start: Used,
}

impl Gauge<'_> {
    /// Small numbers with a long route between them give a search the most routes for its values.
    fn of_every_route(&self, questions: &[Vec<u64>]) -> Result<Option<Diagnosis>, JudgeError> {
        let problem = self.scene.trials.problem;
        let small = questions.iter().take(self.scene.trials.problem.variables.len().pow(3) * 40);
        let enlarged = small.filter_map(|it| problem.resized(&problem.asking(it), FEW_VALUES));
        let Some(longest) = enlarged.max_by_key(|case| self.route_length(case)) else {
            return Ok(None);
        };
        if self.read(&longest)?.is_some() {
            return Ok(None);
        }
        let growth = self.first_heavy(&longest)?;
        Ok(growth.and_then(|it| self.of_growth(&it)).filter(|it| it.id == "no-cache"))
    }

    fn of_a_long_route(
        &self,
        failing: &Input,
        questions: &[Vec<u64>],
    ) -> Result<Option<Diagnosis>, JudgeError> {
        let problem = self.scene.trials.problem;
        let Some(long) = self.route_length(failing).filter(|&it| it >= LONG_ROUTE) else {
            return Ok(None);
        };
        let extent = problem.extent(failing);
        let is_a_fair_match = |case: &Input| {
            let Altered { start, goal, .. } = Altered::not(problem, &case.0[0]);
            problem.extent(case) >= extent
                && start.abs_diff(goal) >= extent / 4
                && self.route_length(case).is_some_and(|short| short <= long / 50)
        };
        let Some(other) = questions.iter().map(|it| problem.asking(it)).find(is_a_fair_match)
        else {
            return Ok(None);
        };
        // If that is heavy too, the numbers' size is at least as much to blame.
        let limits = self.scene.trials.settings.limits;
        let is_light = |it: &Reading| {
            it.used.cpu < self.start.cpu * 2 + limits.cpu / 10
                && self.extra_bytes(it.used) < limits.resident_bytes / 10
        };
        let Some(reading) = self.read(&other)?.filter(is_light) else { return Ok(None) };
        let advice = if problem.layout.output.has_a_path() {
            "Keep for each value the one that it came from, not a copy of its whole path, and follow \
             those back at the end."
        } else {
            "Count a run of equal steps by arithmetic, instead of making them one by one."
        };
        let explanation = format!(
            "Its {} follows the route's length. The failing input's route has {long} moves, but on \
             {}, whose numbers are as large and whose route has {}, it is right in {} ms. {advice}",
            self.resource(),
            self.scene.trials.cases.label(&other),
            self.route_length(&other).unwrap_or_default(),
            reading.used.cpu.as_millis(),
        );
        Ok(Some(Diagnosis::new("long-route", explanation)))
    }

    fn of_growth(&self, TwoReadings { smaller, heavy }: &TwoReadings) -> Option<Diagnosis> {
        let problem = self.scene.trials.problem;
        let by_memory = self.extra_bytes(heavy.used) >= self.measurable_bytes();
        let resource = if by_memory { "memory" } else { "time" };
        let show = |used: Used| {
            let megabytes = used.resident_bytes / 1_000_000;
            if by_memory {
                format!("{megabytes} MB")
            } else {
                format!("{} ms", used.cpu.as_millis())
            }
        };
        let work = |used: Used| {
            let time = used.cpu.saturating_sub(self.start.cpu);
            if by_memory { self.extra_bytes(used) as f64 } else { time.as_secs_f64() }
        };
        let factor = work(heavy.used) / work(smaller.used);
        let [less, more] = [smaller, heavy]
            .map(|it| format!("{} on {}", show(it.used), self.scene.trials.cases.label(&it.case)));

        // A recursion on quotients with no cache grows gently, and has no cell for each value.
        let extent = problem.extent(&heavy.case);
        let has_no_table = self.scene.extent() > 100 * BEYOND_A_TABLE && !by_memory;
        let is_steep = factor > STEEPER_THAN_LOOPS && extent < 100_000;
        if is_steep || (has_no_table && factor > GROWING && extent > BEYOND_A_TABLE / 100) {
            let explanation = format!(
                "Its {resource} follows the number of routes: it takes {less} and {more}, as a \
                 search does that meets the same values again and again. Remember each value that \
                 it has reached or solved, and look that up before you work on it."
            );
            return Some(Diagnosis::new("no-cache", explanation));
        }
        let names: Vec<&str> =
            problem.extent_variables().map(|it| &problem.variables[it][..]).collect();
        let advice = if problem.largest_extent() > BEYOND_A_TABLE {
            "No table or search of every value can go so far. Work from the end at which the moves \
             divide, and go straight from a value to its quotients."
        } else {
            "Spend less on each value: look it up in an array or a set, and take it from a real \
             queue, not from a list."
        };
        let explanation = format!(
            "Its {resource} follows {}: it takes {less} and {more}, and the input goes up to {}. {advice}",
            names.join(" and "),
            problem.largest_extent(),
        );
        (factor > GROWING).then(|| Diagnosis::new("follows-n", explanation))
    }

    /// A program that is slow on few values, and quick on more.
    fn of_an_endless_loop(
        &self,
        failing: &Input,
        questions: &[Vec<u64>],
    ) -> Result<Option<Diagnosis>, JudgeError> {
        let problem = self.scene.trials.problem;
        let extent = problem.extent(failing);
        let is_harder = |case: &Input| {
            problem.extent(case) > extent
                && self.route_length(case) > self.route_length(failing).max(Some(1))
        };
        let harder = questions.iter().map(|it| problem.asking(it)).filter(is_harder);
        for other in harder.take(if extent <= FEW_VALUES { 3 } else { 0 }) {
            if let Some(reading) = self.read(&other)?.filter(|it| !self.is_heavy(it.used)) {
                let explanation = format!(
                    "It is right in {} ms on {}, which has larger numbers and needs more moves. So \
                     on the failing input a loop seems never to end: look for a move that leaves \
                     the value as it is, and for a value that no branch handles.",
                    reading.used.cpu.as_millis(),
                    self.scene.trials.cases.label(&other),
                );
                return Ok(Some(Diagnosis::new("endless-loop", explanation)));
            }
        }
        Ok(None)
    }

    /// Scales `failing` down to where the program is right, but measurably heavy.
    fn first_heavy(&self, failing: &Input) -> Result<Option<TwoReadings>, JudgeError> {
        let problem = self.scene.trials.problem;
        let (mut light, mut too_heavy) = (1, problem.extent(failing));
        for _ in 0..MAX_BISECTIONS {
            let middle =
                ((u128::from(light) * u128::from(too_heavy)).isqrt() as u64).max(light + 1);
            let Some(case) = problem.resized(failing, middle).filter(|_| middle < too_heavy) else {
                break;
            };
            match self.read(&case)? {
                Some(heavy) if self.is_heavy(heavy.used) => {
                    // The work on huge numbers varies more between neighbours than it grows by doubling.
                    let divisor = if middle > BEYOND_A_TABLE { 1000 } else { 2 };
                    let smaller = problem.resized(failing, middle / divisor);
                    let smaller = smaller.map(|case| self.read(&case)).transpose()?.flatten();
                    return Ok(smaller.map(|smaller| TwoReadings { smaller, heavy }));
                }
                Some(_) => light = middle,
                None => too_heavy = middle,
            }
        }
        Ok(None)
    }

    /// What the program uses on `case`, if it is right there before patience runs out.
    fn read(&self, case: &Input) -> Result<Option<Reading>, JudgeError> {
        let patience = Duration::from_secs(1) + 6 * self.start.cpu;
        let (used, failed) = self.scene.trials.measure(case, patience)?;
        Ok(failed.is_none().then(|| Reading { case: case.clone(), used }))
    }

    fn is_heavy(&self, used: Used) -> bool {
        let time = MEASURABLE_TIME.min(self.scene.trials.settings.limits.cpu / 10);
        let is_slow = used.cpu >= self.start.cpu * 3 + time;
        self.extra_bytes(used) >= self.measurable_bytes() || is_slow
    }

    fn extra_bytes(&self, used: Used) -> u64 {
        used.resident_bytes.saturating_sub(self.start.resident_bytes)
    }

    fn measurable_bytes(&self) -> u64 {
        MEASURABLE_BYTES.min(self.scene.trials.settings.limits.resident_bytes / 8)
    }

    fn resource(&self) -> &'static str {
        if self.scene.failed.verdict == Verdict::MemoryLimit { "memory" } else { "time" }
    }

    /// None if there is no route, or if it takes too long to find.
    fn route_length(&self, case: &Input) -> Option<u128> {
        let question = Altered::not(self.scene.trials.problem, &case.0[0]);
        Some(question.solve(self.scene.max_states())??.1)
    }
}
