//! Tables and sentences, for a terminal or as Markdown.

use crate::words::table;
use textwrap::{Options, WordSplitter};

/// How tables are laid out.
#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// For a terminal.
    Plain,
    /// For a notebook or a slide.
    Markdown,
}

impl Layout {
    /// `text`, with nothing in it that could act as markup.
    pub(crate) fn text(self, text: &str) -> String {
        let mut safe = String::new();
        for c in text.chars() {
            if matches!(self, Self::Markdown) && r"\`*_[]<>|&~#$".contains(c) {
                safe.push('\\');
            }
            safe.push(if c.is_control() { ' ' } else { c });
        }
        safe
    }

    /// A heading that starts with `>` has its column aligned right.
    pub fn table(self, headings: &[&str], rows: &[Vec<String>]) -> String {
        let rows =
            rows.iter().map(|row| row.iter().map(|cell| self.text(cell)).collect::<Vec<_>>());
        if let Self::Plain = self {
            return table(headings, rows);
        }
        let titles = headings.iter().map(|it| it.trim_start_matches('>').to_owned()).collect();
        let rules = headings.iter().map(|it| if it.starts_with('>') { "--:" } else { "---" });
        let line = |mut cells: Vec<String>| {
            cells.resize(headings.len(), String::new());
            format!("| {} |", cells.join(" | "))
        };
        let lines = [titles, rules.map(String::from).collect()].into_iter().chain(rows);
        lines.map(line).collect::<Vec<_>>().join("\n")
    }

    /// One of several sentences, each on its own lines.
    pub(crate) fn sentence(self, sentence: &str) -> String {
        const WIDTH: usize = 100;
        if let Self::Markdown = self {
            return format!("- {}", self.text(sentence));
        }
        let options =
            Options::new(WIDTH).subsequent_indent("  ").word_splitter(WordSplitter::NoHyphenation);
        textwrap::fill(&self.text(sentence), options)
    }

    /// A `note` on the strategies of these `names`.
    pub(crate) fn note(self, names: &str, note: &str) -> String {
        match self {
            Self::Plain => format!("{}\n  {}", self.text(names), self.text(note)),
            Self::Markdown => format!("- {} ({})", self.text(names), self.text(note)),
        }
    }
}
