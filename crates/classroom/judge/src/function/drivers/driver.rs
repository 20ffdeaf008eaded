//! Calls a submission's function on each question of standard input, and prints what it returns.
//! The judge fills in the names that begin with THE_.

use std::io::{self, Write};

/// LeetCode declares this itself.
pub struct Solution;

/// What a submission may use undeclared. Its own names hide these.
#[allow(unused, reason = "few files need all these names")]
mod provided {
    pub use super::Solution;
    pub use std::collections::*;
}

#[allow(unused, reason = "a leftover `main` is never called")]
mod submission {
    use super::provided::*;

    include!("submission.rs");

    pub fn call_for_driver(numbers: &[u64]) -> String {
        THE_CALLEE(THE_ARGUMENTS).to_string()
    }
}

/// `number` in whichever type the function takes.
fn argument<T: TryFrom<u64>>(number: u64) -> T {
    T::try_from(number).unwrap_or_else(|_| {
        eprintln!("THE_FUNCTION cannot take {number} as {}.", std::any::type_name::<T>());
        std::process::exit(1)
    })
}

/// Discards all that is printed from now on, and gives the way to the real standard output.
#[cfg(unix)]
fn set_output_aside() -> io::Result<impl Write> {
    use std::fs::File;
    use std::os::fd::{AsFd, AsRawFd};

    // The standard library has no safe way to point standard output elsewhere.
    unsafe extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    let real_output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let nowhere = File::create("/dev/null")?;
    // SAFETY: both descriptors are open, and standard output stays open.
    match unsafe { dup2(nowhere.as_raw_fd(), io::stdout().as_raw_fd()) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(real_output),
    }
}

#[cfg(not(unix))]
fn set_output_aside() -> io::Result<impl Write> {
    Ok(io::stdout())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<u64> = input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let mut real_output = set_output_aside()?;
    for call in numbers.chunks(THE_ARITY) {
        writeln!(real_output, "{}", submission::call_for_driver(call))?;
    }
    Ok(())
}
