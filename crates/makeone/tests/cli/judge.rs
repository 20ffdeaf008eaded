//! `makeone judge` on programs with the mistakes that learners make.

use serde_json::{Value, json};

use super::support::{LEARNER, Ran, command, makeone, run};

pub(crate) fn judge(flags: &str, format: &str, mistake: &str) -> Ran {
    let mut judge = command(&format!("judge --seed 1 --format {format} {flags} --"));
    run(judge.arg(&*LEARNER).args([format, mistake]), b"")
}

/// The verdict, the failing N, whether that is the smallest, and the diagnosis.
fn finding(flags: &str, format: &str, mistake: &str) -> Value {
    let report = judge(&format!("--json {flags}"), format, mistake).json(1);
    let failure = &report["failure"];
    json!([report["verdict"], failure["n"], failure["smallest"], failure["diagnosis"]])
}

const QUICK: &str = "--max-n 30000 --effort 0";

#[test]
fn names_each_wrong_recurrence_at_its_first_input() {
    let mistakes = [
        ("greedy", "10", "greedy"),
        ("aims-at-thirds", "16", "greedy"),
        ("divisions-only", "10", "greedy"),
        ("else-if-two-first", "30", "else-if-two-first"),
        ("else-if-three-first", "642", "else-if-three-first"),
        ("else-if-after-improving", "1284", "else-if-after-improving"),
        ("no-subtract-at-multiple", "321", "no-subtract-at-multiple"),
        ("counts-values", "1", "counts-values"),
        ("other-rules", "5", "other-rules"),
    ];
    for (mistake, n, id) in mistakes {
        for format in ["count", "up"] {
            let expected = json!(["wrong-answer", n, true, id]);
            assert_eq!(finding(QUICK, format, mistake), expected, "{mistake}, {format}");
        }
    }
}

#[test]
fn names_mistakes_of_form() {
    let mistakes = [
        ("down", "path-reversed", json!(["wrong-answer", "2", true, "path-reversed"])),
        ("down", "path-count-mismatch", json!(["wrong-answer", "10", true, "path-count-mismatch"])),
        ("down", "omits-n", json!(["wrong-answer", "1", true, "path-count-mismatch"])),
        ("down", "smallest-input", json!(["runtime-error", "1", true, "smallest-input"])),
        ("up", "brackets", json!(["presentation-error", "1", true, "extra-output"])),
        ("down", "debug-lines", json!(["presentation-error", "1", true, "extra-output"])),
        ("count", "silent", json!(["wrong-answer", "1", true, "prints-nothing"])),
        ("count", "test-count", json!(["runtime-error", "1", true, "expects-test-count"])),
        ("up", "path-shifted", json!(["wrong-answer", "1", true, "path-shifted"])),
        ("count", "prompt", json!(["presentation-error", "1", true, "extra-output"])),
    ];
    for (format, mistake, expected) in mistakes {
        assert_eq!(finding(QUICK, format, mistake), expected, "{mistake}");
    }
}

#[test]
fn names_an_overflowing_recursion_but_not_any_crash() {
    let found = finding(QUICK, "count", "recursion-depth");
    assert_eq!((&found[0], &found[3]), (&json!("runtime-error"), &json!("recursion-depth")));
    let found = finding("--max-n 200000", "count", "short-array");
    assert_eq!(found, json!(["runtime-error", "100001", false, null]));
}

#[test]
fn catches_look_alikes_without_naming_them() {
    let mistakes =
        [("no-subtract-at-even", "10"), ("no-halving-at-642", "642"), ("wrong-at-77", "77")];
    for (mistake, n) in mistakes {
        assert_eq!(
            finding(QUICK, "count", mistake),
            json!(["wrong-answer", n, true, null]),
            "{mistake}"
        );
    }
    let patched = finding(QUICK, "count", "greedy-except-10");
    assert_eq!(patched, json!(["wrong-answer", "28", true, "greedy"]));
    // Up to 12, greedy and never subtracting at an even N print the same.
    assert_eq!(finding("--max-n 12", "count", "greedy"), json!(["wrong-answer", "10", true, null]));
}

#[test]
fn catches_narrow_arithmetic_and_does_not_claim_the_smallest() {
    for (mistake, exact_to) in [("32-bit", u64::from(u32::MAX)), ("float-division", 1 << 53)] {
        let found = finding("--problem boj-27440 --budget 0.3", "count", mistake);
        assert!(found[1].as_str().unwrap().parse::<u64>().unwrap() > exact_to, "{found}");
        assert_eq!((&found[2], &found[3]), (&json!(false), &Value::Null));
    }
}

#[test]
fn a_mistake_that_does_not_explain_the_failures_is_not_named() {
    assert_eq!(
        finding(QUICK, "down", "greedy-and-reversed"),
        json!(["wrong-answer", "2", true, null])
    );
    assert_eq!(
        finding(QUICK, "count", "crashes-at-both-ends"),
        json!(["runtime-error", "1", true, null])
    );
}

#[test]
fn says_what_it_noticed_when_it_has_no_name() {
    for (mistake, last, words) in
        [("wrong-at-1", "10^5", "larger inputs that were tried pass"), ("32-bit", "10^18", "2^32")]
    {
        let flags = format!("--problem boj-27440 --budget 0 --max-n {last}");
        let report = judge(&flags, "count", mistake).ends(1);
        assert!(report.contains("no known mistake matches") && report.contains(words), "{report}");
    }
}

#[test]
fn accepts_right_programs() {
    let mut programs = vec![(QUICK, "up", "none"), ("--max-n 2^64-1 --effort 0", "count", "jumps")];
    if cfg!(target_os = "linux") {
        programs.push(("--max-n 200000 --effort 0", "count", "deep-but-right"));
    }
    for (flags, format, kind) in programs {
        let report = judge(&format!("--json {flags}"), format, kind).json(0);
        assert_eq!((&report["verdict"], &report["failure"]), (&json!("accepted"), &Value::Null));
        assert!(report["cases"].as_u64().unwrap() > 200 && report["seed"] == 1);
    }
}

#[test]
fn judges_under_other_rules() {
    let report =
        judge("--json --divisors 2,3,5 --max-n 9999 --effort 0", "down", "other-rules").json(0);
    assert_eq!(report["verdict"], "accepted");
    let found = finding("--divisors 2,3,5 --max-n 9999", "down", "none");
    assert_eq!(found, json!(["wrong-answer", "5", true, "other-rules"]));
}

#[test]
fn the_report_has_a_command_that_reproduces_the_failure() {
    let report = judge("--problem boj-12852", "down", "else-if-three-first").ends(1);
    for words in
        ["Wrong answer on N = 642, the smallest", "11 steps against 10", "0.5 s and 512 MB"]
    {
        assert!(report.contains(words), "{report}");
    }
    let line = report.lines().find_map(|line| line.strip_prefix("  makeone judge ")).unwrap();
    let again = run(command("judge --json").args(shlex::split(line).unwrap()), b"").json(1);
    assert_eq!((&again["failure"]["n"], &again["cases"]), (&json!("642"), &json!(1)));
}

#[test]
fn compiles_a_source_in_a_folder_that_it_removes() {
    let (home, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let judge = |source: &str| {
        let path = home.path().join("my solution; 1.rs");
        std::fs::write(&path, source).unwrap();
        run(command("judge --format count --json").arg(path).env("TMPDIR", scratch.path()), b"")
            .json(1)
    };
    let report = judge(r#"fn main() { std::fs::write("litter", "").unwrap(); println!("0") }"#);
    assert_eq!(report["failure"]["n"], "2");
    let report = judge("fn main() { oops }");
    assert_eq!(report["verdict"], "compile-error");
    assert!(report["compiler_output"].as_str().unwrap().contains("oops"));
    assert_eq!([&home, &scratch].map(|folder| folder.path().read_dir().unwrap().count()), [1, 0]);
}

#[test]
fn says_why_it_cannot_judge() {
    makeone("judge --format count").refuses("give a source file");
    makeone("judge x.py").refuses("--problem");
    makeone("judge --format count missing.py").refuses("cannot read missing.py");
    makeone("judge --format count Cargo.toml").refuses("cannot tell the language");
    makeone("judge --format count -- ./no-such-program").refuses("cannot start ./no-such-program");
    makeone("judge --format count --time-limit 0 x.py").refuses("more than 0");
    makeone("judge --format count --budget nan x.py").refuses("give seconds");
    makeone("judge --format count --max-n 0 x.py").refuses("below the goal");
    makeone("judge --format count --min-n 9 --max-n 8 x.py").refuses("above the largest");
    makeone("judge --format count --min-n 0 x.py").refuses("below the goal");
    makeone("judge --format count --cases 0 x.py").refuses("from 1 to");
    makeone("judge --format count --cases 5 --effort 1 x.py").refuses("cannot be used with");
    if cfg!(unix) {
        let mut without_tools = command("judge --format count src/lib.rs");
        run(without_tools.env("PATH", "/nonexistent"), b"").refuses("rustc is not installed");
    }
}
