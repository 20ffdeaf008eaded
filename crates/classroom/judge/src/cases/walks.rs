//! Questions made by walking from a start, so that the goal is one that some program reaches.

use makeone_core::{Action, PricedMove};

use super::maker::Maker;

const LONGEST_WALK: u32 = 70;
const WALKS_TRIED: u32 = 8;
/// The widths at which integers wrap. Most programs use 32 bits, so that comes up most.
const WRAPPING_BITS: [u32; 7] = [16, 31, 32, 32, 32, 63, 64];

/// A goal that can be reached. Under some moves a random goal hardly ever can.
pub(super) fn reachable(maker: &mut Maker<'_>) -> Option<Vec<u64>> {
    let problem = maker.problem;
    let numbers = maker.of_any_size()?;
    let question = problem.question(&numbers).ok()?;
    let bounds = question.puzzle.bounds();
    let (place, from, make): (_, _, fn(Action, u64) -> Option<u64>) = match problem.goal.variable()
    {
        Some(goal) => (goal, question.start, Action::apply),
        None => (problem.start.variable()?, question.puzzle.goal(), Action::undo),
    };
    let legal = |action, n| make(action, n).filter(|next| bounds.contains(next));
    let length = maker.random.u32(1..=LONGEST_WALK);
    ends_of_a_walk(maker, &numbers, place, (from, length), legal).pop()
}

/// A goal that a program reaches if it lets a value wrap round, or leave the bounds. The start is one
/// move from such an edge.
pub(super) fn over_an_edge(maker: &mut Maker<'_>) -> Option<Vec<u64>> {
    let problem = maker.problem;
    let (start_place, goal_place) = problem.start.variable().zip(problem.goal.variable())?;
    let numbers = if maker.random.bool() { maker.small() } else { maker.of_any_size() }?;
    let puzzle = problem.question(&numbers).ok()?.puzzle;

    let wrapping = WRAPPING_BITS.map(|bits| (1u128 << bits, true));
    let (low, high) = puzzle.bounds().into_inner();
    let bounds = [low, high, high, high].map(|bound| (u128::from(bound), false));
    let [least, most] = problem.ranges.ends[start_place].map(u128::from);
    let mut crossings = Vec::new();
    for (edge, wraps) in wrapping.into_iter().chain(bounds) {
        for via in puzzle.moves() {
            let start = before(via.action, edge).filter(|start| (least..=most).contains(start));
            crossings.extend(start.map(|start| (start as u64, via.action, wraps.then_some(edge))));
        }
    }
    // A scaling leaps furthest, so there is most to gain by its crossing.
    if maker.random.u8(..4) > 0 && crossings.iter().any(|it| it.1.step().is_none()) {
        crossings.retain(|it| it.1.step().is_none());
    }
    let (start, crossing, modulus) = maker.pick(&crossings)?;
    let beyond = maker.random.i64(0..5) * if crossing.leads_up() { 1 } else { -1 };

    let start = start.saturating_add_signed(beyond);
    let numbers = maker.with(&[(start_place, start)], |_, place, _| numbers[place])?;
    let careless = |action, n| apply_widely(action, n, modulus);
    let over = careless(crossing, numbers[start_place])?;
    // The sooner it is back in range, the likelier the careless way is the cheapest.
    (0..WALKS_TRIED).find_map(|_| {
        ends_of_a_walk(maker, &numbers, goal_place, (over, LONGEST_WALK), careless)
            .into_iter()
            .next()
    })
}

/// The allowed questions that `numbers` become, with each value of a random walk at `place`.
fn ends_of_a_walk(
    maker: &mut Maker<'_>,
    numbers: &[u64],
    place: usize,
    (mut n, length): (u64, u32),
    make: impl Fn(Action, u64) -> Option<u64>,
) -> Vec<Vec<u64>> {
    let moves: Vec<PricedMove> =
        maker.problem.moves.iter().filter_map(|it| it.with(numbers).fixed()).collect();
    // A walk that favours one move gets far.
    let favourite = maker.pick(&moves);
    let mut questions = Vec::new();
    for _ in 0..length {
        let via = if maker.random.u8(..4) > 0 { favourite } else { maker.pick(&moves) };
        n = via.and_then(|via| make(via.action, n)).unwrap_or(n);
        let mut question = numbers.to_vec();
        question[place] = n;
        questions.extend(maker.problem.ranges.allow(&question).then_some(question));
    }
    questions
}

/// The least value from which `action` leads to `n` or above.
fn before(action: Action, n: u128) -> Option<u128> {
    match action {
        Action::Multiply { by, plus } => {
            Some(n.checked_sub(plus.into())?.div_ceil(by.max(1).into()))
        }
        Action::Divide(k) => n.checked_mul(k.into()),
        step => n.checked_add_signed(-step.step()?),
    }
}

/// `action` with no bounds, and with its result taken modulo `modulus` if there is one.
fn apply_widely(action: Action, n: u64, modulus: Option<u128>) -> Option<u64> {
    let result = match action {
        Action::Multiply { by, plus } => u128::from(n) * u128::from(by) + u128::from(plus),
        Action::Add(k) => u128::from(n) + u128::from(k),
        other => other.apply(n)?.into(),
    };
    modulus.map_or(result, |modulus| result % modulus).try_into().ok()
}
