//! 64-bit N against BFS and known values.

use makeone_bfs::Bfs;
use makeone_core::{Puzzle, Strategy, Work};
use makeone_lattice::{CheapestRoutes, Lattice, UBig};

#[test]
fn matches_known_counts() {
    let prepared = Lattice.prepare_puzzle(&Puzzle::default(), 1..=u64::MAX).unwrap();
    let e18 = 10u64.pow(18);
    for (n, steps) in [(1, 0), (1_000_000_000, 30), (e18, 58), (e18 - 1, 59), (u64::MAX, 65)] {
        assert_eq!(prepared.cost(n), Ok(Some(steps)), "{n}");
    }
}

#[test]
fn every_pair_of_divisors_and_every_single_one_gives_the_path_of_bfs() {
    for (p, q) in (2..=20).flat_map(|p| (p..=20).map(move |q| (p, q))) {
        let divisors = if p == q { vec![p] } else { vec![p, q] };
        for goal in [0, 1] {
            let rules = Puzzle::of_divisors(&divisors, goal).unwrap();
            let prepared = Lattice.prepare_puzzle(&rules, goal..=u64::MAX).unwrap();
            for n in (goal..45).chain([399, 400, 96_234, u64::MAX]) {
                let expected = Bfs.solve_puzzle(&rules, n).unwrap().unwrap();
                assert_eq!(prepared.cost(n), Ok(Some(expected.steps())), "{n} under {rules}");
                assert_eq!(prepared.route(n), Ok(Some(expected)), "{n} under {rules}");
            }
        }
    }
}

#[test]
fn reports_the_quotients_that_it_visits() {
    let visited = |divisors: &[u64]| -> u64 {
        let mut events = Vec::new();
        Lattice.trace_puzzle(&Puzzle::of_divisors(divisors, 1).unwrap(), 10, &mut events).unwrap();
        assert!(events.iter().any(|event| matches!(event, Work::Hold { bytes } if *bytes > 0)));
        let states = events.iter().map(|event| match event {
            Work::Enter { .. } => 1,
            Work::EnterMany { states } => *states,
            _ => 0,
        });
        states.sum()
    };
    // The rows are 10 5 2 1, then 3 1, then 1.
    assert_eq!(visited(&[2, 3]), 7);
    assert_eq!(visited(&[2, 3, 5]), 5);
}

#[test]
fn counts_optimal_paths() {
    for (n, count) in [(1, 1u32), (2, 1), (4, 2), (96_234, 18), (1_000_000, 240), (746_497, 11_459)]
    {
        let paths = CheapestRoutes::of_classic(&Puzzle::default(), n).unwrap();
        assert_eq!(paths.count(), Some(&UBig::from(count)), "{n}");
        assert_eq!(paths.list().count(), count as usize, "{n}");
    }
    let below = CheapestRoutes::of_classic(&Puzzle::default(), 0).unwrap();
    assert_eq!(below.cost(), None);
}

#[test]
fn lists_optimal_paths_in_order() {
    let rules = Puzzle::of_divisors(&[2, 3, 4], 0).unwrap();
    let found = CheapestRoutes::of_classic(&rules, 96_234).unwrap();
    let paths: Vec<_> = found.list().collect();
    assert_eq!(paths[0], Bfs.solve_puzzle(&rules, 96_234).unwrap().unwrap());
    assert!(
        paths.len() > 1 && paths.windows(2).all(|pair| pair[0].actions().lt(pair[1].actions()))
    );
    for path in paths {
        assert_eq!((Some(path.steps()), path.end()), (found.cost(), Some(0)));
        assert!(path.runs().iter().all(|run| rules.moves().contains(&run.via)));
    }
}
