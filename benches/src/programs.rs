//! Running whole programs.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The path of the command. Cargo builds only a package's own programs for its benchmarks, so this one
/// is built on demand. To time another build, give its path in the variable `MAKEONE`.
pub static MAKEONE: LazyLock<String> = LazyLock::new(|| {
    if let Ok(path) = std::env::var("MAKEONE") {
        return path;
    }
    let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
    let mut build = Command::new(env!("CARGO"));
    build.args([
        "build",
        "--quiet",
        "--bin",
        "makeone",
        "--message-format=json",
        "--profile",
        profile,
    ]);
    let messages = output_of(build.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")), "");
    let executable = messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        Some(message["executable"].as_str()?.to_owned())
    });
    executable.expect("cargo names the program that it built")
});

/// Feeds `input` to `command`, and returns what it prints.
pub fn output_of(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{command:?}: {}", output.status);
    String::from_utf8(output.stdout).unwrap()
}
