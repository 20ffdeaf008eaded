//! Beyond the classic kind: strategies that solve a slightly different puzzle must be caught.

use makeone_bfs::Bfs;
use makeone_core::{Algorithm, Error, Info, Observer, Puzzle, Route, Strategy};
use makeone_dijkstra::Dijkstra;
use makeone_tabulation::Tabulation;
use makeone_verify::{Basis, Fault, Verifier, VerifyError};

type Answer = Result<Option<Route>, Error>;

#[derive(Clone)]
struct Broken(fn(&Puzzle, u64) -> Answer);

impl Algorithm for Broken {
    fn about(&self) -> Info {
        Info::new("broken", "", "", "")
    }

    fn find(&self, puzzle: &Puzzle, start: u64, _: &mut impl Observer) -> Answer {
        self.0(puzzle, start)
    }
}

fn puzzle(moves: &str, goal: u64, high: u64) -> Puzzle {
    Puzzle::parse(moves, goal).unwrap().within(0..=high).unwrap()
}

/// The failure, which a proof of it alone, a proof beside Dijkstra and a cross-check all find.
#[track_caller]
fn caught(puzzle: &Puzzle, broken: &Broken) -> (u64, String) {
    let whole = Verifier::of_puzzle(puzzle, puzzle.bounds());
    assert!(whole.run(&[broken]).unwrap().failure.is_some());
    let failure = whole.run(&[broken, &Dijkstra]).unwrap().failure.unwrap();
    let window = Verifier::of_puzzle(puzzle, failure.n..=failure.n).reference(&Dijkstra);
    assert_eq!(window.run(&[broken]).unwrap().failure.as_ref(), Some(&failure));
    assert_eq!(failure.strategy, "broken");
    (failure.n, failure.fault.to_string())
}

#[test]
fn a_reachable_value_called_unreachable() {
    let blind_at_9 =
        Broken(|puzzle, n| if n == 9 { Ok(None) } else { Dijkstra.solve_puzzle(puzzle, n) });
    let reason = "it finds no route, but 9 → 18 → 17 is one";
    assert_eq!(caught(&puzzle("-1,+1,*2", 17, 40), &blind_at_9), (9, reason.into()));
    assert_eq!(caught(&puzzle("+2,-2", 0, 8), &Broken(|_, _| Ok(None))).0, 0);
}

#[test]
fn bfs_on_unequal_costs() {
    let reason = "its route 4 → 5 → 6 (by +1, +1) costs 2, but 4 → 3 → 6 (by −1, ×2) costs 1";
    let free_doubling = puzzle("+1,-1,*2:0", 6, 40);
    let plus_first = Broken(|real, n| {
        let fewest = Bfs.solve_puzzle(&puzzle("+1,-1,*2", real.goal(), 40), n)?;
        Ok(fewest.map(|route| real.route_through(n, route.values().skip(1))))
    });
    assert_eq!(caught(&free_doubling, &plus_first), (4, reason.into()));
}

#[test]
fn a_route_that_leaves_the_bounds() {
    let boundless =
        Broken(|real, n| Dijkstra.solve_puzzle(&Puzzle::new(real.moves(), real.goal())?, n));
    let reason = "its move ×2 from 8 leaves the bounds";
    assert_eq!(caught(&puzzle("-1,*2", 15, 15), &boundless), (1, reason.into()));
}

#[test]
fn a_long_run_is_replayed_without_walking_it() {
    let overshoots = Broken(|_, n| {
        let mut route = Route::starting_at(n);
        route.push_run("+1".parse()?, 10u64.pow(18));
        route.push_run("-1".parse()?, 10u64.pow(18) + n);
        Ok(Some(route))
    });
    let check = |puzzle: &Puzzle| {
        let verifier = Verifier::of_puzzle(puzzle, 3..=3).reference(&Dijkstra);
        verifier.run(&[&overshoots]).unwrap().failure.unwrap().fault
    };
    assert!(matches!(check(&puzzle("+1,-1", 0, 99)), Fault::LeavesBounds { from: 99, .. }));
    assert_eq!(check(&puzzle("+1,-1", 7, u64::MAX)), Fault::IllegalMove { from: 7, to: 8 });
    assert!(matches!(check(&puzzle("+1:2,-1", 0, u64::MAX)), Fault::WrongPrice { cost: 2, .. }));
    assert!(matches!(check(&puzzle("+1,-1", 0, u64::MAX)), Fault::NotFewest { .. }));
}

#[test]
fn a_range_that_holds_every_value_on_the_way_is_a_proof() {
    let basis = |puzzle: &Puzzle, range| {
        let verifier = Verifier::of_puzzle(puzzle, range).reference(&Dijkstra).may_skip(true);
        let report = verifier.run(&[&Tabulation, &Bfs, &Dijkstra]).unwrap();
        assert_eq!(report.failure, None);
        report.basis == Basis::Proof
    };
    let free_cycles = puzzle("+2:0,-2:0,/3", 5, 60);
    assert!(basis(&free_cycles, 0..=60) && !basis(&free_cycles, 0..=59));
    let (down, up) = (puzzle("-3:2,/2", 7, 999), puzzle("+3:2,*2", 70, 999));
    assert!(basis(&down, 7..=99) && basis(&down, 0..=99) && !basis(&down, 8..=99));
    assert!(basis(&up, 9..=70) && basis(&up, 9..=99) && !basis(&up, 9..=69));
}

#[test]
fn to_give_up_is_no_failure() {
    let tires = Broken(|puzzle, n| match n {
        ..5 => Dijkstra.solve_puzzle(puzzle, n),
        _ => Err(Error::GaveUp { strategy: "broken".into(), states: 3 }),
    });
    let gave_up = Error::GaveUp { strategy: "broken".into(), states: 3 };
    let verifier = Verifier::of_puzzle(&puzzle("+1,-1", 0, 9), 0..=9);
    assert_eq!(verifier.run(&[&tires, &Bfs]), Err(VerifyError::Core(gave_up.clone())));
    let report = verifier.may_skip(true).run(&[&tires, &Bfs]).unwrap();
    assert_eq!((report.failure, &report.strategies[0].skipped), (None, &Some(gave_up)));
    assert_eq!((report.strategies[0].checked, report.strategies[1].checked), (0, 10));
}
