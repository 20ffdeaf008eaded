//! The parts from which strategies are built.

use makeone_core::support::{
    Cell, CostTable, Costs, Descent, MAX_STATES, Recursion, Stack, Stopped, Visited, Width,
    check_states, solve_congruence, values_of_a_table,
};
use makeone_core::{Decline, Error, Info, Limit, Observer, Puzzle, Work, try_table};

fn puzzle(moves: &str, goal: u64) -> Puzzle {
    Puzzle::parse(moves, goal).unwrap()
}

fn table(puzzle: &Puzzle, starts: std::ops::RangeInclusive<u64>) -> Result<Costs<u32>, Error> {
    Costs::new(puzzle, &values_of_a_table("table", puzzle, &starts, 10)?, 0)
}

#[test]
fn a_table_runs_outward_from_the_goal_either_way() {
    let order = |table: Costs<u32>| table.outward_from_the_goal().collect::<Vec<_>>();
    assert_eq!(order(table(&puzzle("-2", 20), 5..=23).unwrap()), [21, 22, 23]);
    assert_eq!(order(table(&puzzle("+2", 20), 17..=99).unwrap()), [19, 18, 17]);
    let too_far = Limit::TooFar { strategy: "table".into(), limit: 10, distance: 11 };
    assert_eq!(table(&puzzle("-2", 20), 31..=31).err(), Some(too_far.into()));
}

#[test]
fn a_table_answers_only_for_its_own_values() {
    let mut costs = table(&puzzle("-2:3", 5), 7..=7).unwrap();
    costs.set(6, 9);
    costs.set(7, u32::INFINITE);
    assert_eq!([4, 5, 6, 7, 8].map(|n| costs.answer(n)), [None, Some(0), Some(9), None, None]);
    assert_eq!(costs.bytes(), 3 * 4);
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
fn a_search_gives_up_just_past_its_limit() {
    let is_allowed = |puzzle: &Puzzle, states| check_states("search", puzzle, states).is_ok();
    let endless = puzzle("+4,-6", 1);
    assert!(is_allowed(&endless, MAX_STATES) && !is_allowed(&endless, MAX_STATES + 1));
    assert!(is_allowed(&Puzzle::default(), usize::MAX));
    let hurried = endless.giving_up_after(9).within(0..=99).unwrap();
    assert!(is_allowed(&hurried, 9) && !is_allowed(&hurried, 10));
}

struct Descending(Stack);

impl Recursion for Descending {
    fn stack(&mut self) -> &mut Stack {
        &mut self.0
    }
}

impl Descending {
    /// The thread on which the deepest call runs.
    fn descend(&mut self, levels: u64) -> Result<std::thread::ThreadId, Stopped> {
        if self.0.is_full() {
            return self.on_more_stack(move |it| it.descend(levels));
        }
        let deepest =
            if levels == 0 { Ok(std::thread::current().id()) } else { self.descend(levels - 1) };
        std::hint::black_box(&[levels; 8]);
        deepest
    }
}

struct StackBytes(usize);

impl Observer for StackBytes {
    fn note(&mut self, work: Work) {
        if let Work::Stack { bytes } = work {
            self.0 = bytes;
        }
    }

    fn is_listening(&self) -> bool {
        false
    }
}

#[test]
fn a_stack_grows_only_as_far_as_the_recursion_does() {
    let here = std::thread::current().id();
    let mut recursion = Descending(Stack::here());
    assert_eq!(recursion.descend(40).unwrap(), here);
    assert_ne!(recursion.descend(300_000).unwrap(), here);
    assert_eq!(recursion.descend(40).unwrap(), here);
    let mut stack = StackBytes(0);
    recursion.0.finish(&mut stack).unwrap();
    assert!((64 * 300_000..512 * 300_000).contains(&stack.0), "{}", stack.0);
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
fn a_visited_set_gives_up_past_its_budget_of_states_or_of_moves() {
    let gave_up = |states| Err(Error::GaveUp { strategy: "search".into(), states });
    let mut visited = Visited::among("search", 5000, 0, 0..=u64::MAX);
    assert!((1..5000).all(|n| visited.insert(n, n - 1) == Ok(true)));
    assert_eq!(visited.insert(5000, 4999), gave_up(5000));

    let mut visited = Visited::among("search", 10, 0, 0..=u64::MAX);
    assert!((0..200).all(|_| visited.insert(0, 1) == Ok(false)));
    assert_eq!(visited.insert(0, 1), gave_up(1));
}

#[test]
fn a_visited_set_keeps_its_ways_as_it_turns_into_an_array_and_back() {
    let mut visited = Visited::among("search", MAX_STATES, 100, 100..=1_000_000);
    assert!(visited.bytes() < 2000);
    for n in 101..20_000 {
        assert_eq!(visited.relax(n, n - 1, n), Ok(true));
    }
    assert!(visited.bytes() > 12_000_000);
    assert_eq!(
        [600, 601, 5].map(|cost| visited.relax(600, 100, cost)),
        [Ok(false), Ok(false), Ok(true)]
    );
    assert_eq!(visited.relax(7, 601, 9), Ok(true));
    assert!(visited.back_from(7).eq([7, 601, 600, 100]));
    assert_eq!(
        (visited.found(), visited.cost_to(600), visited.contains(20_000)),
        (19_901, Some(5), false)
    );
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
