//! Why a source that works on its author's machine may not compile here.

use makeone_runner::{Language, Source};

use super::crashes::PYTHON_2;
use super::silence::call_it;
use crate::function::is_bare_solution;

/// What only Microsoft's compiler knows, and what to write instead.
const VISUAL_STUDIO: [(&str, &str); 8] = [
    ("scanf_s", "write `scanf` for `scanf_s`"),
    ("printf_s", "write `printf` for `printf_s`"),
    ("stdafx.h", "remove the line that includes `stdafx.h`"),
    ("pch.h", "remove the line that includes `pch.h`"),
    ("conio.h", "remove `conio.h` and the calls to it"),
    ("windows.h", "remove `windows.h` and the calls to it"),
    ("__int64", "write `long long` for `__int64`"),
    ("__min", "write a `min` of your own for `__min`"),
];

/// What the linkers of Linux and macOS, the Java build and `rustc` say when there is no `main`.
const NO_MAIN: [&str; 4] = [
    "undefined reference to `main'",
    "\"_main\", referenced from",
    "No class has a main method",
    "`main` function not found",
];

/// Common names that the library took in C++17.
const NEW_IN_CPP_17: [&str; 8] =
    ["data", "size", "empty", "byte", "visit", "any", "apply", "sample"];

/// Sentences that explain what the compiler `said`.
pub(crate) fn of_compiling(source: &Source, said: &str, suits_a_function: bool) -> Vec<String> {
    let language = source.language();
    let text = source.text();
    let mut hints = Vec::new();
    let minds_the_encoding = matches!(language, Language::Python | Language::Rust);
    // UTF-16 has a zero byte beside each letter.
    if !source.is_utf8() && (minds_the_encoding || text.contains('\0')) {
        hints.push("The file is not in UTF-8. Save it as UTF-8 in your editor.".to_owned());
    }
    if language == Language::Python && said.contains("Missing parentheses in call to 'print'") {
        hints.push(PYTHON_2.to_owned());
    }
    if matches!(language, Language::C | Language::Cpp) {
        let said = said.to_lowercase();
        let is_blamed = |word: &str| {
            let is_error = |line: &&str| line.contains("error") || line.contains("undefined");
            said.lines().filter(is_error).any(|line| line.contains(word))
        };
        let blamed = VISUAL_STUDIO.iter().filter(|(word, _)| is_blamed(word));
        let fixes: Vec<_> = blamed.map(|(_, fix)| *fix).collect();
        if !fixes.is_empty() {
            hints.push(format!(
                "It is written for Visual Studio, but contests compile with GCC: {}.",
                fixes.join(", and ")
            ));
        }
    }
    let is_a_cpp_header =
        |line: &str| line.starts_with("#include") && (!line.contains(".h") || line.contains("c++"));
    if language == Language::C
        && (text.contains("using namespace") || text.lines().any(is_a_cpp_header))
    {
        hints.push(
            "This is C++, but a name that ends in .c is compiled as C. Rename it to .cpp."
                .to_owned(),
        );
    }
    hints.extend(clash(said));
    // A class from a site may fail for want of an import before `main` is missed.
    let is_bare = !source.has_driver() && is_bare_solution(source);
    if is_bare || NO_MAIN.iter().any(|words| said.contains(words)) {
        hints.push(format!(
            "It has no `main`, so nothing calls its function. {}",
            call_it(source, suits_a_function)
        ));
    }
    hints
}

/// A name of the program's own that `using namespace std` has made ambiguous.
fn clash(said: &str) -> Option<String> {
    let name = said.lines().filter(|line| line.contains("is ambiguous")).find_map(|line| {
        let (_, rest) = line.split_once("reference to ")?;
        rest.split(|c: char| !c.is_alphanumeric() && c != '_').find(|word| !word.is_empty())
    })?;
    let since = if NEW_IN_CPP_17.contains(&name) { " from C++17 on" } else { "" };
    said.contains("std::").then(|| {
        format!(
            "Its name `{name}` clashes with `std::{name}`{since}, which `using namespace std` \
             brings in. Give yours another name."
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blames_only_what_the_compiler_blames() {
        let source = Source::new(Language::C, "a.c", "int main() { scanf_s(); oops }");
        let hints =
            of_compiling(&source, "a.c:(.text+0x17): undefined reference to `scanf_s'", false);
        assert!(hints[0].contains("Visual Studio"), "{hints:?}");
        assert!(of_compiling(&source, "a.c:1:25: error: 'oops' undeclared", false).is_empty());
    }
}
