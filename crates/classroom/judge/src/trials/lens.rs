//! Finds the answer among prompts, brackets and debug lines.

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
    /// Every lens, those that cut the least first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let both = |part| [false, true].map(|numbers_only| Self { part, numbers_only });
        PARTS.into_iter().flat_map(both)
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

fn last(mut items: Vec<&str>, count: usize) -> Vec<&str> {
    items.split_off(items.len().saturating_sub(count))
}

/// A sign or decimals change a number, so they stay with it.
fn numbers(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
    runs.map(|run| run.trim_end_matches(['.', '-'])).filter(|run| !run.is_empty()).collect()
}
