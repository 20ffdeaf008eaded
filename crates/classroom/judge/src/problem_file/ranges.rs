//! Which questions may be asked: each variable's range, and the conditions between them.

use std::ops::RangeInclusive;

use super::terms::Term;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Relation {
    Less,
    AtMost,
    Differs,
}

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub(crate) text: String,
    left: Term,
    relation: Relation,
    right: Term,
}

impl Condition {
    pub(crate) fn parse(text: &str, variables: &[String]) -> Result<Self, String> {
        let signs = [("<=", Relation::AtMost), ("!=", Relation::Differs), ("<", Relation::Less)];
        let split =
            signs.iter().find_map(|&(sign, relation)| Some((text.split_once(sign)?, relation)));
        let ((left, right), relation) = split
            .filter(|((left, right), _)| {
                !left.contains(['<', '>', '=']) && !right.contains(['<', '>', '='])
            })
            .ok_or_else(|| {
                format!("'{text}' is no condition; write one of A < B, A <= B or A != B")
            })?;
        let (left, right) = (Term::parse(left, variables)?, Term::parse(right, variables)?);
        Ok(Self { text: text.to_owned(), left, relation, right })
    }

    /// Its two sides, and the sign between them.
    pub(crate) fn parts(&self) -> (Term, &'static str, Term) {
        let sign = match self.relation {
            Relation::Less => "<",
            Relation::AtMost => "<=",
            Relation::Differs => "!=",
        };
        (self.left, sign, self.right)
    }

    pub(crate) fn holds(&self, numbers: &[u64]) -> bool {
        let (left, right) = (self.left.value(numbers), self.right.value(numbers));
        match self.relation {
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Differs => left != right,
        }
    }

    /// Cuts from `ends` what this condition rules out. None if nothing is left.
    fn narrow(&self, ends: &mut [[u64; 2]]) -> Option<()> {
        let ends_of =
            |term: Term| term.variable().map_or_else(|| [term.value(&[]); 2], |place| ends[place]);
        let (mut left, mut right) = (ends_of(self.left), ends_of(self.right));
        if self.relation == Relation::Differs {
            let are_the_same = self.left == self.right || (left[0] == left[1] && left == right);
            return (!are_the_same).then_some(());
        }
        let gap = u64::from(self.relation == Relation::Less);
        left[1] = left[1].min(right[1].checked_sub(gap)?);
        right[0] = right[0].max(left[0].checked_add(gap)?);
        for (term, [low, high]) in [(self.left, left), (self.right, right)] {
            (low <= high).then_some(())?;
            if let Some(place) = term.variable() {
                ends[place] = [low, high];
            }
        }
        Some(())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Ranges {
    /// The least and the largest value of each variable.
    pub(crate) ends: Vec<[u64; 2]>,
    pub(crate) conditions: Vec<Condition>,
}

impl Ranges {
    pub(crate) fn allow(&self, numbers: &[u64]) -> bool {
        numbers.iter().zip(&self.ends).all(|(number, [low, high])| (low..=high).contains(&number))
            && self.conditions.iter().all(|condition| condition.holds(numbers))
    }

    /// A question that is allowed. Each variable of `order` in turn takes the value nearest to its
    /// `wish`, which is told what the earlier ones have left of its range.
    pub(crate) fn choose(
        &self,
        order: impl IntoIterator<Item = usize>,
        mut wish: impl FnMut(usize, RangeInclusive<u64>) -> u64,
    ) -> Option<Vec<u64>> {
        let mut ends = self.narrowed(self.ends.clone())?;
        for place in order {
            let [low, high] = ends[place];
            let wished = wish(place, low..=high).clamp(low, high);
            // Each `!=` may forbid one value.
            let reach = 0..=self.conditions.len() as u64;
            let nearby =
                reach.flat_map(|away| [wished.checked_sub(away), wished.checked_add(away)]);
            ends = nearby.flatten().filter(|value| (low..=high).contains(value)).find_map(
                |value| {
                    let mut fixed = ends.clone();
                    fixed[place] = [value, value];
                    self.narrowed(fixed)
                },
            )?;
        }
        Some(ends.iter().map(|[value, _]| *value).collect()).filter(|it: &Vec<u64>| self.allow(it))
    }

    /// Each variable at one end of its range, in every combination, as near as the conditions allow.
    pub(crate) fn corners(&self) -> Vec<Vec<u64>> {
        let count = self.ends.len();
        let mut corners = Vec::new();
        for ends in 0..1u32 << count {
            let wish = |place: usize, _| if ends >> place & 1 == 1 { u64::MAX } else { 0 };
            corners.extend(self.choose(0..count, wish));
            corners.extend(self.choose((0..count).rev(), wish));
        }
        corners.sort_unstable();
        corners.dedup();
        corners
    }

    /// A chain of conditions settles in as many rounds as it has links. A circle of `<` never does.
    fn narrowed(&self, mut ends: Vec<[u64; 2]>) -> Option<Vec<[u64; 2]>> {
        for _ in 0..=self.conditions.len() {
            let before = ends.clone();
            self.conditions.iter().try_for_each(|condition| condition.narrow(&mut ends))?;
            if ends == before {
                return Some(ends);
            }
        }
        None
    }

    /// Every question, in order of its largest number.
    pub(crate) fn ascending(&self) -> impl Iterator<Item = Vec<u64>> + Send + '_ {
        let ends = self.narrowed(self.ends.clone()).unwrap_or_default();
        let least = ends.iter().map(|[low, _]| *low).max().unwrap_or(1);
        let most = ends.iter().map(|[_, high]| *high).max().unwrap_or(0);
        let variables = ends.len();
        let layers = (least..=most)
            .flat_map(move |largest| (0..variables).map(move |first| (largest, first)));
        // `first` is the first variable that has the largest number.
        let boxes = layers.filter_map(move |(largest, first)| {
            let cut = |(place, &[low, high]): (usize, &[u64; 2])| {
                let top = if place < first { largest.checked_sub(1)? } else { largest };
                let bottom = if place == first { largest } else { low };
                Some([bottom, top.min(high)]).filter(|[bottom, top]| bottom <= top)
            };
            self.narrowed(ends.iter().enumerate().map(cut).collect::<Option<_>>()?)
        });
        boxes.flat_map(every_point).filter(|numbers| self.allow(numbers))
    }
}

/// Counts through a box of values as an odometer does.
fn every_point(ends: Vec<[u64; 2]>) -> impl Iterator<Item = Vec<u64>> {
    let first = ends.iter().map(|[low, _]| *low).collect();
    std::iter::successors(Some(first), move |point: &Vec<u64>| {
        let turning = (0..ends.len()).rev().find(|&place| point[place] < ends[place][1])?;
        let mut next = point.clone();
        next[turning] += 1;
        for place in turning + 1..ends.len() {
            next[place] = ends[place][0];
        }
        Some(next)
    })
}
