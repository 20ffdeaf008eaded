//! Progress on standard error. It never guesses the time left, as one start may take a million times
//! as long as the next.

use std::io::{self, IsTerminal};
use std::ops::Deref;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use clap::builder::styling::AnsiColor;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::terminal;

/// Quicker work shows nothing on a terminal.
const TIME_TO_A_BAR: Duration = Duration::from_millis(500);
/// Anywhere else it gets a line after this long, and another each time that the wait has doubled.
const TIME_TO_A_LINE: Duration = Duration::from_secs(2);

/// Work under way. It is shown until this is dropped.
pub(crate) struct Meter {
    bar: ProgressBar,
    /// Dropping this wakes the thread that shows the bar.
    _alive: Sender<()>,
}

impl Meter {
    /// Work of `total` equal parts.
    pub(crate) fn counting(label: &'static str, total: u64) -> Self {
        Self::new(label, Some(total), "{msg} {wide_bar} {percent:>3}% {elapsed}")
    }

    /// Work of unknown length.
    pub(crate) fn busy(label: &'static str) -> Self {
        Self::new(label, None, "{spinner} {wide_msg} {elapsed}")
    }

    fn new(label: &'static str, total: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style).with_message(label);
        let (alive, ended) = mpsc::channel();
        let shown = bar.clone();
        // If no thread can be had, the work goes on unseen.
        _ = thread::Builder::new().spawn(move || show(&shown, &ended));
        Self { bar, _alive: alive }
    }
}

fn show(bar: &ProgressBar, ended: &Receiver<()>) {
    let goes_on_for = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if io::stderr().is_terminal() {
        if goes_on_for(TIME_TO_A_BAR) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        while goes_on_for(Duration::from_millis(100)) {
            bar.tick();
        }
        return;
    }
    while goes_on_for(bar.elapsed().max(TIME_TO_A_LINE)) && !bar.is_finished() {
        let share = bar.length().map(|total| 100.0 * bar.position() as f64 / total.max(1) as f64);
        let share = share.map_or(String::new(), |share| format!(", {}% done", share.floor()));
        let line = format!("{} for {} s{share}", bar.message(), bar.elapsed().as_secs());
        terminal::tell(AnsiColor::Cyan, "progress", &line);
    }
}

impl Deref for Meter {
    type Target = ProgressBar;

    fn deref(&self) -> &ProgressBar {
        &self.bar
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
