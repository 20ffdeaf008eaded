//! The workspace's chores. It links none of the product, so that it builds fast.

mod ci;
mod exercise;
mod report;
mod wasm;

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::Result;

const USAGE: &str = "\
cargo xtask verify [FLAGS]   an optimized `makeone verify`; see its --help
cargo xtask exercise [NAME]  list the exercises, or check one
cargo xtask ci               every check that needs only Rust
cargo xtask wasm             rebuild the visualizer's engine; it needs the wasm32-unknown-unknown target
cargo xtask wasm --check     fail if a source of that engine has changed since it was built
cargo xtask report           rewrite the performance tables from one run of `cargo bench --bench '*'`
cargo xtask report --check   fail if the tables differ from benches/results.json";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["verify", ref flags @ ..] => verify(flags),
        ["exercise"] => exercise::list(),
        ["exercise", name] => exercise::check(name),
        ["ci"] => ci::run().map(|()| ExitCode::SUCCESS),
        ["wasm"] => wasm::build().map(|()| ExitCode::SUCCESS),
        ["wasm", "--check"] => wasm::check().map(|()| ExitCode::SUCCESS),
        ["report"] => report::write().map(|()| ExitCode::SUCCESS),
        ["report", "--check"] => report::check().map(|()| ExitCode::SUCCESS),
        ["--help" | "-h" | "help"] => {
            println!("{USAGE}");
            Ok(ExitCode::SUCCESS)
        }
        _ => Err(anyhow::anyhow!("no such task; there are:\n{USAGE}")),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn verify(flags: &[&str]) -> Result<ExitCode> {
    let status = cargo().args(["run", "--release", "--", "verify"]).args(flags).status()?;
    Ok(ExitCode::from(status.code().map_or(2, |code| code as u8)))
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root());
    cargo
}

fn metadata(flags: &[&str]) -> Result<serde_json::Value> {
    let output = cargo().args(["metadata", "--format-version", "1"]).args(flags).output()?;
    anyhow::ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}
