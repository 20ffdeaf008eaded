//! A source as words and marks, without its comments and literals.

use crate::Language;

/// A word, or one other character.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// The word or the character.
    pub text: &'a str,
    /// Where it begins in the source, in bytes.
    pub at: usize,
    /// The whole line on which it stands.
    pub line: &'a str,
    /// Whether it is the first thing on that line.
    pub begins_line: bool,
}

impl Token<'_> {
    /// Whether it is a name, a keyword or a number.
    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_in_a_word)
    }

    /// How far its line is indented.
    pub fn indent(&self) -> usize {
        self.line.len() - self.line.trim_start().len()
    }
}

/// The words and marks of `source`, without its comments and literals.
pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut at = 0;
    let mut line_start = 0;
    for line in source.split_inclusive('\n') {
        let line_end = line_start + line.len();
        let first_mark = line_end - line.trim_start().len();
        // A comment or a literal may have carried `at` into this line, or past it.
        while at < line_end {
            let rest = &source[at..];
            if let Some(length) = ignored_length(rest, language) {
                at += length;
                continue;
            }
            let word = rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len());
            let text = &rest[..word.max(rest.ceil_char_boundary(1))];
            if !text.trim().is_empty() {
                tokens.push(Token { text, at, line, begins_line: at == first_mark });
            }
            at += text.len();
        }
        line_start = line_end;
    }
    tokens
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The length of the comment or literal with which `rest` begins.
fn ignored_length(rest: &str, language: Language) -> Option<usize> {
    let (comments, quotes): (&[(&str, &str)], &[&str]) = match language {
        Language::Python => (&[("#", "\n")], &["\"\"\"", "'''", "\"", "'"]),
        Language::JavaScript => (&[("//", "\n"), ("/*", "*/")], &["`", "\"", "'"]),
        _ => (&[("//", "\n"), ("/*", "*/")], &["\"\"\"", "\""]),
    };
    if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
        let inside = rest[open.len()..].find(close);
        return Some(inside.map_or(rest.len(), |inside| open.len() + inside + close.len()));
    }
    // Elsewhere a lone `'` may mark a lifetime, or separate digits.
    let is_character = rest.starts_with('\'')
        && (rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\''));
    let quote = quotes.iter().copied().find(|quote| rest.starts_with(quote));
    let quote = quote.or(is_character.then_some("'"))?;
    // A quote that is never closed must not hide the rest of the file.
    let spans_lines = quote.len() == 3 || quote == "`" || language == Language::Rust;
    let mut length = quote.len();
    while length < rest.len() && !rest[length..].starts_with(quote) {
        if !spans_lines && rest[length..].starts_with('\n') {
            return Some(length);
        }
        let is_escape = rest[length..].starts_with('\\');
        length = rest.ceil_char_boundary(length + 1 + usize::from(is_escape));
    }
    Some(rest.len().min(length + quote.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(source: &str, language: Language) -> String {
        let texts: Vec<_> = tokens(source, language).iter().map(|token| token.text).collect();
        texts.join(" ")
    }

    #[test]
    fn leaves_out_comments_and_literals() {
        assert_eq!(
            joined("a // b # c\n'''d\n''' 한글 \"\\\"\" e", Language::Python),
            "a / / b 한글 e"
        );
        assert_eq!(joined("a /* b\n */ '{' '\\'' 1'000 // c", Language::Cpp), "a 1 ' 000");
        assert_eq!(joined("f<'a>(\"\n\")", Language::Rust), "f < ' a > ( )");
        assert_eq!(joined("/'/\na `\n` b \"\\", Language::JavaScript), "/ a b");
    }
}
