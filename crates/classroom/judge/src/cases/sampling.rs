//! Ways to pick a few numbers out of many.

use std::ops::RangeInclusive;

use fastrand::Rng;

/// The widths at which integers and floats stop being exact.
const EDGE_BITS: [u32; 10] = [7, 8, 15, 16, 24, 31, 32, 53, 63, 64];

/// At most `count` of `items`, evenly apart, the first and the last among them.
pub(crate) fn spread<Item: Clone>(
    items: impl IntoIterator<Item = Item>,
    count: usize,
) -> Vec<Item> {
    let items: Vec<Item> = items.into_iter().collect();
    if items.len() <= count {
        return items;
    }
    let place = |index| index * (items.len() - 1) / (count - 1).max(1);
    (0..count).map(|index| items[place(index)].clone()).collect()
}

/// The largest value of each width, ascending.
pub(crate) fn edges() -> impl DoubleEndedIterator<Item = u64> {
    EDGE_BITS.into_iter().map(|bits| u64::MAX >> (64 - bits))
}

/// Every number of bits is as likely as any other, which keeps most runs cheap.
pub(crate) fn any_size(random: &mut Rng, range: &RangeInclusive<u64>) -> u64 {
    let width = range.end() - range.start();
    let top = width >> random.u32(..=width.max(1).ilog2());
    range.start() + random.u64(top / 2..=top)
}
