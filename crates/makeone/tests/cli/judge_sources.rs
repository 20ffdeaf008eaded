//! `makeone judge` on sources that depend on how they are built and where they run. These need
//! more than Rust, so they run only when asked: `cargo test -p makeone --test cli -- --ignored`.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::support::{command, run};

/// A right function `f` in each language.
const C: &str = "int f(int n) { if (n < 3) return n - 1;
    int a = n % 2 + f(n / 2), b = n % 3 + f(n / 3); return 1 + (a < b ? a : b); }\n";
const PYTHON: &str =
    "def f(n):\n    return n - 1 if n < 3 else 1 + min(n % d + f(n // d) for d in (2, 3))\n";
const JS: &str = "const f = n => n < 3 ? n - 1 : 1 + Math.min(...[2, 3].map(d => n % d + f((n - n % d) / d)));\n";
const JAVA: &str = "static int f(int n) { return n < 3 ? n - 1 : 1 + Math.min(n % 2 + f(n / 2), n % 3 + f(n / 3)); }";

/// Judges `text` as the file `name`, among awkward neighbours, after the shell has run `setup`.
fn judge_after(setup: &str, flags: &str, name: &str, text: impl AsRef<[u8]>) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("queue.py"), "raise SystemExit(3)").unwrap();
    fs::write(folder.path().join("package.json"), r#"{"type": "module"}"#).unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let line = format!("{setup}; exec \"$0\" judge --json --problem boj-1463 {flags} {name}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &line, env!("CARGO_BIN_EXE_makeone")]).current_dir(&folder);
    serde_json::from_str(&run(shell.stdout(Stdio::piped()), b"").stdout).unwrap()
}

fn judge(name: &str, text: impl AsRef<[u8]>) -> Value {
    judge_after("export LC_ALL=C", "--cases 20", name, text)
}

/// A C or C++ program whose `main` begins with `first`, and then prints `f(n)`.
fn c_main(above: &str, first: &str) -> String {
    format!(
        "#include <stdio.h>\n{above}\n{C}int main() {{ int n = 1;\n{first}\n\
         scanf(\"%d\", &n); printf(\"%d\", f(n)); }}"
    )
}

fn java_main(package: &str, first: &str) -> String {
    format!(
        "{package} public class Main {{ {JAVA} public static void main(String[] a) throws Exception {{
         {first} System.out.println(f(new java.util.Scanner(System.in).nextInt())); }} }}"
    )
}

#[track_caller]
fn assert_says(part: &Value, words: &str) {
    assert!(part.to_string().contains(words), "{words:?} is not in {part}");
}

#[test]
#[ignore = "needs Python, C, C++, Java and Node"]
fn right_programs_are_built_and_run_as_in_a_contest() {
    let programs = [
        ("old.c", c_main("typedef int bool; g() { return abs(1); }", "")),
        ("leak.c", c_main("#include <stdlib.h>", "char *volatile p = malloc(9); p = 0;")),
        ("boj.c", c_main("", "#ifndef BOJ\nreturn 1;\n#endif")),
        ("old.cpp", c_main("int concept, requires;", "")),
        ("Main.java", java_main("package 백준;", "")),
        ("a.py", format!("import queue\n{PYTHON}open('x', 'x')\nprint(f(int(input())))")),
        ("a.js", format!("{JS}console.log(f(+require('fs').readFileSync('./dev/stdin')))")),
        ("b.js", format!("import fs from 'fs';\n{JS}console.log(f(+fs.readFileSync(0)))")),
    ];
    for (name, text) in programs {
        let report = judge(name, text);
        assert_eq!(report["verdict"], "accepted", "{name}: {report}");
        assert!(!report["warnings"].to_string().contains("sanitizer"), "{name}: {report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python, C, Java and Node"]
fn threads_start_where_address_space_is_short() {
    let threads = "import threading\ne = threading.Event()
for _ in range(4): threading.Thread(target=e.wait).start()\ne.set()\n";
    let programs = [
        ("a.py", format!("{threads}{PYTHON}print(f(int(input())))")),
        ("a.js", format!("{JS}console.log(f(+require('fs').readFileSync(0)))")),
        ("a.c", c_main("", "")),
        ("Main.java", java_main("", "")),
    ];
    for (name, text) in programs {
        let report = judge_after("ulimit -v 2000000", "--cases 3", name, text);
        assert_eq!(report["verdict"], "accepted", "{name}: {report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn shared_pages_count_once_and_the_published_limit_draws_a_warning() {
    let text = "import os, time\nheld = b'x' * 150_000_000\nfor _ in range(3):
    if os.fork() == 0: time.sleep(0.3); os._exit(0)\nos.wait()\nprint(0)";
    let report = judge_after(":", "--input 1 --memory-limit 300", "a.py", text);
    assert_eq!(report["verdict"], "accepted", "{report}");
    assert_says(&report["warnings"], "the published memory limit is 128 MB");
}

#[test]
#[ignore = "needs C and C++"]
fn the_sanitizers_and_the_compiler_point_at_lines() {
    let table = |cells: u32| {
        format!(
            "#include <stdio.h>\nint d[{cells}];\n{C}int main() {{ int n; scanf(\"%d\", &n);
             d[n] = f(n);\nprintf(\"%d\", d[n]); }}"
        )
    };
    let report = judge("a.c", table(1_000_000));
    assert_eq!(report["verdict"], "accepted");
    assert_says(&report["warnings"], "On N = 1000000, a sanitizer found a fault at line 6");
    let failure = &judge("a.c", table(10_001))["failure"];
    assert_eq!(failure["diagnosis"], "table-too-small");
    assert_says(&failure["explanation"], "10001 cells");
    let report = judge("a.cpp", c_main("int g() { puts(\"\"); }", "if (g()) return 1;"));
    assert_says(&report["warnings"], "The compiler warns at line 2");
}

#[test]
#[ignore = "needs Python, C, Java and Node"]
fn programs_that_never_get_to_the_problem_are_told_why() {
    let file = "reads-a-file";
    let programs = [
        ("a.c", c_main("", r#"freopen("in.txt", "r", stdin);"#), file, "line 6"),
        ("a.py", format!("{PYTHON}print(f(int(open('in.txt').read())))"), file, "line 3"),
        ("a.js", format!("{JS}f(+require('fs').readFileSync('in.txt'))"), file, "line 2"),
        ("A.java", java_main("", r#"new java.io.FileReader("in.txt");"#), file, "line 2"),
        ("a.py", PYTHON.to_owned(), "prints-nothing", "`f`, but nothing calls"),
        ("a.py", "print(raw_input())".to_owned(), "python-2", "Python 2"),
        (
            "a.py",
            format!("{PYTHON}for v in range(2, int(input()) + 1): pass\nprint(f(v))"),
            "smallest-input",
            "a loop may not run",
        ),
    ];
    for (name, text, id, words) in programs {
        let failure = &judge(name, text)["failure"];
        assert_eq!(failure["diagnosis"], id, "{name}: {failure}");
        assert_says(&failure["explanation"], words);
    }
}

#[test]
#[ignore = "needs Python and C"]
fn compile_errors_come_with_their_cause() {
    let programs = [
        ("a.c", Vec::from(C), "nothing calls"),
        ("a.c", c_main("", r#"scanf_s("%d", &n);"#).into(), "Visual Studio"),
        ("a.py", "print 0".into(), "Python 2"),
        ("a.py", b"# \xc7\xd1\nprint(0)".into(), "Save it as UTF-8"),
    ];
    for (name, text, words) in programs {
        let report = judge(name, text);
        assert_eq!(report["verdict"], "compile-error", "{report}");
        assert_says(&report["hints"], words);
    }
}

#[test]
#[ignore = "needs C"]
fn reading_a_cell_that_was_never_set_draws_a_warning() {
    let text = format!(
        "#include <stdio.h>\n{C}int main() {{ volatile int extra[500000]; int n; scanf(\"%d\", &n);
         printf(\"%d\", f(n) + extra[1]); }}"
    );
    let report = judge("a.c", text);
    assert_eq!(report["verdict"], "accepted");
    assert_says(
        &report["warnings"],
        "On N = 1, it seems to read a cell or a variable that was never set",
    );
}

#[test]
#[ignore = "needs Python, C++ and Node"]
fn a_language_s_own_traps_are_named() {
    let halves = "n = int(input())\nsteps = [0, 0]\nfor v in range(2, n + 1):
    steps.append(1 + steps[v / 2])\nprint(steps[n])";
    assert_says(&judge("a.py", halves)["failure"]["explanation"], "`//` for the `/` at line 4");

    let clash = "#include <vector>\nusing namespace std;\nint size;\nint main() { return size; }";
    assert_says(&judge("a.cpp", clash)["hints"], "`size` clashes with `std::size` from C++17 on");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.js"), "const down = n => n ? down(n - 1) : n.a.b;\ndown(9)")
        .unwrap();
    let mut judge = command("judge --format count --input 1 a.js");
    let report = run(judge.current_dir(&folder), b"").ends(1);
    assert!(report.contains("TypeError: Cannot read") && !report.contains("node:"), "{report}");
}
