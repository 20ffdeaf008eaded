//! Numbers waiting to be solved. They wait so that a table is filled once, for the largest of them.

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail};
use makeone::lattice::{Lattice, UBig, huge};
use makeone::{Error, Info, Prepared, Rules, Strategy};

use super::answer::Printer;
use crate::flags::{Chosen, with_way_out};
use crate::numbers;

/// The most numbers that wait at once.
const BATCH: usize = 1 << 20;

pub(super) struct Queue<W> {
    rules: Rules,
    /// None for `auto`.
    named: Option<(&'static dyn Strategy, Info)>,
    prepared: Option<Prepared>,
    waiting: Vec<u64>,
    printer: Printer<W>,
}

impl<W: Write> Queue<W> {
    pub(super) fn new(rules: Rules, strategy: Chosen, printer: Printer<W>) -> Self {
        let named = strategy.map(|strategy| (strategy, strategy.info()));
        Self { rules, named, prepared: None, waiting: Vec::new(), printer }
    }

    /// Whether waiting for more numbers pays. A strategy has a limit only if its memory grows with N.
    pub(super) fn fills_a_table(&self) -> bool {
        self.named.as_ref().is_some_and(|(_, info)| info.largest_n() < u64::MAX)
    }

    /// Takes one number. `place` names it in an error.
    pub(super) fn push(&mut self, text: &str, place: impl Fn() -> String + Copy) -> Result<()> {
        let n = numbers::parse(text).map_err(|cause| anyhow!("{} is {cause}", place()))?;
        self.check_limits(&n).with_context(place)?;
        if let Ok(n) = u64::try_from(&n) {
            self.waiting.push(n);
            return if self.waiting.len() == BATCH { self.drain() } else { Ok(()) };
        }
        self.drain()?;
        if self.printer.wants_a_path() {
            let path = huge::path(&self.rules, &n).with_context(place)?;
            Ok(self.printer.answer(&Lattice.info(), &path)?)
        } else {
            Ok(self.printer.count(huge::steps(&self.rules, &n).with_context(place)?)?)
        }
    }

    fn check_limits(&self, n: &UBig) -> Result<()> {
        let goal = self.rules.goal();
        if *n < UBig::from(goal) {
            bail!(Error::BelowGoal { n: 0, goal });
        }
        match &self.named {
            Some((_, info)) if *n > info.largest_n().into() && *info != Lattice.info() => {
                let (name, limit) = (info.name(), info.largest_n());
                if u64::try_from(n).is_err() && self.rules.divisors().len() > 2 {
                    bail!(huge::HugeError::TooManyDivisors);
                }
                bail!("{name} takes N up to {limit}; --strategy lattice can do it")
            }
            _ => Ok(()),
        }
    }

    /// Answers everything that waits.
    pub(super) fn drain(&mut self) -> Result<()> {
        let waiting = std::mem::take(&mut self.waiting);
        if let (Some((strategy, _)), Some(&largest)) = (&self.named, waiting.iter().max())
            && !self.prepared.as_ref().is_some_and(|prepared| prepared.covers(largest))
        {
            // The old table goes first, so that two are never held.
            self.prepared = None;
            let range = self.rules.goal()..=largest;
            self.prepared = Some(strategy.prepare(&self.rules, range).map_err(with_way_out)?);
        }
        for n in waiting {
            if let (Some((_, info)), Some(prepared)) = (&self.named, &self.prepared) {
                self.printer.solve(info, prepared, n)?;
            } else {
                let strategy = makeone::auto(&self.rules, n);
                self.printer.solve(&strategy.info(), &strategy.prepare(&self.rules, n..=n)?, n)?;
            }
        }
        Ok(self.printer.flush()?)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use makeone::tabulation::Tabulation;
    use makeone::{Solver, Task};

    use super::super::answer::Layout;
    use super::*;

    struct CountsFills(AtomicUsize);

    impl Strategy for CountsFills {
        fn info(&self) -> Info {
            Tabulation.info()
        }

        fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
            self.0.fetch_add(1, Ordering::Relaxed);
            Tabulation.build(task)
        }
    }

    #[test]
    fn many_ascending_numbers_fill_the_table_once() {
        static STRATEGY: CountsFills = CountsFills(AtomicUsize::new(0));
        let mut out = Vec::new();
        let printer = Printer::new(&mut out, Layout::Count, false);
        let mut queue = Queue::new(Rules::default(), Some(&STRATEGY), printer);
        assert!(queue.fills_a_table());
        (1..=100_000).for_each(|n| queue.push(&format!("{n}0"), String::new).unwrap());
        queue.drain().unwrap();
        queue.push("10", String::new).unwrap();
        queue.drain().unwrap();
        assert!(out.ends_with(b"\n19\n3\n"));
        assert_eq!(STRATEGY.0.load(Ordering::Relaxed), 1);
    }
}
