//! Checks one output of the classic problem. Nearly every N has several optimal paths, so comparing
//! texts will not do.

use makeone_core::{Error, Puzzle, Rules};

use crate::problem_file::Layout;
use crate::{Flaw, Format, Question};

/// Accepts every optimal path, with any ASCII white space, and says what is wrong with anything
/// else. It is [`ProblemFile::check`](crate::ProblemFile::check) for rules that have no file.
#[derive(Clone, Debug)]
pub struct Checker {
    rules: Rules,
    layout: Layout,
}

impl Checker {
    /// A checker for answers in `format`.
    pub fn new(rules: &Rules, format: Format) -> Self {
        Self { rules: rules.clone(), layout: format.into() }
    }

    /// The first thing that is wrong with `output` as the answer for `n`, if anything is.
    pub fn check(&self, n: u64, output: &[u8]) -> Result<Option<Flaw>, Error> {
        self.rules.check_range(&(n..=n), 0)?;
        let question = Question { puzzle: Puzzle::from(&self.rules), start: n };
        Ok(self.layout.check(&[question], output)?.map(|finding| finding.flaw))
    }
}
