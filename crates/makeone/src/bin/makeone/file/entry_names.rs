//! The names in a `.zip`, which are bytes, as text and as paths.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};
use encoding_rs::{Encoding, UTF_8};

/// File systems take 255 bytes, and a file of feedback adds to its submission's name.
const LONGEST_PART: usize = 240;

/// How the names in an archive are read.
#[derive(Clone, Copy)]
pub(crate) enum Names {
    /// They are those of students, and so must be read rightly or not at all.
    OfAClass(&'static Encoding),
    /// They only need to stay apart.
    OfOneProgram,
}

impl Names {
    /// A name as text. One that the archive `marks_as_utf8` is so, whatever the others are.
    pub(super) fn read(self, bytes: &[u8], marks_as_utf8: bool) -> Result<String> {
        let encoding = match self {
            Self::OfAClass(_) if marks_as_utf8 => UTF_8,
            Self::OfAClass(encoding) => encoding,
            Self::OfOneProgram if str::from_utf8(bytes).is_ok() => UTF_8,
            // What looks like a backslash may be half of a letter.
            Self::OfOneProgram => return Ok(name_as_text(bytes).replace('\\', "%5C")),
        };
        let name = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        name.map(String::from).with_context(|| {
            format!(
                "the name {} is not {}, so all its names are ambiguous; give their --encoding, such \
                 as euc-kr (Korean), shift_jis (Japanese), gbk or big5 (Chinese), or windows-1252",
                name_as_text(bytes),
                encoding.name()
            )
        })
    }
}

/// A file's name as text. Bytes that are not UTF-8 are spelled out, which keeps names apart.
pub(crate) fn name_as_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// The parts of paths that are too long for a file system, each with its stand-in.
#[derive(Default)]
pub(super) struct StandIns(HashMap<String, String>);

impl StandIns {
    /// Where the entry of that `name` goes within the folder.
    pub(super) fn path_of(&mut self, name: &str) -> Result<PathBuf> {
        let mut path = PathBuf::new();
        // Some of Windows's tools write backslashes.
        for part in Path::new(&name.replace('\\', "/")).components() {
            match part {
                Component::Normal(part) => path.push(self.short_enough(&part.to_string_lossy())),
                Component::CurDir => {}
                _ => bail!("its file {name} would lie outside its folder"),
            }
        }
        Ok(path)
    }

    /// The name in the archive, if `name` stands in for one.
    pub(super) fn original(&self, name: &OsStr) -> Option<&str> {
        self.0.iter().find(|(_, short)| name == short.as_str()).map(|(long, _)| long.as_str())
    }

    /// A stand-in keeps the start, by which it sorts, and the end, which tells its language.
    fn short_enough(&mut self, part: &str) -> String {
        if part.len() <= LONGEST_PART {
            return part.to_owned();
        }
        let start = &part[..part.floor_char_boundary(LONGEST_PART - 40)];
        let end = &part[part.ceil_char_boundary(part.len() - 20)..];
        let stand_in = format!("{start}~{}~{end}", self.0.len() + 1);
        self.0.entry(part.to_owned()).or_insert(stand_in).clone()
    }
}
