//! The table, the visited set and the stack.

use makeone_core::support::{Cell, MAX_STATES};
use makeone_core::{Error, Limit, Observer, Puzzle, Work};
use makeone_structures::{
    CostTable, Costs, Recursion, Stack, Stopped, Visited, check_states, values_of_a_table,
};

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
