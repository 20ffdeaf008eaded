//! Which N a plain function is asked about, and how a failure is made as small as it can be.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use makeone_auto::Auto;
use makeone_compare::{usual_distance, usual_start};
use makeone_core::text::grouped;
use makeone_core::{Cost, Error, PreparedPuzzle, Puzzle, Route, Strategy};
use makeone_verify::catch;

use super::Solution;
use super::answers::Answer;

/// Every N this near to the goal is asked. That holds 10, where greedy first fails, and 642, where a
/// program that skips ÷2 if ÷3 is legal does.
const NEAR: u64 = 2000;
/// How many N are drawn beyond those.
const DRAWN: u32 = 32;
/// How long a smaller failure is looked for.
const SHRINKING: Duration = Duration::from_secs(1);

/// What a function has been found right on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    name: String,
    /// Each of these N.
    pub every: RangeInclusive<u64>,
    /// And these, ascending.
    pub others: Vec<u64>,
    /// Whether each answer was a table, every cell of which was right.
    pub are_tables: bool,
}

/// Why a function did not pass. It prints in the same way for `?` and `unwrap` as for `{}`.
#[derive(Clone, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant says what its fields mean")]
pub enum SolutionError {
    /// It fails at `n`, where `right` is a cheapest route. It is right on all of `passed`.
    Wrong {
        name: String,
        n: u64,
        fault: String,
        right: Option<Route>,
        passed: Option<RangeInclusive<u64>>,
        is_least: bool,
    },
    /// It was right as far as it got, but the patience ran out before `n`.
    TooSlow { n: u64, so_far: Checked },
    /// The right answers are not to be had.
    Core(Error),
}

struct Checker<'a> {
    solution: &'a Solution<'a>,
    reference: PreparedPuzzle,
    /// The cost from each N of the reference, once a table has asked for them all.
    costs: Vec<Option<Cost>>,
    range: RangeInclusive<u64>,
    has_tables: bool,
}

pub(super) fn run(solution: &Solution) -> Result<Checked, SolutionError> {
    let puzzle = &solution.puzzle;
    let (goal, feasible) = (puzzle.goal(), puzzle.feasible_range());
    let small = goal.saturating_sub(NEAR).max(*feasible.start())
        ..=goal.saturating_add(NEAR - goal.min(1)).min(*feasible.end());
    let farthest = usual_start(puzzle, usual_distance(puzzle));
    let range = farthest.min(*small.start())..=farthest.max(*small.end());
    let reference = Auto.prepare_puzzle(puzzle, range.clone())?;
    let mut checker = Checker { solution, reference, costs: Vec::new(), range, has_tables: false };

    let others: Vec<u64> =
        checker.spread(farthest)?.into_iter().filter(|n| !small.contains(n)).collect();
    let began = Instant::now();
    let covered = |last_small, others: &[u64], are_tables| Checked {
        name: solution.name.clone(),
        every: *small.start()..=last_small,
        others: others.to_vec(),
        are_tables,
    };
    for (n, done) in small.clone().map(|n| (n, 0)).chain(others.iter().copied().zip(0..)) {
        let last_passed = if small.contains(&n) { n.checked_sub(1) } else { Some(*small.end()) };
        let passed = last_passed.map(|last| *small.start()..=last).filter(|it| !it.is_empty());
        if let Some(passed) = passed.as_ref().filter(|_| began.elapsed() > solution.patience) {
            let so_far = covered(*passed.end(), &others[..done], checker.has_tables);
            return Err(SolutionError::TooSlow { n, so_far });
        }
        if let Some(fault) = checker.fault_at(n)? {
            return Err(checker.shrink(n, fault, passed)?);
        }
    }
    Ok(covered(*small.end(), &others, checker.has_tables))
}

impl Checker<'_> {
    /// The N that are harder than all nearer ones, those where a narrow integer ends, the `farthest`, and
    /// a draw that is spread evenly over the powers of ten.
    fn spread(&self, farthest: u64) -> Result<BTreeSet<u64>, Error> {
        let puzzle = &self.solution.puzzle;
        let distance = farthest.abs_diff(puzzle.goal());
        let mut starts = BTreeSet::from([farthest, 1 << 15, 1 << 16]);
        let mut random = fastrand::Rng::with_seed(1463);
        for index in 0..DRAWN {
            let share = (f64::from(index) + random.f64()) / f64::from(DRAWN);
            let away = NEAR as f64 * (distance as f64 / NEAR as f64).powf(share);
            starts.insert(usual_start(puzzle, away as u64));
        }
        if puzzle.classic().is_some() {
            starts.extend(
                crate::cost_records(puzzle, farthest, &|_| {})?.into_iter().map(|(n, _)| n),
            );
        }
        starts.retain(|n| self.range.contains(n));
        Ok(starts)
    }

    /// What is wrong with its answer for `n`, if anything.
    fn fault_at(&mut self, n: u64) -> Result<Option<String>, Error> {
        let puzzle = &self.solution.puzzle;
        let answer = match catch(|| (self.solution.answer)(n)) {
            Ok(answer) => answer,
            Err(panic) => return Ok(Some(panic.to_string())),
        };
        let (cost, least) = match answer.cost(puzzle, n) {
            Ok(cost) => (cost, self.reference.cost(n)?),
            Err(fault) => return Ok(Some(fault)),
        };
        Ok(match answer {
            Answer::Path(values) if cost != least && cost.is_some() => {
                let path: Vec<String> = values.iter().take(200).map(u64::to_string).collect();
                let verb = if puzzle.counts_steps() { "takes" } else { "costs" };
                Some(format!(
                    "its path {} {verb} {}",
                    path.join(" → "),
                    mismatch(puzzle, cost, least)
                ))
            }
            _ if cost != least => Some(format!("it gives {}", mismatch(puzzle, cost, least))),
            Answer::Table(cells) => self.fault_in_the_table(&cells, n)?,
            _ => None,
        })
    }

    fn fault_in_the_table(
        &mut self,
        cells: &[Option<Cost>],
        n: u64,
    ) -> Result<Option<String>, Error> {
        if !std::mem::replace(&mut self.has_tables, true) {
            self.costs =
                self.range.clone().map(|n| self.reference.cost(n)).collect::<Result<_, _>>()?;
        }
        let mut pairs = (*self.range.start()..=n).zip(&self.costs);
        Ok(pairs.find(|&(index, least)| cells[index as usize] != *least).map(|(index, least)| {
            format!(
                "at index {index} its table has {}",
                mismatch(&self.solution.puzzle, cells[index as usize], *least)
            )
        }))
    }

    /// Halving finds a failure that begins at some size, such as an overflow. A scan then finds any other.
    fn shrink(
        &mut self,
        mut n: u64,
        mut fault: String,
        mut passed: Option<RangeInclusive<u64>>,
    ) -> Result<SolutionError, Error> {
        if let Some(passed) = passed.as_mut().filter(|it| *it.end() < n) {
            let mut low = *passed.end();
            while n - low > 1 {
                let middle = low.midpoint(n);
                match self.fault_at(middle)? {
                    Some(smaller) => (n, fault) = (middle, smaller),
                    None => low = middle,
                }
            }
            let began = Instant::now();
            while passed.end() + 1 < n && began.elapsed() < SHRINKING {
                let next = passed.end() + 1;
                match self.fault_at(next)? {
                    Some(smaller) => (n, fault) = (next, smaller),
                    None => *passed = *passed.start()..=next,
                }
            }
        }
        let lowest = *self.solution.puzzle.feasible_range().start();
        let is_least =
            passed.as_ref().map_or(n == lowest, |it| *it.start() == lowest && it.end() + 1 == n);
        let right = self.reference.route(n)?;
        Ok(SolutionError::Wrong {
            name: self.solution.name.clone(),
            n,
            fault,
            right,
            passed,
            is_least,
        })
    }
}

/// `4, but the fewest is 3`.
fn mismatch(puzzle: &Puzzle, cost: Option<Cost>, least: Option<Cost>) -> String {
    let own = cost.map_or("no route".to_owned(), grouped);
    match least {
        None => format!("{own}, but there is no route"),
        Some(least) if puzzle.counts_steps() => {
            format!("{own}, but the fewest steps are {}", grouped(least))
        }
        Some(least) => format!("{own}, but the least cost is {}", grouped(least)),
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = (grouped(self.every.start()), grouped(self.every.end()));
        write!(f, "{} is right on every N from {first} to {last}", self.name)?;
        if let Some((least, largest)) = self.others.first().zip(self.others.last()) {
            write!(
                f,
                ", and on {} more from {} to {}",
                self.others.len(),
                grouped(least),
                grouped(largest)
            )?;
        }
        write!(f, "{}.", if self.are_tables { ", in every cell of each table" } else { "" })
    }
}

impl fmt::Display for SolutionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong { name, n, fault, right, passed, is_least } => {
                write!(f, "{name} fails at {n}: {fault}.")?;
                match passed {
                    _ if *is_least => write!(f, "\nThat is the least N on which it fails.")?,
                    Some(passed) => {
                        let (first, last) = (grouped(passed.start()), grouped(passed.end()));
                        write!(
                            f,
                            "\nIt is right on every N from {first} to {last}; a smaller N than {n} may fail too."
                        )?;
                    }
                    None => {}
                }
                right.as_ref().map_or(Ok(()), |route| write!(f, "\nA right path is {route}."))
            }
            Self::TooSlow { n, so_far } => {
                write!(
                    f,
                    "{so_far}\nBut it is too slow to be checked further: the time ran out before N = {}.",
                    grouped(n)
                )
            }
            Self::Core(error) => write!(f, "nothing could be checked: {error}"),
        }
    }
}

impl fmt::Debug for SolutionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for SolutionError {}

impl From<Error> for SolutionError {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}
