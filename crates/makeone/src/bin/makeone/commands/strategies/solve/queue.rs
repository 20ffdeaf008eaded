//! Numbers waiting to be solved. They wait so that a table is filled once, for the largest of them.

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail};
use makeone::lattice::{Lattice, UBig, huge};
use makeone::{Error, Info, Limit, PreparedPuzzle, Strategy};

use super::answer::Printer;
use crate::flags::{Setting, with_way_out};
use crate::numbers;
use crate::progress::Meter;

/// The most numbers that wait at once.
const BATCH: usize = 1 << 20;

pub(super) struct Queue<'a, W> {
    setting: &'a Setting,
    /// None for `auto`.
    named: Option<(&'a dyn Strategy, Info)>,
    prepared: Option<(Info, PreparedPuzzle)>,
    waiting: Vec<u64>,
    printer: Printer<'a, W>,
}

impl<'a, W: Write> Queue<'a, W> {
    pub(super) fn new(
        setting: &'a Setting,
        strategy: Option<&'a dyn Strategy>,
        printer: Printer<'a, W>,
    ) -> Self {
        let named = strategy.map(|strategy| (strategy, strategy.info().under(&setting.puzzle)));
        Self { setting, named, prepared: None, waiting: Vec::new(), printer }
    }

    /// Whether waiting for more numbers pays.
    pub(super) fn fills_a_table(&self) -> bool {
        self.named.as_ref().is_some_and(|(_, info)| info.fills_a_table())
    }

    /// Takes one number. `place` names it in an error.
    pub(super) fn push(&mut self, text: &str, place: impl Fn() -> String + Copy) -> Result<()> {
        let n = numbers::parse(text).map_err(|cause| anyhow!("{} is {cause}", place()))?;
        self.check_limits(&n).with_context(place)?;
        if let Ok(n) = u64::try_from(&n) {
            self.setting.check_starts(&(n..=n)).with_context(place)?;
            self.waiting.push(n);
            return if self.waiting.len() == BATCH { self.drain() } else { Ok(()) };
        }

        let puzzle = &self.setting.puzzle;
        self.drain()?;
        let _meter = Meter::busy("solving");
        if self.printer.wants_a_path() {
            let path = huge::path(puzzle, &n).with_context(place)?;
            self.printer.huge_path(&Lattice.info(), &n, &path)
        } else {
            Ok(self.printer.cost(Some(huge::steps(puzzle, &n).with_context(place)?.into()))?)
        }
    }

    fn check_limits(&self, n: &UBig) -> Result<()> {
        let (Some((_, info)), Some(rules)) = (&self.named, self.setting.puzzle.classic()) else {
            return Ok(());
        };
        if *n <= info.largest_n().into() || *info == Lattice.info() {
            return Ok(());
        }
        if u64::try_from(n).is_err() && rules.divisors().len() > 2 {
            bail!(huge::HugeError::TooManyDivisors);
        }
        bail!("{} takes N up to {}; --strategy lattice can do it", info.name(), info.largest_n())
    }

    /// Answers everything that waits.
    pub(super) fn drain(&mut self) -> Result<()> {
        let waiting = std::mem::take(&mut self.waiting);
        if !waiting.is_empty() {
            let _meter = Meter::busy("solving");
            self.answer(&waiting)?;
        }
        Ok(self.printer.flush()?)
    }

    fn answer(&mut self, starts: &[u64]) -> Result<()> {
        if let Some((strategy, info)) = self.named.clone() {
            let answered = self.answer_together(strategy, &info, starts);
            return answered.map_err(|error| self.explained(error, starts));
        }
        self.share_the_work_if_it_pays(starts);
        for &n in starts {
            self.answer_by_auto(n).map_err(|error| self.explained(error, &[n]))?;
        }
        Ok(())
    }

    fn explained(&self, error: anyhow::Error, starts: &[u64]) -> anyhow::Error {
        let named = self.named.as_ref().map(|(_, info)| info.name());
        match (error.downcast::<Error>(), starts.iter().min().zip(starts.iter().max())) {
            (Ok(refusal), Some((&least, &largest))) => {
                with_way_out(refusal, named, &self.setting.puzzle, &(least..=largest))
            }
            (Ok(refusal), None) => refusal.into(),
            (Err(other), _) => other,
        }
    }

    fn share_the_work_if_it_pays(&mut self, starts: &[u64]) {
        // Beyond the classic kind a table may take another route, which must not depend on the batch.
        if self.setting.puzzle.classic().is_none() && self.printer.wants_a_path() {
            return;
        }
        let is_new = |n: &u64| !self.prepared.as_ref().is_some_and(|(_, table)| table.covers(*n));
        let uncovered: Vec<u64> = starts.iter().copied().filter(is_new).collect();
        if let Some((strategy, table)) = makeone::auto::for_batch(&self.setting.puzzle, &uncovered)
        {
            self.prepared = Some((strategy.info(), table));
        }
    }

    fn answer_by_auto(&mut self, n: u64) -> Result<()> {
        if let Some((info, table)) = self.prepared.as_ref().filter(|(_, table)| table.covers(n)) {
            return self.printer.look_up(info, table, n);
        }
        let puzzle = &self.setting.puzzle;
        if !self.printer.wants_a_path() {
            return Ok(self.printer.cost(makeone::auto::cost(puzzle, n)?)?);
        }
        let (strategy, route) = makeone::auto::route(puzzle, n)?;
        self.printer.route(&strategy.info(), n, route.as_ref())
    }

    fn answer_together(
        &mut self,
        strategy: &dyn Strategy,
        info: &Info,
        starts: &[u64],
    ) -> Result<()> {
        let (Some(&least), Some(&largest)) = (starts.iter().min(), starts.iter().max()) else {
            return Ok(());
        };
        // An old table that is too short goes first, so that two are never held.
        let kept = self
            .prepared
            .take()
            .map(|(_, old)| old)
            .filter(|old| old.covers(least) && old.covers(largest));
        let puzzle = &self.setting.puzzle;
        let range = puzzle.values_on_the_way(&(least..=largest));
        let prepared = match kept.map_or_else(|| strategy.prepare_puzzle(puzzle, range), Ok) {
            // The starts before the one that is too far are still answered.
            Err(Error::Limit(
                Limit::TooFar { .. } | Limit::TooManyCalls { .. } | Limit::TooManyValues { .. },
            )) if starts.len() > 1 => {
                let (earlier, later) = starts.split_at(starts.len() / 2);
                self.answer_together(strategy, info, earlier)?;
                return self.answer_together(strategy, info, later);
            }
            prepared => &self.prepared.insert((info.clone(), prepared?)).1,
        };
        starts.iter().try_for_each(|&n| self.printer.look_up(info, prepared, n))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use makeone::tabulation::Tabulation;
    use makeone::{Algorithm, Observer, Puzzle, Route, Router};

    use super::super::answer::FormatFlag;
    use super::*;

    static FILLS: AtomicUsize = AtomicUsize::new(0);

    #[derive(Clone)]
    struct CountsFills;

    impl Algorithm for CountsFills {
        fn about(&self) -> Info {
            Tabulation.about()
        }

        fn find(&self, _: &Puzzle, _: u64, _: &mut impl Observer) -> Result<Option<Route>, Error> {
            panic!("every number is looked up in the table")
        }

        fn for_range(
            &self,
            puzzle: &Puzzle,
            starts: std::ops::RangeInclusive<u64>,
        ) -> Result<Box<dyn Router>, Error> {
            FILLS.fetch_add(1, Ordering::Relaxed);
            Tabulation.for_range(puzzle, starts)
        }
    }

    #[test]
    fn many_ascending_numbers_fill_the_table_once() {
        let mut out = Vec::new();
        let setting = Setting::default();
        let printer = Printer::new(&mut out, &setting.puzzle, FormatFlag::Count, false);
        let mut queue = Queue::new(&setting, Some(&CountsFills), printer);
        assert!(queue.fills_a_table());
        (1..=100_000).for_each(|n| queue.push(&format!("{n}0"), String::new).unwrap());
        queue.drain().unwrap();
        queue.push("10", String::new).unwrap();
        queue.drain().unwrap();
        assert!(out.ends_with(b"\n19\n3\n"));
        assert_eq!(FILLS.load(Ordering::Relaxed), 1);
    }
}
