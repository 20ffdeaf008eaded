//! The order in which cases are tried. It depends on the problem and the seed alone.

use std::collections::BTreeSet;
use std::iter::from_fn;

use fastrand::Rng;

use super::sampling::spread;
use super::supply::Cases;
use crate::{Input, InputError, JudgeError, ProblemFile};

/// The sweep hurries through this many inputs, where special cases are likeliest to go wrong.
const HURRIED: usize = 1000;
/// When this many random cases in a row are old ones, the range has no more to give.
const DRAWS: usize = 1000;
/// A fixed list of inputs is held whole, and so many questions take about 300 MB.
const MAX_QUESTIONS_HELD: usize = 2_000_000;

impl ProblemFile {
    /// The `count` inputs that the judge runs for `seed`, ascending, the same on any machine. A
    /// problem that has fewer gives all of them.
    pub fn inputs(&self, count: usize, seed: u64) -> Result<Vec<Input>, JudgeError> {
        self.check_count(count)?;
        let mut inputs = Cases::new(self, seed).fixed(count)?;
        inputs.sort_unstable();
        Ok(inputs)
    }

    /// Refuses a list of `count` inputs that would be too large to hold.
    pub(crate) fn check_count(&self, count: usize) -> Result<(), InputError> {
        let most = MAX_QUESTIONS_HELD / self.most_questions();
        if count > most { Err(InputError::TooManyCases { most }) } else { Ok(()) }
    }
}

impl Cases<'_> {
    /// Exactly `count` different cases, unless the range has fewer: the essential ones, the further
    /// ones, and then those of the exploration. A list that does not fit is thinned evenly.
    pub(crate) fn fixed(&self, count: usize) -> Result<Vec<Input>, JudgeError> {
        let mut cases = spread(self.essential()?, count);
        if cases.len() < count {
            let further = without(self.further()?, &cases);
            cases.extend(spread(further, count - cases.len()));
        }
        let more: Vec<Input> = self.exploration(&cases).take(count - cases.len()).collect();
        Ok([cases, more].concat())
    }

    /// Cases besides `known`, for as long as the range has any: upward from the smallest, and at
    /// random, by turns.
    pub(crate) fn exploration(&self, known: &[Input]) -> impl Iterator<Item = Input> + Send {
        let mut given: BTreeSet<Input> = known.iter().cloned().collect();
        let mut sweep = self.ascending();
        let mut random = Rng::with_seed(self.seed).fork();
        let mut swept = 0;
        let mut turn = 0;
        from_fn(move || {
            turn += 1;
            let sweeps = if swept < HURRIED { turn % 5 != 0 } else { turn % 4 == 0 };
            if !sweeps {
                let mut draws = (0..DRAWS).map(|_| self.random(&mut random));
                if let Some(case) = draws.find(|case| given.insert(case.clone())) {
                    return Some(case);
                }
            }
            swept += 1;
            sweep.find(|case| given.insert(case.clone()))
        })
    }
}

/// `cases` without those of `known`.
pub(crate) fn without(mut cases: Vec<Input>, known: &[Input]) -> Vec<Input> {
    let known: BTreeSet<&Input> = known.iter().collect();
    cases.retain(|case| !known.contains(case));
    cases
}

#[cfg(test)]
mod tests {
    use makeone_core::Puzzle;

    use super::*;
    use crate::Format;

    fn classic(min_n: u64, max_n: u64) -> ProblemFile {
        ProblemFile::of_puzzle(&Puzzle::default(), Format::Count, min_n..=max_n)
    }

    #[test]
    fn a_fixed_number_of_cases_is_exact_and_reaches_both_ends() {
        for count in [2, 10, 100, 1000] {
            let inputs = classic(5, 1_000_000).inputs(count, 3).unwrap();
            let cases: BTreeSet<u64> = inputs.iter().map(Input::largest).collect();
            assert_eq!(cases.len(), count);
            assert_eq!((cases.first(), cases.last()), (Some(&5), Some(&1_000_000)));
        }
        assert_eq!(classic(1, 700).inputs(5000, 3).unwrap().len(), 700);
    }

    #[test]
    fn exploration_soon_covers_the_small_inputs_and_then_mostly_the_whole_range() {
        let problem = classic(1, 1_000_000);
        let cases = Cases::new(&problem, 3);
        let cases: Vec<u64> = cases.exploration(&[]).take(3250).map(|it| it.largest()).collect();
        assert!((1..=1000).all(|n| cases[..1250].contains(&n)));
        assert!(cases[1250..].iter().filter(|&&n| n > 100_000).count() > 1000);
    }
}
