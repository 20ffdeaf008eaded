//! How an algorithm reports its work, so that `compare` and `explain` show the code that runs.

use crate::{Move, Work};

/// One thing that an algorithm did under classic rules; [`Work`] is the general form.
///
/// `n` is the state in hand, and `via` leads from it to `next`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields mean the same throughout; see above")]
pub enum Event {
    /// Work on the state `n` begins.
    Enter { n: u64 },
    /// `states` states were worked on together, too fast to report one by one.
    EnterMany { states: u64 },
    /// Going through `next` would take `steps` in all.
    Weigh { n: u64, via: Move, next: u64, steps: u32 },
    /// The answer for `n` is stored, with its predecessor if the strategy keeps one.
    Store { n: u64, steps: u32, next: Option<u64> },
    /// The answer for `n` was found in a cache.
    CacheHit { n: u64, steps: u32 },
    /// A search arrived at `next`; `new` if for the first time.
    Reach { n: u64, via: Move, next: u64, new: bool },
    /// A move was tested; it `fits` if it lies on an optimal path.
    Test { n: u64, via: Move, next: u64, fits: bool },
    /// The move from `n` to `next` joins the path.
    Follow { n: u64, next: u64 },
    /// A structure, or the stack, held `bytes` at its largest. A run's reports add up to its peak.
    Hold { bytes: usize },
}

/// Receives what an algorithm reports. A `Vec<Event>` or a [`Recorder`] records it.
pub trait Observer: Send {
    /// Called once for each event, in order.
    fn on(&mut self, event: Event);

    /// Called in place of [`on`](Self::on) by an algorithm that is written for any puzzle. The
    /// default passes on whatever an [`Event`] can say.
    #[inline]
    fn note(&mut self, work: Work) {
        if let Some(event) = work.as_event() {
            self.on(event);
        }
    }
}

/// The observer of ordinary runs: its calls compile to nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl Observer for Silent {
    #[inline]
    fn on(&mut self, _: Event) {}

    #[inline]
    fn note(&mut self, _: Work) {}
}

impl Observer for Vec<Event> {
    fn on(&mut self, event: Event) {
        self.push(event);
    }
}

impl Observer for &mut dyn Observer {
    fn on(&mut self, event: Event) {
        (**self).on(event);
    }

    fn note(&mut self, work: Work) {
        (**self).note(work);
    }
}

/// Records everything in its general form.
#[derive(Clone, Debug, Default)]
pub struct Recorder(pub Vec<Work>);

impl Observer for Recorder {
    fn on(&mut self, event: Event) {
        self.note(event.into());
    }

    fn note(&mut self, work: Work) {
        self.0.push(work);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vector_records_events_in_order() {
        let (events, mut recorded) =
            ([Event::Enter { n: 2 }, Event::Hold { bytes: 1 }], Vec::new());
        for event in events {
            recorded.on(event);
        }
        assert_eq!(recorded, events);
    }
}
