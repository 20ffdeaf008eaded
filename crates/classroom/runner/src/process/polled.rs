//! Reads a child's two streams by polling them, which is cheaper than a thread for each.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::capture::Capture;

/// Standard output and standard error, each until it ends.
pub(super) struct Streams([Option<File>; 2]);

impl Streams {
    #[expect(clippy::unnecessary_wraps, reason = "the threaded form can fail")]
    pub(super) fn take_from(child: &mut Child) -> io::Result<Self> {
        let ends = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        Ok(Self(ends.map(|end| end.map(File::from))))
    }

    pub(super) fn are_open(&self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    /// Waits up to `patience` for something to arrive, and adds it to its capture.
    pub(super) fn read_into(&mut self, captures: &mut [Capture; 2], patience: Duration) {
        let mut watched: Vec<_> =
            self.0.iter().flatten().map(|file| PollFd::new(file, PollFlags::IN)).collect();
        // If a signal cuts the wait short, nothing is ready and the caller comes round again.
        _ = poll(&mut watched, Timespec::try_from(patience).ok().as_ref());
        let ready: Vec<bool> = watched.iter().map(|stream| !stream.revents().is_empty()).collect();

        let open = self.0.iter_mut().zip(captures).filter(|(stream, _)| stream.is_some());
        for ((stream, capture), _) in open.zip(ready).filter(|&(_, is_ready)| is_ready) {
            let mut buffer = [0; 16_384];
            match stream.as_mut().map(|file| file.read(&mut buffer)) {
                Some(Ok(read @ 1..)) => capture.add(&buffer[..read]),
                _ => *stream = None,
            }
        }
    }
}
