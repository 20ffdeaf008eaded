//! How far `makeone judge` looks, and what it says of a failure.

use serde_json::{Value, json};

use super::judge::judge;

fn failure(flags: &str, mistake: &str) -> Value {
    judge(&format!("--json {flags}"), "count", mistake).json(1)["failure"].take()
}

#[track_caller]
fn assert_says(text: &Value, words: &str) {
    assert!(text.to_string().contains(words), "{words:?} is not in {text}");
}

#[test]
fn effort_finds_what_the_chosen_cases_miss() {
    judge("--max-n 30000 --effort 0", "count", "wrong-at-877").ends(0);
    let found = failure("--max-n 30000 --effort 600", "wrong-at-877");
    assert_eq!((&found["n"], &found["smallest"]), (&json!("877"), &json!(true)));
    let found = failure("--max-n 200000 --effort 600 --budget 0", "wrong-now-and-then");
    assert_eq!(found["n"].as_str().unwrap().parse::<u64>().unwrap() % 331, 7);
}

#[test]
fn runs_exactly_the_cases_asked_for_and_says_how_far_the_sweep_reached() {
    let reach = |threads| {
        let flags = format!("--json --max-n 9999 --cases 400 --threads {threads}");
        let report = judge(&flags, "count", "none").json(0);
        assert_eq!(report["cases"], 400);
        report["passed_below"].as_str().unwrap().parse::<u64>().unwrap()
    };
    assert!(reach(1) > 100);
    assert_eq!(reach(1), reach(7));
    assert!(
        judge("--max-n 50", "count", "none").ends(0).contains("50 cases, which is every input")
    );
}

#[test]
fn no_input_is_below_min_n() {
    judge("--min-n 4 --max-n 60", "count", "smallest-input").ends(0);
    let found = failure("--min-n 11 --max-n 9999", "greedy");
    assert_eq!((&found["n"], &found["smallest"]), (&json!("11"), &json!(true)));
}

#[test]
fn a_wrong_count_is_held_against_the_programs_own_answers() {
    let found = failure("--max-n 9999", "no-halving-at-642");
    assert_eq!(found["evidence"], "It prints 9 for 321, so ÷2 gives 10 for 642, but it prints 11.");
    let facts = ["input", "expected_output", "expected_cost", "repeats", "pattern"];
    let facts = facts.map(|key| &found[key]);
    assert_eq!(json!(facts), json!(["642\n", "10\n", "10", true, null]));
    assert_says(&failure("--max-n 9999", "wrong-at-77")["evidence"], "−1, by way of 76");
    let found = failure("--max-n 30000", "no-subtract-at-2-mod-6");
    assert_says(&found["evidence"], "so −1 gives");
}

#[test]
fn says_what_would_mend_a_path() {
    let failure = |mistake| judge("--json --max-n 99", "down", mistake).json(1)["failure"].take();
    let pattern = &failure("counts-values-reversed")["pattern"];
    assert_says(pattern, "if the count were one less and the path ran the other way.");
    assert_says(&failure("drops-a-remainder")["evidence"], "2 does not divide 7");
    assert_says(&failure("one-move-too-many")["evidence"], "no path goes below 1");
}

#[test]
fn names_mistakes_under_any_rules() {
    let found = failure("--divisors 2,5,7 --max-n 30000", "else-if-2-5-7");
    assert_eq!(found["diagnosis"], "else-if");
    let found = failure("--divisors 2,5,7 --max-n 30000", "none");
    assert_says(&found["explanation"], "neighbouring problem: −1, ÷2, ÷3 down to 1");
    let found = failure("--max-n 30000", "plus-one");
    assert_eq!(found["diagnosis"], "other-rules");
    assert_says(&found["explanation"], "+1");
}

#[test]
fn names_a_short_table_and_a_missing_cache_but_not_an_endless_loop() {
    let found = failure("--max-n 30000", "small-table");
    assert_eq!((&found["n"], &found["diagnosis"]), (&json!("5000"), &json!("table-too-small")));
    assert_says(&found["explanation"], "5000 cells");
    assert_eq!(failure("--time-limit 0.5", "no-cache")["diagnosis"], "no-cache");
    assert_eq!(failure("--time-limit 0.2", "loops-from-50")["diagnosis"], Value::Null);
}

#[test]
fn one_mistake_does_not_hide_another() {
    let found = failure("--max-n 9999", "greedy-and-debug");
    assert_eq!(found["diagnosis"], "extra-output");
    assert_eq!(found["reason"], "other lines come before a right answer");
    assert_says(&found["hints"], "also wrong on N = 10: 4 steps against 3");
    assert_says(&found["hints"], "`greedy`");
    let found = failure("--max-n 9999", "greedy-and-slip");
    assert_eq!([&found["n"], &found["diagnosis"]], ["1", "greedy"]);
    assert_says(&found["explanation"], "except on N = 1.");
}

#[cfg(unix)]
#[test]
fn the_line_that_runs_a_case_again_works_for_any_file_name() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::process::{Command, Stdio};

    use super::support::{command, run};

    let folder = tempfile::tempdir().unwrap();
    let name = OsStr::from_bytes(b"./it's \x1b$HOME\n100%.rs");
    std::fs::write(folder.path().join(name), "fn main() { println!(\"0\") }").unwrap();
    let report = run(command("judge --format count").arg(name).current_dir(&folder), b"").ends(1);
    let flags = report.lines().find_map(|line| line.strip_prefix("  makeone ")).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("\"$0\" {flags}"), env!("CARGO_BIN_EXE_makeone")]);
    let again = run(shell.current_dir(&folder).stdout(Stdio::piped()), b"").ends(1);
    assert!(again.contains("on N = 2"), "{again}");
}
