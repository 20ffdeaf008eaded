//! Puts a driver beside a source. No change to the source moves a line, so that errors keep their
//! numbers.

use std::ops::Range;

use makeone_runner::{Language, Source};

use super::outline::{Definition, Outline};

/// What the sites let a solution use with no import. It must fit on one line.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

/// What is imported for a function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Imports {
    Usual,
    None,
}

/// Whether the usual imports give `function` anything.
pub(super) fn imports_for(outline: &Outline<'_>, function: &Definition<'_>) -> bool {
    match outline.language {
        // A free function brings its own includes, and its globals may clash with any others.
        Language::Cpp => !function.classes.is_empty() || outline.find(&["#", "include"]).is_none(),
        language => matches!(language, Language::Python | Language::Java),
    }
}

/// `source`, which has `text` and `outline`, as a program that calls `function`.
pub(super) fn wrap(
    source: Source,
    text: &str,
    outline: &Outline<'_>,
    function: &Definition<'_>,
    arity: usize,
    imports: Imports,
) -> Source {
    let name = function.name;
    let class = function.classes.last().copied();
    let is_provided = imports == Imports::Usual && imports_for(outline, function);
    let with_names = |driver: &str| {
        let blanks = [
            ("THE_CLASS", &function.classes.join("$")[..]),
            ("THE_FUNCTION", name),
            ("THE_ARITY", &arity.to_string()),
            ("THE_IMPORTS_ARE_WANTED", if is_provided { "1" } else { "0" }),
        ];
        fill(driver, &blanks)
    };
    match source.language() {
        Language::Python => {
            source.with_driver("driver.py", &with_names(include_str!("drivers/driver.py")))
        }
        Language::JavaScript => {
            source.with_driver("driver.mjs", &with_names(include_str!("drivers/driver.mjs")))
        }
        Language::Java => {
            let driver = with_names(include_str!("drivers/FunctionDriver.java"));
            let imports = if is_provided { JAVA_IMPORTS } else { "" };
            let text = format!("{imports}{}", without_package(text, outline));
            source.with_text(text).with_driver("FunctionDriver.java", &driver)
        }
        Language::Rust => {
            let callee = class.map_or(name.to_owned(), |class| format!("{class}::{name}"));
            let argument = |index| format!("super::argument(numbers[{index}])");
            let arguments: Vec<_> = (0..arity).map(argument).collect();
            let blanks = [("THE_CALLEE", &callee[..]), ("THE_ARGUMENTS", &arguments.join(", "))];
            let driver = fill(&with_names(include_str!("drivers/driver.rs")), &blanks);
            source
                .with_text(without_inner_attributes(text, outline))
                .with_driver("driver.rs", &driver)
        }
        _ => {
            let callee = match class {
                Some(_) => format!("(new {}())->{name}", function.classes.join("::")),
                None => format!("::{name}"),
            };
            let driver =
                with_names(include_str!("drivers/driver.cpp")).replace("THE_CALLEE", &callee);
            source
                .with_text(with_main_emptied(text, outline))
                .with_file("prelude.hpp", include_str!("drivers/prelude.hpp"))
                .with_driver("driver.cpp", &driver)
        }
    }
}

fn fill(driver: &str, blanks: &[(&str, &str)]) -> String {
    blanks.iter().fold(driver.to_owned(), |driver, (blank, value)| driver.replace(blank, value))
}

/// The driver is in no package, and the imports go first.
fn without_package(text: &str, outline: &Outline<'_>) -> String {
    let mut text = text.to_owned();
    if outline.text(0) == "package"
        && let Some(semicolon) = outline.find(&[";"])
    {
        replace(&mut text, outline, 0..semicolon + 1, "");
    }
    text
}

/// Under another name, a `main` with no `return` would draw a warning.
fn with_main_emptied(text: &str, outline: &Outline<'_>) -> String {
    let mut text = text.to_owned();
    if let Some(main) = outline.function("main")
        && let Some(body) = outline.brackets(main.index, "{", "}")
    {
        replace(&mut text, outline, body, "{ throw 0; }");
    }
    text
}

/// A file that is included can begin with neither `#![...]` nor `//!`.
fn without_inner_attributes(text: &str, outline: &Outline<'_>) -> String {
    let mut end = 0;
    while outline.is_at(end, &["#", "!", "["])
        && let Some(attribute) = outline.brackets(end, "[", "]")
    {
        end = attribute.end;
    }
    let code = outline.tokens.get(end).map_or(0, |token| token.at);
    line_breaks(&text[..code]) + &text[code..]
}

/// Puts `new` in the place of some tokens, and keeps the line breaks among them.
fn replace(text: &mut String, outline: &Outline<'_>, tokens: Range<usize>, new: &str) {
    let last = outline.tokens[tokens.end - 1];
    let bytes = outline.tokens[tokens.start].at..last.at + last.text.len();
    let new = format!("{new}{}", line_breaks(&text[bytes.clone()]));
    text.replace_range(bytes, &new);
}

fn line_breaks(text: &str) -> String {
    text.matches('\n').collect()
}
