//! Stopping cleanly on a signal.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::TERM_SIGNALS;

/// Notes the signals that would end the process, so that it can clean up first.
#[derive(Default)]
pub(crate) struct Signals {
    interrupted: Arc<AtomicBool>,
    caught: Arc<AtomicUsize>,
}

impl Signals {
    pub(crate) fn catch() -> io::Result<Self> {
        let signals = Self::default();
        for number in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            signal_hook::flag::register_usize(
                number,
                Arc::clone(&signals.caught),
                number as usize,
            )?;
            signal_hook::flag::register(number, Arc::clone(&signals.interrupted))?;
        }
        Ok(signals)
    }

    pub(crate) fn interrupted(&self) -> &AtomicBool {
        &self.interrupted
    }

    pub(crate) fn is_caught(&self) -> bool {
        self.interrupted.load(SeqCst)
    }

    /// Dying of the signal tells a calling shell to stop too.
    pub(crate) fn die_if_caught(&self) -> io::Result<()> {
        if self.is_caught() {
            signal_hook::low_level::emulate_default_handler(self.caught.load(SeqCst) as i32)?;
        }
        Ok(())
    }
}

/// The hang-up signal, unless it is being ignored: catching it would undo `nohup`.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    use std::io::IsTerminal;

    use signal_hook::consts::SIGHUP;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let is_ignored = match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & (1 << (SIGHUP - 1)) != 0,
        // Only Linux tells. But `nohup` never leaves standard error on a terminal.
        None => !io::stderr().is_terminal(),
    };
    (!is_ignored).then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
