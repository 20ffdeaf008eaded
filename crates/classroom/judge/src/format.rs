//! How an answer is laid out. A layout is text with placeholders in braces, and the three classic
//! formats are such texts too.

use std::fmt::Display;
use std::io::{self, Write};

use makeone_core::Cost;

pub(crate) const CASE: &str = "{case}";
pub(crate) const COST: &str = "{cost}";
pub(crate) const VALUES: &str = "{values}";
pub(crate) const PATH: &str = "{path}";
pub(crate) const PATH_REVERSED: &str = "{path-reversed}";

/// How an answer is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The number of steps.
    Count,
    /// The number of steps, then the path from N down.
    Down,
    /// The number of steps, then the path up to N.
    Up,
}

impl Format {
    pub(crate) const ALL: [Self; 3] = [Self::Count, Self::Down, Self::Up];

    pub(crate) fn layout(self) -> &'static str {
        match self {
            Self::Count => "{cost}",
            Self::Down => "{cost}\n{path}",
            Self::Up => "{cost}\n{path-reversed}",
        }
    }

    /// Writes an answer in this format. `down` makes the path's values from N to the goal, and `up`
    /// makes them from the goal to N, so that a long path is never held.
    pub fn write<Down: Iterator<Item: Display>, Up: Iterator<Item: Display>>(
        self,
        out: &mut impl Write,
        cost: Cost,
        down: impl Fn() -> Down,
        up: impl Fn() -> Up,
    ) -> io::Result<()> {
        write(out, self.layout(), Numbers { cost, ..Numbers::default() }, down, up)?;
        writeln!(out)
    }
}

/// What the placeholders stand for, apart from the path.
#[derive(Clone, Copy, Default)]
pub(crate) struct Numbers {
    /// The question's number, from 1.
    pub(crate) case: usize,
    pub(crate) cost: Cost,
    /// How many values are on the path.
    pub(crate) values: u128,
}

/// `layout` with its placeholders filled in.
pub(crate) fn render(layout: &str, numbers: Numbers, path: &[u64]) -> String {
    let mut text = Vec::new();
    // Writing to memory cannot fail.
    _ = write(&mut text, layout, numbers, || path.iter(), || path.iter().rev());
    String::from_utf8_lossy(&text).into_owned()
}

fn write<Down: Iterator<Item: Display>, Up: Iterator<Item: Display>>(
    out: &mut impl Write,
    layout: &str,
    numbers: Numbers,
    down: impl Fn() -> Down,
    up: impl Fn() -> Up,
) -> io::Result<()> {
    for piece in layout.split_inclusive('}') {
        let (words, placeholder) = piece.split_at(piece.find('{').unwrap_or(piece.len()));
        out.write_all(words.as_bytes())?;
        match placeholder {
            CASE => write!(out, "{}", numbers.case)?,
            COST => write!(out, "{}", numbers.cost)?,
            VALUES => write!(out, "{}", numbers.values)?,
            PATH => write_values(out, down())?,
            PATH_REVERSED => write_values(out, up())?,
            other => out.write_all(other.as_bytes())?,
        }
    }
    Ok(())
}

fn write_values(out: &mut impl Write, values: impl Iterator<Item: Display>) -> io::Result<()> {
    let mut space = "";
    for value in values {
        write!(out, "{space}{value}")?;
        space = " ";
    }
    Ok(())
}
