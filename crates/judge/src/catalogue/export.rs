//! The problem's checker as one C++ file: the facts of the problem, put into `checker.cpp`.

use std::fmt::Write;

use super::ProblemFile;
use super::output::Template;
use super::terms::Term;

const CHECKER: &str = include_str!("checker.cpp");
const FACTS_BEGIN: &str = "// The problem.\n";
const FACTS_END: &str = "// End of the problem.\n";

impl ProblemFile {
    /// The source of a checker that needs nothing but a C++ compiler. It speaks testlib's protocol,
    /// or Kattis's when it is built with `-DKATTIS`.
    pub fn checker_source(&self) -> String {
        let checker = CHECKER.replace("\r\n", "\n");
        let (head, rest) = checker.split_once(FACTS_BEGIN).unwrap_or_default();
        let (_, tail) = rest.split_once(FACTS_END).unwrap_or_default();

        let moves = self.moves.iter().map(|it| {
            format!("{{'{}', {}, {}, {}}}", it.sign, term(it.amount), term(it.plus), term(it.cost))
        });
        let ends = [self.start, self.goal, self.bounds[0], self.bounds[1]].map(term).join(", ");
        let facts = [
            format!("const char* const NAME = {};", literal(&self.name)),
            format!("const bool HAS_QUESTION_COUNT = {};", self.tests.is_some()),
            format!("const int NUMBERS_PER_QUESTION = {};", self.variables.len()),
            format!("const Words OUTPUT = {{{}}};", words(&self.output)),
            format!("const Words UNREACHABLE = {{{}}};", words(&self.unreachable)),
            "Puzzle puzzle_of(const vector<Value>& v) {".to_owned(),
            format!("  return {{{{{}}}, {ends}}};", moves.collect::<Vec<_>>().join(", ")),
            "}\n".to_owned(),
        ];
        [head, FACTS_BEGIN, &facts.join("\n"), FACTS_END, tail].concat()
    }
}

fn term(term: Term) -> String {
    match term {
        Term::Number(number) => format!("{number}u"),
        Term::Variable(place) => format!("v[{place}]"),
    }
}

fn words(template: &Template) -> String {
    let word = |text: &str| format!("string({}, {})", literal(text), text.len());
    template.words().map(word).collect::<Vec<_>>().join(", ")
}

/// Only harmless bytes stand as they are, so that the file's text can never become code.
fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b" #{}-_.,:=".contains(&byte) {
            literal.push(byte.into());
        } else {
            _ = write!(literal, "\\{byte:03o}");
        }
    }
    literal + "\""
}
