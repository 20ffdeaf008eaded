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
    fn is_else_if(self) -> bool {
        !matches!(self, Self::Greedy | Self::GreedyByRemainders | Self::NoSubtractAtMultiple)
    }

    pub(crate) fn diagnosis(self, rules: &Puzzle) -> Diagnosis {
        let has = |d: u64| divisors_of(rules).contains(&d);
        // The narrower names speak of ÷2 and ÷3.
        let mistake = if self.is_else_if() && !(has(2) && has(3)) { Self::ElseIf } else { self };
        let (id, explanation) = match mistake {
            Self::GreedyByRemainders => (
                "greedy",
                "It picks its move from N's remainders alone, but no such rule is always best. \
                 Work out the count through every legal move, −1 included, and keep the least.",
            ),
            Self::ElseIf => (
                "else-if",
                "Where several divisions are legal, it stops at one and skips the others. Give each \
                 division an `if` of its own, not an `else if`, and compare it with the best so far.",
            ),
            Self::Greedy => (
                "greedy",
                "It divides whenever it can, but subtracting first is sometimes shorter. Work out \
                 the count through every legal move, −1 included, and keep the least.",
            ),
            Self::ElseIfTwoFirst => (
                "else-if-two-first",
                "It tries ÷3 only when N is odd, so never at a multiple of 6. Give each \
                 division an `if` of its own, not an `else if`, and compare it with the best so far.",
            ),
            Self::ElseIfThreeFirst => (
                "else-if-three-first",
                "It tries ÷2 only when ÷3 is illegal, so never at a multiple of 6. Give each \
                 division an `if` of its own, not an `else if`, and compare it with the best so far.",
            ),
            Self::ElseIfAfterImproving => (
                "else-if-after-improving",
                "Once ÷3 has beaten −1 it skips ÷2, which can be better still. Give each \
                 division an `if` of its own, not an `else if`, and compare it with the best so far.",
            ),
            Self::NoSubtractAtMultiple => (
                "no-subtract-at-multiple",
                "It never tries −1 at a multiple of 3, where that is sometimes the only best move. \
                 Start every cell from the count of N − 1, then let each division improve on it.",
            ),
        };
        Diagnosis::new(id, explanation)
    }
}
