//! Finds the answer among prompts, brackets and debug lines.

use super::Scene;
use crate::task::Task;
use crate::{Diagnosis, JudgeError};

/// Where in an output the answer may be.
#[derive(Clone, Copy)]
enum Part {
    Whole,
    LastLines,
    FirstLines,
    LinesWithoutWords,
    AfterLabels,
    LastNumbers,
    FirstNumbers,
}

const PARTS: [Part; 7] = [
    Part::Whole,
    Part::LastLines,
    Part::FirstLines,
    Part::LinesWithoutWords,
    Part::AfterLabels,
    Part::LastNumbers,
    Part::FirstNumbers,
];

/// One way to cut an output down to its answer.
#[derive(Clone, Copy)]
pub(crate) struct Lens {
    part: Part,
    numbers_only: bool,
}

impl Lens {
    /// The lens that makes the most samples right, if it makes the least failure right and at
    /// least three quarters of them. A second mistake may spoil the rest.
    pub(crate) fn choose<T: Task>(scene: &Scene<'_, T>) -> Result<Option<Self>, JudgeError> {
        let task = scene.trials.task;
        let mut best = None;
        let mut to_beat = (scene.samples.len() * 3).div_ceil(4).saturating_sub(1);
        let both = |part| [false, true].map(|numbers_only| Self { part, numbers_only });
        for lens in PARTS.into_iter().flat_map(both) {
            let mends = |case: &T::Case, output: &[u8]| -> Result<bool, JudgeError> {
                let cut = lens.apply(output, &task.expected(case, &[])?.output);
                Ok(task.check(case, &cut)?.is_none())
            };
            if !scene.failed.is_bad_output() || !mends(&scene.case, &scene.failed.output)? {
                continue;
            }
            let mut right = 0;
            for (case, failed) in &scene.samples {
                right += usize::from(match failed {
                    Some(failed) => failed.is_bad_output() && mends(case, &failed.output)?,
                    None => true,
                });
            }
            if right > to_beat {
                best = Some(lens);
                to_beat = right;
            }
        }
        Ok(best)
    }

    /// The part of `output` that has the shape of `expected`.
    pub(crate) fn apply(self, output: &[u8], expected: &str) -> Vec<u8> {
        let text = String::from_utf8_lossy(output);
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let has_words = |line: &str| line.contains(char::is_alphabetic);
        let line_count = expected.lines().count();
        let number_count = numbers(expected).len();
        let kept = match self.part {
            Part::LastLines => last(lines, line_count),
            Part::FirstLines => lines.into_iter().take(line_count).collect(),
            Part::LinesWithoutWords => lines.into_iter().filter(|line| !has_words(line)).collect(),
            Part::AfterLabels => {
                lines.into_iter().filter_map(|line| line.rsplit([':', '=']).next()).collect()
            }
            // Among bare numbers, one more is a wrong path and no decoration.
            Part::LastNumbers if has_words(&text) => last(numbers(&text), number_count),
            Part::FirstNumbers if has_words(&text) => {
                numbers(&text).into_iter().take(number_count).collect()
            }
            _ => lines,
        };
        let kept = kept.join("\n");
        if self.numbers_only { numbers(&kept).join(" ").into() } else { kept.into() }
    }

    /// What is wrong with an output that this lens mends.
    pub(crate) fn reason(self) -> &'static str {
        match self.part {
            Part::LastLines => "other lines come before a right answer",
            Part::FirstLines => "other lines follow a right answer",
            _ => "other output surrounds a right answer",
        }
    }
}

pub(crate) fn extra_output(hides_another_mistake: bool) -> Diagnosis {
    let here = if hides_another_mistake { " on this input" } else { "" };
    let explanation = format!(
        "Its answer{here} is right, but commas, brackets, a prompt or debug lines come with it. \
         Print only the answer and white space, and send anything else to standard error."
    );
    Diagnosis::new("extra-output", explanation)
}

fn last(mut items: Vec<&str>, count: usize) -> Vec<&str> {
    items.split_off(items.len().saturating_sub(count))
}

/// A sign or decimals change a number, so they stay with it.
fn numbers(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
    runs.map(|run| run.trim_end_matches(['.', '-'])).filter(|run| !run.is_empty()).collect()
}
