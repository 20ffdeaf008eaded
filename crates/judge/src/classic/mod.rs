//! The classic problem as a [`Task`]: a case is one number, N. Only here can a mistake be named by
//! holding the program against tables of what each known mistake would print.

mod answers;
mod cases;
mod diagnose;
mod evidence;
mod form;
mod greedy;
mod mistake;
mod models;
mod sighting;
mod tables;

use std::ops::RangeInclusive;

use fastrand::Rng;
use makeone_core::Rules;
use tables::Tables;

use crate::engine::Trials;
use crate::engine::cases::any_size;
use crate::task::{Expected, Explanation, Fault, Task};
use crate::{Checker, Flaw, JudgeError, Verdict};

pub(crate) struct Classic {
    checker: Checker,
    range: RangeInclusive<u64>,
    tables: Tables,
}

impl Classic {
    /// `range` must not be empty, nor begin below the goal.
    pub(crate) fn new(checker: Checker, range: RangeInclusive<u64>) -> Self {
        Self { tables: Tables::new(&checker.rules, *range.end()), checker, range }
    }

    fn hint(&self, n: u64, output: &[u8]) -> Option<String> {
        let is_other_format = matches!(
            self.checker.check(n, output),
            Ok(Some(Flaw::MissingPath | Flaw::TrailingNumber { .. }))
        );
        is_other_format.then(|| {
            "If it was written for another answer format, change --problem or --format.".into()
        })
    }
}

/// The first N up to `max_n` on which each modelled mistake shows.
pub(crate) fn first_failures(rules: &Rules, max_n: u64) -> Vec<u64> {
    let tables = Tables::new(rules, max_n);
    tables.models().iter().filter_map(|model| tables.wrong(model).next()).collect()
}

impl Task for Classic {
    type Case = u64;

    fn input(&self, n: &u64) -> String {
        format!("{n}\n")
    }

    fn label(&self, n: &u64) -> String {
        format!("N = {n}")
    }

    fn size(&self, n: &u64) -> u64 {
        *n
    }

    fn check(&self, n: &u64, output: &[u8]) -> Result<Option<Fault>, JudgeError> {
        let flaw = self.checker.check(*n, output)?;
        Ok(flaw.map(|flaw| Fault { verdict: flaw.verdict(), reason: flaw.to_string() }))
    }

    fn expected(&self, n: &u64, _: &[u8]) -> Result<Expected, JudgeError> {
        let path = self.checker.optimal(*n)?;
        let output = self.checker.format.render(&path);
        Ok(Expected { output, start: *n, route: Some((&path).into()) })
    }

    fn essential(&self, seed: u64) -> Result<Vec<u64>, JudgeError> {
        cases::essential(self, seed)
    }

    fn further(&self, seed: u64) -> Result<Vec<u64>, JudgeError> {
        cases::further(self, seed)
    }

    fn ascending(&self) -> impl Iterator<Item = u64> + Send {
        self.range.clone()
    }

    fn random(&self, random: &mut Rng) -> u64 {
        if random.u8(..8) == 0 {
            any_size(random, &self.range)
        } else {
            random.u64(self.range.clone())
        }
    }

    /// A wrong count is often inherited from a successor. Other failures tend to begin at some
    /// size, which bisection finds.
    fn smaller(&self, &n: &u64, verdict: Verdict, passed: Option<&u64>) -> Vec<u64> {
        let passed = *passed.unwrap_or(self.range.start());
        // Near a time limit every run is slow, and the exact edge is only noise.
        if verdict == Verdict::TimeLimit && n - passed <= n / 4 {
            return Vec::new();
        }
        let geometric = (u128::from(passed.max(1)) * u128::from(n)).isqrt() as u64;
        let mut candidates = vec![if n / 4 > passed { geometric } else { passed.midpoint(n) }];
        if verdict == Verdict::WrongAnswer {
            candidates.extend(self.checker.rules.divisors().iter().map(|d| n / d.get()));
            candidates.extend(n.checked_sub(1));
        }
        candidates.retain(|candidate| self.range.contains(candidate));
        candidates
    }

    fn resized(&self, _: &u64, size: u64) -> Option<u64> {
        self.range.contains(&size).then_some(size)
    }

    fn explain(&self, trials: &Trials<'_, Self>) -> Result<Explanation, JudgeError> {
        let Some((n, failed)) = trials.least_failure() else { return Ok(Explanation::default()) };
        let mut explanation = Explanation::default();
        explanation.hints.extend(self.hint(n, &failed.output));
        if failed.verdict == Verdict::WrongAnswer {
            let evidence = evidence::find(trials, n)?;
            explanation.diagnosis = diagnose::diagnose(trials)?;
            if explanation.diagnosis.is_none() {
                explanation.pattern = form::pattern(trials);
                // In the wrong form, the first number need not be the count at all.
                if explanation.pattern.is_some() {
                    return Ok(explanation);
                }
                if let Some(evidence) = &evidence {
                    explanation.pattern = evidence.pattern(trials)?;
                }
            }
            let sentence = evidence.map(|evidence| evidence.sentence);
            explanation.evidence = form::illegal_move(self, n, &failed.output).or(sentence);
        }
        Ok(explanation)
    }
}
