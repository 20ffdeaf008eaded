//! Paths that are printed in the wrong form, or that make a move which looks legal.

use makeone_core::Divisor;

use super::Classic;
use crate::checker::read_numbers;
use crate::engine::Trials;
use crate::{Flaw, Format};

/// A change is claimed to mend the output only if it mends this many of the smallest inputs.
const SAMPLES: usize = 8;

/// A change to the numbers that a program printed.
#[derive(Clone, Copy)]
enum Change {
    CountFirst,
    CountAdded,
    OneFewer,
    Reversed,
}

/// In the order in which they are made. There are few enough to try every set of them.
const CHANGES: [Change; 4] =
    [Change::CountFirst, Change::CountAdded, Change::OneFewer, Change::Reversed];

impl Change {
    /// `numbers` is not empty.
    fn make(self, numbers: &mut Vec<u64>) {
        match self {
            Self::CountFirst => numbers.rotate_right(1),
            Self::CountAdded => numbers.insert(0, numbers.len() as u64 - 1),
            Self::OneFewer => numbers[0] = numbers[0].wrapping_sub(1),
            Self::Reversed => numbers[1..].reverse(),
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::CountFirst => "the count came before the path",
            Self::CountAdded => "a line with the count came first",
            Self::OneFewer => "the count were one less",
            Self::Reversed => "the path ran the other way",
        }
    }
}

/// What would make the program's answers for the smallest inputs right, if a change of form would.
pub(super) fn pattern(trials: &Trials<'_, Classic>) -> Option<String> {
    let checker = &trials.task.checker;
    let log = trials.log();
    let smallest = trials.task.range.clone().take(SAMPLES);
    let failures: Vec<(u64, Vec<u64>)> = smallest
        .filter_map(|n| Some((n, read_numbers(&log.failed.get(&n)?.output).ok()?)))
        .filter(|(_, numbers)| !numbers.is_empty())
        .collect();
    // The goal's own path reads the same in several forms.
    if checker.format == Format::Count || failures.len() < SAMPLES - 1 {
        return None;
    }
    let opening = "Its answers for the smallest inputs would be right if";
    if failures.iter().all(|(n, numbers)| is_run_together(trials.task, *n, numbers)) {
        return Some(format!("{opening} spaces stood between the values of the path."));
    }
    let mends = |changes: &Vec<Change>| {
        failures.iter().all(|(n, numbers)| {
            let mut numbers = numbers.clone();
            for change in changes {
                change.make(&mut numbers);
            }
            checker.accepts(*n, &numbers)
        })
    };
    let changes = sets_of_changes().filter(mends).min_by_key(Vec::len)?;
    let words: Vec<_> = changes.into_iter().map(Change::words).collect();
    Some(format!("{opening} {}.", words.join(" and ")))
}

fn sets_of_changes() -> impl Iterator<Item = Vec<Change>> {
    (1..1 << CHANGES.len()).map(|set| {
        let members = (0..CHANGES.len()).filter(|place| set >> place & 1 == 1);
        members.map(|place| CHANGES[place]).collect()
    })
}

/// Whether the digits of the second number are a right path. The smallest inputs have one digit.
fn is_run_together(task: &Classic, n: u64, numbers: &[u64]) -> bool {
    let [count, path] = numbers else { return false };
    let mut parted = vec![*count];
    parted.extend(path.to_string().bytes().map(|digit| u64::from(digit - b'0')));
    task.checker.accepts(n, &parted)
}

/// A sentence on the path's illegal move, if that passes the goal or drops a division's remainder.
pub(super) fn illegal_move(task: &Classic, n: u64, output: &[u8]) -> Option<String> {
    let Ok(Some(Flaw::IllegalMove { from, to, .. })) = task.checker.check(n, output) else {
        return None;
    };
    let high = from.max(to);
    let low = from.min(to);
    if high == task.checker.rules.goal() && low < high {
        return Some(format!("Its path takes in {low}, but no path goes below {high}."));
    }
    let mut divisors = task.checker.rules.divisors().iter().map(Divisor::get);
    let d = divisors.find(|&d| high / d == low && !high.is_multiple_of(d))?;
    Some(format!("Its path joins {high} to {low} as ÷{d} would, but {d} does not divide {high}."))
}
