//! What each mistake looks like from outside, on one input.

use super::mistake::Mistake;
use crate::checker::read_numbers;
use crate::engine::Failed;
use crate::{Checker, Format, Verdict};

/// How the program did on `n`.
pub(super) struct Sighting<'a> {
    pub(super) checker: &'a Checker,
    pub(super) n: u64,
    pub(super) failed: Option<&'a Failed>,
}

impl Sighting<'_> {
    /// Whether a program with just that mistake could have done this. Wrong recurrences are held
    /// against their tables instead.
    pub(super) fn fits(&self, mistake: &Mistake) -> bool {
        let (n, Checker { rules, format }) = (self.n, self.checker);
        let numbers = self.numbers();
        let is_right_for =
            |other: Checker| numbers.as_ref().is_some_and(|numbers| other.accepts(n, numbers));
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
            Mistake::PathShifted => numbers.is_some_and(|numbers| self.is_shifted(&numbers)),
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
            None => {
                let path = self.checker.optimal(self.n).ok()?;
                read_numbers(self.checker.format.render(&path).as_bytes()).ok()
            }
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

    /// Whether the path is right once N is put in, and the value past the goal is taken out.
    fn is_shifted(&self, numbers: &[u64]) -> bool {
        let past_the_goal = self.checker.rules.goal().wrapping_sub(1);
        let mended = match (self.checker.format, numbers) {
            (Format::Down, [count, path @ .., end]) if *end == past_the_goal => {
                [&[*count, self.n], path].concat()
            }
            (Format::Up, [count, end, path @ ..]) if *end == past_the_goal => {
                [&[*count], path, &[self.n]].concat()
            }
            _ => return false,
        };
        self.checker.accepts(self.n, &mended)
    }
}
