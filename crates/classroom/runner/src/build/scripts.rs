//! Python and JavaScript, whose syntax is checked before they run.

use std::path::Path;

use super::tools::{Build, or_else, words};
use crate::executable::Invocation;
use crate::{BuildError, process};

/// Windows's `python3` is often only a link to its app store.
const PYTHON: &[&str] =
    if cfg!(windows) { &["py", "python"] } else { &["python3", "python", "pypy3"] };
/// Checks the encoding and the syntax, and gives the version and the real interpreter: a version
/// manager's shim is slow to start.
const PYTHON_CHECK: &str = "import sys, importlib.util
sys.tracebacklimit = 0
source = open(sys.argv[1], 'rb').read()
compile(source, sys.argv[1], 'exec')
importlib.util.decode_source(source)
version = '%d.%d' % sys.version_info[:2] if sys.implementation.name == 'cpython' else ''
sys.stdout.buffer.write((version + '|' + sys.executable).encode('utf-8'))";

pub(super) fn python(build: &Build<'_>) -> Result<Invocation, BuildError> {
    let said = build.run(PYTHON, &words(&["-c", PYTHON_CHECK, build.folder.file_name()]))?;
    let (version, path) = said.output.split_once('|').unwrap_or_default();
    let interpreter = if Path::new(path).is_file() { path } else { said.tool };
    Ok(Invocation {
        program: interpreter.into(),
        python_version: Some(version.to_owned()),
        arguments: vec!["-B".into(), build.folder.path().join(build.entry()).into()],
        ..Invocation::default()
    })
}

pub(super) fn node(build: &Build<'_>) -> Result<Invocation, BuildError> {
    // The nearest `package.json` says which kind of module a file is, so ours must be the nearest.
    let check_as = |kind: &str| {
        build.folder.write("package.json", format!(r#"{{"type": "{kind}"}}"#))?;
        build.run(&["node", "nodejs"], &words(&["--check", build.folder.file_name()]))
    };
    let said = if build.source.name.to_ascii_lowercase().ends_with(".mjs") {
        check_as("module")?
    } else {
        or_else(check_as("commonjs"), || check_as("module"))?
    };
    // Short of the real stack, so that running out is an exception and not a crash.
    let kibibytes = process::widen_stack(build.limits.stack_bytes()) / 1024 / 8 * 7;
    Ok(Invocation {
        program: said.tool.into(),
        stack_flags: vec![format!("--stack-size={kibibytes}")],
        arguments: vec![build.folder.path().join(build.entry()).into()],
        ..Invocation::default()
    })
}
