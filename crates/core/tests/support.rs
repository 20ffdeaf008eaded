//! The helpers for strategies.

use makeone_core::support::{Descent, Width, solve_congruence};
use makeone_core::{Decline, Info, Limit, Puzzle, try_table};

fn puzzle(moves: &str, goal: u64) -> Puzzle {
    Puzzle::parse(moves, goal).unwrap()
}

#[test]
fn a_cell_is_as_narrow_as_a_bound_on_the_cost_allows() {
    let width = |puzzle: &Puzzle| Width::for_a_table(puzzle, 1_000_000_000);
    assert_eq!(width(&Puzzle::default().within(0..=2_000_000_000).unwrap()), Width::Bits8);
    for divisor in 2..=20 {
        assert_eq!(width(&Puzzle::of_divisors(&[divisor], 1).unwrap()), Width::Bits8, "{divisor}");
    }
    let widths = ["-1:2,/2:3,/3:5", "-2,/3", "-1,-3:7", "-1:10^18"].map(|it| width(&puzzle(it, 1)));
    assert_eq!(widths, [Width::Bits8, Width::Bits32, Width::Bits64, Width::Bits128]);
    // Below 600, nothing can be divided without passing this goal.
    assert_eq!(width(&puzzle("-1,/2", 300)), Width::Bits32);
}

#[test]
fn a_puzzle_that_multiplies_is_descended_backwards() {
    let descent = Descent::of(&puzzle("*10+1,-3", 42).within(2..=99).unwrap()).unwrap();
    let (shrink, step) = (descent.shrinks[0], descent.steps[0]);
    assert_eq!((descent.ends(4), step.size, step.walk(42, 3)), ((42, 4), 3, 51));
    assert_eq!(descent.room_for(&step, 42), 19);
    let route = descent.route(5, vec![(step.via, 3), (shrink.via, 1)]);
    assert_eq!(route.to_string(), "5 → 51 → 48 → 45 → 42");

    let descent = Descent::of(&puzzle("/2,-3", 4)).unwrap();
    assert_eq!((descent.ends(42), descent.room_for(&descent.steps[0], 42)), ((42, 4), 14));
    assert!(matches!(Descent::of(&puzzle("*2,/3", 1)), Err(Decline::MixedScalings { .. })));
}

#[test]
fn a_congruence_has_the_solutions_that_trying_each_finds() {
    for (a, b) in (-12..12).flat_map(|a| (-12..12).map(move |b| (a, b))) {
        assert_eq!(solve_congruence(a, b, 0), None);
        for modulus in 1..=12u64 {
            let mut tried = (0..30).filter(|x| (a * x - b) % i128::from(modulus) == 0);
            let expected = tried.next().zip(tried.next()).map(|(x, next)| (x, next - x));
            assert_eq!(solve_congruence(a, b, modulus), expected, "{a}x = {b} mod {modulus}");
        }
    }
}

#[test]
fn a_strategy_with_its_own_ties_keeps_them_where_it_is_exact() {
    let info = Info::new("search", "", "", "").exact_only_at_one_cost().any_optimal_path();
    let info = info.under(&Puzzle::default());
    assert!(info.is_exact() && !info.keeps_the_tie_order());
}

#[test]
fn a_budget_is_no_part_of_a_puzzle() {
    assert_eq!(Puzzle::default().giving_up_after(5), Puzzle::default());
}

#[test]
fn a_table_includes_its_last_cell() {
    assert_eq!(try_table(7u8, 2), Ok(vec![7, 7, 7]));
}

#[test]
fn an_impossible_table_is_an_error() {
    assert_eq!(try_table(0u32, (1 << 61) - 1), Err(Limit::OutOfMemory.into()));
}
