//! `makeone solve`: its flags, and where the numbers come from.

mod answer;
mod any_route;
mod problem;
mod queue;

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use answer::{FormatFlag, Printer};
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use makeone::{Action, Rule};
use makeone_judge::ProblemFile;
use queue::Queue;

use crate::flags::{Chosen, RulesFlags, StrategyName, note_64_bits};
use crate::numbers::{self, Scanner, Token};
use crate::terminal::{self, Stdout};
use crate::text::quote;

#[derive(Args)]
#[command(after_help = "\
With --problem it reads and prints as a right submission to that problem does.

Examples:
  makeone solve 10
  makeone solve 10^100 --format count
  makeone solve 26 --divisors 2,3,5 --strategy bfs
  makeone solve 5 --moves \"-1,+1,*2:0\" --goal 17
  echo 96234 | makeone solve --problem primitive-calculator")]
pub(crate) struct Solve {
    /// The values to solve, of up to 10,000 digits [default: those on standard input]
    #[arg(value_name = "N", allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// How to solve; greedy:P takes any policy of `makeone greedy --help`
    #[arg(long, value_name = "S", default_value = "auto", value_parser = StrategyName { auto: true })]
    strategy: Chosen,
    /// How to print each answer [default: text]
    #[arg(long, value_name = "F")]
    format: Option<FormatFlag>,
    /// Print one line of JSON for each N
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Solve {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        check_for_stray_moves(&self.numbers)?;
        numbers::check_neighbours(self.numbers.iter().map(String::as_str))
            .map_err(anyhow::Error::msg)?;
        let problem = self.rules.load_problem()?;
        let strategy = self.strategy.strategy();
        // Where a problem only asks one N in one of our formats, any number of N may be given.
        let format =
            problem.as_ref().filter(|it| it.plain_starts().is_some()).map(ProblemFile::format);
        let layout = self.format.or(format.flatten().map(FormatFlag::from));
        if problem.is_some() && (format.is_none() || layout.is_none()) {
            let variant = self.rules.variant(
                problem.as_ref(),
                self.format.map(FormatFlag::for_programs).transpose()?,
            )?;
            return problem::solve(out, &variant, &self.numbers, strategy, self.json);
        }
        let setting = self.rules.setting_of(problem.as_ref())?;
        if !self.json && layout.is_some_and(|layout| layout != FormatFlag::Text) {
            note_64_bits(&setting.puzzle);
        }
        let printer =
            Printer::new(out, &setting.puzzle, layout.unwrap_or(FormatFlag::Text), self.json);
        let mut queue = Queue::new(&setting, strategy, printer);
        let outcome = if self.numbers.is_empty() {
            read_stdin(&mut queue)
        } else {
            self.numbers.iter().try_for_each(|text| push_argument(&mut queue, text))
        };
        // The numbers before a bad one are still answered.
        queue.drain().and(outcome)
    }
}

/// `--moves -1 /2 /3` would otherwise answer for −1 alone, before it came to the rest.
fn check_for_stray_moves(arguments: &[String]) -> Result<()> {
    let scales = |text: &&String| {
        text.parse().is_ok_and(|rule: Rule| rule.kind.action().and_then(Action::step).is_none())
    };
    if let Some(stray) = arguments.iter().find(scales) {
        bail!(
            "'{}' is a move, not a number; put commas between moves, as in --moves -1,/2,/3",
            quote(stray)
        );
    }
    Ok(())
}

fn push_argument(queue: &mut Queue<'_, impl Write>, text: &str) -> Result<()> {
    if numbers::parse(text).is_err() && Path::new(text).is_file() {
        bail!("'{}' is a file, not a number; to read it, use: makeone solve < FILE", quote(text));
    }
    queue.push(text, || format!("'{}'", quote(text)))
}

fn read_stdin(queue: &mut Queue<'_, impl Write>) -> Result<()> {
    let mut stdin = io::stdin().lock();
    let typed = stdin.is_terminal();
    if typed {
        terminal::note("type numbers to solve, and Ctrl-D (Windows: Ctrl-Z, Enter) to end");
    }
    let mut scanner = Scanner::new();
    let mut buffer = vec![0; 1 << 20];
    let mut any = false;
    loop {
        let read = stdin.read(&mut buffer).context("cannot read standard input")?;
        let tokens = scanner.feed(&buffer[..read]);
        if let Some(first) = tokens.first().filter(|_| !any) {
            check_the_top(&scanner, first)?;
            any = true;
        }
        let has_a_header = scanner.header().is_some();
        for line in numbers::lines(&tokens) {
            push_line(queue, line, has_a_header)?;
        }
        if read == 0 {
            break;
        }
        if typed || !queue.fills_a_table() {
            queue.drain()?;
        }
    }
    match scanner.header() {
        _ if any => Ok(()),
        Some(header) => bail!("{header} is not a number, and no number follows it"),
        None => bail!("no number on standard input; give N, as in: makeone solve 10"),
    }
}

fn push_line(queue: &mut Queue<'_, impl Write>, line: &[Token], has_a_header: bool) -> Result<()> {
    Token::check_line(line)?;
    if let [first, _, ..] = line
        && has_a_header
    {
        bail!(
            "line {} is ambiguous, as several cells under a header may be columns; keep only the \
             column of N, or drop the header",
            first.line
        );
    }
    for token in line {
        ensure!(
            !token.text.is_empty(),
            "line {} has an empty cell; fill it, or delete its row",
            token.line
        );
        token.check_for_rounding()?;
        queue.push(&token.text, || token.to_string())?;
    }
    Ok(())
}

/// Looks at what stands above the `first` number.
fn check_the_top(scanner: &Scanner, first: &Token) -> Result<()> {
    if let Some(header) = scanner.columns() {
        bail!("{header} is a header of two columns or more; keep only the column of N");
    }
    if let Some(header) = scanner.header() {
        terminal::note(&format!("skipped as a header, {header}"));
    }
    ensure!(
        !first.text.starts_with(char::is_alphabetic) || numbers::is_missing(&first.text),
        "{first} is not a number, and a line with a digit is no header"
    );
    Ok(())
}
