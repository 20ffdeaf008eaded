//! Programs that do not read the input as it is sent.

use makeone_runner::{Language, Source};

use super::scene::{SAMPLES, Scene};
use crate::trials::Failed;
use crate::{Diagnosis, JudgeError, Verdict};

/// What Python, Java, Node and Rust say of a missing file.
const NO_SUCH_FILE: [&str; 5] =
    ["FileNotFound", "NoSuchFileException", "ENOENT", "No such file or directory", "NotFound"];

pub(super) fn reads_a_file(scene: &Scene<'_>) -> Option<Diagnosis> {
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

/// Another way to lay out an input, and what it means if the program is right on that.
type Relayout = (fn(&str) -> String, &'static str, &'static str);

const RELAYOUTS: [Relayout; 4] = [
    (
        |input| format!("1\n{input}"),
        "expects-test-count",
        "It first reads how many tests follow: with a line of 1 before the input, it is right. \
         This problem has no such line, so read the input once, with no loop around it.",
    ),
    (
        |input| input.split_once('\n').unwrap_or_default().1.to_owned(),
        "ignores-test-count",
        "Without the input's first line, it is right. That line says how many questions follow, so \
         read it first, and answer each question in a loop.",
    ),
    (
        |input| input.replace(' ', "\n"),
        "input-lines",
        "It is right if each number has a line of its own, but here several share a line. Read the \
         whole line, and split it at the spaces.",
    ),
    (
        |input| input.trim_end().replace('\n', " ") + "\n",
        "input-lines",
        "It is right if all the numbers are on one line, but here they are on several. Read each \
         line in turn.",
    ),
];

/// Named only if the program is right on the smallest inputs once they are laid out another way.
pub(super) fn expects_another_input(scene: &Scene<'_>) -> Result<Option<Diagnosis>, JudgeError> {
    let trials = scene.trials;
    let is_a_sample = scene.samples.iter().any(|(case, _)| *case == scene.case);
    let waits = scene.failed.verdict == Verdict::TimeLimit;
    if !is_a_sample || !(scene.fails_throughout() || waits) {
        return Ok(None);
    }
    'layouts: for (relayout, id, explanation) in RELAYOUTS {
        for case in trials.cases.ascending().take(SAMPLES) {
            let input = trials.problem.text_of(&case);
            let other = relayout(&input);
            if other == input
                || other.is_empty()
                || trials.assess(&case, trials.probe(&other)?)?.is_some()
            {
                continue 'layouts;
            }
        }
        return Ok(Some(Diagnosis::new(id, explanation)));
    }
    Ok(None)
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
