//! What must hold of every strategy in the list, under random puzzles.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use makeone::dijkstra::Dijkstra;
use makeone::{Action, Error, PricedMove, Puzzle, Route, Strategy as _};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Small moves, some free and some that do nothing. Most puzzles take only some of the signs, so
/// that every strategy gets its turn.
fn any_moves() -> impl Strategy<Value = Vec<PricedMove>> {
    let signs = select(&["+-*/", "+-*", "+-/", "-/", "+*", "-*", "+/", "+-"][..]);
    let costs = select(vec![vec![1], vec![0, 1], vec![0, 1, 2, 7, 10u64.pow(18)]]);
    let sizes = select(vec![vec![1], vec![1], vec![2], vec![3], vec![6], vec![0, 1, 2, 3, 10]]);
    (signs, costs, sizes).prop_flat_map(|(signs, costs, sizes)| {
        let parts = (select(signs.as_bytes()), select(sizes), 1..7u64, 0..6u64, select(costs));
        let one = parts.prop_map(|(sign, size, k, r, cost)| {
            let action = match sign {
                b'+' => Action::Add(size),
                b'-' => Action::Subtract(size),
                b'*' => Action::Multiply { by: k, plus: r.saturating_sub(3) },
                _ => Action::Divide(k),
            };
            PricedMove::new(action, cost)
        });
        prop::collection::vec(one, 1..=6)
    })
}

/// A puzzle and a start. The goal and the start lie in a `window` of the bounds.
fn puzzle_in(
    bounds: RangeInclusive<u64>,
    window: RangeInclusive<u64>,
) -> impl Strategy<Value = (Puzzle, u64)> {
    (any_moves(), window.clone(), window).prop_map(move |(moves, goal, start)| {
        (Puzzle::new(&moves, goal).unwrap().within(bounds.clone()).unwrap(), start)
    })
}

fn any_small_puzzle() -> impl Strategy<Value = (Puzzle, u64)> {
    let ends = prop_oneof![
        (0..20u64, 0..25u64).prop_map(|(low, width)| (low, low + width)),
        (0..3u64, 0..400u64).prop_map(|(low, width)| (low, low + width)),
        (0..300u64).prop_map(|width| (u64::MAX - width, u64::MAX)),
    ];
    ends.prop_flat_map(|(low, high)| puzzle_in(low..=high, low..=high))
}

/// What each strategy is documented to take, worked out afresh.
fn should_accept(name: &str, puzzle: &Puzzle) -> bool {
    let differ = |of: &dyn Fn(&PricedMove) -> Option<i128>| {
        puzzle.moves().iter().filter_map(of).collect::<HashSet<_>>().len() > 1
    };
    let way = |via: &PricedMove| i128::from(via.action.leads_up());
    let scalings_agree = !differ(&|via| via.action.step().is_none().then(|| way(via)));
    match name {
        "naive" | "memoized" | "tabulation" | "backtrack" => !differ(&|via| Some(way(via))),
        "bfs" | "bidirectional" | "deepening" => !differ(&|via| Some(via.cost.into())),
        "zero-one" => !differ(&|via| (via.cost > 0).then_some(via.cost.into())),
        "dijkstra" | "bfs:anyway" => true,
        "lattice" | "greedy" => scalings_agree,
        _ => puzzle.classic().is_some(),
    }
}

fn replays(puzzle: &Puzzle, start: u64, route: &Route) -> bool {
    let values: Vec<u64> = route.values().collect();
    let (last, earlier) = values.split_last().unwrap();
    (values[0], *last, earlier.len() as u128) == (start, puzzle.goal(), route.steps())
        && !earlier.contains(last)
        && values.iter().all(|value| puzzle.bounds().contains(value))
        && route.runs().iter().all(|run| puzzle.moves().contains(&run.via))
}

fn check_every_strategy(puzzle: &Puzzle, start: u64) -> Result<(), TestCaseError> {
    let least = Dijkstra.solve_puzzle(puzzle, start)?.map(|route| route.cost());
    prop_assert_eq!(makeone::solve_puzzle(puzzle, start)?.map(|route| route.cost()), least);
    for strategy in makeone::every_strategy() {
        let info = strategy.info();
        if info.name() == "naive" && start.abs_diff(puzzle.goal()) > 10 {
            continue;
        }
        let name = info.name();
        let hurried = puzzle.clone().giving_up_after(2000);
        let puzzle = if name == "deepening" { &hurried } else { puzzle };
        let answer = strategy.solve_puzzle(puzzle, start);
        prop_assert_eq!(&strategy.trace_puzzle(puzzle, start, &mut Vec::new()), &answer);
        let declined = matches!(answer, Err(Error::RulesDeclined { .. }));
        prop_assert_eq!(declined, !should_accept(name, puzzle), "{}", name);
        let route = match answer {
            Err(Error::RulesDeclined { .. }) => continue,
            Err(Error::Stuck { .. }) if !info.is_exact() => continue,
            Err(Error::GaveUp { .. }) if name == "deepening" => continue,
            answer => answer?,
        };
        prop_assert!(
            route.iter().all(|route| replays(puzzle, start, route)),
            "{} {:?}",
            name,
            route
        );
        let cost = route.map(|route| route.cost());
        prop_assert_eq!(strategy.prepare_puzzle(puzzle, start..=start)?.cost(start)?, cost);
        prop_assert!(
            cost == least || (!info.is_exact() && least.is_some() && cost > least),
            "{}",
            name
        );
    }
    Ok(())
}

/// Greedy as its description has it, a move at a time, where the scalings divide.
fn plain_greedy(puzzle: &Puzzle, mut n: u64) -> Option<Vec<u64>> {
    let mut values = vec![n];
    while n != puzzle.goal() {
        // It does not pass the goal when no move leads back.
        let (low, high) = puzzle.hopeful_values().into_inner();
        let allowed = low.min(values[0])..=high.max(values[0]);
        let legal = |is_step: bool| {
            let moves =
                puzzle.moves().iter().filter(move |via| via.action.step().is_some() == is_step);
            moves.filter_map(move |via| via.action.apply(n)).filter(|next| allowed.contains(next))
        };
        let divided = legal(false).min().filter(|_| n > puzzle.goal());
        let toward = legal(true).filter(|&next| (next > n) == (puzzle.goal() > n));
        let toward = toward.max_by_key(|next| next.abs_diff(n));
        n = divided.or(toward).or(legal(true).next()).filter(|next| !values.contains(next))?;
        values.push(n);
    }
    Some(values)
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1697);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_global_rejects: 100_000,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn all_agree_within_bounds((puzzle, start) in any_small_puzzle()) {
        check_every_strategy(&puzzle, start)?;
    }

    #[test]
    fn greedy_s_runs_skip_no_choice((puzzle, start) in any_small_puzzle()) {
        let multiplies = |via: &PricedMove| via.action.leads_up() && via.action.step().is_none();
        prop_assume!(!puzzle.moves().iter().any(multiplies));
        let route = makeone::greedy::Policy::default().solve_puzzle(&puzzle, start).ok().flatten();
        prop_assert_eq!(route.map(|route| route.values().collect()), plain_greedy(&puzzle, start));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn all_agree_far_from_the_upper_bound((puzzle, start) in puzzle_in(0..=5000, 0..=300)) {
        check_every_strategy(&puzzle, start)?;
    }
}
