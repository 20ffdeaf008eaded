//! What is kept of one of a child's streams, in bounded memory.

use std::collections::VecDeque;
use std::fmt::Write;

pub(super) struct Capture {
    /// How many bytes are kept from each end.
    keep: usize,
    limit: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    total: usize,
}

impl Capture {
    pub(super) fn new(keep: usize, limit: usize) -> Self {
        Self { keep, limit, head: Vec::new(), tail: VecDeque::new(), total: 0 }
    }

    pub(super) fn add(&mut self, bytes: &[u8]) {
        let (to_head, to_tail) = bytes.split_at(bytes.len().min(self.keep - self.head.len()));
        self.head.extend(to_head);
        self.tail.extend(to_tail);
        self.tail.drain(..self.tail.len().saturating_sub(self.keep));
        self.total += bytes.len();
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.total > self.limit
    }

    pub(super) fn into_bytes(mut self) -> Vec<u8> {
        if self.total > self.head.len() + self.tail.len() {
            self.head.extend("\n…\n".bytes());
        }
        self.head.extend(self.tail);
        self.head
    }
}

/// Bytes as text, with any that are not UTF-8 spelled out.
pub fn as_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        chunk.invalid().iter().for_each(|byte| _ = write!(text, "\\x{byte:02X}"));
    }
    text
}
