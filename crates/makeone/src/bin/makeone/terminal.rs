//! Standard output and standard error: buffering and colour.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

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

pub(crate) fn tell(colour: AnsiColor, label: &str, message: &str) {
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
