//! The parts from which strategies are built.

use makeone_core::support::{
    CostTable, Descent, MOST_STATES, StackMeter, Ways, check_states, values_of_a_table,
    with_stack_for,
};
use makeone_core::{
    Algorithm, Decline, Error, INFINITE, Info, Observer, Puzzle, Route, Strategy, Work, with_cells,
};

fn puzzle(moves: &str, goal: u64) -> Puzzle {
    Puzzle::parse(moves, goal).unwrap()
}

fn table(puzzle: &Puzzle, starts: std::ops::RangeInclusive<u64>) -> Result<CostTable, Error> {
    CostTable::new(puzzle, values_of_a_table("table", puzzle, &starts, 10)?)
}

#[test]
fn a_table_runs_outward_from_the_goal_either_way() {
    let order =
        |table: CostTable| with_cells!(table, it => it.outward_from_the_goal().collect::<Vec<_>>());
    assert_eq!(order(table(&puzzle("-2", 20), 5..=23).unwrap()), [21, 22, 23]);
    assert_eq!(order(table(&puzzle("+2", 20), 17..=99).unwrap()), [19, 18, 17]);
    let too_far = Error::TooFar { strategy: "table".into(), limit: 10, distance: 11 };
    assert_eq!(table(&puzzle("-2", 20), 31..=31).err(), Some(too_far));
}

#[test]
fn a_cell_is_a_byte_only_under_classic_rules() {
    let mut narrow = table(&Puzzle::default(), 50..=50).unwrap();
    with_cells!(&mut narrow, it => it.set(50, 7));
    assert_eq!((narrow.bytes(), narrow.get(50), narrow.answer(0)), (50, 7, None));

    let mut wide = table(&puzzle("-2:3", 5), 7..=7).unwrap();
    with_cells!(&mut wide, it => it.set(6, 1 << 100));
    with_cells!(&mut wide, it => it.set(7, INFINITE));
    assert_eq!([5, 6, 7, 8].map(|n| wide.answer(n)), [Some(0), Some(1 << 100), None, None]);
    assert_eq!(wide.bytes(), 3 * 16);
}

#[test]
fn a_search_gives_up_just_past_its_limit() {
    let is_allowed = |puzzle: &Puzzle, states| check_states("search", puzzle, states).is_ok();
    let endless = puzzle("+4,-6", 1);
    assert!(is_allowed(&endless, MOST_STATES) && !is_allowed(&endless, MOST_STATES + 1));
    assert!(is_allowed(&Puzzle::default(), usize::MAX));
    let hurried = endless.giving_up_after(9).within(0..=99).unwrap();
    assert!(is_allowed(&hurried, 9) && !is_allowed(&hurried, 10));
}

#[test]
fn a_deep_recursion_gets_room_and_is_measured() {
    fn descend(levels: u64, meter: &mut StackMeter) {
        meter.note(Work::Enter { n: levels });
        if levels > 0 {
            descend(levels - 1, meter);
        }
        std::hint::black_box(&[levels; 8]);
    }
    let mut meter = StackMeter::default();
    with_stack_for(100_000, || descend(100_000, &mut meter)).unwrap();
    assert!((800_000..51_200_000).contains(&meter.bytes()), "{}", meter.bytes());
    assert!(matches!(with_stack_for(1 << 50, || ()), Err(Error::OutOfMemory { .. })));

    let here = std::thread::current().id();
    assert_eq!(with_stack_for(1000, || std::thread::current().id()), Ok(here));
}

#[test]
fn a_puzzle_that_multiplies_is_descended_backwards() {
    let descent = Descent::of(&puzzle("*10+1,-3", 42).within(2..=99).unwrap()).unwrap();
    let (shrink, step) = (descent.shrinks[0], descent.steps[0]);
    assert_eq!((descent.ends(4), step.size, step.walk(42, 3)), ((42, 4), 3, 51));
    assert_eq!([51, 52, 11].map(|n| descent.shrunk(n, &shrink)), [Some(5), None, None]);
    assert_eq!(descent.room_for(&step, 42), 19);
    let route = descent.route(5, vec![(step.via, 3), (shrink.via, 1)]);
    assert_eq!(route.to_string(), "5 → 51 → 48 → 45 → 42");

    let descent = Descent::of(&puzzle("/2,-3", 4)).unwrap();
    assert_eq!((descent.ends(42), descent.room_for(&descent.steps[0], 42)), ((42, 4), 14));
    assert_eq!(descent.shrunk(0, &descent.shrinks[0]), None);
    assert!(matches!(Descent::of(&puzzle("*2,/3", 1)), Err(Decline::MixedScalings { .. })));
}

#[test]
fn the_walks_to_a_division_are_those_that_trying_each_finds() {
    for scaling in ["/2", "/6", "/7", "/13", "*4+3", "*9+1"] {
        for step in ["+1", "-1", "+3", "-3", "+4", "-4", "+5", "+10", "-10"] {
            let puzzle = puzzle(&format!("{scaling},{step}"), 5).within(3..=90).unwrap();
            let descent = Descent::of(&puzzle).unwrap();
            let (shrink, step) = (&descent.shrinks[0], &descent.steps[0]);
            for n in puzzle.bounds() {
                let lowest = 3 * shrink.divisor + shrink.remainder;
                let possible = 0..=descent.room_for(step, n);
                let high_enough = possible.filter(|&times| step.walk(n, times) >= lowest);
                let divides = |&times: &u64| descent.shrunk(step.walk(n, times), shrink).is_some();
                let tried = high_enough.take(shrink.divisor as usize).filter(divides);
                assert!(descent.walks_to(shrink, step, n).eq(tried), "{n} by {puzzle}");
            }
        }
    }
}

/// A search whose author never thought of a limit.
#[derive(Clone)]
struct Careless;

impl Algorithm for Careless {
    fn about(&self) -> Info {
        Info::new("careless", "Search, and never give up.", "O(N)", "O(N)")
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let mut ways = Ways::new("careless", start, 0);
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(n) = queue.pop_front() {
            if n == puzzle.goal() {
                return Ok(Some(ways.retrace(puzzle, n, observer)));
            }
            queue.extend(
                puzzle.moves_from(n).map(|hop| hop.next).filter(|&it| ways.keep_if_new(it, n)),
            );
        }
        Ok(None)
    }
}

#[test]
fn ways_give_up_for_an_author_who_forgets_to() {
    let endless = puzzle("+4,-6", 100).giving_up_after(5000);
    let gave_up = Err(Error::GaveUp { strategy: "careless".into(), states: 5000 });
    assert_eq!(Careless.solve_puzzle(&endless, 1), gave_up);
    assert_eq!(Careless.prepare_puzzle(&endless, 0..=9).unwrap().route(1), gave_up);
    assert_eq!(Careless.solve_puzzle(&endless, 0).unwrap().unwrap().cost(), 25);
    assert_eq!(Careless.solve_puzzle(&endless.within(0..=999).unwrap(), 1), Ok(None));
}
