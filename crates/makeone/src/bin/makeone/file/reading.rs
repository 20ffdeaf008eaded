//! Reading a file that may be of any size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

pub(crate) fn read_at_most(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = File::open(path).and_then(|file| read_stream(file, limit));
    read.with_context(|| format!("cannot read {}", path.display()))
}

/// Reads just enough to know that a stream is past `limit`. PowerShell's UTF-16 becomes UTF-8.
pub(crate) fn read_stream(stream: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(if bytes.len() <= limit { makeone_judge::as_utf8(bytes) } else { bytes })
}
