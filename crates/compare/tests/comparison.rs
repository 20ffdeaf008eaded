//! What a comparison says, also of a strategy that reports nothing.

use makeone_bfs::{Bfs, BfsAnyway};
use makeone_compare::{Comparison, powers_of_ten};
use makeone_core::{Algorithm, Error, Info, Observer, Puzzle, Route, Strategy};
use makeone_tabulation::Tabulation;

#[derive(Clone)]
struct Quiet;

impl Algorithm for Quiet {
    fn about(&self) -> Info {
        Info::new("<quiet>", "Report nothing.", "O(N)", "O(N)")
    }

    fn find(&self, puzzle: &Puzzle, n: u64, _: &mut impl Observer) -> Result<Option<Route>, Error> {
        Tabulation.solve_puzzle(puzzle, n)
    }
}

fn compared<'a>(moves: &str, strategies: &[&'a dyn Strategy], starts: &[u64]) -> Comparison<'a> {
    let mut comparison = Comparison::new(&Puzzle::parse(moves, 1).unwrap(), strategies);
    comparison.measure_all(starts.iter().copied());
    comparison
}

#[test]
fn a_range_is_its_ends_and_the_powers_of_ten_between() {
    assert_eq!(powers_of_ten(5..=1000), [5, 10, 100, 1000]);
    assert_eq!(powers_of_ten(7..=7), [7]);
    assert_eq!(powers_of_ten(0..=u64::MAX).len(), 22);
}

#[test]
fn a_strategy_that_reports_nothing_is_timed_but_not_ranked() {
    let comparison = compared("-1,/2,/3", &[&Quiet, &Tabulation, &Bfs], &[100]);
    let quiet = comparison.races()[0].entries[0].outcome.as_ref().unwrap();
    assert_eq!([quiet.moves_tried, quiet.states, quiet.peak_bytes], [None; 3]);
    assert!(quiet.seconds > 0.0);
    assert!(
        comparison.to_string().contains("bfs tried the fewest moves, and tabulation the most.")
    );
}

#[test]
fn nothing_is_called_right_or_wrong_without_an_exact_strategy() {
    let alone = compared("-1,/2:0,/3", &[&BfsAnyway], &[10]).to_string();
    assert!(alone.starts_with("No exact strategy answered 10") && !alone.contains("right"));
    let beside = compared("-1,/2:0,/3", &[&BfsAnyway, &Tabulation], &[9, 10, 1]).to_string();
    assert!(beside.ends_with("bfs:anyway\n  wrong at 9 and 10\n"), "{beside}");
}

#[test]
fn a_low_power_comes_with_a_caution() {
    let moves_table = |starts: &[u64]| {
        let tables = compared("-1,/2,/3", &[&Bfs], starts).to_string();
        tables.split_once("Memory").unwrap().0.to_owned()
    };
    let near = moves_table(&[100, 1000, 10_000]);
    assert!(near.contains("N^0.4") && near.contains("look alike"), "{near}");
    let far = moves_table(&[1000, 10u64.pow(6), 10u64.pow(12)]);
    assert!(far.contains("log^3.") && !far.contains("look alike"), "{far}");
}

#[test]
#[cfg(feature = "chart")]
fn the_chart_names_each_line_in_each_panel_that_has_it() {
    let chart = compared("-1,/2,/3", &[&Quiet, &Bfs], &[10, 100]).chart().unwrap();
    assert_eq!([chart.matches("&lt;quiet&gt;").count(), chart.matches("bfs").count()], [1, 3]);
    assert!(compared("-1,/2,/3", &[], &[]).chart().unwrap().contains("Memory"));
}
