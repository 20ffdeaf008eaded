//! Builds a learner's exercise, and runs its check.

use std::process::ExitCode;

use anyhow::{Result, ensure};

const NAMES: [&str; 5] = ["greedy", "memoized", "tabulation", "backtrack", "bfs"];
const DOES_NOT_COMPILE: u8 = 2;

/// Exits with 0 if it is right, 1 if it is wrong or not begun, and 2 if it does not compile.
pub(crate) fn check(name: &str) -> Result<ExitCode> {
    ensure!(NAMES.contains(&name), "no such exercise; there are {}", NAMES.join(", "));
    if !cargo("build", name).status()?.success() {
        return Ok(ExitCode::from(DOES_NOT_COMPILE));
    }
    let program = cargo("run", name).arg("--quiet").status()?;
    Ok(ExitCode::from(program.code().map_or(1, |code| code as u8)))
}

pub(crate) fn list() -> Result<ExitCode> {
    // The first build takes a while, so that one shows its progress.
    crate::cargo()
        .args(["build", "--release", "--package", "makeone-exercises", "--lib"])
        .status()?;
    for name in NAMES {
        let ran = cargo("run", name).arg("--quiet").output()?;
        let state = match ran.status.code() {
            Some(0) => "done",
            Some(1) if ran.stdout.starts_with(b"Not begun") => "not begun",
            Some(1) => "wrong",
            _ => "does not compile",
        };
        println!("{name:12}{state:18}crates/exercises/src/{name}.rs");
    }
    println!("\nTo check one: cargo xtask exercise NAME");
    Ok(ExitCode::SUCCESS)
}

fn cargo(verb: &str, name: &str) -> std::process::Command {
    let mut cargo = crate::cargo();
    cargo.args([
        verb,
        "--release",
        "--package",
        "makeone-exercises",
        "--bin",
        &format!("exercise-{name}"),
    ]);
    cargo
}
