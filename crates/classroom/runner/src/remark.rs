//! Reads what compilers and sanitizers say about a line.

/// A compiler's warning, or a sanitizer's finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The line of the source, if the tool named one.
    pub line: Option<u32>,
    /// The tool's own words.
    pub message: String,
}

/// The number after the first `file:` in `text` that has one.
fn line_in(text: &str, file: &str) -> Option<u32> {
    text.split(&format!("{file}:")).skip(1).find_map(|rest| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok()
    })
}

/// The warnings about `file`, in the form that `gcc`, `clang` and `javac` share.
pub(crate) fn warnings(said: &str, file: &str) -> Vec<Remark> {
    let warning = |text: &str| {
        let (place, message) = text.split_once(" warning: ")?;
        Some(Remark { line: Some(line_in(place, file)?), message: message.to_owned() })
    };
    said.lines().filter_map(warning).collect()
}

/// What a sanitizer found. Running out of stack or memory is no finding, since the sanitizers
/// themselves need much more of both.
pub(crate) fn finding(errors: &str, file: &str) -> Option<Remark> {
    let undefined = errors.lines().find_map(|text| text.split_once(": runtime error: "));
    if let Some((place, message)) = undefined {
        let line = line_in(place, file).or_else(|| line_in(errors, file));
        return Some(Remark { line, message: message.to_owned() });
    }
    let (_, report) = errors.split_once("ERROR: AddressSanitizer: ")?;
    let message = match report.split_whitespace().next()? {
        "heap-buffer-overflow"
        | "global-buffer-overflow"
        | "stack-buffer-overflow"
        | "stack-buffer-underflow"
        | "dynamic-stack-buffer-overflow"
        | "container-overflow" => "an access out of bounds of an array",
        "heap-use-after-free" | "stack-use-after-return" | "stack-use-after-scope" => {
            "a use of memory that is no longer the program's"
        }
        "SEGV" => "a bad memory access",
        _ => return None,
    };
    Some(Remark { line: line_in(report, file), message: message.to_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn remark(line: u32, message: &str) -> Remark {
        Remark { line: Some(line), message: message.to_owned() }
    }

    #[test]
    fn keeps_the_warnings_about_the_source() {
        let said = "a.c: In function 'f':\na.c:4:7: warning: no return\nlib.h:9:1: warning: other";
        assert_eq!(warnings(said, "a.c"), [remark(4, "no return")]);
    }

    #[test]
    fn reads_both_sanitizers_but_not_their_own_troubles() {
        let undefined = "a.c:6:9: runtime error: division by zero\n";
        assert_eq!(finding(undefined, "a.c"), Some(remark(6, "division by zero")));
        let address = "==1==ERROR: AddressSanitizer: SEGV on\n #0 in f lib.h:3\n #1 in main a.c:12";
        assert_eq!(finding(address, "a.c"), Some(remark(12, "a bad memory access")));
        assert_eq!(finding("==1==ERROR: AddressSanitizer: stack-overflow a.c:3", "a.c"), None);
        assert_eq!(finding("==1==ERROR: AddressSanitizer failed to allocate", "a.c"), None);
    }
}
