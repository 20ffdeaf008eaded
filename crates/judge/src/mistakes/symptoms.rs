//! What each mistake looks like from outside, on one input.

use super::Mistake;
use crate::checker::read_numbers;
use crate::trials::Failed;
use crate::{Checker, Format, Verdict};

/// What Python, Java, Node and Rust say when the stack runs out.
const STACK_OVERFLOW: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack size", "has overflowed its stack"];
/// A recursion that overflows on less has no base case, which is another mistake.
const SHALLOWEST_OVERFLOW: u64 = 100;
/// Nobody presets more of a table than this.
const LARGEST_PRESET: u64 = 5;

/// How the program did on `n`.
pub(super) struct Sighting<'a> {
    pub(super) checker: &'a Checker,
    pub(super) n: u64,
    pub(super) failed: Option<&'a Failed>,
    /// The least input on which it fails.
    pub(super) first_failure: u64,
}

impl Sighting<'_> {
    /// Whether a program with just that mistake could have done this. Wrong recurrences are held
    /// against their tables instead.
    pub(super) fn fits(&self, mistake: &Mistake) -> bool {
        let (n, Checker { rules, format }) = (self.n, self.checker);
        let numbers = self.numbers();
        let is_right_for =
            |other: Checker| numbers.as_ref().is_some_and(|numbers| other.accepts(n, numbers));
        let crashed = self.failed.is_some_and(|failed| failed.verdict == Verdict::RuntimeError);
        match mistake {
            Mistake::CountsValues => numbers.as_deref().is_some_and(|numbers| match numbers {
                [count, path @ ..] if *count > 0 => {
                    self.checker.accepts(n, &[&[count - 1], path].concat())
                }
                _ => false,
            }),
            Mistake::OtherRules(other) if n < other.goal() => true,
            // Which of the tied paths it printed is not kept, and the other rules may forbid ours.
            Mistake::OtherRules(other) if self.failed.is_none() => numbers.is_some_and(|numbers| {
                Checker::new(other, Format::Count).accepts(n, &numbers[..1])
            }),
            Mistake::OtherRules(other) => is_right_for(Checker::new(other, *format)),
            Mistake::PathReversed => match format {
                Format::Count => false,
                Format::Down => is_right_for(Checker::new(rules, Format::Up)),
                Format::Up => is_right_for(Checker::new(rules, Format::Down)),
            },
            Mistake::PathCountMismatch => {
                self.failed.is_none()
                    || numbers.is_some_and(|numbers| self.has_only_the_count_right(&numbers))
            }
            Mistake::SmallestInput if n == self.first_failure => crashed && n <= 1,
            Mistake::SmallestInput => !crashed || n <= LARGEST_PRESET,
            Mistake::RecursionDepth => match self.failed {
                Some(failed) => n >= SHALLOWEST_OVERFLOW && overflowed(failed),
                // The depth may waver with N, but it keeps growing.
                None => n / 4 < self.first_failure,
            },
            Mistake::ExtraOutput => {
                self.failed.is_none_or(|failed| self.hides_a_right_answer(failed))
            }
            _ => false,
        }
    }

    /// The numbers printed, if the program ended well and printed nothing else.
    pub(super) fn numbers(&self) -> Option<Vec<u64>> {
        match self.failed {
            Some(failed) if failed.verdict == Verdict::WrongAnswer => {
                read_numbers(&failed.output).ok()
            }
            Some(_) => None,
            // One right answer is as good as another.
            None => read_numbers(
                self.checker.format.render(&self.checker.optimal(self.n).ok()?).as_bytes(),
            )
            .ok(),
        }
    }

    fn has_only_the_count_right(&self, numbers: &[u64]) -> bool {
        let counter = Checker::new(&self.checker.rules, Format::Count);
        match *numbers {
            // The goal's path may lose its only value, but no path at all is another mistake.
            [count] => count == 0 && counter.accepts(self.n, &[0]),
            [count, ref path @ ..] => {
                path.len() as u64 - 1 != count && counter.accepts(self.n, &[count])
            }
            [] => false,
        }
    }

    fn hides_a_right_answer(&self, failed: &Failed) -> bool {
        if !matches!(failed.verdict, Verdict::WrongAnswer | Verdict::PresentationError) {
            return false;
        }
        let text = String::from_utf8_lossy(&failed.output);
        // A sign or decimals change a number, so they are not mere surroundings.
        let runs = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
        let runs = runs.map(|run| run.trim_end_matches(['.', '-'])).filter(|run| !run.is_empty());
        let numbers: Vec<u64> = runs.map(|run| run.parse().unwrap_or(u64::MAX)).collect();
        let Ok(optimal) = self.checker.optimal(self.n) else { return false };
        let count = u64::from(optimal.steps());
        if self.checker.format == Format::Count {
            return numbers.first() == Some(&count) || numbers.last() == Some(&count);
        }
        // On a line of the path, one more number is a wrong path.
        let is_plain = read_numbers(&failed.output).is_ok() && text.trim().lines().count() <= 2;
        let Some(at) = numbers.iter().position(|&number| number == count) else { return false };
        let is_path = |path: &[u64]| self.checker.accepts(self.n, &[&[count], path].concat());
        !is_plain && numbers[at + 1..].windows(count as usize + 1).any(is_path)
    }
}

fn overflowed(failed: &Failed) -> bool {
    matches!(failed.verdict, Verdict::RuntimeError | Verdict::MemoryLimit)
        && (failed.deep_stack || STACK_OVERFLOW.iter().any(|words| failed.errors.contains(words)))
}
