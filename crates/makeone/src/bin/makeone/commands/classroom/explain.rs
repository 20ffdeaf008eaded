//! `makeone explain`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use makeone_explain::{Language, Page, STRATEGIES};

use crate::file::{Destination, Replaces};
use crate::flags::{Chosen, RulesFlags, StrategyName, each_once};
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::escape;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone explain --open
  makeone explain 5 --moves -1,+1,x2:0 --goal 17 --strategy dijkstra,greedy --no-code
  makeone explain 26 --divisors 2,3,5 --lang ko -o lesson.html"
)]
pub(crate) struct Explain {
    /// The value to start from; the reader can type another
    #[arg(value_parser = parse_u64, default_value = "10")]
    n: u64,
    /// The file to write, or - for standard output [default: makeone-N.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The language that the page opens in; it holds all three
    #[arg(long, default_value = "en", value_parser = language())]
    lang: Language,
    /// The strategies that get a tab [default: all but sweep and greedy's other policies]
    #[arg(long, value_name = "S,...", value_delimiter = ',', value_parser = StrategyName { auto: false })]
    strategy: Vec<Chosen>,
    /// Leave the programs out of the file, as for homework
    #[arg(long)]
    no_code: bool,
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
        let path = self.output.clone().unwrap_or_else(|| format!("makeone-{}.html", self.n).into());
        check_ending(&path)?;
        let page = self.page()?;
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

    fn page(&self) -> Result<String> {
        let setting = self.rules.setting()?;
        setting.check_starts(&(self.n..=self.n))?;
        let chosen = each_once(&self.strategy);
        let strategies = if chosen.is_empty() { STRATEGIES } else { &chosen };
        let mut page =
            Page::new(&setting.puzzle, self.n).language(self.lang).strategies(strategies);
        if self.no_code {
            page = page.without_code();
        }
        Ok(page.to_html()?)
    }
}

/// Refuses a name that promises a picture or a document, which no viewer would then open.
fn check_ending(path: &Path) -> Result<()> {
    const OTHER_FORMATS: [&str; 10] =
        ["svg", "png", "jpg", "jpeg", "gif", "webp", "pdf", "json", "csv", "md"];
    let ending = path.extension().unwrap_or_default();
    ensure!(
        !OTHER_FORMATS.iter().any(|other| ending.eq_ignore_ascii_case(other)),
        "the page is HTML, so give a name that ends in .html; the page itself can save its picture \
         as SVG"
    );
    Ok(())
}
