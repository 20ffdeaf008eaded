//! The order in which cases are tried. It depends on the problem and the seed alone.

use std::collections::BTreeSet;
use std::iter::from_fn;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::JudgeError;
use crate::task::Task;

/// The sweep hurries through this many inputs, where special cases are likeliest to go wrong.
const HURRIED: usize = 1000;
/// When this many random cases in a row are old ones, the range has no more to give.
const DRAWS: usize = 1000;
/// The widths at which integers and floats stop being exact.
const EDGE_BITS: [u32; 10] = [7, 8, 15, 16, 24, 31, 32, 53, 63, 64];

/// Exactly `count` different cases, unless the range has fewer: the essential ones, the further
/// ones, and then those of [`exploration`]. A list that does not fit is thinned evenly.
pub(crate) fn fixed<T: Task>(
    task: &T,
    seed: u64,
    count: usize,
) -> Result<Vec<T::Case>, JudgeError> {
    let mut cases = spread(task.essential(seed)?, count);
    if cases.len() < count {
        let further = without(task.further(seed)?, &cases);
        cases.extend(spread(further, count - cases.len()));
    }
    let more = exploration(task, seed, &cases).take(count - cases.len());
    cases.extend(more);
    Ok(cases)
}

/// Cases besides `known`, for as long as the range has any: upward from the smallest, and at
/// random, by turns.
pub(super) fn exploration<'a, T: Task>(
    task: &'a T,
    seed: u64,
    known: &[T::Case],
) -> impl Iterator<Item = T::Case> + Send + use<'a, T> {
    let mut given: BTreeSet<T::Case> = known.iter().cloned().collect();
    let mut sweep = task.ascending();
    let mut random = Rng::with_seed(seed).fork();
    let mut swept = 0;
    let mut turn = 0;
    from_fn(move || {
        turn += 1;
        let sweeps = if swept < HURRIED { turn % 5 != 0 } else { turn % 4 == 0 };
        if !sweeps {
            let mut draws = (0..DRAWS).map(|_| task.random(&mut random));
            if let Some(case) = draws.find(|case| given.insert(case.clone())) {
                return Some(case);
            }
        }
        swept += 1;
        sweep.find(|case| given.insert(case.clone()))
    })
}

/// `cases` without those of `known`.
pub(super) fn without<Case: Ord>(mut cases: Vec<Case>, known: &[Case]) -> Vec<Case> {
    let known: BTreeSet<&Case> = known.iter().collect();
    cases.retain(|case| !known.contains(case));
    cases
}

/// At most `count` of `items`, evenly apart, the first and the last among them.
pub(crate) fn spread<Item: Clone>(
    items: impl IntoIterator<Item = Item>,
    count: usize,
) -> Vec<Item> {
    let items: Vec<Item> = items.into_iter().collect();
    if items.len() <= count {
        return items;
    }
    let place = |index| index * (items.len() - 1) / (count - 1).max(1);
    (0..count).map(|index| items[place(index)].clone()).collect()
}

/// The largest value of each width, ascending.
pub(crate) fn edges() -> impl DoubleEndedIterator<Item = u64> {
    EDGE_BITS.into_iter().map(|bits| u64::MAX >> (64 - bits))
}

/// Every number of bits is as likely as any other, which keeps most runs cheap.
pub(crate) fn any_size(random: &mut Rng, range: &RangeInclusive<u64>) -> u64 {
    let width = range.end() - range.start();
    let top = width >> random.u32(..=width.max(1).ilog2());
    range.start() + random.u64(top / 2..=top)
}

/// A time after which no more cases begin. One that has begun is finished, since it may be the one
/// that never ends.
#[derive(Clone, Copy)]
pub(super) struct Deadline {
    started: Instant,
    allowed: Duration,
}

impl Deadline {
    pub(super) fn after(allowed: Duration) -> Self {
        Self { started: Instant::now(), allowed }
    }

    pub(super) fn has_passed(self) -> bool {
        self.started.elapsed() >= self.allowed
    }

    pub(super) fn cut<I: IntoIterator>(self, cases: I) -> impl Iterator<Item = I::Item> {
        cases.into_iter().take_while(move |_| !self.has_passed())
    }
}

#[cfg(test)]
mod tests {
    use makeone_core::Rules;

    use super::*;
    use crate::classic::Classic;
    use crate::{Checker, Format};

    fn classic(min_n: u64, max_n: u64) -> Classic {
        Classic::new(Checker::new(&Rules::default(), Format::Count), min_n..=max_n)
    }

    #[test]
    fn a_fixed_number_of_cases_is_exact_and_reaches_both_ends() {
        for count in [2, 10, 100, 1000] {
            let cases = BTreeSet::from_iter(fixed(&classic(5, 1_000_000), 3, count).unwrap());
            assert_eq!(cases.len(), count);
            assert_eq!((cases.first(), cases.last()), (Some(&5), Some(&1_000_000)));
        }
        assert_eq!(fixed(&classic(1, 700), 3, 5000).unwrap().len(), 700);
    }

    #[test]
    fn exploration_soon_covers_the_small_inputs_and_then_mostly_the_whole_range() {
        let task = classic(1, 1_000_000);
        let cases: Vec<u64> = exploration(&task, 3, &[]).take(3250).collect();
        assert!((1..=1000).all(|n| cases[..1250].contains(&n)));
        assert!(cases[1250..].iter().filter(|&&n| n > 100_000).count() > 1000);
    }
}
