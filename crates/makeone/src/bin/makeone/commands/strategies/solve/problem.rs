//! `solve --problem`: a whole input in, and its whole output out.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};
use makeone::Strategy;
use makeone_judge::ProblemFile;

use super::answer::{FormatFlag, Printer};
use crate::file::read_stream;
use crate::flags::with_way_out;
use crate::numbers::{self, LONGEST_INPUT};
use crate::progress::Meter;
use crate::terminal::{self, Stdout};
use crate::text::escape;

/// The input is `typed` on the command line, or else comes on standard input.
pub(super) fn solve(
    out: &mut Stdout,
    problem: &ProblemFile,
    typed: &[String],
    strategy: Option<&dyn Strategy>,
    json: bool,
) -> Result<()> {
    let text = if typed.is_empty() {
        if io::stdin().is_terminal() {
            terminal::note("type the input, and Ctrl-D (Windows: Ctrl-Z, Enter) to end");
        }
        read_stream(io::stdin(), LONGEST_INPUT).context("cannot read standard input")?
    } else {
        typed.join(" ").into_bytes()
    };
    let input = problem.input(&numbers::all_in(&text)?)?;

    let named = strategy.map(|strategy| strategy.info().name().to_owned());
    let _meter = Meter::busy("solving");
    for (case, question) in (1..).zip(problem.questions(&input)?) {
        let (puzzle, start) = (&question.puzzle, question.start);
        let solved = match strategy {
            Some(strategy) => strategy.solve_puzzle(puzzle, start).map(|route| (strategy, route)),
            None => makeone::auto::route(puzzle, start),
        };
        let (strategy, route) = solved.map_err(|error| match error {
            makeone::Error::GaveUp { .. } if named.is_none() => {
                anyhow::anyhow!("{error}; the problem needs narrower bounds")
            }
            _ => with_way_out(error, named.as_deref(), puzzle, &puzzle.bounds()),
        })?;
        if json {
            let mut printer = Printer::new(&mut *out, puzzle, FormatFlag::Text, true);
            printer.route(&strategy.info().under(puzzle), start, route.as_ref())?;
        } else {
            print_answer(out, &problem.render(route.as_ref(), case)?)?;
        }
    }
    Ok(())
}

/// A problem file's words are someone else's text, which must not steer a terminal. Anywhere else
/// they are the answer, and stay as they are.
fn print_answer(out: &mut Stdout, answer: &str) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return out.write_all(answer.as_bytes());
    }
    answer.lines().try_for_each(|line| writeln!(out, "{}", escape(line)))
}
