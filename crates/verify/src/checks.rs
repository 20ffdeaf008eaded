//! What must hold at one N.

use std::ops::RangeInclusive;

use makeone_core::{Error, Path, Prepared, Rules, Strategy};

use crate::{Failure, Fault};

/// A prepared strategy.
pub(crate) struct Entrant {
    pub(crate) name: String,
    exact: bool,
    prepared: Prepared,
}

impl Entrant {
    pub(crate) fn new(
        strategy: &dyn Strategy,
        rules: &Rules,
        range: RangeInclusive<u64>,
    ) -> Result<Self, Error> {
        let (info, prepared) = (strategy.info(), strategy.prepare(rules, range)?);
        Ok(Self { name: info.name().to_owned(), exact: info.is_exact(), prepared })
    }

    fn blame(&self, n: u64, fault: Fault) -> Failure {
        Failure { n, strategy: self.name.clone(), fault }
    }
}

pub(crate) struct Checks<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) entrants: &'a [Entrant],
    /// Whose counts are taken for the successors of N.
    pub(crate) source: &'a Entrant,
}

impl Checks<'_> {
    pub(crate) fn run(&self, n: u64) -> Result<(), Failure> {
        let best = self.recurrence(n).map_err(|error| self.source.blame(n, error.into()))?;
        let mut agreed: Option<(&Entrant, Path)> = None;
        for entrant in self.entrants {
            let path = self.answer(entrant, n, best).map_err(|fault| entrant.blame(n, fault))?;
            match &agreed {
                _ if !entrant.exact => {}
                None => agreed = Some((entrant, path)),
                Some((_, first)) if *first == path => {}
                Some((other, first)) => {
                    return Err(disagreement(n, (other, first), (entrant, &path)));
                }
            }
        }
        Ok(())
    }

    /// The count that `n` must have, given its successors' counts, and the first successor to give it.
    fn recurrence(&self, n: u64) -> Result<(u32, Option<u64>), Error> {
        let mut best = (0, None);
        for next in self.successors(n) {
            let steps = self.source.prepared.steps(next)?.saturating_add(1);
            if best.1.is_none() || steps < best.0 {
                best = (steps, Some(next));
            }
        }
        Ok(best)
    }

    /// The entrant's path for `n`, if it is sound, has the `fewest` moves and begins as it must.
    fn answer(
        &self,
        entrant: &Entrant,
        n: u64,
        (fewest, first): (u32, Option<u64>),
    ) -> Result<Path, Fault> {
        let (count, path) = (entrant.prepared.steps(n)?, entrant.prepared.path(n)?);
        if path.down()[0] != n {
            return Err(Fault::WrongStart { start: path.down()[0] });
        }
        if let Some((from, to)) = path.hops().find(|&(from, to)| !self.is_legal(from, to)) {
            return Err(Fault::IllegalMove { from, to });
        }
        if path.end() != self.rules.goal() {
            return Err(Fault::WrongEnd { end: path.end() });
        }
        if path.steps() != count {
            return Err(Fault::CountMismatch { count, length: path.steps() });
        }
        if count != fewest {
            return Err(Fault::NotFewest { path, fewest });
        }
        if let Some(next) = first.filter(|&next| entrant.exact && path.down()[1] != next) {
            let mut earlier = Path::starting_at(n);
            earlier.extend(self.source.prepared.path(next)?.down().iter().copied());
            return Err(Fault::NotFirst { path, earlier });
        }
        Ok(path)
    }

    // These two use plain arithmetic, not `Rules::moves`, so that a fault in the division that
    // the strategies share cannot hide.

    fn successors(&self, n: u64) -> impl Iterator<Item = u64> + '_ {
        let divisors = self.rules.divisors().iter().map(makeone_core::Divisor::get);
        let quotients = divisors.filter(move |&d| n.is_multiple_of(d)).map(move |d| n / d);
        n.checked_sub(1).into_iter().chain(quotients).filter(move |_| n > self.rules.goal())
    }

    fn is_legal(&self, from: u64, to: u64) -> bool {
        let divides = |d: u64| to.checked_mul(d) == Some(from);
        from > self.rules.goal()
            && (to == from - 1 || self.rules.divisors().iter().any(|d| divides(d.get())))
    }
}

/// Both paths are optimal, so the one at fault is the later in the order of moves.
fn disagreement(n: u64, a: (&Entrant, &Path), b: (&Entrant, &Path)) -> Failure {
    let (right, wrong) = if a.1.moves().lt(b.1.moves()) { (a, b) } else { (b, a) };
    let fault = Fault::NotFirst { path: wrong.1.clone(), earlier: right.1.clone() };
    wrong.0.blame(n, fault)
}
