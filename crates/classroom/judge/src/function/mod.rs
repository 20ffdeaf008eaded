//! Judging a file that holds only a function, as many practice sites ask for. A driver in the
//! file's own language makes it a program, and from there on it is judged as any other.

mod outline;
mod whole_program;
mod wrapping;

use makeone_runner::{Language, Source};
use outline::{Definition, Outline};
use whole_program::{has_main, is_whole_program};
use wrapping::Imports;

use crate::Verdict;
use crate::error::{JudgeError, LANGUAGES};

/// The comment above the `main` that a site puts in its editor. It reads that site's own tests.
const SITE_DRIVER: &str = "Driver Code Starts";

fn has_driver(language: Language) -> bool {
    use Language::{Cpp, Java, JavaScript, Python, Rust};
    matches!(language, Python | Java | Cpp | JavaScript | Rust)
}

/// The function that a problem or the user asks for.
pub(crate) struct Function<'a> {
    pub(crate) name: &'a str,
    /// How many numbers it takes.
    pub(crate) arity: usize,
    /// Whether the user named it. If only the problem does, a whole program will do as well.
    pub(crate) is_forced: bool,
    /// Whether its site imports nothing for it.
    pub(crate) brings_its_imports: bool,
}

/// A source that is ready to be built.
pub(crate) struct Submission {
    pub(crate) source: Source,
    /// Why the problem's function was not called. It is worth saying if the source then fails.
    pub(crate) caution: Option<String>,
    /// The function as its site would build it, where that imports less than the judge does.
    pub(crate) without_imports: Option<Source>,
}

impl Submission {
    pub(crate) fn whole(source: Source, caution: Option<String>) -> Self {
        Self { source, caution, without_imports: None }
    }
}

impl Function<'_> {
    /// Gives `source` a driver, unless it is to be judged as a whole program.
    pub(crate) fn prepare(&self, source: Source) -> Result<Submission, JudgeError> {
        let text = source.text();
        let outline = Outline::of(&text, source.language());
        let has_driver = has_driver(source.language());
        let definition = self.find_in(&outline);
        let has_site_driver = definition.is_some() && text.contains(SITE_DRIVER);
        let is_program = !self.is_forced && !has_site_driver && is_whole_program(&outline);
        if let Some(definition) = definition.filter(|_| has_driver && !is_program) {
            let wrap = |imports| {
                wrapping::wrap(source.clone(), &text, &outline, definition, self.arity, imports)
            };
            let is_stricter =
                self.brings_its_imports && wrapping::imports_for(&outline, definition);
            let without_imports = is_stricter.then(|| wrap(Imports::None));
            return Ok(Submission { source: wrap(Imports::Usual), caution: None, without_imports });
        }

        let name = self.name_in(source.language());
        let other = outline.likeliest();
        if self.is_forced && has_driver {
            return Err(JudgeError::NoSuchFunction { name, other: other.map(String::from) });
        } else if self.is_forced {
            return Err(JudgeError::NoDriver);
        }
        let caution = match (has_driver, is_program, definition) {
            (true, true, Some(_)) => Some(format!(
                "It reads standard input, so it was judged as a whole program. To have only its \
                 function called, give `--function {name}`."
            )),
            (_, true, _) => None,
            (true, false, _) => Some(format!(
                "It defines no function `{name}`, which this problem asks for, so it was judged as \
                 a whole program.{}",
                other.map(offer).unwrap_or_default()
            )),
            (false, false, _) => outline.function("main").is_none().then(|| {
                format!(
                    "It was judged as a whole program, since a function alone can be judged only \
                     in {LANGUAGES}."
                )
            }),
        };
        Ok(Submission::whole(source, caution))
    }

    pub(crate) fn is_defined_in(&self, source: &Source) -> bool {
        self.find_in(&Outline::of(&source.text(), source.language())).is_some()
    }

    fn find_in<'o, 't>(&self, outline: &'o Outline<'t>) -> Option<&'o Definition<'t>> {
        outline.function(self.name).or_else(|| outline.function(&self.name_in(outline.language)))
    }

    /// The name as the sites spell it in `language`: Rust's `minDays` is `min_days`.
    fn name_in(&self, language: Language) -> String {
        let mut spelled = String::new();
        for letter in self.name.chars() {
            if language == Language::Rust && letter.is_ascii_uppercase() {
                spelled.extend((!spelled.is_empty()).then_some('_'));
                spelled.push(letter.to_ascii_lowercase());
            } else {
                spelled.push(letter);
            }
        }
        spelled
    }
}

fn offer(name: &str) -> String {
    format!(" To have `{name}` called, give `--function {name}`.")
}

/// The error in what a run or a compiler `said`, if that lies in the driver alone. The drivers for C++
/// and Rust are built with the source, so their errors come from its signature.
pub(crate) fn fault_of_the_driver(source: &Source, said: &str, verdict: Verdict) -> Option<String> {
    let places: &[&str] = match verdict {
        Verdict::CompileError => &["FunctionDriver.java:"],
        _ => &["driver.py\", line", "driver.mjs:"],
    };
    let is_the_driver_s = source.has_driver()
        && places.iter().any(|it| said.contains(it))
        && !said.contains(source.name());
    let cause = said.lines().rfind(|line| line.contains("Error") || line.contains("error:"));
    is_the_driver_s.then(|| cause.unwrap_or(said).trim().to_owned())
}

/// The function of `source` that `--function` could name, if its language has a driver.
pub(crate) fn callable(source: &Source) -> Option<String> {
    let text = source.text();
    let name = Outline::of(&text, source.language()).likeliest()?;
    has_driver(source.language()).then(|| name.to_owned())
}

/// Whether `source` has a method of `Solution` and no `main`, as a file from a site does.
pub(crate) fn is_bare_solution(source: &Source) -> bool {
    let text = source.text();
    let outline = Outline::of(&text, source.language());
    let is_script = matches!(source.language(), Language::Python | Language::JavaScript);
    !is_script
        && outline.function("main").is_none()
        && outline.definitions.iter().any(Definition::is_in_solution)
}

/// Whether a program could start at `source`: a script that reads standard input, or else a file
/// with a `main`.
pub(crate) fn is_a_start(source: &Source) -> bool {
    let text = source.text();
    let outline = Outline::of(&text, source.language());
    match source.language() {
        Language::Python | Language::JavaScript => is_whole_program(&outline),
        Language::Kotlin => outline.find(&["fun", "main"]).is_some(),
        _ => has_main(&outline),
    }
}

/// The first line of a Python source that divides by `/` and not by `//`.
pub(crate) fn line_of_true_division(source: &Source) -> Option<usize> {
    let text = source.text();
    let is_alone = |at: usize| !text[..at].ends_with('/') && !text[at + 1..].starts_with('/');
    let tokens = makeone_runner::tokens(&text, source.language());
    let slash = tokens.iter().find(|token| token.text == "/" && is_alone(token.at))?;
    Some(text[..slash.at].matches('\n').count() + 1)
}
