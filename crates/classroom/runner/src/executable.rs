//! A program that is ready to run, as often as is wanted.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::process::Command;

use crate::folder::Folder;
use crate::process::{self, as_text};
use crate::{Execution, LONGEST_OUTPUT, Limits, Remark, RunError, remark};

/// How to start what was built.
#[derive(Debug, Default)]
pub(crate) struct Invocation {
    pub(crate) program: OsString,
    /// What tells an interpreter to use a wide stack. They go before the arguments.
    pub(crate) stack_flags: Vec<String>,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
    pub(crate) warnings: Vec<Remark>,
    pub(crate) python_version: Option<String>,
}

/// A program that is ready to run. Dropping it removes all that was built.
#[derive(Debug)]
pub struct Executable {
    pub(crate) invocation: Invocation,
    /// Where a source was built. A command has none.
    pub(crate) folder: Option<Folder>,
}

impl Executable {
    /// A program and its arguments. It runs in the current folder, with no shell in between.
    pub fn command(program: OsString, arguments: Vec<OsString>) -> Self {
        Self {
            invocation: Invocation { program, arguments, ..Invocation::default() },
            folder: None,
        }
    }

    /// Runs it on `input` until it ends, passes a limit, or `cancelled` says so. A built source
    /// gets a fresh folder for each run. Nothing of the run is left afterwards.
    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Execution, RunError> {
        let mut command = Command::new(&self.invocation.program);
        if limits.wide_stack {
            command.args(&self.invocation.stack_flags);
        } else {
            command = process::with_usual_stack(&self.invocation.program);
        }
        command.args(&self.invocation.arguments).envs(self.invocation.variables.iter().cloned());
        let _fresh = self.folder.as_ref().map(|folder| folder.fresh(&mut command)).transpose()?;
        process::widen_stack(limits.stack_bytes());
        if !limits.has_an_output_file {
            return process::run(&mut command, input, limits, cancelled);
        }
        let file = tempfile::NamedTempFile::new().map_err(RunError::system("make a file"))?;
        let mut run =
            process::run(command.env("OUTPUT_PATH", file.path()), input, limits, cancelled)?;
        let mut written = Vec::new();
        _ = File::open(file.path())
            .map(|it| it.take(LONGEST_OUTPUT as u64 + 1).read_to_end(&mut written));
        run.stdout = if written.is_empty() { run.stdout } else { written };
        Ok(run)
    }

    /// Whether it is a function with a driver around it.
    pub fn has_driver(&self) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.driver.is_some())
    }

    /// What `run` wrote to standard error, with the source under its own name.
    pub fn errors(&self, run: &Execution) -> String {
        let errors = as_text(&run.stderr);
        match &self.folder {
            Some(folder) => folder.for_the_author(&errors),
            None => errors,
        }
    }

    /// The version of `CPython` that runs it, such as `3.13`.
    pub fn python_version(&self) -> Option<&str> {
        self.invocation.python_version.as_deref()
    }

    /// What the compiler warned of.
    pub fn warnings(&self) -> &[Remark] {
        &self.invocation.warnings
    }

    /// What the sanitizers found in `run`, if this was built with them.
    pub fn finding(&self, run: &Execution) -> Option<Remark> {
        remark::finding(&as_text(&run.stderr), self.folder.as_ref()?.file_name())
    }
}
