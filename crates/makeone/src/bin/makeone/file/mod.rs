//! The one rule for every file that a command writes: it replaces only what it could have written,
//! unless forced, and never one of its inputs. `-` is standard output.

mod archive;
mod draft;
mod entry_names;
mod lock;
mod reading;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
pub(crate) use archive::{Unpacked, is_archive, unpack};
use draft::Draft;
pub(crate) use entry_names::{Names, name_as_text};
pub(crate) use lock::claim_folder;
pub(crate) use reading::{read_at_most, read_stream};

/// Which existing file may be replaced. An empty one always may.
#[derive(Clone, Copy)]
pub(crate) enum Replaces<'a> {
    Anything,
    Nothing,
    /// One that is such a thing, going by its first bytes.
    Its(&'static str, fn(&[u8]) -> bool),
    /// One that already has this content.
    Only(&'a [u8]),
}

impl Replaces<'_> {
    pub(crate) fn unless_forced(self, force: bool) -> Self {
        if force { Self::Anything } else { self }
    }
}

/// A place that may be written to. It is made before the work, so that no long run is wasted.
pub(crate) struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    pub(crate) fn new(path: &'a Path, replaces: Replaces<'_>, inputs: &[&Path]) -> Result<Self> {
        let destination = Self(path);
        if destination.is_stdout() {
            return Ok(destination);
        }
        let draft = Draft::begin(path).with_context(|| cannot_write(path))?;
        let name = path.display();
        let is_input = inputs.iter().any(|input| is_same_file(input, path));
        ensure!(!is_input, "{name} is an input of this command, so it is not written over");
        if matches!(draft, Draft::Stream(_))
            || fs::metadata(path).ok().is_none_or(|it| it.len() == 0)
        {
            return Ok(destination);
        }
        match replaces {
            Replaces::Anything => {}
            Replaces::Nothing => {
                bail!("{name} exists already; choose another place, or give --force")
            }
            Replaces::Its(kind, recognizes) => ensure!(
                read_at_most(path, 1024).is_ok_and(|head| recognizes(&head)),
                "{name} exists and is not {kind}; choose another file, or give --force"
            ),
            Replaces::Only(content) => ensure!(
                read_at_most(path, content.len()).is_ok_and(|found| found == content),
                "{name} exists with other content; choose another place, or give --force"
            ),
        }
        Ok(destination)
    }

    /// A chart's name must not promise another format.
    pub(crate) fn for_chart(path: &'a Path, force: bool) -> Result<Self> {
        let is_svg = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("svg"));
        ensure!(is_svg, "the chart is an SVG picture; give a name that ends in .svg");
        let ours = Replaces::Its("a makeone chart", |head| {
            head.starts_with(b"<svg width=\"860\" height=")
                || head.starts_with(
                    b"<svg width=\"1600\" height=\"900\" viewBox=\"0 0 1600 900\" xmlns",
                )
        });
        Self::new(path, ours.unless_forced(force), &[])
    }

    /// Whether this is standard output, in which nothing else should then be printed.
    pub(crate) fn is_stdout(&self) -> bool {
        ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new).contains(&self.0)
    }

    /// Writes a file whole or not at all. `out` is standard output.
    pub(crate) fn write(&self, out: &mut impl Write, content: impl AsRef<[u8]>) -> Result<()> {
        if self.is_stdout() {
            return Ok(out.write_all(content.as_ref())?);
        }
        let written = if self.0 == Path::new("/dev/stderr") {
            io::stderr().write_all(content.as_ref())
        } else {
            Draft::begin(self.0).and_then(|draft| draft.finish(content.as_ref()))
        };
        written.with_context(|| cannot_write(self.0))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Whether both are the same regular file, under whatever names.
fn is_same_file(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).ok().map(|found| (found.dev(), found.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| fs::canonicalize(path).ok();
    one.is_file() && identity(one) == identity(other)
}
