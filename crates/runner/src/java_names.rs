//! Finding the names that `javac` and `java` insist on.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The name of the top-level public class.
pub(crate) fn public_class(source: &str) -> Option<String> {
    let outline = top_level(source);
    let words = outline.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$');
    let mut words = words.filter(|word| !word.is_empty()).skip_while(|&word| word != "public");
    words.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
    words.next().map(String::from)
}

/// The source without its comments, literals and everything between braces.
fn top_level(mut rest: &str) -> String {
    let (mut outline, mut depth) = (String::new(), 0);
    while let Some(c) = rest.chars().next() {
        let spans = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = spans.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = &rest[open.len()..];
            while !rest.is_empty() && !rest.starts_with(close) {
                let escaped = !open.starts_with('/') && rest.starts_with('\\');
                rest = &rest[rest.ceil_char_boundary(1 + usize::from(escaped))..];
            }
            rest = rest.strip_prefix(close).unwrap_or(rest);
            outline.push(' ');
            continue;
        }
        depth += i32::from(c == '{') - i32::from(c == '}');
        outline.extend((depth == 0).then_some(c).or((c == '{').then_some(' ')));
        rest = &rest[c.len_utf8()..];
    }
    outline
}

/// The qualified name of a class in `folder` that has a `main` method: `preferred`, if that has one.
pub(crate) fn main_class(folder: &Path, preferred: &str) -> Option<String> {
    // A class file names each method in its constant pool: a tag of 1, a length, the name.
    let has_main = |file: &Path| {
        fs::read(file).is_ok_and(|bytes| bytes.windows(7).any(|w| w == b"\x01\x00\x04main"))
    };
    let mut classes = Vec::new();
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let file = entry.path();
        if file.extension().is_some_and(|extension| extension == "class") && has_main(file) {
            let class = file.strip_prefix(folder).ok()?.with_extension("");
            let parts: Vec<_> = class.iter().map(|part| part.to_string_lossy()).collect();
            classes.push((!class.ends_with(preferred), parts.join(".")));
        }
    }
    classes.into_iter().min().map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_public_class_past_comments_literals_and_inner_classes() {
        let source = r#"package a.b; // public class No
            /* 한글 public class No { */ class Pair { public class No {} char c = '{'; String s = "\"{"; }
            public final class Boj_1463{ }"#;
        assert_eq!(public_class(source).as_deref(), Some("Boj_1463"));
        assert_eq!(public_class("class Main { public static class No {} } \"\\"), None);
    }
}
