//! The checker: it reads one output, word by word. `checker.cpp` does the same in the same order.

use std::fmt;
use std::iter::Peekable;

use makeone_core::text::quote;
use makeone_core::{Cost, Error, Route};

use super::flaw::Flaw;
use super::layout::{Layout, fill, is_path};
use super::path;
use super::question::Question;
use super::words::{as_text, is_integer, split_words};
use crate::Verdict;
use crate::format::{COST, PATH_REVERSED, VALUES};

/// The first thing that is wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The place of the question whose answer is wrong, from 0.
    pub question: usize,
    /// What is wrong.
    pub flaw: Flaw,
    is_one_of_many: bool,
    is_cut_short: bool,
    /// Whether the right answer has been shown only for the routes within 64 bits.
    is_within_64_bits: bool,
}

impl Finding {
    /// The verdict under testlib's protocol. It is that of the flaw, except that an output which
    /// ends before anything in it is wrong is a presentation error there.
    pub fn testlib_verdict(&self) -> Verdict {
        if self.is_cut_short { Verdict::PresentationError } else { self.flaw.verdict() }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_one_of_many {
            write!(f, "question {}: ", self.question + 1)?;
        }
        self.flaw.fmt(f)?;
        if self.is_within_64_bits { write!(f, " (for routes within 64 bits)") } else { Ok(()) }
    }
}

impl Layout {
    /// The first thing that is wrong with `output` as the answers to `questions`.
    pub(crate) fn check(
        &self,
        questions: &[Question],
        output: &[u8],
    ) -> Result<Option<Finding>, Error> {
        let is_one_of_many = questions.len() > 1;
        let found = |question: usize, flaw, is_cut_short| {
            let is_limited = |cost| {
                let Question { puzzle, start } = &questions[question];
                puzzle.holds_only_within_64_bits(*start, cost)
            };
            let is_within_64_bits = match flaw {
                Flaw::NoSuchRoute { .. } => is_limited(None),
                Flaw::WrongCost { least, .. } => is_limited(Some(least)),
                _ => false,
            };
            Ok(Some(Finding { question, flaw, is_one_of_many, is_cut_short, is_within_64_bits }))
        };
        let text = match as_text(output) {
            Ok(text) => text,
            Err(flaw) => return found(0, flaw, false),
        };
        // Among other text, the first number need not be the answer at all.
        if !is_one_of_many
            && self.has_only_numbers()
            && let Some(stray) = split_words(text).find(|word| !is_integer(word))
        {
            return found(0, Flaw::StrayText { text: quote(stray) }, false);
        }

        let mut words = split_words(text).peekable();
        let is_empty = words.peek().is_none();
        for (place, question) in questions.iter().enumerate() {
            let mut answer = Answer {
                layout: self,
                question,
                case: self.first_case + place,
                is_last: place + 1 == questions.len(),
                words: &mut words,
                is_cut_short: false,
            };
            let checked = match question.solve()? {
                Some(route) => answer.check_route(&route),
                None => answer.check_unreachable(),
            };
            if let Err(flaw) = checked {
                let flaw = if is_empty { Flaw::Empty } else { flaw };
                return found(place, flaw, answer.is_cut_short);
            }
        }
        let last = questions.len().saturating_sub(1);
        match words.next().map(quote) {
            None => Ok(None),
            Some(text) if !is_one_of_many && self.output.is(COST) && is_integer(&text) => {
                found(last, Flaw::TrailingNumber { text }, false)
            }
            Some(text) => found(last, Flaw::TrailingText { text }, false),
        }
    }
}

fn as_value(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| is_integer(word))
}

/// The answer to one question, as it is being read.
struct Answer<'a, Words: Iterator> {
    layout: &'a Layout,
    question: &'a Question,
    case: usize,
    is_last: bool,
    words: &'a mut Peekable<Words>,
    /// Whether the output has ended where a right one could go on.
    is_cut_short: bool,
}

impl<'t, Words: Iterator<Item = &'t str>> Answer<'_, Words> {
    fn next_word(&mut self, expected: &str) -> Result<&'t str, Flaw> {
        self.is_cut_short = self.words.peek().is_none();
        self.words.next().ok_or_else(|| Flaw::EndsEarly { expected: quote(expected) })
    }

    fn check_unreachable(&mut self) -> Result<(), Flaw> {
        let no_route = self.layout.no_route(self.case);
        for (place, expected) in no_route.iter().enumerate() {
            let found = self.next_word(expected)?;
            if found == expected {
                continue;
            }
            let Layout { output, unreachable, .. } = self.layout;
            let is_label = output.label().nth(place) == unreachable.words().nth(place);
            // Text that begins as it should makes no claim that there is a route.
            let wrong = if is_label || (place > 0 && !is_integer(found)) {
                Flaw::WrongWord { found: quote(found), expected: quote(expected) }
            } else {
                Flaw::NoSuchRoute { found: quote(found), expected: quote(&no_route.join(" ")) }
            };
            return Err(self.stray(found, expected).unwrap_or(wrong));
        }
        Ok(())
    }

    fn check_route(&mut self, best: &Route) -> Result<(), Flaw> {
        let layout = self.layout;
        let least = best.cost();
        let mut values = best.steps() + 1;
        // A wrong cost waits for its path, which may tell more.
        let mut wrong_cost = None;
        // So does a count of values, since cheapest paths may differ in length.
        let mut counts = Vec::new();

        let mut patterns = layout.output.words().peekable();
        while let Some(pattern) = patterns.next() {
            if is_path(pattern) {
                let ends_the_output = self.is_last && patterns.peek().is_none();
                let path = self.read_path(pattern == PATH_REVERSED, ends_the_output, least);
                values = self.check_path(path, wrong_cost, least)?;
                continue;
            }
            let expected = fill(pattern, self.case, least, values);
            let found = self.next_word(&expected)?;
            let is_before_its_path =
                pattern == COST && patterns.peek().is_some_and(|it| is_path(it));
            if pattern.contains(VALUES) && layout.output.has_a_path() {
                counts.push((pattern, found));
            } else if found != expected {
                wrong_cost = as_value(found).filter(|_| is_before_its_path);
                if wrong_cost.is_none() {
                    return Err(self.mismatch(pattern, found, &expected, least));
                }
            }
        }
        for (pattern, found) in counts {
            let expected = fill(pattern, self.case, least, values);
            if found != expected {
                let mismatch = Flaw::ValuesMismatch { found: quote(found), values };
                return Err(self.stray(found, &expected).unwrap_or(mismatch));
            }
        }
        Ok(())
    }

    /// Reads a path up to its last value, and gives its values and its cost if it is legal. One that
    /// `ends_the_output` takes every number that is left.
    fn read_path(
        &mut self,
        reversed: bool,
        ends_the_output: bool,
        least: Cost,
    ) -> Result<(Vec<u64>, Cost), Flaw> {
        let Question { puzzle, start } = self.question;
        let (first, end) = path::ends(puzzle, *start, reversed);
        let mut values = Vec::new();
        let mut interruption = None;
        while let Some(word) = self.words.next() {
            let Some(value) = as_value(word) else {
                interruption = Some(self.mismatch("", word, "0", least));
                break;
            };
            values.push(value);
            // A path that is the wrong way round is read to its end too, so that this can be said.
            let far_end = if values[0] == first { end } else { first };
            let goes_on = ends_the_output && self.words.peek().is_some_and(|it| is_integer(it));
            if value == far_end && !goes_on {
                break;
            }
        }

        let followed = path::follow(puzzle, *start, reversed, &values);
        match (followed, interruption, values.last()) {
            (Ok(_) | Err(Flaw::MissingPath), Some(flaw), _) => Err(flaw),
            (Ok(cost), None, Some(&found)) if found != end => {
                let cheapest_move = puzzle.rules().iter().map(|rule| rule.cost).min().unwrap_or(0);
                self.is_cut_short = cost + Cost::from(cheapest_move) <= least;
                Err(Flaw::WrongEnd { found, expected: end })
            }
            (followed, ..) => {
                self.is_cut_short = values.is_empty();
                followed.map(|cost| (values, cost))
            }
        }
    }

    /// How many values are on `path`, if it is a cheapest one and the cost before it is right.
    fn check_path(
        &mut self,
        path: Result<(Vec<u64>, Cost), Flaw>,
        wrong_cost: Option<u64>,
        least: Cost,
    ) -> Result<u128, Flaw> {
        self.is_cut_short &= wrong_cost.is_none();
        let (values, cost) = match (path, wrong_cost) {
            (Err(flaw), Some(said)) if flaw.verdict() == Verdict::PresentationError => {
                return Err(self.wrong_cost(&said.to_string(), least));
            }
            (path, _) => path?,
        };
        let said = wrong_cost.map_or(least, Cost::from);
        let dear = Flaw::DearPath { cost, least };
        match self.question.puzzle.classic() {
            _ if said == least && cost == least => Ok(values.len() as u128),
            Some(_) if said != cost && self.layout.says_the_cost() => Err(Flaw::CountMismatch {
                count: said as u64,
                moves: values.len() - 1,
                fewest: least as u32,
            }),
            Some(_) => Err(path::first_detour(&self.question.puzzle, self.question.start, &values)
                .unwrap_or(dear)),
            None if said != least => Err(self.wrong_cost(&said.to_string(), least)),
            None => Err(dear),
        }
    }

    fn means_no_route(&self, word: &str) -> bool {
        self.layout.no_route(self.case).iter().any(|own| own == word)
    }

    /// Text where a number belongs, unless it is the problem's own word for "no route".
    fn stray(&self, found: &str, expected: &str) -> Option<Flaw> {
        let is_known = is_integer(found) || self.means_no_route(found);
        (is_integer(expected) && !is_known).then(|| Flaw::StrayText { text: quote(found) })
    }

    /// What is wrong with `found` in the place of `pattern`, which is empty for a value of a path.
    fn mismatch(&self, pattern: &str, found: &str, expected: &str, least: Cost) -> Flaw {
        // The classic problem always has a route, and no word for none.
        let is_classic = self.question.puzzle.classic().is_some();
        if let Some(stray) = self.stray(found, expected) {
            stray
        } else if self.means_no_route(found) && !(is_classic && is_integer(found)) {
            Flaw::MissedRoute { least }
        } else if pattern == COST {
            self.wrong_cost(found, least)
        } else if pattern.is_empty() {
            Flaw::ImpossibleNumber { text: quote(found) }
        } else if pattern == VALUES {
            Flaw::WrongValues { found: quote(found), values: expected.to_owned() }
        } else {
            Flaw::WrongWord { found: quote(found), expected: quote(expected) }
        }
    }

    /// Under rules of the classic kind, the cost is a count of steps.
    fn wrong_cost(&self, found: &str, least: Cost) -> Flaw {
        match (self.question.puzzle.classic(), found.parse()) {
            (Some(_), Ok(count)) => Flaw::WrongCount { count, fewest: least as u32 },
            (Some(_), Err(_)) => Flaw::ImpossibleNumber { text: quote(found) },
            (None, _) => Flaw::WrongCost { found: quote(found), least },
        }
    }
}
