//! The recursion's reports. An unoptimized build gives each report room in the frame of the function
//! that makes it, and the recursion has two million frames. So they are made here.

use makeone_core::{Cost, Hop, Observer, Work};

pub(crate) fn cache_hit(observer: &mut impl Observer, n: u64, cost: Cost) {
    observer.note(Work::CacheHit { n, cost });
}

pub(crate) fn enter(observer: &mut impl Observer, n: u64) {
    observer.note(Work::Enter { n });
}

pub(crate) fn weigh(observer: &mut impl Observer, n: u64, hop: &Hop, cost: Cost) {
    observer.note(Work::Weigh { n, hop: *hop, cost });
}

pub(crate) fn store(observer: &mut impl Observer, n: u64, cost: Cost, next: Option<u64>) {
    observer.note(Work::Store { n, cost, next });
}
