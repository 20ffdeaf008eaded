//! Programs that end well and print nothing.

use makeone_runner::{Language, Source};

use super::scene::Scene;
use crate::{Diagnosis, function};

/// What to do about a function that nothing calls.
pub(super) fn call_it(source: &Source, suits_a_function: bool) -> String {
    let code = "code that reads the input, calls the function and prints what it returns.";
    match function::callable(source).filter(|_| suits_a_function) {
        Some(name) => format!("Give `--function {name}` to have the judge call it, or add {code}"),
        None => format!("Add {code}"),
    }
}

pub(super) fn prints_nothing(scene: &Scene<'_>) -> Option<Diagnosis> {
    let is_silent = scene.failed.is_bad_output() && scene.failed.output.trim_ascii().is_empty();
    if !is_silent || !scene.ignores_its_input() {
        return None;
    }
    let cause = match scene.source.and_then(|source| Some((source, uncalled_function(source)?))) {
        Some((source, _)) if source.has_driver() => {
            "The function must return its answer, and not end the program.".to_owned()
        }
        Some((source, name)) => format!(
            "It defines `{name}`, but nothing calls that function. {}",
            call_it(source, scene.trials.problem.suits_a_function())
        ),
        None if !scene.failed.errors.trim().is_empty() => {
            "It does write to standard error, but only standard output counts.".to_owned()
        }
        None => "Print the answer on standard output, and flush any buffered writer before the \
                 program ends."
            .to_owned(),
    };
    let explanation = format!("It ends without printing anything. {cause}");
    Some(Diagnosis::new("prints-nothing", explanation))
}

/// The likeliest function of a script in which no unindented line uses any function or class.
fn uncalled_function(source: &Source) -> Option<String> {
    if !matches!(source.language(), Language::Python | Language::JavaScript) {
        return None;
    }
    let text = source.text();
    let is_comment = |line: &str| ["#", "//", "/*"].iter().any(|mark| line.starts_with(mark));
    let functions: Vec<&str> = text.lines().filter_map(defined_function).collect();
    let mut in_a_definition = false;
    for line in text.lines().filter(|line| !line.trim().is_empty() && !is_comment(line)) {
        if !line.starts_with(char::is_whitespace) {
            in_a_definition = line.starts_with("class ") || defined_function(line).is_some();
        }
        if !in_a_definition && words(line).any(|word| functions.contains(&word)) {
            return None;
        }
    }
    function::callable(source)
}

fn defined_function(line: &str) -> Option<&str> {
    let mut words = words(line);
    let is_assigned = line.contains("function") || line.contains("=>");
    match words.next()? {
        "def" | "function" => words.next(),
        "var" | "let" | "const" if is_assigned && !line.contains("require") => words.next(),
        _ => None,
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn uncalled(text: &str) -> Option<String> {
        uncalled_function(&Source::new(Language::Python, "a.py", text))
    }

    #[test]
    fn a_function_that_only_calls_itself_is_uncalled() {
        let class = "class Solution:\n    def steps(self, n):\n        return self.steps(n)\n";
        assert_eq!(uncalled(class).as_deref(), Some("steps"));
        assert_eq!(uncalled(&format!("{class}if True:\n    Solution().steps(1)\n")), None);
    }
}
