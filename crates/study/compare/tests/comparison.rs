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
    assert!(comparison.to_string().contains("Moves: bfs tries the fewest"));
}

#[test]
fn an_inexact_strategy_is_held_against_the_optimum_even_alone() {
    let alone = compared("-1,/2:0,/3", &[&BfsAnyway], &[10]).to_string();
    assert!(alone.starts_with("10 costs 1") && alone.contains("wrong: 2 too many"), "{alone}");
    let beside = compared("-1,/2:0,/3", &[&BfsAnyway, &Tabulation], &[9, 10, 1]).to_string();
    assert!(beside.contains("bfs:anyway\n  wrong at 9 and 10\n"), "{beside}");
}

#[test]
fn a_growth_that_the_points_do_not_tell_is_a_question_mark() {
    let measured = |starts: &[u64]| {
        let tables = compared("-1,/2,/3", &[&Bfs], starts).to_string();
        tables.lines().find(|line| line.starts_with("bfs")).unwrap().to_owned()
    };
    assert!(measured(&[100, 1000, 10_000]).contains(" ? "));
    assert!(measured(&[3, 6, 9, 12, 15, 18].map(|it| 10u64.pow(it))).contains(" log^"));
}

#[test]
#[cfg(feature = "chart")]
fn the_chart_names_each_line_in_each_panel_that_has_it() {
    let chart = compared("-1,/2,/3", &[&Quiet, &Bfs], &[10, 100]).chart().unwrap();
    assert_eq!([chart.matches("&lt;quiet&gt;").count(), chart.matches("bfs").count()], [1, 3]);
    assert!(compared("-1,/2,/3", &[], &[]).chart().unwrap().contains("Memory"));
}

/// It gives its one answer, whatever it is asked, and panics if it has none.
#[derive(Clone)]
struct Cheat(Option<Route>);

impl Algorithm for Cheat {
    fn about(&self) -> Info {
        Info::new("cheat", "Answer at once.", "O(1)", "O(1)")
    }

    fn find(&self, _: &Puzzle, _: u64, _: &mut impl Observer) -> Result<Option<Route>, Error> {
        Ok(Some(self.0.clone().expect("no idea")))
    }
}

#[test]
fn an_illegal_route_or_a_panic_is_held_against_its_own_strategy_alone() {
    let cheat = |start, moves: &str| {
        let mut route = Route::starting_at(start);
        moves.split_whitespace().for_each(|via| route.push_run(via.parse().unwrap(), 1));
        Cheat(Some(route))
    };
    for (cheat, fault) in [
        (cheat(10, "/3 /3"), "its move 10 → 3 is illegal"),
        (cheat(10, "/10"), "its move 10 → 1 is illegal"),
        (cheat(10, "-1:0 /3 /3"), "it prices −1 at 0, but that costs 1"),
        (cheat(9, "/3 /3"), "its path starts at 9"),
        (cheat(10, ""), "its path ends at 10, not at the goal"),
        (Cheat(None), "it panicked: no idea"),
    ] {
        let text = compared("-1,/2,/3", &[&cheat, &Bfs], &[10]).to_string();
        assert!(text.starts_with("10 takes 3 steps"), "{text}");
        assert!(text.contains(&format!("cheat\n  wrong: {fault}")), "{text}");
        assert_eq!(text.matches("wrong").count(), 1, "{text}");
    }
}

/// Its table is right, but its `find` is not.
#[derive(Clone)]
struct TwoMinds;

impl Algorithm for TwoMinds {
    fn about(&self) -> Info {
        Info::new("two-minds", "Fill a table, or else give no route.", "O(N)", "O(N)")
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        n: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let is_watched = size_of_val(observer) > 0;
        if is_watched { Ok(None) } else { Tabulation.find(puzzle, n, observer) }
    }
}

#[test]
fn the_run_that_is_counted_must_agree_with_the_run_that_is_timed() {
    let text = compared("-1,/2,/3", &[&TwoMinds, &Bfs], &[10, 100]).to_string();
    let note = "two-minds\n  at N = 10, wrong: it answers differently when it reports its work\n";
    assert!(text.contains(note), "{text}");
}
