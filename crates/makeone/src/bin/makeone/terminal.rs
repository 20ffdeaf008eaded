//! Standard output and standard error: buffering, colour and progress.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use crate::text;

/// Buffered standard output whose errors say where they came from.
pub(crate) struct Stdout(BufWriter<StdoutLock<'static>>);

impl Stdout {
    pub(crate) fn new() -> Self {
        // Large enough that a verdict's whole report waits here until its exit code is known.
        Self(BufWriter::with_capacity(1 << 20, io::stdout().lock()))
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(|error| on_stdout(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(|error| on_stdout(&error))
    }
}

fn on_stdout(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}

/// Prints an error as one line.
pub(crate) fn complain(message: &str) {
    tell(AnsiColor::Red, "error", message);
}

/// Prints a remark that is not part of the answer.
pub(crate) fn note(message: &str) {
    tell(AnsiColor::Cyan, "note", message);
}

fn tell(colour: AnsiColor, label: &str, message: &str) {
    let style = colour.on_default().bold();
    // With standard error gone there is nowhere left to report to.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", text::escape(message));
}

pub(crate) fn good(text: impl Display) -> String {
    paint(AnsiColor::Green.on_default().bold(), text)
}

pub(crate) fn bad(text: impl Display) -> String {
    paint(AnsiColor::Red.on_default().bold(), text)
}

fn paint(style: Style, text: impl Display) -> String {
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => text.to_string(),
        _ => format!("{style}{text}{style:#}"),
    }
}

/// A bar on standard error, drawn only on a terminal and gone when dropped.
pub(crate) fn progress(label: &'static str, total: u64) -> ProgressBar {
    let template = "{msg} {wide_bar} {percent:>3}%, {eta} left";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(total)
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear)
}

/// The same for work of unknown length.
pub(crate) fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_msg} {elapsed}");
    ProgressBar::new_spinner()
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}

/// A spinner that turns by itself.
pub(crate) fn busy(label: &'static str) -> ProgressBar {
    let spinner = spinner().with_message(label);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}

/// A progress bar for work that may take days. It says so early, also where no bar is drawn.
pub(crate) struct LongRun {
    bar: ProgressBar,
    has_warned: AtomicBool,
}

impl LongRun {
    pub(crate) fn new(label: &'static str, total: u64) -> Self {
        Self { bar: progress(label, total), has_warned: AtomicBool::new(false) }
    }

    pub(crate) fn advance(&self, more: u64) {
        const ENOUGH_TO_TELL: Duration = Duration::from_secs(3);
        const WORTH_A_WARNING: f64 = 600.0;
        self.bar.inc(more);
        let elapsed = self.bar.elapsed();
        let rounds = self.bar.length().unwrap_or(0) as f64 / self.bar.position().max(1) as f64;
        let left = elapsed.as_secs_f64() * (rounds - 1.0);
        if elapsed > ENOUGH_TO_TELL
            && left > WORTH_A_WARNING
            && !self.has_warned.swap(true, Ordering::Relaxed)
        {
            let left = HumanDuration(Duration::from_secs(left as u64));
            self.bar.suspend(|| {
                note(&format!("at this pace about {left} are left; a narrower range is quicker"));
            });
        }
    }
}
