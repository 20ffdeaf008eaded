//! Which functions a source defines. This reads the text loosely, since it must also make sense of
//! a file that does not compile.

use std::ops::Range;

use makeone_runner::Language;

use makeone_runner::{Token, tokens};

/// A function at the top of a file, or directly in a class.
#[derive(Clone, Debug)]
pub(super) struct Definition<'a> {
    pub(super) name: &'a str,
    /// The classes around it, outermost first.
    pub(super) classes: Vec<&'a str>,
    /// Which token its name is.
    pub(super) index: usize,
}

pub(super) struct Outline<'a> {
    pub(super) language: Language,
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) definitions: Vec<Definition<'a>>,
}

/// A block that is open.
struct Block<'a> {
    /// The class whose body it is.
    class: Option<&'a str>,
    /// That of the line which opens it.
    indent: usize,
}

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str, language: Language) -> Self {
        let mut outline =
            Self { language, tokens: tokens(text, language), definitions: Vec::new() };
        outline.definitions = outline.find_definitions();
        outline
    }

    /// The text of a token, which is empty past either end.
    pub(super) fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// Where the tokens `wanted` first stand in a row.
    pub(super) fn find(&self, wanted: &[&str]) -> Option<usize> {
        (0..self.tokens.len()).find(|&index| self.is_at(index, wanted))
    }

    pub(super) fn is_at(&self, index: usize, wanted: &[&str]) -> bool {
        (index..).zip(wanted).all(|(index, text)| self.text(index) == *text)
    }

    /// The tokens from the first `open` at or after `from` to the `close` that matches it.
    pub(super) fn brackets(&self, from: usize, open: &str, close: &str) -> Option<Range<usize>> {
        let first = (from..self.tokens.len()).find(|&index| self.text(index) == open)?;
        let mut depth = 0;
        let last = (first..self.tokens.len()).find(|&index| {
            depth += i32::from(self.text(index) == open) - i32::from(self.text(index) == close);
            depth == 0
        })?;
        Some(first..last + 1)
    }

    /// The function of that name: the one in `Solution`, if there are several.
    pub(super) fn function(&self, name: &str) -> Option<&Definition<'a>> {
        let named = self.definitions.iter().filter(|definition| definition.name == name);
        named.min_by_key(|definition| (!definition.is_in_solution(), definition.classes.len()))
    }

    /// The function that a site would most likely call: one that no other function mentions.
    pub(super) fn likeliest(&self) -> Option<&'a str> {
        let ends = self.definitions.iter().skip(1).map(|next| next.index);
        let spans = self.definitions.iter().zip(ends.chain([self.tokens.len()]));
        let candidates = spans.filter(|(definition, _)| !definition.is_special());
        let rank = |(definition, end): &(&Definition<'a>, usize)| {
            let mut others = (0..definition.index).chain(*end..self.tokens.len());
            let is_mentioned = others.any(|index| self.text(index) == definition.name);
            (!definition.is_in_solution(), definition.classes.len(), is_mentioned)
        };
        candidates.take(MAX_CANDIDATES).min_by_key(rank).map(|(definition, _)| definition.name)
    }

    fn find_definitions(&self) -> Vec<Definition<'a>> {
        let mut definitions = Vec::new();
        let mut blocks: Vec<Block<'a>> = Vec::new();
        // The class whose brace is still to come.
        let mut announced = None;
        let mut open_brackets = 0_usize;
        for (index, token) in self.tokens.iter().enumerate() {
            if self.language == Language::Python {
                if token.begins_line && open_brackets == 0 {
                    blocks.retain(|block| block.indent < token.indent());
                }
                match token.text {
                    "(" | "[" | "{" => open_brackets += 1,
                    ")" | "]" | "}" => open_brackets = open_brackets.saturating_sub(1),
                    _ => {}
                }
            }
            let classes = blocks.iter().map(|block| block.class).collect::<Option<Vec<_>>>();
            if let Some(classes) = classes
                && token.is_word()
                && self.is_defined_at(index, !classes.is_empty())
            {
                definitions.push(Definition { name: token.text, classes, index });
            }

            let indent = token.indent();
            let before = self.text(index.wrapping_sub(1));
            match (self.language, before, token.text) {
                (Language::Python, "class", name) => {
                    blocks.push(Block { class: Some(name), indent });
                }
                (Language::Python, "def", _) => blocks.push(Block { class: None, indent }),
                (Language::Python, ..) => {}
                (_, _, "{") => blocks.push(Block { class: announced.take(), indent }),
                (_, _, "}") => drop(blocks.pop()),
                (_, _, ";" | "(") => announced = None,
                (_, "class" | "struct" | "impl", name) if token.is_word() => announced = Some(name),
                _ => {}
            }
        }
        definitions
    }

    /// Whether the word at `index` is the name in a function's definition.
    fn is_defined_at(&self, index: usize, is_in_a_class: bool) -> bool {
        let token = self.tokens[index];
        let before = self.text(index.wrapping_sub(1));
        let after = self.text(index + 1);
        let is_given = |marks: &[&str]| {
            after == "="
                && (token.begins_line || ["var", "let", "const"].contains(&before))
                && marks.iter().any(|mark| token.line.contains(mark))
        };
        let has_a_body = || {
            let parameters = (after == "(").then(|| self.brackets(index, "(", ")")).flatten();
            let openings = ["{", "const", "noexcept", "throws", "-"];
            parameters.is_some_and(|parameters| openings.contains(&self.text(parameters.end)))
        };
        match self.language {
            Language::Python => before == "def" || is_given(&["lambda"]),
            Language::Rust => before == "fn",
            Language::JavaScript if is_given(&["function", "=>"]) => true,
            Language::JavaScript => before == "function" || (is_in_a_class && has_a_body()),
            _ => has_a_body(),
        }
    }
}

/// Each candidate costs a pass over the file.
const MAX_CANDIDATES: usize = 100;

impl Definition<'_> {
    pub(super) fn is_in_solution(&self) -> bool {
        self.classes.last() == Some(&"Solution")
    }

    /// Whether it is `main` or a constructor.
    fn is_special(&self) -> bool {
        ["main", "__init__", "constructor", "new"].contains(&self.name)
            || self.classes.last() == Some(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn defined(language: Language, text: &str) -> Vec<String> {
        let path = |found: &Definition<'_>| [&found.classes[..], &[found.name]].concat().join(".");
        Outline::of(text, language).definitions.iter().map(path).collect()
    }

    #[test]
    fn finds_methods_and_free_functions_but_not_inner_ones_or_calls() {
        let python = "class S:\n  def a(self,\nn):\n    def no(): pass\n  def b(): pass\n\
                      def c(): pass\nd = lambda n: c()\n# def no():";
        assert_eq!(defined(Language::Python, python), ["S.a", "S.b", "c", "d"]);
        let cpp = "vector<int> no(9);\nclass S { int a(int n) const { if (n) {} } };\nint b() {}";
        assert_eq!(defined(Language::Cpp, cpp), ["S.a", "b"]);
        let java = "class M { int x = no(); static class S { int a() throws E { no(); } } }";
        assert_eq!(defined(Language::Java, java), ["M.S.a"]);
        let script = "var a = function(n) { function no() {} };\nconst b = n => a(n);\n\
                      function c() {}\nclass S { d(n) {} }\nlet no = 1;";
        assert_eq!(defined(Language::JavaScript, script), ["a", "b", "c", "S.d"]);
        let rust = "struct S;\nimpl S { pub fn a() { fn no() {} } }\nfn b() {}";
        assert_eq!(defined(Language::Rust, rust), ["S.a", "b"]);
    }

    #[test]
    fn the_likeliest_function_is_no_helper() {
        let text = "int help(int n) { return help(n); }\nint steps(int n) { return help(n); }";
        assert_eq!(Outline::of(text, Language::Cpp).likeliest(), Some("steps"));
    }
}
