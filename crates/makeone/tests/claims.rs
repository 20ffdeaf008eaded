//! What the strategies claim of their growth, against what is measured.

use makeone::Puzzle;
use makeone::compare::{Comparison, Figure, Growth, powers_of_ten};

/// Whether `measured` is what `claim` says. Memory may grow more slowly, since a search begins with
/// room to spare.
fn holds(claim: &str, figure: Figure, measured: Growth) -> bool {
    let log = match claim {
        "O(N)" => return matches!(measured, Growth::Power(0.9..1.1)),
        "O(log N)" => 1.0,
        "O(log² N)" => 2.0,
        "O(log³ N)" => 3.0,
        _ => panic!("no test for the claim {claim}"),
    };
    match measured {
        Growth::Log(power) => power < log + 0.5 && (power > log - 0.5 || figure == Figure::Memory),
        Growth::Constant => figure == Figure::Memory,
        Growth::Power(_) | Growth::Exponential(_) => false,
    }
}

#[test]
fn each_strategy_grows_as_it_claims() {
    for &strategy in makeone::every_strategy() {
        let info = strategy.info();
        // Naive has its own test, deepening's counts are too rough, and the sweep's claims are about ranges.
        if ["naive", "deepening", "sweep"].contains(&info.name()) {
            continue;
        }
        let reaches_far =
            info.largest_n() == u64::MAX && !info.is_for_small_n() && info.time() != "O(N)";
        let (sizes, step) =
            if reaches_far { (100..=10u64.pow(18), 3) } else { (10_000..=1_000_000, 1) };
        let mut comparison = Comparison::new(&Puzzle::default(), &[strategy]);
        comparison.measure_all(powers_of_ten(sizes).into_iter().step_by(step));
        for (figure, claim) in [(Figure::MovesTried, info.time()), (Figure::Memory, info.space())] {
            let Some(measured) = comparison.growth(info.name(), figure) else {
                // A map doubles, so its memory climbs in stairs that no curve may fit.
                assert!(figure == Figure::Memory && claim != "O(N)", "{} {figure:?}", info.name());
                continue;
            };
            assert!(
                holds(claim, figure, measured),
                "{} {figure:?}: {measured}, not {claim}",
                info.name()
            );
        }
    }
}

#[test]
fn naive_outgrows_one_power_after_another() {
    let power_over = |starts: [u64; 3]| {
        let mut comparison = Comparison::new(&Puzzle::default(), &[&makeone::naive::Naive]);
        comparison.measure_all(starts);
        let moves = |index: usize| {
            comparison.races()[index].entries[0].outcome.as_ref().unwrap().moves_tried.unwrap()
        };
        [0, 1].map(|index| (moves(index + 1) as f64 / moves(index) as f64).log(4.0))
    };
    let [earlier, later] = power_over([10, 40, 160]);
    assert!(earlier > 2.0 && later > earlier + 1.0, "N^{earlier}, then N^{later}");
}
