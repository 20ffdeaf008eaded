//! The problem's programs, each as one C++ file: the facts of the problem, put into a fixed text.

use std::fmt::Write;

use crate::problem_file::{Template, Term};
use crate::{JudgeError, ProblemFile};

const FACTS_BEGIN: &str = "// The problem.\n";
const FACTS_END: &str = "// End of the problem.\n";

impl ProblemFile {
    /// The source of a checker that needs nothing but a C++ compiler. It speaks testlib's protocol,
    /// or Kattis's when it is built with `-DKATTIS`.
    pub fn checker_source(&self) -> Result<String, JudgeError> {
        if self.layout.output.has_a_path() && !self.has_fixed_moves() {
            return Err(JudgeError::NoChecker);
        }
        let name = format!("const char* const NAME = {};", literal(self.name()));
        Ok(with_facts(include_str!("checker.cpp"), [name].into_iter().chain(self.rules_in_cpp())))
    }

    pub(super) fn solution_source(&self) -> String {
        with_facts(include_str!("solution.cpp"), self.rules_in_cpp())
    }

    pub(super) fn validator_source(&self) -> String {
        let list = |items: Vec<String>| format!("{{{}}}", items.join(", "));
        let range = |[low, high]: [u64; 2]| format!("{{{low}u, {high}u}}");
        let tests = self.tests.as_ref().map_or([1, 1], |tests| [*tests.start(), *tests.end()]);
        let conditions = self.ranges.conditions.iter().map(|condition| {
            let (left, sign, right) = condition.parts();
            format!(" && {} {sign} {}", term(left), term(right))
        });
        let facts = [
            format!("const bool HAS_QUESTION_COUNT = {};", self.tests.is_some()),
            format!("const Range QUESTIONS = {};", range(tests)),
            format!(
                "const vector<size_t> LINE_LENGTHS = {};",
                list(self.line_lengths.iter().map(usize::to_string).collect())
            ),
            format!(
                "const vector<Range> RANGES = {};",
                list(self.ranges.ends.iter().copied().map(range).collect())
            ),
            "bool meets_the_conditions(const vector<Value>& v) {".to_owned(),
            format!("  return !v.empty(){};", conditions.collect::<String>()),
            "}".to_owned(),
        ];
        with_facts(include_str!("validator.cpp"), facts)
    }

    /// The lines that the checker and the solution share.
    fn rules_in_cpp(&self) -> [String; 7] {
        let moves = self.moves.iter().filter(|it| it.form.fixed().is_some()).map(|it| {
            format!(
                "{{'{}', {}, {}, {}}}",
                it.sign(),
                term(it.amount),
                term(it.plus),
                term(it.cost)
            )
        });
        let ends = [self.start, self.goal, self.bounds[0], self.bounds[1]].map(term).join(", ");
        [
            format!("const bool HAS_QUESTION_COUNT = {};", self.tests.is_some()),
            format!("const int NUMBERS_PER_QUESTION = {};", self.variables.len()),
            format!("const Words OUTPUT = {{{}}};", words(&self.layout.output)),
            format!("const Words UNREACHABLE = {{{}}};", words(&self.layout.unreachable)),
            "Puzzle puzzle_of(const vector<Value>& v) {".to_owned(),
            format!("  return {{{{{}}}, {ends}}};", moves.collect::<Vec<_>>().join(", ")),
            "}".to_owned(),
        ]
    }
}

/// `program` with `facts` in the place of its example's.
fn with_facts(program: &str, facts: impl IntoIterator<Item = String>) -> String {
    let program = program.replace("\r\n", "\n");
    let (head, rest) = program.split_once(FACTS_BEGIN).unwrap_or_default();
    let (_, tail) = rest.split_once(FACTS_END).unwrap_or_default();
    let facts: String = facts.into_iter().map(|line| line + "\n").collect();
    [head, FACTS_BEGIN, &facts, FACTS_END, tail].concat()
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
