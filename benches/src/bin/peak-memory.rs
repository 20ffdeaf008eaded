//! Runs a command and prints its peak resident bytes. Linux starts a child's peak at its parent's,
//! so the parent has to be a program as small as this one.

use std::process::{Command, Stdio};

use wait4::Wait4;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let program = arguments.next().ok_or("give a command")?;
    let ended = Command::new(program).args(arguments).stdout(Stdio::null()).spawn()?.wait4()?;
    if !ended.status.success() {
        return Err(ended.status.to_string().into());
    }
    println!("{}", ended.rusage.maxrss);
    Ok(())
}
