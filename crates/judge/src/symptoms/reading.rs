//! Programs that do not read the input as it is sent.

use makeone_runner::{Language, Source};

use super::Scene;
use crate::engine::Failed;
use crate::task::Task;
use crate::{Diagnosis, JudgeError, Verdict};

/// What Python, Java, Node and Rust say of a missing file.
const NO_SUCH_FILE: [&str; 5] =
    ["FileNotFound", "NoSuchFileException", "ENOENT", "No such file or directory", "NotFound"];

pub(super) fn reads_a_file<T: Task>(scene: &Scene<'_, T>) -> Option<Diagnosis> {
    let source = scene.source?;
    let (number, line) = line_that_opens(source)?;
    let is_seen = match source.language() {
        // These go on in silence, with whatever their variables happened to hold.
        Language::C | Language::Cpp => {
            scene.ignores_its_input()
                || (scene.fails_throughout() && !scene.failures().all(Failed::is_bad_output))
        }
        _ if scene.failed.is_bad_output() => scene.ignores_its_input(),
        _ => scene.failed.says(&NO_SUCH_FILE),
    };
    let instead = match source.language() {
        Language::Python => "read with `input()`",
        Language::C => "read with `scanf`",
        Language::Cpp => "read with `cin`",
        Language::JavaScript => "read with `readFileSync(0)`",
        Language::Rust => "read from `std::io::stdin()`",
        _ => "read from `System.in`",
    };
    is_seen.then(|| {
        let explanation = format!(
            "It opens a file at line {number}, `{line}`, but the input comes on standard input. \
             Take that out, and {instead}."
        );
        Diagnosis::new("reads-a-file", explanation)
    })
}

/// The first line that opens a file to read, and is not known to be skipped on a judge.
fn line_that_opens(source: &Source) -> Option<(usize, String)> {
    let calls: &[&str] = match source.language() {
        Language::Python => &["open(", ".read_text("],
        Language::C | Language::Cpp => &["freopen", "fopen", "ifstream ", ".open("],
        Language::JavaScript => &["readFileSync(", "createReadStream(", "readFile("],
        Language::Rust => &["File::open(", "fs::read"],
        _ => &["FileInputStream(", "FileReader(", "File(", "Files.", "Paths.get("],
    };
    let harmless =
        ["/dev/stdin", "(0", "stdout", "\"w\"", "'w'", "ONLINE_JUDGE", "import ", "if (", "if("];
    let comment = if source.language() == Language::Python { "#" } else { "//" };
    let mut conditions = 0_u32;
    for (number, line) in (1..).zip(source.text().lines()) {
        let code = line.split(comment).next().unwrap_or_default().trim();
        if code.starts_with("#if") {
            conditions += 1;
        } else if code.starts_with("#endif") {
            conditions = conditions.saturating_sub(1);
        }
        let opens = |statement: &&str| {
            calls.iter().any(|call| statement.contains(call))
                && !harmless.iter().any(|words| statement.contains(words))
        };
        if let Some(statement) = code.split(';').find(opens).filter(|_| conditions == 0) {
            return Some((number, statement.trim().chars().take(80).collect()));
        }
    }
    None
}

/// Named only if the program is right on the same inputs with a line of `1` before them.
pub(super) fn expects_test_count<T: Task>(
    scene: &Scene<'_, T>,
) -> Result<Option<Diagnosis>, JudgeError> {
    let trials = scene.trials;
    if !scene.fails_throughout() && scene.failed.verdict != Verdict::TimeLimit {
        return Ok(None);
    }
    if scene.samples.iter().all(|(case, _)| *case != scene.case) {
        return Ok(None);
    }
    for case in trials.task.ascending().take(super::SAMPLES) {
        let run = trials.probe(&format!("1\n{}", trials.task.input(&case)))?;
        if trials.assess(&case, run)?.is_some() {
            return Ok(None);
        }
    }
    Ok(Some(Diagnosis::new(
        "expects-test-count",
        "It first reads how many tests follow: with a line of 1 before the input, it is right. \
         This problem has no such line, so read the input once, with no loop around it.",
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(language: Language, text: &str) -> Option<usize> {
        line_that_opens(&Source::new(language, "a", text)).map(|(number, _)| number)
    }

    #[test]
    fn passes_over_lines_that_a_judge_never_runs() {
        let guarded =
            "#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\n// fopen(\"in\")\n";
        assert_eq!(line(Language::C, guarded), None);
        assert_eq!(line(Language::C, &format!("{guarded}fopen(\"in\", \"r\");")), Some(5));
        assert_eq!(line(Language::Python, "# open('in')\nopen(0)\nopen('in')"), Some(3));
        assert_eq!(line(Language::JavaScript, "fs.readFileSync('./dev/stdin')"), None);
    }
}
