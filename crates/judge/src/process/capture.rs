//! Reads one of a child's streams on a thread of its own, in bounded memory.

use std::collections::VecDeque;
use std::fmt::Write;
use std::io::{ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::JudgeError;

/// How long the end of a stream is waited for once its writer is dead. Only a process that
/// escaped can keep it open.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Kept {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    total: usize,
}

pub(super) struct Capture {
    kept: Arc<Mutex<Kept>>,
    limit: usize,
    ended: Receiver<()>,
}

impl Capture {
    /// Keeps `keep` bytes from each end of `stream`, and gives up past `limit`. `closing` is dropped
    /// when reading ends.
    pub(super) fn start(
        stream: Option<impl Read + Send + 'static>,
        keep: usize,
        limit: usize,
        closing: Sender<()>,
    ) -> Result<Self, JudgeError> {
        let (kept, (ending, ended)) = (Arc::<Mutex<Kept>>::default(), mpsc::channel());
        let shared = Arc::clone(&kept);
        let read = move || {
            let _dropped_at_the_end = (closing, ending);
            let (Some(mut stream), mut buffer) = (stream, [0; 16_384]) else { return };
            while lock(&shared).total <= limit {
                match stream.read(&mut buffer) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => break,
                    Ok(read) => lock(&shared).add(&buffer[..read], keep),
                }
            }
        };
        thread::Builder::new().spawn(read).map_err(JudgeError::system("start a thread"))?;
        Ok(Self { kept, limit, ended })
    }

    pub(super) fn is_flooded(&self) -> bool {
        lock(&self.kept).total > self.limit
    }

    /// What was kept, and whether the limit was passed.
    pub(super) fn finish(self) -> (Vec<u8>, bool) {
        _ = self.ended.recv_timeout(GRACE);
        let Kept { mut head, tail, total } = std::mem::take(&mut *lock(&self.kept));
        if total > head.len() + tail.len() {
            head.extend("\n…\n".bytes());
        }
        head.extend(tail);
        (head, total > self.limit)
    }
}

impl Kept {
    fn add(&mut self, bytes: &[u8], keep: usize) {
        let (to_head, to_tail) = bytes.split_at(bytes.len().min(keep - self.head.len()));
        self.head.extend(to_head);
        self.tail.extend(to_tail);
        self.tail.drain(..self.tail.len().saturating_sub(keep));
        self.total += bytes.len();
    }
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Bytes as text, with any that are not UTF-8 spelled out.
pub(crate) fn as_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        chunk.invalid().iter().for_each(|byte| _ = write!(text, "\\x{byte:02X}"));
    }
    text
}
