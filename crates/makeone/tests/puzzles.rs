//! What must hold of every strategy in the list, under random puzzles.

use std::collections::HashSet;

use makeone::greedy::Policy;
use makeone::verify::{Disagreement, any_question, cross_check};
use makeone::{
    Algorithm, Decline, Error, Info, Observer, PricedMove, Puzzle, Route, Strategy as _,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn all_agree() {
    cross_check(&[makeone::every_strategy(), &[&makeone::auto::Auto]].concat()).unwrap();
}

/// An inexact strategy that claims to be exact, on the puzzles that its function takes.
#[derive(Clone)]
struct Boastful(&'static str, fn(&Puzzle) -> bool);

impl Algorithm for Boastful {
    fn about(&self) -> Info {
        Info::new("boastful", "", "", "").any_optimal_path()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        if self.1(puzzle) { Ok(()) } else { Err(Decline::NotClassic) }
    }

    fn find(&self, puzzle: &Puzzle, n: u64, _: &mut impl Observer) -> Result<Option<Route>, Error> {
        makeone::strategy(self.0).unwrap().solve_puzzle(puzzle, n)
    }
}

#[test]
fn a_failure_is_shrunk_to_the_least_puzzle_and_start() {
    let is_classic =
        |it: &Puzzle| it.goal() == 1 && it.classic().is_some_and(|it| it.divisors() == [2, 3]);
    let greedy = cross_check(&[&Boastful("greedy", is_classic)]).unwrap_err();
    assert!(
        format!("{greedy:?}").starts_with("boastful fails from 10, by −1, ÷2, ÷3 down to 1: "),
        "{greedy}"
    );
    let blind = cross_check(&[&Boastful("bfs:anyway", Puzzle::has_fixed_moves)]).unwrap_err();
    assert!(
        matches!(&blind, Disagreement::Wrong { puzzle, .. } if puzzle.moves().len() == 2),
        "{blind}"
    );
}

#[test]
fn a_strategy_that_takes_no_puzzle_does_not_pass() {
    let unchecked = Disagreement::Unchecked { strategy: "boastful".into() };
    assert_eq!(cross_check(&[&Boastful("bfs", |_| false)]), Err(unchecked));
}

/// What each strategy is documented to take, worked out afresh.
fn should_accept(name: &str, puzzle: &Puzzle) -> bool {
    let differ = |of: &dyn Fn(&PricedMove) -> Option<i128>| {
        puzzle.moves().iter().filter_map(of).collect::<HashSet<_>>().len() > 1
    };
    let way = |via: &PricedMove| i128::from(via.action.leads_up());
    let scalings_agree = !differ(&|via| via.action.step().is_none().then(|| way(via)));
    match name {
        "naive" | "memoized" | "memoized:map" | "tabulation" | "backtrack" => {
            !differ(&|via| Some(way(via)))
        }
        "bfs" | "bidirectional" | "deepening" => !differ(&|via| Some(via.cost.into())),
        "zero-one" => !differ(&|via| (via.cost > 0).then_some(via.cost.into())),
        "dijkstra" | "bfs:anyway" => true,
        "lattice" | "greedy" => scalings_agree,
        "sweep" => {
            let subtracts = |via: &PricedMove| matches!(via.action, makeone::Action::Subtract(_));
            puzzle.classic().is_some()
                || (puzzle.leads_down()
                    && puzzle.moves().iter().all(subtracts)
                    && !differ(&|via| Some(via.cost.into())))
        }
        _ => puzzle.classic().is_some(),
    }
}

/// Greedy as its description has it, a move at a time, where the scalings divide.
fn plain_greedy(puzzle: &Puzzle, mut n: u64) -> Option<Vec<u64>> {
    let mut values = vec![n];
    while n != puzzle.goal() {
        // It does not pass the goal when no move leads back.
        let (low, high) = puzzle.feasible_range().into_inner();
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
    fn each_takes_what_it_is_documented_to((puzzle, _) in any_question()) {
        prop_assume!(puzzle.has_fixed_moves());
        for strategy in makeone::every_strategy() {
            let name = strategy.info().name().to_owned();
            prop_assert_eq!(strategy.accepts(&puzzle).is_ok(), should_accept(&name, &puzzle), "{}", name);
        }
    }

    #[test]
    fn a_puzzle_turned_round_costs_the_same((puzzle, start) in any_question()) {
        prop_assume!(puzzle.needs_a_way_back().is_ok());
        let cost = |puzzle: &Puzzle, start| {
            makeone::dijkstra::Dijkstra.solve_puzzle(puzzle, start).map(|it| it.map(|it| it.cost()))
        };
        // The bounds keep the search from the other end small.
        let (low, high) = puzzle.bounds().into_inner();
        let far_end = start.max(puzzle.goal());
        let high = if puzzle.upper_bound().is_some() { high } else { far_end };
        let puzzle = puzzle.within(low.max(high.saturating_sub(3000))..=high)?;
        let turned = makeone::turned_round(&puzzle, start)?;
        prop_assert_eq!(cost(&turned, puzzle.goal()), cost(&puzzle, start));
    }

    #[test]
    fn greedy_s_runs_skip_no_choice((puzzle, start) in any_question()) {
        let multiplies = |via: &PricedMove| via.action.leads_up() && via.action.step().is_none();
        prop_assume!(puzzle.has_fixed_moves() && !puzzle.moves().iter().any(multiplies));
        let route = Policy::default().solve_puzzle(&puzzle, start).ok().flatten();
        prop_assert_eq!(route.map(|route| route.values().collect()), plain_greedy(&puzzle, start));
    }
}

#[test]
fn the_random_puzzles_have_every_shape_in_every_width() {
    use makeone::support::Width;
    use proptest::strategy::{Strategy, ValueTree};

    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let mut met = std::collections::HashSet::new();
    for _ in 0..4000 {
        let (puzzle, start) =
            makeone::verify::any_question().new_tree(&mut runner).unwrap().current();
        let width = Width::for_a_table(&puzzle, start.abs_diff(puzzle.goal()));
        assert!(!puzzle.rules().is_empty() || width != Width::Bits64 || puzzle.has_fixed_moves());
        met.insert((std::mem::discriminant(puzzle.shape()), width as u8));
    }
    // Each of the five shapes has three widths, and plain moves also fit a byte. But a closure's costs are
    // either all 1 or of any size, so it never takes 64 bits.
    assert_eq!(met.len(), 5 * 3 + 1 - 1);
}
