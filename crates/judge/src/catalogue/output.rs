//! What is printed for one question.

use makeone_core::{Cost, Route};

use super::{Input, InputError, ProblemFile};
use crate::checker::{LONGEST_OUTPUT, is_space, split_words};
use crate::layout::{self, Numbers, PATH, PATH_REVERSED};

/// Text with placeholders in braces.
#[derive(Clone, Debug)]
pub(super) struct Template(String);

impl Template {
    /// `allowed` lists the placeholders that it may hold.
    pub(super) fn parse(text: &str, allowed: &[&str]) -> Result<Self, String> {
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
    pub(super) fn is(&self, layout: &str) -> bool {
        self.words().eq(split_words(layout))
    }

    pub(super) fn has(&self, placeholder: &str) -> bool {
        self.0.contains(placeholder)
    }

    pub(super) fn has_a_path(&self) -> bool {
        self.words().any(is_path)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        split_words(&self.0)
    }
}

pub(super) fn is_path(word: &str) -> bool {
    word == PATH || word == PATH_REVERSED
}

/// `text` with its numbers put in.
pub(super) fn fill(text: &str, case: usize, cost: Cost, values: u128) -> String {
    layout::render(text, Numbers { case, cost, values }, &[])
}

impl ProblemFile {
    /// A right output for `input`, unless that is too long for a checker to read.
    pub fn answer(&self, input: &Input) -> Result<String, InputError> {
        let mut answer = String::new();
        for (case, numbers) in (1..).zip(input.questions()) {
            answer += &self.render_one(numbers, case)?;
            if answer.len() > LONGEST_OUTPUT {
                return Err(InputError::AnswerTooLong);
            }
        }
        Ok(answer)
    }

    pub(super) fn render_one(&self, numbers: &[u64], case: usize) -> Result<String, InputError> {
        self.render(self.question(numbers)?.solve()?.as_ref(), case)
    }

    /// What is printed for the question of number `case`, from 1, whose answer is `route`.
    pub fn render(&self, route: Option<&Route>, case: usize) -> Result<String, InputError> {
        let Some(route) = route else { return Ok(fill(&self.unreachable.0, case, 0, 0) + "\n") };
        let mut path = Vec::new();
        if self.output.has_a_path() {
            if route.steps() > Route::MOST_STEPS_LISTED {
                return Err(InputError::RouteTooLong { steps: route.steps() });
            }
            path.extend(route.values());
        }
        let numbers = Numbers { case, cost: route.cost(), values: route.steps() + 1 };
        Ok(layout::render(&self.output.0, numbers, &path) + "\n")
    }
}
