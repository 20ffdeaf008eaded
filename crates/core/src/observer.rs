//! How an algorithm reports its work, so that `compare` and `explain` show the code that runs.

use crate::Work;

/// Receives what an algorithm reports. A `Vec<Work>` is an observer that keeps it all.
pub trait Observer: Send {
    /// Called with each report, in order.
    fn note(&mut self, work: Work);

    /// Whether it wants to hear of each move. If not, a strategy may run a quicker copy of its loop.
    fn is_listening(&self) -> bool {
        true
    }
}

/// The observer of ordinary runs: its calls compile to nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl Observer for Silent {
    #[inline]
    fn note(&mut self, _: Work) {}

    fn is_listening(&self) -> bool {
        false
    }
}

impl Observer for Vec<Work> {
    fn note(&mut self, work: Work) {
        self.push(work);
    }
}

impl Observer for &mut dyn Observer {
    fn note(&mut self, work: Work) {
        (**self).note(work);
    }

    fn is_listening(&self) -> bool {
        (**self).is_listening()
    }
}
