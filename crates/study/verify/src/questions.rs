//! Random puzzles, for property tests.

use makeone_core::{
    Action, Condition, Direction, MoveKind, NumberSet, PricedMove, Puzzle, Relation, Rule,
};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

/// The most values that the bounds of a puzzle hold, and the largest start of one with no bounds.
const MAX_WIDTH: u64 = 400;
/// Some mistakes on the classic problem show late: one that skips ÷2 where ÷3 is legal, first at 642.
pub(crate) const MAX_CLASSIC_START: u64 = 3000;

/// A proptest generator of a small puzzle and a start. The classic problem and its kind come up
/// often, and so do moves that depend on the value. A puzzle whose moves lead both ways has bounds, so every search of it ends.
///
/// ```
/// use proptest::prelude::*;
///
/// proptest!(|((puzzle, start) in makeone_verify::any_question())| {
///     prop_assert!(puzzle.bounds().contains(&start));
/// });
/// ```
pub fn any_question() -> impl Strategy<Value = (Puzzle, u64)> {
    let divisors = subsequence((2..=20).collect::<Vec<u64>>(), 1..=6);
    let of_the_classic_kind = (divisors, 0..=1u64)
        .prop_filter_map("the divisors are allowed", |(divisors, goal)| {
            Puzzle::of_divisors(&divisors, goal).ok()
        });
    prop_oneof![
        1 => (Just(Puzzle::default()), 0..=MAX_CLASSIC_START),
        1 => (of_the_classic_kind, 0..=MAX_WIDTH),
        6 => any_other_question(any_fixed_moves(), true),
        3 => any_other_question(any_mixture(), false),
        1 => any_other_question(any_mixture(), false).prop_map(|(puzzle, start)| (as_a_closure(puzzle), start)),
    ]
}

/// The same moves, given by a closure.
fn as_a_closure(puzzle: Puzzle) -> Puzzle {
    let (goal, low, high) = (puzzle.goal(), *puzzle.bounds().start(), puzzle.upper_bound());
    let direction = match (puzzle.leads_up(), puzzle.leads_down()) {
        (true, true) => Direction::BothWays,
        (true, false) => Direction::Up,
        (false, _) => Direction::Down,
    };
    let counts_steps = puzzle.counts_steps();
    let priced =
        move |n| puzzle.moves_from(n).map(|hop| (hop.next, hop.via().cost)).collect::<Vec<_>>();
    let closure = if counts_steps {
        Puzzle::from_successors(goal, direction, move |n| {
            priced(n).into_iter().map(|(next, _)| next)
        })
    } else {
        Puzzle::from_successors_with_costs(goal, direction, priced)
    };
    closure.bounded(low, high).expect("the bounds held this goal before")
}

fn any_other_question(
    moves: impl Strategy<Value = Vec<Rule>>,
    may_be_huge: bool,
) -> impl Strategy<Value = (Puzzle, u64)> {
    let top = if may_be_huge { u64::MAX } else { 1000 };
    let bounds = prop_oneof![
        (0..20u64, 0..25u64),
        (0..3u64, 0..MAX_WIDTH),
        (0..MAX_WIDTH).prop_map(move |width| (top - width, width)),
    ];
    let parts = (moves, bounds, any::<[Index; 2]>(), any::<bool>());
    parts.prop_filter_map("the moves are allowed", |(moves, (low, width), ends, keeps_bounds)| {
        let [goal, start] = ends.map(|end| low + end.index(width as usize + 1) as u64);
        let puzzle = Puzzle::new(&moves, goal).ok()?;
        let is_bounded = keeps_bounds || puzzle.leads_both_ways();
        Some((if is_bounded { puzzle.within(low..=low + width).ok()? } else { puzzle }, start))
    })
}

/// Small moves, some free and some that do nothing. Most puzzles take only some of the signs and
/// of the costs, so that every strategy gets its turn.
fn any_fixed_moves() -> impl Strategy<Value = Vec<Rule>> {
    let signs = select(&["-/", "+*", "+-", "-*", "+/", "+-*", "+-/", "+-*/"][..]);
    let costs = select(vec![
        vec![1],
        vec![1, 0],
        vec![1, 2, 3],
        vec![1, 7, 10u64.pow(9)],
        vec![1, 0, 2, 7, 10u64.pow(18)],
    ]);
    let sizes = select(vec![vec![1], vec![1], vec![2], vec![3], vec![6], vec![1, 0, 2, 3, 10]]);
    let picks = prop::collection::vec((any::<[Index; 3]>(), 1..7u64, 0..6u64), 1..=6);
    (signs, costs, sizes, picks).prop_map(|(signs, costs, sizes, picks)| {
        let one = |([sign, size, cost], k, r): ([Index; 3], u64, u64)| {
            let action = match sign.get(signs.as_bytes()) {
                b'+' => Action::Add(*size.get(&sizes)),
                b'-' => Action::Subtract(*size.get(&sizes)),
                b'*' => Action::Multiply { by: k, plus: r.saturating_sub(3) },
                _ => Action::Divide(k),
            };
            Rule::from(PricedMove::new(action, *cost.get(&costs)))
        };
        picks.into_iter().map(one).collect()
    })
}

/// Fixed moves, some of which have become sets or gained a condition.
fn any_mixture() -> impl Strategy<Value = Vec<Rule>> {
    let mut kinds = MoveKind::NAMED.map(|(_, kind)| kind).to_vec();
    kinds.extend([2, 6].map(|base| MoveKind::Subtract(NumberSet::Powers(base))));
    kinds.extend([2, 3].map(|k| MoveKind::Plain(Action::DivideDown(k))));
    let condition = prop_oneof![
        (2..4u64, 0..2u64).prop_map(|(modulus, rest)| Condition::on_remainder(modulus, rest)),
        (0..30u64).prop_map(|number| Condition::on_value(Relation::Above, number)),
    ];
    let change = (prop::option::of(select(kinds)), prop::option::weighted(0.2, condition));
    // One rule alone has a shape of its own, so it comes up often.
    let count = prop_oneof![Just(1), 1..=6usize];
    (any_fixed_moves(), prop::collection::vec(change, 1..=3), count).prop_map(
        |(mut rules, changes, count)| {
            rules.truncate(count);
            for (rule, (kind, condition)) in rules.iter_mut().zip(changes) {
                rule.kind = kind.unwrap_or(rule.kind);
                rule.conditions.extend(condition);
            }
            rules
        },
    )
}
