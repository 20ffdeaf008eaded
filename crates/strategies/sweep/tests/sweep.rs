//! The public functions against `lattice` and known values.

use std::sync::atomic::{AtomicU64, Ordering};

use makeone_core::{BadInput, Error, Limit, Puzzle, Strategy};
use makeone_lattice::Lattice;
use makeone_sweep::{Sweep, blocks, stats};

/// OEIS A056817 (David W. Wilson): the least N needing 1, 2 ... 36 steps down to 0, and so one
/// fewer down to 1.
const PUBLISHED_RECORDS: [u64; 36] = [
    1, 2, 4, 5, 11, 17, 23, 35, 70, 71, 143, 215, 430, 431, 863, 2158, 2159, 4319, 6479, 8639,
    12_959, 25_918, 25_919, 51_839, 77_759, 155_518, 155_519, 311_039, 466_559, 933_118, 933_119,
    1_866_239, 2_799_359, 4_478_975, 5_598_719, 16_796_159,
];

fn streamed(rules: &Puzzle, from: u64, to: u64) -> Vec<(u64, u32)> {
    let blocks = blocks(rules, from..=to).unwrap();
    blocks.flat_map(|block| block.entries().collect::<Vec<_>>()).collect()
}

#[test]
fn stats_match_known_sums_and_records() {
    let done = AtomicU64::new(0);
    let progress = |more| _ = done.fetch_add(more, Ordering::Relaxed);
    let found = stats(&Puzzle::default(), 1..=100_000_000, &progress).unwrap();
    assert_eq!(done.into_inner(), 100_000_000);
    assert_eq!(found.histogram.iter().zip(0..).map(|(n, k)| n * k).sum::<u64>(), 2_598_856_827);
    let records: Vec<_> = found.records.iter().map(|record| record.n).collect();
    assert_eq!(records[..36], PUBLISHED_RECORDS);
    assert_eq!(records[36..39], [23_514_623, 33_592_319, 53_747_711]);
    assert_eq!(found.histogram.len(), records.len());
}

#[test]
fn windows_agree_with_lattice_in_every_form() {
    let all_rules = [(&[2, 3][..], 1), (&[20], 0), (&[19, 20], 1), (&[2, 4, 5], 0), (&[7], 1)];
    for (divisors, goal) in all_rules {
        let rules = Puzzle::of_divisors(divisors, goal).unwrap();
        for (from, to) in [(goal, 70), ((1 << 22) - 99, (1 << 22) + 99), (u64::MAX - 99, u64::MAX)]
        {
            let [sweep, lattice] = [&Sweep as &dyn Strategy, &Lattice]
                .map(|s| s.prepare_puzzle(&rules, from..=to).unwrap());
            let expected: Vec<_> =
                (from..=to).map(|n| (n, lattice.cost(n).unwrap().unwrap() as u32)).collect();
            assert_eq!(streamed(&rules, from, to), expected, "{rules}");

            let found = stats(&rules, from..=to, &|_| {}).unwrap();
            let (mut histogram, mut records) = (Vec::new(), Vec::new());
            for (n, steps) in expected {
                assert_eq!(
                    (sweep.cost(n), sweep.route(n)),
                    (Ok(Some(steps.into())), lattice.route(n))
                );
                if steps as usize >= histogram.len() {
                    histogram.resize(steps as usize + 1, 0);
                    records.push((n, steps));
                }
                histogram[steps as usize] += 1;
            }
            assert_eq!(found.histogram, histogram, "{rules}");
            assert!(found.records.iter().map(|record| (record.n, record.steps)).eq(records));
        }
    }
}

#[test]
fn a_count_past_a_byte_does_not_wrap() {
    let (rules, n) = (Puzzle::of_divisors(&[20], 1).unwrap(), 18 * 20u64.pow(12) - 1);
    assert_eq!(streamed(&rules, n - 1, n), [(n - 1, 255), (n, 256)]);
    assert_eq!(Sweep.solve_puzzle(&rules, n).unwrap().unwrap().steps(), 256);
    assert_eq!(stats(&rules, n..=n, &|_| {}).unwrap().histogram.len(), 257);
}

#[test]
fn a_stream_of_many_blocks_misses_nothing() {
    let entries = streamed(&Puzzle::default(), 1, 1_000_000);
    assert!(entries.iter().map(|&(n, _)| n).eq(1..=1_000_000));
    assert_eq!(entries.iter().map(|&(_, steps)| steps).sum::<u32>(), 19_117_550);
}

#[test]
fn six_divisors_reach_the_top() {
    let rules = Puzzle::of_divisors(&[2, 3, 5, 7, 11, 13], 1).unwrap();
    assert_eq!(Sweep.solve_puzzle(&rules, u64::MAX), Lattice.solve_puzzle(&rules, u64::MAX));
}

#[test]
fn refuses_bad_ranges() {
    let rules = Puzzle::default();
    assert_eq!(
        blocks(&rules, 0..=5).err(),
        Some(Error::BadInput(BadInput::BelowGoal { n: 0, goal: 1 }))
    );
    let too_wide = stats(&rules, 1..=u64::MAX, &|_| {});
    assert!(matches!(too_wide, Err(Error::Limit(Limit::RangeTooWide { .. }))));
}
