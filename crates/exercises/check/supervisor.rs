//! A learner's function may loop for ever, or fill the stack or the memory. So the check runs in a child
//! process, which notes in a file the N that it is on.

use std::alloc::System;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, thread};

use cap::Cap;

use crate::{Exercise, hints};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, 1_000_000_000);

/// After this, no further N is asked.
const PATIENCE: Duration = Duration::from_millis(2500);
/// One N may take so long.
const LIMIT_FOR_ONE: Duration = Duration::from_secs(2);
/// The variable that names the child's file.
const NOTES: &str = "MAKEONE_EXERCISE_NOTES";
/// What the child notes once every N has passed.
const PASSED: u64 = 0;

/// Checks the `exercise`, prints the verdict, and exits with 0 if it is right.
pub fn supervise(exercise: Exercise) -> ExitCode {
    let outcome = match env::var_os(NOTES) {
        Some(path) => File::create(path).and_then(|notes| check(exercise, &notes)),
        None => watch_a_child(exercise),
    };
    ExitCode::from(match outcome {
        Ok(is_right) => u8::from(!is_right),
        Err(error) => {
            eprintln!("error: the check could not run: {error}");
            2
        }
    })
}

fn check(exercise: Exercise, notes: &File) -> io::Result<bool> {
    let note = |n: u64| {
        let mut notes = notes;
        // If a note is lost, only the N of a crash may be misnamed.
        _ = notes.rewind().and_then(|()| notes.write_all(&n.to_le_bytes()));
    };
    let verdict = exercise.check(PATIENCE, &note);
    let (Ok(words) | Err(words)) = &verdict;
    println!("{words}");
    if verdict.is_ok() {
        note(PASSED);
        let timing = thread::Builder::new().stack_size(1 << 30).spawn(move || exercise.timed())?;
        println!(
            "{}",
            timing.join().unwrap_or("It panicked on another N, while it was timed.".into())
        );
    }
    Ok(verdict.is_ok())
}

fn watch_a_child(exercise: Exercise) -> io::Result<bool> {
    let notes = tempfile::NamedTempFile::new()?;
    let mut child = Command::new(env::current_exe()?).env(NOTES, notes.path()).spawn()?;
    let noted = || fs::read(notes.path()).ok()?.try_into().ok().map(u64::from_le_bytes);
    let (mut n, mut since) = (None, Instant::now());

    let fault = loop {
        let status = child.try_wait()?;
        if noted() != n {
            (n, since) = (noted(), Instant::now());
        }
        match status.map(|status| status.code()) {
            Some(Some(code @ (0 | 1))) => return Ok(code == 0),
            Some(_) => break "it ran out of stack, or of its 1 GB of memory",
            None if since.elapsed()
                > LIMIT_FOR_ONE * if n.unwrap_or(PASSED) == PASSED { 15 } else { 1 } =>
            {
                child.kill()?;
                child.wait()?;
                break "it had not ended after 2 seconds";
            }
            None => thread::sleep(Duration::from_millis(5)),
        }
    };
    let Some(n) = n.filter(|&n| n != PASSED) else {
        return Err(io::Error::other("it stopped outside the N that it asks"));
    };
    let hint = if n < 20 {
        "does every call, and every round of a loop, come nearer to 1 and stop there?"
    } else {
        hints::for_slowness(exercise)
    };
    println!("Your program fails at {n}: {fault}.\nHint: {hint}");
    Ok(false)
}
