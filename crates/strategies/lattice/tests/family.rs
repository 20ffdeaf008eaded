//! Puzzles beyond the classic kind, in both of the lattice's forms: the dense table for steps of
//! 1, and the search over jumps.

use makeone_core::{Cost, Error, Puzzle, Strategy, Work};
use makeone_dijkstra::Dijkstra;
use makeone_lattice::Lattice;

/// `PROPTEST_RNG_SEED` gives these tests a fresh seed, as it does those of proptest.
fn seeded(usual: u64) -> fastrand::Rng {
    let fresh = std::env::var("PROPTEST_RNG_SEED").ok().and_then(|seed| seed.parse().ok());
    fastrand::Rng::with_seed(fresh.unwrap_or(usual))
}

/// The cost of the route that `strategy` finds, and where that route ends.
fn outcome(strategy: &dyn Strategy, puzzle: &Puzzle, start: u64) -> Option<(Cost, Option<u64>)> {
    let route = strategy.solve_puzzle(puzzle, start).unwrap()?;
    assert!(route.steps() > 1000 || route.values().all(|n| puzzle.bounds().contains(&n)));
    Some((route.cost(), route.end()))
}

fn with_costs(moves: &str, mut next_cost: impl FnMut() -> u64) -> String {
    let priced = moves.split(',').map(|action| format!("{action}:{}", next_cost()));
    priced.collect::<Vec<_>>().join(",")
}

/// How many states the lattice works on, and how many bytes it holds.
fn effort(puzzle: &Puzzle, start: u64) -> (u64, usize) {
    let mut recorder = Vec::<Work>::new();
    Lattice.trace_puzzle(puzzle, start, &mut recorder).unwrap();
    let (mut all_states, mut all_bytes) = (0, 0);
    for work in recorder {
        match work {
            Work::Enter { .. } => all_states += 1,
            Work::EnterMany { states } => all_states += states,
            Work::Hold { bytes } => all_bytes += bytes,
            _ => {}
        }
    }
    (all_states, all_bytes)
}

#[test]
fn finds_the_cost_that_dijkstra_finds() {
    let mut random = seeded(1697);
    let dense = ["+1,-1,/2,/7", "+1,-1,*3,*5", "-1,/2,/7", "*2,+1,*3,*4", "/9,-1,/2,/4,/5"];
    let searched = ["+1,-1,*2+1", "+2,-2,/3", "-3,/2,/5", "*2,*10+1"];
    for moves in dense.into_iter().chain(searched) {
        for _ in 0..400 {
            let moves = with_costs(moves, || random.u64(0..=9));
            let lowest = if random.bool() { 0 } else { random.u64(1..=20) };
            let bounds = lowest..=lowest + random.u64(0..=150);
            let [start, goal] = [(); 2].map(|()| random.u64(bounds.clone()));
            let puzzle = Puzzle::parse(&moves, goal).unwrap().within(bounds).unwrap();
            let expected = outcome(&Dijkstra, &puzzle, start);
            assert_eq!(outcome(&Lattice, &puzzle, start), expected, "from {start}: {puzzle:?}");
            let cost = Lattice.prepare_puzzle(&puzzle, start..=start).unwrap().cost(start);
            assert_eq!(cost, Ok(expected.map(|(cost, _)| cost)), "from {start}: {puzzle:?}");
        }
    }
}

/// Dijkstra cannot reach this far. A lower bound of 1 changes no cost here, and rules the table out.
#[test]
fn the_two_forms_agree_on_64_bits() {
    let mut random = seeded(44);
    for _ in 0..600 {
        let moves = format!("+1,-1,/{},/{}", random.u64(2..9), random.u64(9..40));
        let moves = with_costs(&moves, || {
            let dearest = if random.bool() { 8 } else { 10u64.pow(18) };
            random.u64(0..=dearest)
        });
        let lowest_start = if random.bool() { 1 } else { u64::MAX - 50 };
        let start = random.u64(lowest_start..);
        let goal = (random.u64(..) >> random.u32(0..64)).max(1);

        let dense = Puzzle::parse(&moves, goal).unwrap().within(0..=u64::MAX).unwrap();
        let searched = dense.clone().within(1..=u64::MAX).unwrap();
        let expected = outcome(&Lattice, &searched, start);
        assert_eq!(outcome(&Lattice, &dense, start), expected, "from {start}: {dense:?}");
    }
}

/// −2 at twice the price of −1 changes no cost, and rules the table out.
#[test]
fn the_two_forms_agree_with_no_step_up() {
    let mut random = seeded(1463);
    for _ in 0..300 {
        let price = random.u64(0..10u64.pow(18)) >> random.u32(1..60);
        let divisions = format!("/{},/{}", random.u64(2..9), random.u64(9..40));
        let divisions =
            with_costs(&divisions, || random.u64(0..10u64.pow(18)) >> random.u32(0..60));
        let [start, goal] = [(); 2].map(|()| random.u64(..) >> random.u32(0..64));

        let dense = Puzzle::parse(&format!("-1:{price},{divisions}"), goal).unwrap();
        let searched = format!("-1:{price},-2:{},{divisions}", 2 * price);
        let expected = outcome(&Lattice, &Puzzle::parse(&searched, goal).unwrap(), start);
        assert_eq!(outcome(&Lattice, &dense, start), expected, "from {start}: {dense:?}");
    }
}

#[test]
fn the_table_holds_a_pair_of_values_for_each_quotient() {
    // The quotients are 10, 5, 3, 2, 1 and 0.
    let puzzle = Puzzle::parse("+1,-1,/2,/3", 1).unwrap();
    assert_eq!(effort(&puzzle, 10).0, 6 * 2);
    // With no +1, only the quotients themselves are worked on.
    assert_eq!(effort(&Puzzle::parse("-1:2,/2,/3", 1).unwrap(), 10).0, 6);
}

#[test]
fn the_search_visits_only_the_landings_of_jumps() {
    // Each of the 41 powers of 2 from 2^40 down to 1 is visited once.
    let puzzle = Puzzle::parse("-3:100,/2", 1).unwrap();
    let (states, bytes) = effort(&puzzle, 1 << 40);
    assert_eq!(states, 41);
    assert!((41 * 32..41 * 256).contains(&bytes), "{bytes}");
}

#[test]
fn both_forms_give_up_at_the_limit_on_states() {
    let gave_up = Err(Error::GaveUp { strategy: "lattice".into(), states: 20 });
    for moves in ["+1,-1,/2", "-1:100,/2", "-3:100,/2"] {
        let puzzle = Puzzle::parse(moves, 1).unwrap().giving_up_after(20);
        assert!(Lattice.solve_puzzle(&puzzle, 1 << 15).unwrap().is_some(), "{moves}");
        assert_eq!(Lattice.solve_puzzle(&puzzle, 1 << 25), gave_up, "{moves}");
    }
}

#[test]
fn jumps_to_known_values_count_toward_the_limit() {
    // Few values are found, since the divisors are all powers of 2, but each has many jumps.
    let puzzle = Puzzle::parse("-1:100,/2,/4,/8,/16,/32,/64,/128,/256,/512", 0).unwrap();
    let (states, _) = effort(&puzzle, 1 << 40);
    assert_eq!(states, 41);
    let within = |limit| Lattice.solve_puzzle(&puzzle.clone().giving_up_after(limit), 1 << 40);
    assert!(matches!(within(50), Err(Error::GaveUp { .. })));
    assert!(within(100).is_ok());
}

#[test]
fn large_steps_cost_what_a_search_finds() {
    let mut random = seeded(1994);
    for round in 0..60 {
        let step = |_| {
            let sign = if round % 3 == 0 && random.u8(..4) == 0 { '+' } else { '-' };
            let digits = random.u32(1..=4);
            format!(
                "{sign}{}:{}",
                random.u64(1..=3 * 10u64.pow(digits)),
                random.u64(1..=1 + round % 4)
            )
        };
        let moves: Vec<String> = (0..2 + round % 7).map(step).collect();
        let puzzle = Puzzle::parse(&moves.join(","), 0).unwrap().within(0..=120_000).unwrap();
        let start = random.u64(10_000..60_000);
        let route = Lattice.solve_puzzle(&puzzle, start).unwrap();
        let cheapest = Dijkstra.solve_puzzle(&puzzle, start).unwrap();
        assert!(route.as_ref().is_none_or(|it| it.end() == Some(0)));
        assert_eq!(route.map(|it| it.cost()), cheapest.map(|it| it.cost()), "{start} by {puzzle}");
    }
}

#[test]
fn a_table_under_steps_both_ways_has_the_costs_of_single_questions() {
    for (moves, goal, bounds) in [
        ("+1,-1,/2,/3", 1, 0..=u64::MAX),
        ("+3:2,-5,/2:4,/7:0", 40, 0..=u64::MAX),
        ("+2,/4,-6:3", 8, 3..=2000),
        ("+5,/3", 7, 2..=2003),
    ] {
        let puzzle = Puzzle::parse(moves, goal).unwrap().within(bounds).unwrap();
        assert!(Lattice::fills_a_table(&puzzle, &(3..=2000)));
        let table = Lattice.prepare_puzzle(&puzzle, 3..=2000).unwrap();
        for n in 3..=2000 {
            let alone = Lattice.solve_puzzle(&puzzle, n).unwrap().map(|route| route.cost());
            assert_eq!(table.cost(n), Ok(alone), "{n} by {puzzle}");
        }
    }
}
