//! Names a mistake only when it explains every run, on inputs that tell the suspects apart, and no
//! other mistake does. A wrong diagnosis is worse than none.

use std::collections::BTreeSet;

use makeone_core::{Divisor, Rules};

use super::symptoms::Sighting;
use super::tables::Model;
use super::{Diagnosis, Mistake, Tables};
use crate::cases::spread;
use crate::trials::{Failed, Trials};
use crate::{JudgeError, Verdict};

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

    fn explains(&self, tables: &Tables, sighting: &Sighting<'_>) -> bool {
        match self {
            Self::Other(mistake) => sighting.fits(mistake),
            Self::Recurrence(model) => match model.counts.get(sighting.n as usize) {
                Some(&count) => {
                    // Where the model's count is right, a failure has some other cause.
                    let is_right = count == tables.right[sighting.n as usize];
                    let printed = sighting.numbers().and_then(|numbers| numbers.first().copied());
                    printed == Some(count.into()) && is_right == sighting.failed.is_none()
                }
                // Past the tables a model has nothing to say, so it cannot be what was found there.
                None => sighting.n != sighting.first_failure,
            },
        }
    }

    /// The inputs on which a program must behave like this suspect to be named after it.
    fn probes(&self, tables: &Tables, first_failure: u64, max_n: u64) -> Vec<u64> {
        match self {
            Self::Recurrence(model) => {
                let rivals = tables.models().iter().map(|rival| &rival.counts);
                let apart = rivals.flat_map(|rival| tables.apart(&model.counts, rival).take(2));
                let (wrong, anywhere) =
                    (spread(tables.wrong(model), 12), spread(tables.inputs(), 6));
                apart.chain(tables.wrong(model).take(4)).chain(wrong).chain(anywhere).collect()
            }
            Self::Other(Mistake::RecursionDepth) => vec![first_failure.saturating_mul(5)],
            Self::Other(Mistake::SmallestInput) => [&EVERYDAY_INPUTS[..], &[max_n]].concat(),
            Self::Other(_) => EVERYDAY_INPUTS.into(),
        }
    }
}

pub(crate) fn diagnose(
    trials: &Trials<'_>,
    tables: &Tables,
    max_n: u64,
) -> Result<Option<Diagnosis>, JudgeError> {
    let (checker, rules) = (trials.checker, &trials.checker.rules);
    let Some((first_failure, verdict)) = trials.log().least_failure() else { return Ok(None) };
    let explains = |suspect: &Suspect<'_>, n: u64, failed: Option<&Failed>| {
        suspect.explains(tables, &Sighting { checker, n, failed, first_failure })
    };
    let explains_all = |suspect: &Suspect<'_>| {
        let log = trials.log();
        log.failed.iter().all(|(&n, failed)| explains(suspect, n, Some(failed)))
            && log.passed.iter().all(|&n| explains(suspect, n, None))
    };

    // Whether a failure at the very start is the only one is worth knowing, whatever its name.
    if first_failure <= 3 && verdict == Verdict::WrongAnswer {
        let everyday = EVERYDAY_INPUTS.into_iter().filter(|&n| n > first_failure && n <= max_n);
        trials.run_to_failure(everyday, None)?;
    }

    let mut suspects = suspects(tables, rules);
    for suspect in &suspects {
        if explains_all(suspect) {
            let probes: BTreeSet<u64> =
                suspect.probes(tables, first_failure, max_n).into_iter().collect();
            let allowed = probes.range(rules.goal()..=max_n).copied();
            trials.run_until(allowed, None, &|n, failed| !explains(suspect, n, failed))?;
        }
    }
    suspects.retain(explains_all);

    let mut mistakes: Vec<_> = suspects.iter().map(Suspect::mistake).collect();
    mistakes.dedup();
    Ok(match mistakes[..] {
        // Counting the values and going on to 0 print the same count, and the first is far commoner.
        [Some(mistake)] | [Some(mistake @ Mistake::CountsValues), Some(Mistake::OtherRules(_))] => {
            mistake.diagnosis(rules)
        }
        _ => None,
    })
}

fn suspects<'a>(tables: &'a Tables, rules: &Rules) -> Vec<Suspect<'a>> {
    let others = [
        Mistake::CountsValues,
        Mistake::PathReversed,
        Mistake::PathCountMismatch,
        Mistake::SmallestInput,
        Mistake::RecursionDepth,
        Mistake::ExtraOutput,
    ];
    let others =
        others.into_iter().chain(neighbours(rules).map(Mistake::OtherRules)).map(Suspect::Other);
    tables.models().iter().map(Suspect::Recurrence).chain(others).collect()
}

/// The rules with the other goal, or with one small divisor more or fewer.
fn neighbours(rules: &Rules) -> impl Iterator<Item = Rules> {
    let divisors: BTreeSet<u64> = rules.divisors().iter().map(Divisor::get).collect();
    let other_goal = (divisors.clone(), 1 - rules.goal());
    let toggled = (2..=7).map(move |d| (&divisors ^ &BTreeSet::from([d]), rules.goal()));
    toggled
        .chain([other_goal])
        .filter_map(|(divisors, goal)| Rules::new(&Vec::from_iter(divisors), goal).ok())
}
