//! The kinds of question that find mistakes.

use super::classic::Classic;
use super::maker::Maker;
use super::sampling::{any_size, edges};
use super::walks;

/// A search over more than this distance takes a noticeable time.
const FAR: u64 = 100_000;
/// Records are quick to find up to here under any divisors.
const LARGEST_RECORD: u64 = 10_000_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Small,
    CheapAgainstDear,
    Reachable,
    Powers,
    OverAnEdge,
    OfAnySize,
    EqualOrAdjacent,
    Evenly,
}

impl Kind {
    /// Small questions find the most, so they come twice.
    pub(super) const IN_TURN: [Self; 9] = [
        Self::Small,
        Self::CheapAgainstDear,
        Self::Reachable,
        Self::Powers,
        Self::OverAnEdge,
        Self::OfAnySize,
        Self::EqualOrAdjacent,
        Self::Evenly,
        Self::Small,
    ];
}

impl Maker<'_> {
    /// A question of one kind. If it needs a long search, it is kept only in every tenth `round`.
    pub(super) fn make(&mut self, kind: Kind, round: usize) -> Option<Vec<u64>> {
        let numbers = match kind {
            Kind::Small => self.small(),
            Kind::CheapAgainstDear => self.cheap_against_dear(),
            Kind::Reachable => walks::reachable(self),
            Kind::Powers => self.powers(),
            Kind::OverAnEdge => walks::over_an_edge(self),
            Kind::OfAnySize => self.of_any_size(),
            Kind::EqualOrAdjacent => self.equal_or_adjacent(),
            Kind::Evenly => self.evenly(),
        }?;
        let question = self.problem.question(&numbers).ok()?;
        // A goal that is a few moves over an edge is near, however far apart the numbers are.
        let is_far =
            kind != Kind::OverAnEdge && question.start.abs_diff(question.puzzle.goal()) > FAR;
        (!(is_far && question.needs_a_search()) || round.is_multiple_of(10)).then_some(numbers)
    }

    /// The variables that are the start or the goal.
    fn ends(&self) -> Vec<usize> {
        [self.problem.start, self.problem.goal].iter().filter_map(|term| term.variable()).collect()
    }

    fn evenly(&mut self) -> Option<Vec<u64>> {
        self.with(&[], |random, _, range| random.u64(range))
    }

    fn equal_or_adjacent(&mut self) -> Option<Vec<u64>> {
        let near = self.of_any_size()?;
        let value = self.pick(&near)?;
        self.with(&[], |random, _, _| value.saturating_add_signed(random.i64(-2..=2) / 2))
    }

    /// Each price is the least, the largest or small, so that every move has its turn to be avoided.
    fn cheap_against_dear(&mut self) -> Option<Vec<u64>> {
        let prices: Vec<usize> =
            self.problem.moves.iter().filter_map(|it| it.cost.variable()).collect();
        let most = if self.random.bool() { 100 } else { u64::MAX };
        self.with(&[], |random, place, range| match random.u8(..3) {
            _ if !prices.contains(&place) => {
                any_size(random, &(*range.start()..=most.clamp(*range.start(), *range.end())))
            }
            0 => 0,
            1 => random.u64(..10),
            _ => most,
        })
    }

    /// The start or the goal is beside a power of a scaling, or a small multiple of one.
    fn powers(&mut self) -> Option<Vec<u64>> {
        let numbers = self.of_any_size()?;
        let scalings = self.problem.moves.iter().filter(|it| it.form.kind.scales());
        let bases: Vec<u64> =
            scalings.map(|it| it.amount.value(&numbers).max(2)).chain([2, 10]).collect();
        let base = self.pick(&bases)?;
        let place = self.pick(&self.ends())?;
        let exponent = self.random.u32(..=self.problem.ranges.ends[place][1].max(1).ilog(base));
        let multiple = base.pow(exponent).saturating_mul(self.pick(&[1, 1, 1, 3])?);
        let value = multiple.saturating_add_signed(self.random.i64(-1..=1));
        self.with(&[(place, value)], |_, other, _| numbers[other])
    }

    /// Each variable beside each edge of arithmetic that its range reaches, the widest first.
    pub(super) fn edges(&mut self) -> Vec<Vec<u64>> {
        let mut questions = Vec::new();
        for edge in edges().rev() {
            for value in [edge, edge.saturating_add(1), edge.saturating_add(2)] {
                for (place, [low, high]) in self.problem.ranges.ends.iter().enumerate() {
                    if (low..=high).contains(&&value) {
                        questions.extend(
                            self.with(&[(place, value)], |random, _, it| any_size(random, &it)),
                        );
                    }
                }
            }
        }
        questions
    }

    /// Under rules of the classic kind: the hardest starts, and the first at which a program that
    /// overlooks one move goes wrong.
    pub(super) fn hardest(&mut self) -> Vec<Vec<u64>> {
        let problem = self.problem;
        let question = self.small().and_then(|numbers| problem.question(&numbers).ok());
        let Some(rules) =
            question.as_ref().map(|it| &it.puzzle).filter(|it| it.classic().is_some())
        else {
            return Vec::new();
        };
        let Some(place) = problem.start.variable() else { return Vec::new() };
        let last = problem.ranges.ends[place][1];
        let records = makeone_lattice::records(rules, last.min(LARGEST_RECORD)).unwrap_or_default();
        let first_failures =
            Classic::new(rules, rules.goal()..=last.max(rules.goal())).first_failures(1);
        let starts: Vec<u64> = records.into_iter().rev().take(2).chain(first_failures).collect();
        let mut ask =
            |start| self.with(&[(place, start)], |random, _, range| any_size(random, &range));
        starts.into_iter().filter_map(&mut ask).collect()
    }
}
