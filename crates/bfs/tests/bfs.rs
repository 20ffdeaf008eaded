//! Answers, the order of the search, and its memory.

use makeone_bfs::Bfs;
use makeone_core::{Event, Rules, Strategy};

fn trace(n: u64) -> Vec<Event> {
    let mut events = Vec::new();
    Bfs.trace(&Rules::default(), n, &mut events).unwrap();
    events
}

#[test]
fn reaches_both_ends_of_the_64_bit_range() {
    let search = Bfs.prepare(&Rules::default(), 1..=u64::MAX).unwrap();
    assert_eq!([1, 10, u64::MAX].map(|n| search.steps(n).unwrap()), [0, 3, 65]);
    assert_eq!(search.path(5).unwrap().down(), [5, 4, 3, 1]);
    assert_eq!(Bfs.solve(&Rules::new(&[2], 0).unwrap(), 0).unwrap().down(), [0]);
}

#[test]
fn visits_level_by_level_and_stops_at_the_goal() {
    let words = trace(10).into_iter().filter_map(|event| match event {
        Event::Enter { n } => Some(format!("{n}:")),
        Event::Reach { next, new: true, .. } => Some(format!("{next}")),
        Event::Reach { next, new: false, .. } => Some(format!("({next})")),
        Event::Follow { n, next } => Some(format!("{n}→{next}")),
        _ => None,
    });
    let story = "10: 9 5 9: 8 3 5: 4 8: 7 (4) 3: 2 1 3→1 9→3 10→9";
    assert_eq!(words.collect::<Vec<_>>().join(" "), story);
}

#[test]
fn its_memory_is_in_proportion_to_the_states_found() {
    let events = trace(1_000_000);
    let found =
        events.iter().filter(|event| matches!(event, Event::Reach { new: true, .. })).count();
    // A state takes 16 bytes in the queue and 9 in the set, and each has room to spare.
    let is_fitting = |bytes: usize| (40 * found..80 * found).contains(&bytes);
    assert!(
        events.iter().any(|event| matches!(event, Event::Hold { bytes } if is_fitting(*bytes)))
    );
}
