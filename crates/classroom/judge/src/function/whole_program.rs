//! Tells a whole program from a function with leftovers.

use makeone_runner::Language;

use super::outline::Outline;

/// Whether it has a place to start, and reads standard input.
pub(super) fn is_whole_program(outline: &Outline<'_>) -> bool {
    let is_script = matches!(outline.language, Language::Python | Language::JavaScript);
    (is_script || has_main(outline)) && (0..outline.tokens.len()).any(|at| reads_at(outline, at))
}

/// A `main` under `#ifdef` is meant for its author's machine alone.
pub(super) fn has_main(outline: &Outline<'_>) -> bool {
    outline.function("main").is_some_and(|main| {
        let count =
            |wanted| (0..main.index).filter(|&at| outline.is_at(at, &["#", wanted])).count();
        count("if") + count("ifdef") + count("ifndef") == count("endif")
    })
}

fn reads_at(outline: &Outline<'_>, index: usize) -> bool {
    let token = outline.tokens[index];
    let is_at = |wanted: &[&str]| outline.is_at(index, wanted);
    match outline.language {
        Language::Python => {
            // Many files begin with `input = sys.stdin.readline`, and never call it.
            let line = token.line.trim_start();
            let only_prepares = ["input", "from "].iter().any(|start| line.starts_with(start))
                && !line.contains('(');
            is_at(&["input", "("])
                || is_at(&["open", "(", "0"])
                || (is_at(&["open", "("]) && line.contains("/dev/stdin"))
                || (token.text == "stdin" && !only_prepares)
        }
        Language::Java => is_at(&["System", ".", "in"]),
        Language::JavaScript => ["stdin", "readFileSync"].contains(&token.text),
        Language::Rust => token.text == "stdin",
        _ => {
            let readers = ["cin", "stdin", "scanf", "scanf_s", "getchar", "getchar_unlocked"];
            (readers.contains(&token.text) && !is_at(&["cin", ".", "tie"]))
                || is_at(&["read", "(", "0"])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_whole(language: Language, text: &str) -> bool {
        is_whole_program(&Outline::of(text, language))
    }

    #[test]
    fn a_program_reads_and_does_not_only_prepare_to() {
        let header = "import sys\ninput = sys.stdin.readline\n# input()\n";
        assert!(!is_whole(Language::Python, header));
        assert!(is_whole(Language::Python, &format!("{header}print(input())")));
        assert!(is_whole(Language::Python, "for line in sys.stdin: pass"));
        assert!(is_whole(Language::Python, "open('/dev/stdin')"));
        assert!(!is_whole(Language::Python, "open('log.txt', 'w')"));
        assert!(!is_whole(Language::Cpp, "int main() { cin.tie(0); cout << f(8); }"));
        assert!(is_whole(Language::Cpp, "int main() { cin.tie(0); cin >> n; }"));
        assert!(!is_whole(Language::Cpp, "#ifdef LOCAL\nint main() { cin >> n; }\n#endif"));
        assert!(!is_whole(Language::Java, "class S { Scanner s = new Scanner(System.in); }"));
    }
}
