//! Answers, the order of the search, and its memory.

use makeone_bfs::Bfs;
use makeone_core::{Puzzle, Strategy, Work};

fn trace(n: u64) -> Vec<Work> {
    let mut events = Vec::new();
    Bfs.trace_puzzle(&Puzzle::default(), n, &mut events).unwrap();
    events
}

#[test]
fn reaches_both_ends_of_the_64_bit_range() {
    let search = Bfs.prepare_puzzle(&Puzzle::default(), 1..=u64::MAX).unwrap();
    assert_eq!([1, 10, u64::MAX].map(|n| search.cost(n).unwrap().unwrap()), [0, 3, 65]);
    assert_eq!(search.route(5).unwrap().unwrap().values().collect::<Vec<_>>(), [5, 4, 3, 1]);
    assert_eq!(
        Bfs.solve_puzzle(&Puzzle::of_divisors(&[2], 0).unwrap(), 0)
            .unwrap()
            .unwrap()
            .values()
            .collect::<Vec<_>>(),
        [0]
    );
}

#[test]
fn visits_level_by_level_and_stops_at_the_goal() {
    let words = trace(10).into_iter().filter_map(|event| match event {
        Work::Enter { n } => Some(format!("{n}:")),
        Work::Reach { hop, new: true, .. } => Some(format!("{}", hop.next)),
        Work::Reach { hop, new: false, .. } => Some(format!("({})", hop.next)),
        Work::Follow { n, next } => Some(format!("{n}→{next}")),
        _ => None,
    });
    let story = "10: 9 5 9: 8 3 5: 4 8: 7 (4) 3: 2 1 3→1 9→3 10→9";
    assert_eq!(words.collect::<Vec<_>>().join(" "), story);
}

#[test]
fn its_memory_is_in_proportion_to_the_states_found() {
    let events = trace(1_000_000);
    let found =
        events.iter().filter(|event| matches!(event, Work::Reach { new: true, .. })).count();
    // A state takes 17 bytes in the map and at most 8 in the queue, and each has room to spare.
    let is_fitting = |bytes: usize| (17 * found..80 * found).contains(&bytes);
    assert!(events.iter().any(|event| matches!(event, Work::Hold { bytes } if is_fitting(*bytes))));
}
