//! The mistakes that learners really make, by name.

mod diagnose;
mod hints;
mod symptoms;
mod tables;

pub(crate) use diagnose::diagnose;
pub(crate) use hints::hints;
use makeone_core::Rules;
pub(crate) use tables::Tables;

/// A known mistake that the program behaves like.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Its id, such as `greedy`.
    pub id: &'static str,
    /// The mistake and its fix, in two sentences.
    pub explanation: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Mistake {
    Greedy,
    ElseIfTwoFirst,
    ElseIfThreeFirst,
    ElseIfAfterImproving,
    NoSubtractAtMultiple,
    CountsValues,
    OtherRules(Rules),
    PathReversed,
    PathCountMismatch,
    SmallestInput,
    RecursionDepth,
    ExtraOutput,
}

impl Mistake {
    /// None if the mistake's name would mislead under `rules`.
    fn diagnosis(&self, rules: &Rules) -> Option<Diagnosis> {
        let has = |d: u64| rules.divisors().iter().any(|divisor| divisor.get() == d);
        let (id, explanation) = match self {
            Self::ElseIfTwoFirst | Self::ElseIfThreeFirst | Self::ElseIfAfterImproving
                if !(has(2) && has(3)) =>
            {
                return None;
            }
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
                return Some(Diagnosis { id: "other-rules", explanation });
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
            Self::SmallestInput => (
                "smallest-input",
                "It crashes only on the smallest N, as when cells 2 and 3 are preset in a table of \
                 N + 1 cells. Preset only the goal's cell, or give the table a few cells more.",
            ),
            Self::RecursionDepth => (
                "recursion-depth",
                "Its recursion through N − 1 goes about N calls deep, cache or no cache, and \
                 overflows the stack. Fill a table upward in a loop, or recurse only on N ÷ d, \
                 adding the remainder to the count.",
            ),
            Self::ExtraOutput => (
                "extra-output",
                "Its answer is right, but commas, brackets, a prompt or debug lines come with it. \
                 Print only the numbers and white space, and send anything else to standard error.",
            ),
        };
        Some(Diagnosis { id, explanation: explanation.to_owned() })
    }
}
