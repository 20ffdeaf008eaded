//! How one answer is printed.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use makeone::lattice::huge::HugePath;
use makeone::{Info, Move, Path, Prepared};
use makeone_judge::Format;
use serde::Serialize;

use crate::json::{self, Streamed, Text};
use crate::text::{counted, grouped};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Layout {
    /// The count, the path and its moves, for people
    Text,
    /// The number of steps
    Count,
    /// The number of steps, then the path from N down
    Down,
    /// The number of steps, then the path up to N
    Up,
}

impl From<Format> for Layout {
    fn from(format: Format) -> Self {
        match format {
            Format::Down => Self::Down,
            Format::Up => Self::Up,
            _ => Self::Count,
        }
    }
}

/// A path of any size. Its values are printed as they are made.
pub(super) trait Values {
    fn steps(&self) -> u32;
    fn down(&self) -> impl Iterator<Item: Display>;
    fn up(&self) -> impl Iterator<Item: Display>;
    fn moves(&self) -> impl Iterator<Item = Move>;
}

impl Values for Path {
    fn steps(&self) -> u32 {
        self.steps()
    }
    fn down(&self) -> impl Iterator<Item: Display> {
        self.down().iter()
    }
    fn up(&self) -> impl Iterator<Item: Display> {
        self.up()
    }
    fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves()
    }
}

impl Values for HugePath {
    fn steps(&self) -> u32 {
        self.steps()
    }
    fn down(&self) -> impl Iterator<Item: Display> {
        self.down()
    }
    fn up(&self) -> impl Iterator<Item: Display> {
        self.up()
    }
    fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves().iter().copied()
    }
}

#[derive(Serialize)]
struct Answer<'a, P, M> {
    n: String,
    strategy: &'a str,
    optimal: bool,
    steps: u32,
    path: P,
    moves: M,
}

/// Longer values are shortened in text, and so are their paths. 2^64 has 20 digits.
const MOST_DIGITS_SHOWN: usize = 30;

pub(super) struct Printer<W> {
    out: W,
    layout: Layout,
    json: bool,
}

impl<W: Write> Printer<W> {
    pub(super) fn new(out: W, layout: Layout, json: bool) -> Self {
        Self { out, layout, json }
    }

    pub(super) fn wants_a_path(&self) -> bool {
        self.json || self.layout != Layout::Count
    }

    pub(super) fn solve(&mut self, info: &Info, prepared: &Prepared, n: u64) -> anyhow::Result<()> {
        if self.wants_a_path() {
            Ok(self.answer(info, &prepared.path(n)?)?)
        } else {
            Ok(self.count(prepared.steps(n)?)?)
        }
    }

    pub(super) fn count(&mut self, steps: u32) -> io::Result<()> {
        writeln!(self.out, "{steps}")
    }

    pub(super) fn answer(&mut self, info: &Info, path: &impl Values) -> io::Result<()> {
        let n = || path.down().next().map(|n| n.to_string()).unwrap_or_default();
        if self.json {
            let answer = Answer {
                n: n(),
                strategy: info.name(),
                optimal: info.is_exact(),
                steps: path.steps(),
                path: Streamed(|| path.down().map(Text)),
                moves: Streamed(|| path.moves().map(Text)),
            };
            return json::print(&mut self.out, &answer);
        }
        match self.layout {
            Layout::Text => self.text(info, &n(), path),
            Layout::Count => self.count(path.steps()),
            Layout::Down => self.count(path.steps()).and_then(|()| self.line(path.down())),
            Layout::Up => self.count(path.steps()).and_then(|()| self.line(path.up())),
        }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn text(&mut self, info: &Info, n: &str, path: &impl Values) -> io::Result<()> {
        let steps = counted(path.steps(), "step");
        let doubt = format!(" by {}, which may not be the fewest", info.name());
        let doubt = if info.is_exact() { "" } else { &doubt };
        writeln!(self.out, "{} takes {steps}{doubt}", shorten(n))?;

        let mut values: Vec<String>;
        let mut moves: Vec<_> = path.moves().map(|via| format!("{via:#}")).collect();
        if n.len() <= MOST_DIGITS_SHOWN {
            values = path.down().map(|value| value.to_string()).collect();
        } else {
            // So large an N is at least 23 moves from the goal.
            let (first, last) = (2, 8);
            let mut end: Vec<_> = path.up().take(last + 1).map(|value| value.to_string()).collect();
            end.reverse();
            values = path.down().take(first + 1).map(shorten).chain(["…".into()]).collect();
            values.extend(end);
            let hidden = first..moves.len() - last;
            moves.splice(hidden.clone(), [format!("… {} more …", grouped(hidden.len()))]);
        }
        writeln!(self.out, "  path:  {}", values.join(" → "))?;
        if !moves.is_empty() {
            writeln!(self.out, "  moves: {}", moves.join(" "))?;
        }
        if n.len() > MOST_DIGITS_SHOWN {
            writeln!(self.out, "  (--format down prints every value in full)")?;
        }
        Ok(())
    }

    fn line(&mut self, items: impl Iterator<Item: Display>) -> io::Result<()> {
        for (index, item) in items.enumerate() {
            write!(self.out, "{}{item}", if index == 0 { "" } else { " " })?;
        }
        writeln!(self.out)
    }
}

fn shorten(value: impl Display) -> String {
    let digits = value.to_string();
    match digits.len() {
        ..=MOST_DIGITS_SHOWN => digits,
        len => format!("{}…{} ({})", &digits[..6], &digits[len - 6..], counted(len, "digit")),
    }
}
