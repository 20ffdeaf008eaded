//! The least N for each number of steps, under any classic rules.

use makeone_core::{Error, Rules};

use crate::{lattice, sweep};

/// The least N up to `last` that needs 0 steps, 1 step, 2 steps and so on.
///
/// With one or two divisors this searches, and reaches any 64-bit `last` in seconds. With more it
/// sweeps the whole range, and tells `progress` how many more N are done.
///
/// ```
/// let records = makeone::records(&Default::default(), 100, &|_| {})?;
/// assert_eq!(records, [1, 2, 4, 5, 11, 17, 23, 35, 70, 71]);
/// # Ok::<(), makeone::Error>(())
/// ```
pub fn records(
    rules: &Rules,
    last: u64,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Vec<u64>, Error> {
    if rules.divisors().len() <= 2 {
        return lattice::records(rules, last);
    }
    let stats = sweep::stats(rules, rules.goal()..=last, progress)?;
    Ok(stats.records.iter().map(|record| record.n).collect())
}
