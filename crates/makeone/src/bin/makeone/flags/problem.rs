//! `--problem`: a name from the catalogue, or the path of a problem file.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValue, TypedValueParser};
use makeone_judge::ProblemFile;

use crate::file::read_at_most;
use crate::text::quote;

#[derive(Clone)]
pub(crate) struct ProblemName(OsString);

impl ProblemName {
    /// The file that it names, unless it is built in.
    pub(crate) fn path(&self) -> Option<&Path> {
        ProblemFile::names().all(|name| self.0 != name).then(|| Path::new(&self.0))
    }

    pub(crate) fn load(&self) -> Result<ProblemFile> {
        if let Some(problem) = self.0.to_str().and_then(ProblemFile::named) {
            return Ok(problem);
        }
        let path = Path::new(&self.0);
        if !path.exists() && path.extension().is_none() {
            let given = quote(&self.0.to_string_lossy());
            let meant = ProblemFile::names().find(|name| name.ends_with(&format!("-{given}")));
            let guess = meant.map(|name| format!(" did you mean {name}?")).unwrap_or_default();
            bail!(
                "there is no problem '{given}';{guess} `makeone problems` lists them, or give the path of a .toml file"
            );
        }
        let bytes = read_at_most(path, ProblemFile::LARGEST)?;
        let text = str::from_utf8(&bytes).map_err(|fault| {
            let line = bytes[..fault.valid_up_to()].split(|&byte| byte == b'\n').count();
            anyhow!("line {line}: it is not UTF-8; save the file as UTF-8")
        });
        let problem = text.and_then(|text| Ok(ProblemFile::parse(text)?));
        problem.with_context(|| path.display().to_string())
    }
}

impl AsRef<OsStr> for ProblemName {
    fn as_ref(&self) -> &OsStr {
        &self.0
    }
}

/// Takes any text, and offers the catalogue's names to a shell's completion.
#[derive(Clone)]
pub(crate) struct AnyProblem;

impl TypedValueParser for AnyProblem {
    type Value = ProblemName;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<ProblemName, clap::Error> {
        Ok(ProblemName(value.to_owned()))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(ProblemFile::names().map(PossibleValue::new)))
    }
}
