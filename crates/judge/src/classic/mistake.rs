//! The wrong answers that learners really give to the classic problem, by name.

use makeone_core::Rules;

use crate::Diagnosis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    Greedy,
    GreedyByRemainders,
    ElseIf,
    ElseIfTwoFirst,
    ElseIfThreeFirst,
    ElseIfAfterImproving,
    NoSubtractAtMultiple,
    CountsValues,
    OtherRules(Rules),
    AlsoAddsOne,
    PathReversed,
    PathShifted,
    PathCountMismatch,
}

impl Mistake {
    pub(super) fn is_else_if(&self) -> bool {
        matches!(
            self,
            Self::ElseIf
                | Self::ElseIfTwoFirst
                | Self::ElseIfThreeFirst
                | Self::ElseIfAfterImproving
        )
    }

    pub(super) fn diagnosis(&self, rules: &Rules) -> Diagnosis {
        let has = |d: u64| rules.divisors().iter().any(|divisor| divisor.get() == d);
        // The narrower names speak of ÷2 and ÷3.
        let mistake = if self.is_else_if() && !(has(2) && has(3)) { &Self::ElseIf } else { self };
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
            Self::CountsValues => (
                "counts-values",
                "Its count is always one too many: the values on the path, not the moves between \
                 them. Give the goal a count of 0, or print the path's length minus 1.",
            ),
            Self::OtherRules(other) => {
                let explanation = format!(
                    "It solves a neighbouring problem: {other}. Make its moves and its goal match \
                     this one: {rules}."
                );
                return Diagnosis::new("other-rules", explanation);
            }
            Self::PathReversed => (
                "path-reversed",
                "Its path is optimal, but runs the wrong way for this format. Collect the values \
                 first, and print them in the opposite order.",
            ),
            Self::PathCountMismatch => (
                "path-count-mismatch",
                "Its count is right, but the path below it has another length. Rebuild the path \
                 from the same table as the count, and print every value on it, both ends included.",
            ),
            Self::PathShifted => (
                "path-shifted",
                "Its path is shifted by one value: it leaves out N, and goes one past the goal. \
                 Record each value before you step to the next, and stop at the goal.",
            ),
            Self::AlsoAddsOne => (
                "other-rules",
                "It solves a neighbouring problem, in which +1 is a move too. Take that move out: \
                 here N only ever goes down.",
            ),
        };
        Diagnosis::new(id, explanation)
    }
}
