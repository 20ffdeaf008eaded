//! Each language's commands. They follow what online judges use.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use super::{BuildError, java};
use crate::JudgeError;
use crate::process::{self, Ending, Limits, as_text};

/// Kotlin's compiler needs a good part of these.
const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_mins(3), resident_bytes: 4_000_000_000 };
const LARGEST_SOURCE: u64 = 16_000_000;
/// Without it, every JVM leaves a folder of its own in `/tmp`.
const NO_JVM_FILES: &str = "-XX:-UsePerfData";

/// Windows's `python3` is often only a link to its app store.
const PYTHON: &[&str] =
    if cfg!(windows) { &["py", "python"] } else { &["python3", "python", "pypy3"] };
/// Checks the syntax, and names the real interpreter: a version manager's shim is slow to start.
const PYTHON_CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(sys.executable.encode('utf-8'))";

/// A program and its arguments.
type Invocation = (OsString, Vec<OsString>);

pub(super) struct Workshop<'a> {
    pub(super) folder: &'a Path,
    /// Those of the judged runs.
    pub(super) limits: Limits,
    pub(super) cancelled: &'a dyn Fn() -> bool,
}

/// Keeps whatever `command` writes inside `folder`.
pub(super) fn work_in(command: &mut Command, folder: &Path) {
    command.current_dir(folder).env("TMPDIR", folder);
}

impl Workshop<'_> {
    pub(super) fn compile(&self, given: &Path) -> Result<Invocation, BuildError> {
        let path = given.display().to_string();
        let unreadable = |cause| JudgeError::Unreadable { path: path.clone(), cause };
        let (source, text) = read_source(given).map_err(unreadable)?;
        let extension = given.extension().unwrap_or_default().to_string_lossy();
        let c_flags = ["-O2", "-DONLINE_JUDGE", "-pthread", "-lm"];
        match &*extension.to_ascii_lowercase() {
            "py" => self.python(source),
            "js" | "mjs" | "cjs" => self.node(source),
            "c" if extension == "c" => self.native(&["cc", "gcc", "clang"], &source, &[], &c_flags),
            "cpp" | "cc" | "cxx" | "c++" | "c" => self.native(
                &["c++", "g++", "clang++"],
                &source,
                &["-std=gnu++2a", "-xc++"],
                &c_flags,
            ),
            "rs" => self.native(
                &["rustc"],
                &source,
                &["-O", "--edition=2021", "--crate-name=solution"],
                &[],
            ),
            "java" => self.java(&text),
            "kt" => self.kotlin(&text),
            _ => Err(JudgeError::UnknownLanguage { path }.into()),
        }
    }

    fn python(&self, source: PathBuf) -> Result<Invocation, BuildError> {
        let (tool, printed) =
            self.run(PYTHON, &["-c".as_ref(), PYTHON_CHECK.as_ref(), source.as_ref()])?;
        let interpreter = if Path::new(&printed).is_file() { &printed } else { tool };
        Ok((interpreter.into(), vec!["-B".into(), source.into()]))
    }

    fn node(&self, source: PathBuf) -> Result<Invocation, BuildError> {
        let (node, _) = self.run(&["node", "nodejs"], &["--check".as_ref(), source.as_ref()])?;
        // Short of the real stack, so that running out is an exception and not a crash.
        let kibibytes = process::widen_stack(self.limits.stack_bytes()) / 1024 / 8 * 7;
        Ok((node.into(), vec![format!("--stack-size={kibibytes}").into(), source.into()]))
    }

    fn native(
        &self,
        compilers: &[&'static str],
        source: &Path,
        before: &[&str],
        after: &[&str],
    ) -> Result<Invocation, BuildError> {
        let program = self.folder.join("solution").with_extension(env::consts::EXE_EXTENSION);
        let mut arguments: Vec<&OsStr> = before.iter().map(OsStr::new).collect();
        arguments.extend([source.as_os_str(), "-o".as_ref(), program.as_os_str()]);
        arguments.extend(after.iter().map(OsStr::new));
        self.run(compilers, &arguments)?;
        Ok((program.into(), Vec::new()))
    }

    fn java(&self, text: &str) -> Result<Invocation, BuildError> {
        // The file must be named after its public class, whatever the learner called it.
        let class = java::public_class(text).unwrap_or_else(|| "Main".into());
        let file = self.copy(&format!("{class}.java"), text)?;
        let quiet = format!("-J{NO_JVM_FILES}");
        self.run(&["javac"], &[&quiet, "-encoding", "UTF-8", "-d", ".", &file].map(OsStr::new))?;
        let main = java::main_class(self.folder, &class)
            .ok_or_else(|| BuildError::Rejected("No class has a main method.".into()))?;
        Ok(self.jvm(&["-cp", ".", &main]))
    }

    fn kotlin(&self, text: &str) -> Result<Invocation, BuildError> {
        let (file, quiet) = (self.copy("Main.kt", text)?, format!("-J{NO_JVM_FILES}"));
        let arguments = [&quiet, "-nowarn", &file, "-include-runtime", "-d", "main.jar"];
        self.run(
            &["kotlinc", "kotlinc.bat"][..=usize::from(cfg!(windows))],
            &arguments.map(OsStr::new),
        )?;
        Ok(self.jvm(&["-jar", "main.jar"]))
    }

    fn jvm(&self, what: &[&str]) -> Invocation {
        let stack = format!("-Xss{}m", self.limits.stack_bytes() >> 20);
        let heap = format!("-Xmx{}m", (self.limits.resident_bytes >> 20).max(16));
        let flags = [&stack, &heap, "-XX:+UseSerialGC", NO_JVM_FILES, "-DONLINE_JUDGE=1"];
        ("java".into(), flags.iter().chain(what).map(OsString::from).collect())
    }

    fn copy(&self, name: &str, text: &str) -> Result<String, JudgeError> {
        fs::write(self.folder.join(name), text).map_err(JudgeError::system("copy the source"))?;
        Ok(name.to_owned())
    }

    /// Runs the first of `tools` that is installed. Returns its name and its output.
    fn run(
        &self,
        tools: &[&'static str],
        arguments: &[&OsStr],
    ) -> Result<(&'static str, String), BuildError> {
        for tool in tools {
            let mut command = Command::new(tool);
            work_in(command.args(arguments), self.folder);
            let run = match process::run(&mut command, "", COMPILER_LIMITS, self.cancelled) {
                Err(JudgeError::CannotStart { cause, .. })
                    if cause.kind() == ErrorKind::NotFound =>
                {
                    continue;
                }
                run => run?,
            };
            return match run.ending {
                Ending::Exited(status) if status.success() => Ok((tool, as_text(&run.stdout))),
                Ending::Exited(_) => {
                    Err(BuildError::Rejected(as_text(&[run.stdout, run.stderr].concat())))
                }
                Ending::Cancelled => Err(JudgeError::Interrupted.into()),
                _ => Err(BuildError::Rejected(format!(
                    "{tool} passed its limit of 3 minutes or 4 GB."
                ))),
            };
        }
        Err(JudgeError::MissingToolchain { needed: tools.join(" or ") }.into())
    }
}

/// The file's absolute path, and its text with no byte order mark. Comments are often in a legacy
/// encoding, which `javac` would refuse.
fn read_source(path: &Path) -> io::Result<(PathBuf, String)> {
    let found = fs::metadata(path)?;
    if !found.is_file() || found.len() > LARGEST_SOURCE {
        return Err(io::Error::other("a source must be a file of at most 16 MB"));
    }
    let text = String::from_utf8_lossy(&fs::read(path)?).trim_start_matches('\u{feff}').to_owned();
    Ok((std::path::absolute(path)?, text))
}
