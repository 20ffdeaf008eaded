//! Turns a strategy's panic into a [`Fault`].

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::report::Fault;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// Where this thread's last caught panic began.
    static PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs `work`. If it panics, the message is returned and not printed.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    static HOOK: Once = Once::new();
    HOOK.call_once(hush_caught_panics);

    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    outcome.map_err(|payload| {
        let text = payload.downcast_ref::<&str>().copied();
        let text = text.or(payload.downcast_ref::<String>().map(String::as_str));
        let place = PLACE.take().map(|place| format!(" ({place})")).unwrap_or_default();
        Fault::Panicked { message: format!("{}{place}", text.unwrap_or("no message")) }
    })
}

/// A process has one hook for panics. This one leaves all others to the hook that was there.
fn hush_caught_panics() {
    let earlier = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_CATCHING.get() {
            PLACE.set(panic.location().map(ToString::to_string));
        } else {
            earlier(panic);
        }
    }));
}
