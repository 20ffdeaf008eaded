//! What is printed for one question.

use makeone_core::{Cost, Route};

use super::error::InputError;
use super::words::{as_text, is_integer, is_space, split_words};
use crate::format::{self, CASE, COST, Format, Numbers, PATH, PATH_REVERSED, VALUES};

/// Text with placeholders in braces.
#[derive(Clone, Debug)]
pub(crate) struct Template(pub(crate) String);

impl Template {
    /// `allowed` lists the placeholders that it may hold.
    pub(crate) fn parse(text: &str, allowed: &[&str]) -> Result<Self, String> {
        let template = Self(text.trim_end_matches(is_space).to_owned());
        let literal = allowed.iter().fold(text.to_owned(), |rest, known| rest.replace(known, " "));
        if let Some(stray) = literal.split(is_space).find(|word| word.contains(['{', '}'])) {
            return Err(format!("'{stray}' is unknown here; it may hold {}", allowed.join(", ")));
        }
        if template.words().next().is_none() {
            return Err("it is empty, so there would be nothing to judge".into());
        }
        if text.matches("{path").count()
            > template.words().filter(|word| is_path(word)).count().min(1)
        {
            return Err("it may hold one path, with white space on both sides".into());
        }
        Ok(template)
    }

    /// Whether it differs from `layout` in white space at most.
    pub(crate) fn is(&self, layout: &str) -> bool {
        self.words().eq(split_words(layout))
    }

    pub(crate) fn has(&self, placeholder: &str) -> bool {
        self.0.contains(placeholder)
    }

    pub(crate) fn has_a_path(&self) -> bool {
        self.words().any(is_path)
    }

    /// The words before the answer itself, such as `YES` or `#{case}`.
    pub(crate) fn label(&self) -> impl Iterator<Item = &str> {
        self.words().take_while(|word| !word.replace(CASE, "").contains('{'))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        split_words(&self.0)
    }
}

pub(crate) fn is_path(word: &str) -> bool {
    word == PATH || word == PATH_REVERSED
}

/// `text` with its numbers put in.
pub(crate) fn fill(text: &str, case: usize, cost: Cost, values: u128) -> String {
    format::render(text, Numbers { case, cost, values }, &[])
}

/// What an output says to one question, be that right or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    /// The cost, or where the layout has none, how many values are on the path.
    Number(i128),
    NoRoute,
    /// Nothing that can be read as an answer.
    Nothing,
}

/// How the answer to one question is printed.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) output: Template,
    pub(crate) unreachable: Template,
    /// What `{case}` is for the first question. Only a mistaken program's layout has other than 1.
    pub(crate) first_case: usize,
}

impl From<Format> for Layout {
    fn from(format: Format) -> Self {
        Self {
            output: Template(format.layout().into()),
            unreachable: Template("-1".into()),
            first_case: 1,
        }
    }
}

impl Layout {
    pub(super) fn render(&self, route: Option<&Route>, case: usize) -> Result<String, InputError> {
        let Some(route) = route else { return Ok(fill(&self.unreachable.0, case, 0, 0) + "\n") };
        let mut path = Vec::new();
        if self.output.has_a_path() {
            if route.steps() > Route::MAX_STEPS_LISTED {
                return Err(InputError::RouteTooLong { steps: route.steps() });
            }
            path.extend(route.values());
        }
        let numbers = Numbers { case, cost: route.cost(), values: route.steps() + 1 };
        Ok(format::render(&self.output.0, numbers, &path) + "\n")
    }

    /// The words for "no route" in answer to the question of number `case`.
    pub(crate) fn no_route(&self, case: usize) -> Vec<String> {
        self.unreachable.words().map(|word| fill(word, case, 0, 0)).collect()
    }

    /// Whether every word of every answer is a whole number.
    pub(super) fn has_only_numbers(&self) -> bool {
        let is_a_number = |word: &str| is_path(word) || is_integer(&fill(word, 1, 1, 1));
        self.output.words().chain(self.unreachable.words()).all(is_a_number)
    }

    /// Whether the number that is [`Said`] is a cost, and not a count of values.
    pub(crate) fn says_the_cost(&self) -> bool {
        self.output.words().take_while(|word| !is_path(word)).any(|word| word.contains(COST))
    }

    /// What is said of a route of that cost and so many moves, or of none.
    pub(crate) fn saying(&self, route: Option<(Cost, u128)>) -> Said {
        match route {
            Some((cost, _)) if self.says_the_cost() => Said::Number(cost as i128),
            Some((_, steps)) => Said::Number(steps as i128 + 1),
            None => Said::NoRoute,
        }
    }

    /// What `output`, which answers so many `questions`, says to the first.
    pub(crate) fn read(&self, output: &[u8], questions: usize) -> Said {
        let words: Vec<&str> = split_words(as_text(output).unwrap_or_default()).collect();
        let no_route = self.no_route(self.first_case);
        let first = if questions > 1 { words.get(..no_route.len()) } else { Some(&words[..]) };
        if first.is_some_and(|first| first == no_route) {
            return Said::NoRoute;
        }
        // Of several numbers where one is due, none can be taken for the answer.
        if !self.output.has_a_path() && words.len() > questions * self.output.words().count() {
            return Said::Nothing;
        }
        let placeholder = if self.says_the_cost() { COST } else { VALUES };
        for (place, (pattern, word)) in self.output.words().zip(&words).enumerate() {
            if is_path(pattern) && questions == 1 {
                let path = words[place..].iter().take_while(|word| is_integer(word));
                return Said::Number(path.count() as i128);
            }
            if let Some((before, after)) =
                pattern.replace(CASE, &self.first_case.to_string()).split_once(placeholder)
            {
                let digits = word.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
                let number = digits.filter(|digits| is_integer(digits)).map(str::parse);
                return number.and_then(Result::ok).map_or(Said::Nothing, Said::Number);
            }
        }
        Said::Nothing
    }
}
