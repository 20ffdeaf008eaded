//! Reads a child's two streams on a thread each, so that neither can block the other.

use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::capture::Capture;

/// Which stream, and some of its bytes.
type Piece = (usize, Vec<u8>);

/// Standard output and standard error, until both end.
pub(super) struct Streams(Option<Receiver<Piece>>);

impl Streams {
    pub(super) fn take_from(child: &mut Child) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(4);
        child.stdout.take().map(|stream| forward(0, stream, sender.clone())).transpose()?;
        child.stderr.take().map(|stream| forward(1, stream, sender)).transpose()?;
        Ok(Self(Some(receiver)))
    }

    pub(super) fn are_open(&self) -> bool {
        self.0.is_some()
    }

    /// Waits up to `patience` for something to arrive, and adds it to its capture.
    pub(super) fn read_into(&mut self, captures: &mut [Capture; 2], patience: Duration) {
        match self.0.as_ref().map(|receiver| receiver.recv_timeout(patience)) {
            Some(Ok((index, bytes))) => captures[index].add(&bytes),
            Some(Err(RecvTimeoutError::Timeout)) => {}
            _ => self.0 = None,
        }
    }
}

fn forward(
    index: usize,
    mut stream: impl Read + Send + 'static,
    sender: SyncSender<Piece>,
) -> io::Result<()> {
    let read = move || {
        let mut buffer = [0; 16_384];
        while let Ok(read @ 1..) = stream.read(&mut buffer)
            && sender.send((index, buffer[..read].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().stack_size(128 << 10).spawn(read).map(drop)
}
