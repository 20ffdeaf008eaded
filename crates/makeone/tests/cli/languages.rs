//! `makeone judge` with each toolchain. These need more than Rust, so they run only when asked:
//! `cargo test -p makeone --test main -- --ignored`.

use serde_json::{Value, json};

use super::explain::{items, lesson};
use super::support::{command, program_source, run};

fn judge(flags: &str, name: &str, code: i32) -> Value {
    run(command(&format!("judge --json {flags}")).arg(program_source(name)), b"").json(code)
}

#[test]
#[ignore = "needs C, C++, Java and Node"]
fn deep_recursions_are_accepted() {
    for name in ["recursive.c", "recursive.cpp", "recursive.java", "recursive.js"] {
        let report = judge("--problem boj-1463 --cases 60 --time-limit 60", name, 0);
        assert_eq!(report["verdict"], "accepted", "{name}");
        assert!(report["warnings"].to_string().contains("a larger stack"), "{name}: {report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_mistakes_are_named() {
    let failure = &judge(
        "--problem boj-12852 --budget 600",
        "../../../../../docs/examples/solution.py",
        1,
    )["failure"];
    let found =
        json!([failure["n"], failure["smallest"], failure["expected_steps"], failure["diagnosis"]]);
    assert_eq!(found, json!(["642", true, 10, "else-if-three-first"]));
    assert!(failure["reason"].as_str().unwrap().starts_with("11 steps against 10"));

    let failure = &judge("--problem boj-1463", "recursive.py", 1)["failure"];
    assert_eq!(failure["diagnosis"], "recursion-depth");
    assert!((900..1100).contains(&failure["n"].as_str().unwrap().parse::<u32>().unwrap()));
}

#[test]
#[ignore = "needs Python, C, C++, Java, Node and Kotlin"]
fn bad_syntax_is_a_compile_error() {
    let folder = tempfile::tempdir().unwrap();
    for extension in ["py", "c", "cpp", "java", "js", "kt"] {
        let source = folder.path().join("broken").with_extension(extension);
        std::fs::write(&source, "oops )(\n").unwrap();
        let report = run(command("judge --json --format count").arg(source), b"").json(1);
        assert_eq!(report["verdict"], "compile-error", "{extension}");
        assert!(report["compiler_output"].as_str().unwrap().contains("oops"), "{report}");
    }
}

#[test]
#[ignore = "needs Python, Java, Node and Kotlin"]
fn the_listings_of_the_page_are_accepted_but_for_greedy() {
    let folder = tempfile::tempdir().unwrap();
    // The browser's tests run them under other rules, which the page writes in.
    for listing in items(&lesson("10")["listings"]) {
        let lines: Vec<_> = items(&listing["lines"]).iter().filter_map(Value::as_str).collect();
        let source = folder.path().join(listing["file"].as_str().unwrap());
        std::fs::write(&source, lines.join("\n")).unwrap();
        let max_n = match (listing["strategy"].as_str(), listing["language"].as_str()) {
            (Some("naive"), _) => "60",
            // A million of Python's calls come close to the judge's limits.
            (Some("memoized"), Some("Python")) => "1e5",
            _ => "1e6",
        };
        let mut judge = command(&format!(
            "judge --json --format down --effort 0 --time-limit 60 --max-n {max_n}"
        ));
        let is_greedy = listing["strategy"] == "greedy";
        let report = run(judge.arg(source), b"").json(is_greedy.into());
        assert_eq!(report["failure"]["n"].as_str(), is_greedy.then_some("10"));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_deep_recursion_in_python_fares_as_it_does_in_a_shell() {
    let in_a_shell = |arguments: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -s 1000000; python3 {arguments}")]);
        shell.current_dir(program_source("")).stdout(std::process::Stdio::piped());
        run(&mut shell, b"20000")
    };
    let crashes = in_a_shell("cached.py").code != Some(0);
    let report = judge("--problem boj-1463 --max-n 20000 --cases 60", "cached.py", crashes.into());
    let version = in_a_shell("--version").stdout;
    let has_a_second_limit = ["3.12.", "3.13."].iter().any(|it| version.contains(it));
    assert_eq!(
        report["failure"]["explanation"].to_string().contains("second limit"),
        has_a_second_limit
    );
}
