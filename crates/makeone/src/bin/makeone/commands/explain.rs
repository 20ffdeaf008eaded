//! `makeone explain`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use makeone_explain::{ExplainError, Language};

use crate::file::{Destination, Replaces};
use crate::flags::RulesFlags;
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::escape;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone explain 10 --open
  makeone explain 26 --divisors 2,3,5 --lang ko -o lesson.html"
)]
pub(crate) struct Explain {
    /// The value to start from, up to 200
    #[arg(value_parser = parse_u64)]
    n: u64,
    /// The file to write, or - for standard output [default: makeone-N.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The language that the page opens in; it holds all three
    #[arg(long, default_value = "en", value_parser = language())]
    lang: Language,
    /// Open the page in a browser
    #[arg(long)]
    open: bool,
    /// Overwrite a file even if it is not one of these pages
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

fn language() -> impl TypedValueParser<Value = Language> {
    let all = || Language::ALL.iter().copied();
    PossibleValuesParser::new(all().map(Language::code)).try_map(move |code| {
        all().find(|language| language.code() == code).ok_or("no such language")
    })
}

impl Explain {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let rules = self.rules.classic("the page draws steps down a number line")?;
        let page = makeone_explain::explain(makeone::strategies(), &rules, self.n, self.lang);
        let page = page.map_err(|error| match error {
            ExplainError::TooLarge => {
                anyhow!("{error}; for a larger one, try: makeone compare {}", self.n)
            }
            _ => error.into(),
        })?;
        let path = self.output.unwrap_or_else(|| format!("makeone-{}.html", self.n).into());
        let ours = Replaces::Its("a makeone page", makeone_explain::is_page);
        let destination = Destination::new(&path, ours.unless_forced(self.force), &[])?;
        destination.write(out, page)?;
        if destination.is_stdout() {
            return Ok(());
        }
        writeln!(out, "Wrote {}", escape(&path.to_string_lossy()))?;
        if self.open && std::path::absolute(&path).and_then(open::that_detached).is_err() {
            terminal::note("no browser could be started; open the file yourself");
        }
        Ok(())
    }
}
