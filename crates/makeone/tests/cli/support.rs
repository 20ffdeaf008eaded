//! Running the command, and the programs that it judges.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Ran {
    /// The output of a run that must end with `code`.
    #[track_caller]
    pub(crate) fn ends(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub(crate) fn json(self, code: i32) -> Value {
        serde_json::from_str(&self.ends(code)).unwrap()
    }

    /// A refusal is exit code 2 and one line.
    #[track_caller]
    pub(crate) fn refuses(self, words: &str) -> String {
        let is_clear = self.stderr.contains(words) && self.stderr.lines().count() == 1;
        assert!(is_clear, "expected one line with {words:?}, not {:?}", self.stderr);
        self.ends(2)
    }
}

/// The command with `arguments`, which are split at spaces.
pub(crate) fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_makeone"));
    command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.env("NO_COLOR", "1");
    command
}

pub(crate) fn run(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A refusal may come before all the input is read.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    // Whether progress is shown depends on the machine's speed.
    let stderr = text(output.stderr);
    let stderr = stderr.split_inclusive('\n').filter(|it| !it.starts_with("progress: ")).collect();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr }
}

pub(crate) fn makeone(arguments: &str) -> Ran {
    run(&mut command(arguments), b"")
}

pub(crate) fn program_source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/programs").join(name)
}

fn compile(name: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(name)
        .with_extension(std::env::consts::EXE_EXTENSION);
    // Another process may be running the same tests, and must never find half a program.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = folder.path().join(program.file_name().unwrap());
    let mut rustc = Command::new("rustc");
    rustc
        .arg(program_source(&format!("{name}.rs")))
        .args(["--edition=2024", "-O", "-Dwarnings", "-o"])
        .arg(&built);
    assert!(rustc.status().unwrap().success());
    std::fs::rename(built, &program).unwrap();
    program
}

/// Solves the problem, with the mistake that its argument names.
pub(crate) static LEARNER: LazyLock<PathBuf> = LazyLock::new(|| compile("learner"));
/// Solves a problem of two numbers, with the mistake that its argument names.
pub(crate) static SEARCHER: LazyLock<PathBuf> = LazyLock::new(|| compile("searcher"));
/// Solves a relative of the classic problem, with the mistake that its argument names.
pub(crate) static RELATIVE: LazyLock<PathBuf> = LazyLock::new(|| compile("relative"));
/// Misbehaves in the way that its argument names.
#[cfg(target_os = "linux")]
pub(crate) static RUNAWAY: LazyLock<PathBuf> = LazyLock::new(|| compile("runaway"));
