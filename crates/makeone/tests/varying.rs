//! Moves that depend on the value, against values from the OEIS and from contests.

use makeone::greedy::Policy;
use makeone::prove::{Verdict, prove};
use makeone::support::Visited;
use makeone::verify::{Basis, Fault, Verifier};
use makeone::{
    Algorithm, BadInput, Direction, Error, Info, Limit, Observer, Puzzle, Route, Strategy,
    backtrack, bfs, every_strategy, memoized, sweep, tabulation,
};
use rayon::prelude::*;

fn puzzle(moves: &str, goal: u64) -> Puzzle {
    Puzzle::parse(moves, goal).unwrap()
}

fn exact_strategies(puzzle: &Puzzle) -> Vec<&'static dyn Strategy> {
    let suits = |it: &&dyn Strategy| it.info().is_exact() && !it.info().is_for_small_n();
    every_strategy().iter().copied().filter(suits).filter(|it| it.accepts(puzzle).is_ok()).collect()
}

#[test]
fn every_strategy_finds_the_published_costs() {
    let rows = [
        ("-square", 0, &[(12, 3), (13, 2), (7168, 4)][..]),
        ("-cubes", 0, &[(23, 9), (239, 9)]),
        ("-triangular", 0, &[(20, 2), (1000, 2)]),
        ("-fibonacci", 0, &[(107, 3), (1000, 2)]),
        ("-prime", 0, &[(27, 3)]),
        ("-digit", 0, &[(27, 5), (10_000, 1413)]),
        ("-6^k,-9^k", 0, &[(127, 4), (44_852, 16)]),
        ("-1,/small-divisor", 0, &[(33, 6), (60, 5)]),
        ("-1,/divisor", 1, &[(6, 2), (9, 3)]),
        ("-1,/prime", 1, &[(1024, 4), (9999, 3)]),
        ("*2,//3", 9, &[(1, 11)]),
        ("-1 if n % 2 = 1,+1 if n % 2 = 0,*2,/2", 37, &[(100, 13)]),
    ];
    for (moves, goal, costs) in rows {
        let puzzle = puzzle(moves, goal);
        let strategies = exact_strategies(&puzzle);
        assert!(strategies.len() >= 4, "{moves}");
        for strategy in strategies.into_iter().chain([&makeone::auto::Auto as &dyn Strategy]) {
            for &(n, cost) in costs {
                let route = strategy.solve_puzzle(&puzzle, n).unwrap().unwrap();
                assert_eq!(route.cost(), cost, "{} from {n} by {moves}", strategy.info().name());
            }
        }
    }
    assert_eq!(makeone::solve_puzzle(&puzzle("-prime", 0), 1), Ok(None));
}

#[test]
fn the_prover_gives_the_least_loss_or_how_far_it_looked() {
    let rows = [
        ("-square", 0, 12u64, Some(4), 3),
        ("-cube", 0, 32, Some(6), 4),
        ("-triangular", 0, 12, Some(3), 2),
        ("-prime", 0, 4, None, 2),
        ("-6^k,-9^k", 0, 12, Some(4), 2),
        ("-1,/small-divisor", 0, 33, Some(7), 6),
        ("-1,/divisor", 1, 25, Some(4), 3),
        ("-1,/prime", 1, 8, Some(3), 2),
    ];
    for (moves, goal, n, greedy, better) in rows {
        let verdict = prove(&puzzle(moves, goal), &Policy::LARGEST_FIRST).unwrap();
        let Verdict::Loses(loss) = verdict else { panic!("{moves}: {verdict:?}") };
        assert_eq!((&loss.n, loss.greedy_cost(), loss.better.cost()), (&n.into(), greedy, better));
    }
    let verdict = prove(&puzzle("-digit", 0), &Policy::LARGEST_FIRST).unwrap();
    assert!(matches!(verdict, Verdict::Undecided(it) if it.checked_to == 1_000_000u32.into()));
}

#[test]
fn a_plain_move_that_two_rules_give_counts_once_at_the_lesser_cost() {
    let puzzle = puzzle("-square:3, -4:2, -digit:5, -1:3", 0);
    let moves: Vec<String> = puzzle.moves_from(14).map(|hop| hop.via().to_string()).collect();
    assert_eq!(moves, ["-9:3", "-1:3", "-4:2"]);
}

#[test]
fn ranges_are_proved() {
    for moves in ["-square", "-digit,/prime:0", "-prime:2,//3 if n > 9", "-2^k,/divisor"] {
        let puzzle = puzzle(moves, 0);
        let report = Verifier::of_puzzle(&puzzle, 0..=200).run(&exact_strategies(&puzzle)).unwrap();
        assert_eq!((report.basis, report.failure), (Basis::Proof, None), "{moves}");
    }
}

#[test]
fn the_sweep_widens_its_cells_as_the_counts_grow() {
    for (moves, last) in
        [("-1,-200", 70_000), ("-2", 140_000), ("-127,-128,-129", 40_000), ("-300:7,-cube:7", 3000)]
    {
        let puzzle = puzzle(moves, 5);
        let swept = sweep::Sweep.prepare_puzzle(&puzzle, 0..=last).unwrap();
        let plain = backtrack::Backtrack.prepare_puzzle(&puzzle, 0..=last).unwrap();
        assert!((0..=last).all(|n| swept.cost(n) == plain.cost(n)), "{moves}");
    }
}

#[test]
fn a_closure_that_breaks_its_word_is_an_error_that_names_the_value() {
    let puzzle = Puzzle::from_successors(0, Direction::Down, |n| [if n == 7 { 9 } else { n - 1 }]);
    let wrong_way = Error::BadInput(BadInput::WrongWay { n: 7, next: 9 });
    for name in ["naive", "tabulation", "backtrack", "memoized", "memoized:map", "greedy"] {
        // So far out, a recursion runs on a thread of its own.
        let answer = makeone::strategy(name).unwrap().solve_puzzle(&puzzle, 20_000);
        assert_eq!(answer, Err(wrong_way.clone()), "{name}");
    }
    // A search needs no order, so it follows the move. The verifier's proof does need one.
    assert_eq!(bfs::Bfs.solve_puzzle(&puzzle, 20), Ok(None));
    assert_eq!(Verifier::of_puzzle(&puzzle, 0..=20).run(&[&bfs::Bfs]), Err(wrong_way.into()));
}

#[test]
fn a_closure_may_have_costs() {
    let puzzle =
        Puzzle::from_successors_with_costs(1, Direction::Down, |n| [(n - 1, 1), (n / 2, n / 4)]);
    assert!(bfs::Bfs.accepts(&puzzle).is_err());
    let report = Verifier::of_puzzle(&puzzle, 1..=200).run(&exact_strategies(&puzzle)).unwrap();
    assert_eq!(report.failure, None);
    assert_eq!(makeone::solve_puzzle(&puzzle, 8).unwrap().unwrap().cost(), 2);
}

#[test]
fn a_closure_that_panics_fails_a_verification_at_its_least_n() {
    let puzzle = Puzzle::from_successors(0, Direction::Down, |n| {
        assert!(n % 37 != 0, "no successors of {n}");
        [n - 1, n / 2]
    });
    for strategy in [&bfs::Bfs as &dyn Strategy, &tabulation::Tabulation, &memoized::MemoizedMap] {
        let failure =
            Verifier::of_puzzle(&puzzle, 0..=500).run(&[strategy]).unwrap().failure.unwrap();
        assert!(failure.n == 37 && matches!(failure.fault, Fault::Panicked { .. }), "{failure}");
    }
}

#[test]
fn past_a_limit_it_refuses() {
    let squares = puzzle("-square", 0);
    let far = 10u64.pow(18) + 7;
    let hurried = squares.clone().giving_up_after(10_000);
    assert!(matches!(makeone::solve_puzzle(&hurried, far), Err(Error::GaveUp { .. })));
    let table = tabulation::Tabulation.solve_puzzle(&squares, 20_000_000);
    assert!(matches!(table, Err(Error::Limit(Limit::TooMuchWork { .. }))));
    for moves in ["-square", "-digit", "-1,/prime"] {
        let range = makeone::auto::Auto.prepare_puzzle(&puzzle(moves, 0), 1..=1_000_000_000);
        assert!(matches!(range, Err(Error::Limit(Limit::TooFar { .. }))), "{moves}");
    }

    // Few states, but each has hundreds of moves.
    let impatient = puzzle("-square", 0).giving_up_after(17_000);
    assert!(matches!(
        bfs::Bfs.solve_puzzle(&impatient, 16 * 1007),
        Err(Error::GaveUp { states: ..17_000, .. })
    ));
}

/// BFS that lists each level's moves on rayon's threads.
#[derive(Clone)]
struct ParallelBfs;

impl Algorithm for ParallelBfs {
    fn about(&self) -> Info {
        Info::new("parallel", "Search level by level, on all cores.", "?", "?").any_optimal_path()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let mut visited = Visited::new("parallel", puzzle, start);
        let mut level = vec![start];
        while !level.is_empty() && !visited.contains(puzzle.goal()) {
            let arrivals: Vec<(u64, u64)> = rayon::scope(|_| {
                level
                    .par_iter()
                    .flat_map_iter(|&n| puzzle.moves_from(n).map(move |hop| (hop.next, n)))
                    .collect()
            });
            level.clear();
            for (next, n) in arrivals {
                level.extend(visited.insert(next, n)?.then_some(next));
            }
        }
        Ok(visited
            .contains(puzzle.goal())
            .then(|| visited.retrace(puzzle, puzzle.goal(), observer)))
    }
}

#[test]
fn no_move_is_hidden_from_a_strategy_on_several_threads() {
    let rows = [
        ("/prime", 1 << 33, 1, 33),
        ("/prime,-1", 4_294_967_311, 1, 1),
        ("-square", 4_000_000_000_000, 0, 1),
    ];
    for (moves, start, goal, cost) in rows {
        for strategy in [&ParallelBfs as &dyn Strategy, &bfs::Bfs, &makeone::auto::Auto] {
            let route = strategy.solve_puzzle(&puzzle(moves, goal), start).unwrap().unwrap();
            assert_eq!(route.cost(), cost, "{} by {moves}", strategy.info().name());
        }
    }
    let endless = puzzle("+4,-6", 100).giving_up_after(5000);
    assert_eq!(
        ParallelBfs.solve_puzzle(&endless, 1),
        Err(Error::GaveUp { strategy: "parallel".into(), states: 5000 })
    );
}

#[test]
fn the_map_is_limited_by_its_depth_and_not_by_n() {
    let halving = puzzle("-1 if n % 2 = 1, /2", 0);
    let route = memoized::MemoizedMap.solve_puzzle(&halving, u64::MAX).unwrap().unwrap();
    assert_eq!(route.cost(), 127);
    let answer = memoized::MemoizedMap.solve_puzzle(&Puzzle::default(), 3_000_000);
    assert!(matches!(answer, Err(Error::Limit(Limit::TooDeep { .. }))));
}

#[test]
fn a_bad_set_is_refused_with_the_reason() {
    let cause = |moves| Puzzle::parse(moves, 0).unwrap_err().to_string();
    assert!(cause("-sqare").contains("the known sets are -square, -cube"));
    assert!(cause("/digit").contains("the known sets"));
    assert!(cause("+square").contains("may only lead down"));
    assert!(cause("-1^k").contains("at least 2"));
    assert!(cause("-1 if n % 0 = 0").contains("divided by 0"));
    let coins = |count: u64| (1..=count).map(|k| format!("-{k}")).collect::<Vec<_>>().join(",");
    assert!(cause(&coins(1001)).contains("1 to 1,000"));
    assert_eq!(makeone::solve_puzzle(&puzzle(&coins(1000), 0), 5500).unwrap().unwrap().cost(), 6);
}

#[test]
fn a_table_from_one_start_passes_through_its_upper_bound() {
    // The only route to 3 is 5 → 10 → 3.
    let forward = puzzle("+5,//3", 3).within(0..=10).unwrap();
    let backward = makeone::turned_round(&forward, 5).unwrap();
    let forward_again = makeone::turned_round(&backward, 3).unwrap();
    for (puzzle, start) in [(forward, 5), (backward, 3), (forward_again, 5)] {
        let route = makeone::solve_puzzle(&puzzle, start).unwrap();
        assert_eq!(route.map(|it| it.cost()), Some(2), "{puzzle}");
    }
}

#[test]
fn a_table_from_one_start_refuses_a_value_with_billions_of_moves_into_it() {
    let turned = makeone::turned_round(&puzzle("//10^12", 0), 100_000_000_000);
    assert_eq!(turned, Err(Limit::TooManyMoves { at: 0 }.into()));
}

#[test]
fn a_puzzle_turned_round_keeps_its_doubt_about_64_bits() {
    let turned = makeone::turned_round(&puzzle("+1,*2,/3 if n > 100", 3), 5).unwrap();
    assert!(turned.is_cut_at_64_bits() && turned.holds_only_within_64_bits(3, None));
    assert!(!turned.holds_only_within_64_bits(6, Some(1)));
}
