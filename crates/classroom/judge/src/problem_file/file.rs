//! What a problem file says.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::layout::Layout;
use super::ranges::Ranges;
use super::terms::{MoveTerms, Term};
use crate::Format;
use crate::format::PATH_REVERSED;

/// The most questions that the judge puts into one input, apart from the largest.
pub(super) const FULLEST_INPUT: u64 = 200;

/// A site whose habits the judge follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    /// It defines `BOJ`.
    Baekjoon,
    GeeksforGeeks,
    /// It takes the output from the file that `OUTPUT_PATH` names.
    HackerRank,
    /// It makes all its calls of a function in one process.
    LeetCode,
    /// It imports nothing for a function.
    Programmers,
}

/// A problem, as a TOML file of format 1 describes it.
///
/// ```
/// let problem = makeone_judge::ProblemFile::named("boj-13913").unwrap();
/// let input = problem.input(&[5, 17])?;
/// assert_eq!(problem.check(&input, b"4\n5 4 8 16 17\n")?, None);
/// let finding = problem.check(&input, b"4\n5 10 20 18 17\n")?.unwrap();
/// assert_eq!(finding.to_string(), "move 3, 20 → 18, is illegal");
/// # Ok::<(), makeone_judge::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ProblemFile {
    pub(super) source: String,
    pub(super) name: String,
    pub(super) title: String,
    pub(crate) description: Option<String>,
    /// How many questions an input has, if its first line says so.
    pub(crate) tests: Option<RangeInclusive<u64>>,
    /// The variables of one question, in the input's order, and how many stand on each line.
    pub(crate) variables: Vec<String>,
    pub(crate) line_lengths: Vec<usize>,
    pub(crate) ranges: Ranges,
    pub(crate) moves: Vec<MoveTerms>,
    pub(crate) start: Term,
    pub(crate) goal: Term,
    pub(crate) bounds: [Term; 2],
    /// Without one, the second of `bounds` is only where our values end.
    pub(crate) has_upper_bound: bool,
    pub(crate) layout: Layout,
    pub(super) function: Option<String>,
    pub(crate) site: Option<Site>,
    pub(super) published_time: Option<Duration>,
    pub(super) published_megabytes: Option<u64>,
    /// The questions of each sample.
    pub(crate) samples: Vec<Vec<Vec<u64>>>,
    /// Where the moves stand in the file, for a fault that shows only in solving.
    pub(super) moves_line: usize,
}

impl ProblemFile {
    /// The most bytes that a problem file may have.
    pub const LARGEST: usize = 1_000_000;

    /// The file's text.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The name that the file gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The function that a submission may be, if the file names one.
    pub fn function(&self) -> Option<&str> {
        self.function.as_deref()
    }

    /// The names of one question's numbers, in the input's order.
    pub fn variables(&self) -> &[String] {
        &self.variables
    }

    /// Whether its output is only the cost or −1, as a function needs.
    pub fn suits_a_function(&self) -> bool {
        let Layout { output, unreachable, .. } = &self.layout;
        output.is(Format::Count.layout()) && unreachable.is("-1")
    }

    /// Its published time limit, which is shown and not enforced.
    pub fn published_time(&self) -> Option<Duration> {
        self.published_time
    }

    /// Its published memory limit, which is shown and not enforced.
    pub fn published_megabytes(&self) -> Option<u64> {
        self.published_megabytes
    }

    /// A problem whose path is printed from the goal up is set upward, with +1 and ×2 for −1 and ÷2.
    pub(crate) fn in_its_own_moves(&self, text: &str) -> String {
        if !self.layout.output.has(PATH_REVERSED)
            || self.moves.iter().any(|it| it.form.kind.leads_up())
        {
            return text.to_owned();
        }
        let turned = |(at, sign): (usize, char)| match "+−×÷".chars().position(|it| it == sign)
        {
            Some(place) if text[at + sign.len_utf8()..].starts_with(char::is_numeric) => {
                ['−', '+', '÷', '×'][place]
            }
            _ => sign,
        };
        text.char_indices().map(turned).collect::<String>().replace(" down to ", " up from ")
    }

    pub(crate) fn fewest_questions(&self) -> usize {
        self.tests.as_ref().map_or(1, |tests| *tests.start() as usize)
    }

    /// The most that the judge asks in one input.
    pub(crate) fn most_questions(&self) -> usize {
        self.tests.as_ref().map_or(1, |tests| FULLEST_INPUT.min(*tests.end()) as usize)
    }

    /// The variables that decide how many values lie on the way: the start, the goal and the upper
    /// bound. The others are steps and prices.
    pub(crate) fn extent_variables(&self) -> impl Iterator<Item = usize> {
        [self.start, self.goal, self.bounds[1]].into_iter().filter_map(Term::variable)
    }

    /// The largest value that one of those can have.
    pub(crate) fn largest_extent(&self) -> u64 {
        self.extent_variables().map(|place| self.ranges.ends[place][1]).max().unwrap_or(0)
    }
}
