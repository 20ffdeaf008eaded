//! Finding the names that `javac` and `java` insist on.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::{Language, tokens};

/// The name of the top-level public class.
pub(crate) fn public_class(source: &str) -> Option<String> {
    let mut depth = 0;
    let texts = tokens(source, Language::Java).into_iter().map(|token| token.text);
    let top_level = texts.filter(|&text| {
        depth += i32::from(text == "{") - i32::from(text == "}");
        depth == 0
    });
    let mut words = top_level.skip_while(|&word| word != "public");
    words.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
    words.next().map(String::from)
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
