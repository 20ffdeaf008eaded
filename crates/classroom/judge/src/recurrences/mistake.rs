//! The wrong recurrences, by name.

use makeone_core::Puzzle;

use crate::Diagnosis;
use crate::recurrences::divisors_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Greedy,
    GreedyByRemainders,
    ElseIf,
    ElseIfTwoFirst,
    ElseIfThreeFirst,
    ElseIfAfterImproving,
    NoSubtractAtMultiple,
}

impl Mistake {
    pub(crate) fn diagnosis(self, rules: &Puzzle) -> Diagnosis {
        // The narrower names speak of ÷2 and ÷3.
        let has_both = [2, 3].iter().all(|divisor| divisors_of(rules).contains(divisor));
        let (id, what) = match self {
            Self::GreedyByRemainders => (
                "greedy",
                "It picks its move from N's remainders alone, but no such rule is always best.",
            ),
            Self::Greedy => (
                "greedy",
                "It divides whenever it can, but subtracting first is sometimes shorter.",
            ),
            Self::NoSubtractAtMultiple => (
                "no-subtract-at-multiple",
                "It never tries −1 at a multiple of 3, where that is sometimes the only best move.",
            ),
            Self::ElseIfTwoFirst if has_both => (
                "else-if-two-first",
                "It tries ÷3 only when N is odd, so never at a multiple of 6.",
            ),
            Self::ElseIfThreeFirst if has_both => (
                "else-if-three-first",
                "It tries ÷2 only when ÷3 is illegal, so never at a multiple of 6.",
            ),
            Self::ElseIfAfterImproving if has_both => (
                "else-if-after-improving",
                "Once ÷3 has beaten −1 it skips ÷2, which can be better still.",
            ),
            _ => (
                "else-if",
                "Where several divisions are legal, it stops at one and skips the others.",
            ),
        };
        let advice = if id.starts_with("else-if") {
            "Give each division an `if` of its own, not an `else if`, and compare it with the best so far."
        } else {
            "Work out the count through every legal move, −1 included, and keep the least."
        };
        Diagnosis::new(id, format!("{what} {advice}"))
    }
}
