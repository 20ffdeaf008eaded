//! How an algorithm reports its work, so that `compare` and `explain` show the code that runs.

use crate::{Event, Work};

/// Receives what an algorithm reports. An algorithm calls [`note`](Self::note), and a [`Recorder`]
/// keeps what it is told.
pub trait Observer: Send {
    /// Called in order with each report of a strategy that is written for the classic rules.
    fn on(&mut self, event: Event);

    /// Called in order with each report of an [`Algorithm`](crate::Algorithm). The default passes
    /// on whatever an [`Event`] can say.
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
