//! A verdict must not depend on how the judge's machine is set up.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::support::{Ran, command, run};

/// Runs `arguments` beside the file `class/NAME`, with a shell script first on the PATH as `tool`.
fn with_tool(tool: &str, script: &str, arguments: &str, name: &str, text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    fs::write(folder.path().join("class").join(name), text).unwrap();
    // A file that this process has open for writing cannot be run by another of its threads.
    let mut writer = Command::new("sh");
    writer.args(["-c", "printf '#!/bin/sh\\n%s\\n' \"$0\" > \"$1\"", script, tool]);
    assert!(writer.current_dir(&folder).status().unwrap().success());
    fs::set_permissions(folder.path().join(tool), fs::Permissions::from_mode(0o755)).unwrap();

    let own_path = std::env::var("PATH").unwrap();
    let mut makeone = command(arguments);
    makeone
        .env("PATH", format!("{}:{own_path}", folder.path().display()))
        .env("OWN_PATH", own_path);
    run(makeone.current_dir(&folder), b"")
}

#[test]
fn a_full_disk_is_never_a_compile_error() {
    let script = "echo 'error: could not write output: No space left on device' >&2; exit 1";
    let grade = "grade --problem boj-1463 class -o results";
    let printed = with_tool("rustc", script, grade, "a.rs", "fn main() {}").ends(0);
    assert!(printed.contains("- of 100  not-judged"), "{printed}");
}

#[test]
fn a_setting_that_forces_colours_does_not_reach_the_program() {
    let mut judge = command("judge --format count --input 1 -- sh -c");
    run(judge.arg("echo 0$FORCE_COLOR").env("FORCE_COLOR", "1"), b"").ends(0);
}

#[test]
#[ignore = "needs GCC's C++"]
fn an_older_compiler_without_the_header_of_all_headers_will_do() {
    // It knows no C++23, and has a copy of its library from which that one header is gone.
    let script = r#"case "$*" in *gnu++2b*) echo "unrecognized option '-std=gnu++2b'" >&2; exit 1;; esac
        export PATH="$OWN_PATH"
        for folder in $(c++ -xc++ -E -v /dev/null 2>&1 | grep '^ /.*/c++/[^ ]*$'); do
            copy=$(mktemp -d); cp -rs "$folder"/. "$copy"; rm -f "$copy/bits/stdc++.h"
            set -- "$@" -isystem "$copy"
        done
        exec c++ -nostdinc++ "$@""#;
    let text = "#include <bits/stdc++.h>\nint main() { std::cout << std::deque<int>().size(); }";
    with_tool("c++", script, "judge --format count --input 1 class/a.cpp", "a.cpp", text).ends(0);
}
