//! Names a mistake only when it explains every run, on inputs that tell the suspects apart, and no
//! other mistake does. A wrong diagnosis is worse than none.

use std::collections::BTreeSet;

use makeone_core::{Divisor, Rules};

use super::mistake::Mistake;
use super::models::Model;
use super::sighting::Sighting;
use super::{Classic, Tables, greedy};
use crate::engine::cases::spread;
use crate::engine::{Failed, Trials};
use crate::{Diagnosis, JudgeError};

/// Varied small inputs, on which a mistake that shows everywhere must show.
const EVERYDAY_INPUTS: [u64; 16] = [1, 2, 3, 4, 5, 6, 7, 10, 26, 30, 35, 100, 143, 321, 642, 1284];

enum Suspect<'a> {
    Recurrence(&'a Model),
    Other(Mistake),
}

impl Suspect<'_> {
    fn mistake(&self) -> Option<&Mistake> {
        match self {
            Self::Recurrence(model) => model.mistake.as_ref(),
            Self::Other(mistake) => Some(mistake),
        }
    }

    fn explains(&self, tables: &Tables, sighting: &Sighting<'_>, first_failure: u64) -> bool {
        let model = match self {
            Self::Other(mistake) => return sighting.fits(mistake),
            Self::Recurrence(model) => model,
        };
        // Past the tables a model has nothing to say, so it cannot be what was found there.
        let Some(&count) = model.counts.get(sighting.n as usize) else {
            return sighting.n != first_failure;
        };
        let printed = sighting.numbers().and_then(|numbers| numbers.first().copied());
        // Where the model's count is right, only a move that the rules lack can explain a failure.
        let may_fail = count != tables.right[sighting.n as usize]
            || model.mistake == Some(Mistake::AlsoAddsOne);
        printed == Some(count.into()) && (may_fail || sighting.failed.is_none())
    }

    /// The inputs on which a program must behave like this suspect to be named after it.
    fn probes(&self, tables: &Tables) -> BTreeSet<u64> {
        let Self::Recurrence(model) = self else { return EVERYDAY_INPUTS.into() };
        let rivals = tables.models().iter().map(|rival| &rival.counts);
        let mut probes: BTreeSet<u64> =
            rivals.flat_map(|rival| tables.apart(&model.counts, rival).take(2)).collect();
        probes.extend(tables.wrong(model).take(4));
        probes.extend(spread(tables.wrong(model), 12));
        probes.extend(spread(tables.inputs(), 6));
        probes
    }
}

pub(super) fn diagnose(trials: &Trials<'_, Classic>) -> Result<Option<Diagnosis>, JudgeError> {
    let Classic { checker, range, tables } = trials.task;
    let Some((first_failure, _)) = trials.least_failure() else { return Ok(None) };
    let explains = |suspect: &Suspect<'_>, n: u64, failed: Option<&Failed>| {
        suspect.explains(tables, &Sighting { checker, n, failed }, first_failure)
    };
    let explains_all = |suspect: &Suspect<'_>| {
        let log = trials.log();
        log.failed.iter().all(|(&n, failed)| explains(suspect, n, Some(failed)))
            && log.passed.iter().all(|&n| explains(suspect, n, None))
    };

    let mut suspects = suspects(tables, &checker.rules);
    for suspect in &suspects {
        if explains_all(suspect) {
            let mut probes = suspect.probes(tables);
            probes.extend(range.clone().take(EVERYDAY_INPUTS.len()));
            probes.retain(|n| range.contains(n));
            trials.run_until(probes, |&n, failed| !explains(suspect, n, failed))?;
        }
    }
    suspects.retain(explains_all);

    let mut mistakes: Vec<_> = suspects.iter().map(Suspect::mistake).collect();
    mistakes.dedup();
    let is_else_if = |mistake: Option<&Mistake>| mistake.is_some_and(Mistake::is_else_if);
    let mistake = match mistakes[..] {
        [] => greedy::is_greedy(trials)?.then_some(&Mistake::GreedyByRemainders),
        // Counting the values and going on to 0 print the same count, and the first is far commoner.
        [Some(mistake)] | [Some(mistake @ Mistake::CountsValues), Some(Mistake::OtherRules(_))] => {
            Some(mistake)
        }
        _ => mistakes.into_iter().all(is_else_if).then_some(&Mistake::ElseIf),
    };
    Ok(mistake.map(|mistake| mistake.diagnosis(&checker.rules)))
}

fn suspects<'a>(tables: &'a Tables, rules: &Rules) -> Vec<Suspect<'a>> {
    let mut others = vec![
        Mistake::CountsValues,
        Mistake::PathReversed,
        Mistake::PathShifted,
        Mistake::PathCountMismatch,
    ];
    others.extend(neighbours(rules).into_iter().map(Mistake::OtherRules));
    let recurrences = tables.models().iter().map(Suspect::Recurrence);
    recurrences.chain(others.into_iter().map(Suspect::Other)).collect()
}

/// The rules with the other goal, with one divisor more or fewer, or with the classic divisors.
fn neighbours(rules: &Rules) -> Vec<Rules> {
    let goal = rules.goal();
    let divisors: BTreeSet<u64> = rules.divisors().iter().map(Divisor::get).collect();
    let classic = BTreeSet::from([2, 3]);
    let mut neighbours = BTreeSet::from([(classic.clone(), 1), (classic, goal)]);
    for toggled in (2..=7).chain(divisors.clone()) {
        neighbours.insert((&divisors ^ &BTreeSet::from([toggled]), goal));
    }
    neighbours.insert((divisors.clone(), 1 - goal));
    neighbours.remove(&(divisors, goal));
    let as_rules = |(divisors, goal)| Rules::new(&Vec::from_iter(divisors), goal).ok();
    neighbours.into_iter().filter_map(as_rules).collect()
}
