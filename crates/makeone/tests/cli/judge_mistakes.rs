//! The mistakes that `makeone judge` names on the classic problem's relatives.

use serde_json::Value;

use super::support::{LEARNER, RELATIVE, command, run};

fn failure(flags: &str, problem: &str, mistake: &str) -> Value {
    let mut judge = command(&format!("judge --json --problem {problem} --cases 200 {flags} --"));
    run(judge.arg(&*RELATIVE).args([problem, mistake]), b"").json(1)["failure"].take()
}

#[track_caller]
fn assert_named(failure: &Value, id: &str, words: &str) {
    assert!(
        failure["diagnosis"] == id && failure.to_string().contains(words),
        "{id}, {words:?}: {failure}"
    );
}

#[test]
fn names_the_problem_that_a_program_solves_instead() {
    for (problem, mistake, id, words) in [
        ("boj-1697", "backward", "ends-swapped", "from K to N"),
        ("boj-1697", "never-0", "wrong-bounds", "no move could land on 0"),
        ("boj-13549", "all-cost-1", "wrong-costs", "as if each cost 1"),
        ("boj-13549", "plain-queue", "first-arrival", "differ in cost"),
        ("boj-16953", "counts-moves", "counts-moves", "always one short"),
        ("boj-16953", "appends-0", "other-rules", "×10 in place of ×10+1"),
        ("boj-5014", "floor-0", "wrong-bounds", "pass below 1"),
        ("boj-5014", "buttons-swapped", "numbers-swapped", "U for D"),
        ("leetcode-991", "forward", "greedy", "from the start"),
    ] {
        assert_named(&failure("--max-n 500", problem, mistake), id, words);
    }
}

#[test]
fn names_mistakes_of_form_and_then_judges_the_numbers() {
    for (problem, mistake, id, words) in [
        ("boj-5014", "misspelt", "no-route-text", "`use the steps`"),
        ("boj-13913", "reversed", "path-reversed", "wrong way"),
        ("boj-1697", "one-number-a-line", "input-lines", "share a line"),
        ("boj-1697", "leaves-the-goal", "special-case", "the start is the goal"),
        ("swea-5247", "from-0", "wrong-label", "`#0`, `#1` and so on"),
        ("swea-5247", "no-label", "wrong-label", "passes the essential cases"),
        ("swea-5247", "no-label-and-no-ten", "wrong-label", "−10 is no move"),
    ] {
        assert_named(&failure("--max-n 99 --budget 1", problem, mistake), id, words);
    }
}

#[test]
fn advises_by_what_the_classic_problem_can_have_caused() {
    let failure = |problem: &str, mistake| {
        let mut judge = command(&format!("judge --json --problem {problem} --cases 40 --"));
        run(judge.arg(&*LEARNER).args(["count", mistake]), b"").json(1)["failure"].take()
    };
    // Its later counts are wrong too.
    assert_named(&failure("boj-12852", "greedy"), "path-missing", "a count alone");
    let runaway = failure("boj-1463", "no-base-case");
    assert_named(&runaway, "runaway-recursion", "a quotient is 0");
    assert!(!runaway.to_string().contains("queue"), "{runaway}");
}

#[test]
fn the_runs_that_a_diagnosis_speaks_of_are_counted() {
    let mut judge = command("judge --json --problem boj-1697 --max-n 99 --cases 1 --");
    let report = run(judge.arg(&*RELATIVE).args(["boj-1697", "leaves-the-goal"]), b"").json(1);
    assert_named(&report["failure"], "special-case", "and in that way on no other");
    assert!(report["cases"].as_u64() >= Some(8 + 3), "{report}");
}

#[test]
fn shrinks_all_the_numbers_of_a_question_together() {
    let failure = failure("--budget 12", "atcoder-agc044-a", "nearer-multiple");
    assert_named(&failure, "one-multiple", "that is nearer");
    assert_eq!(failure["input"].as_str().unwrap().len(), "1\n3 1 9 1 2\n".len(), "{failure}");
}

/// These programs fill the memory until they are stopped, and only on Linux is that in time.
#[test]
#[cfg(target_os = "linux")]
fn says_what_memory_follows() {
    let memory = "--memory-limit 200 --budget 1";
    assert_named(
        &failure(memory, "leetcode-991", "table"),
        "follows-n",
        "memory follows startValue and target",
    );
    assert_named(
        &failure(memory, "boj-1697", "marks-nothing"),
        "no-cache",
        "follows the number of routes",
    );
}

#[test]
fn says_what_time_follows() {
    let slow = failure("--time-limit 0.2 --budget 0", "leetcode-991", "one-by-one");
    assert_named(&slow, "long-route", "time follows the route's length");
}

#[test]
fn says_only_what_it_saw_of_the_smallest_inputs() {
    let failure = |problem: &str, mistake| {
        let mut judge = command(&format!("judge --json --problem {problem} --max-n 999 --"));
        run(judge.arg(&*LEARNER).args(["count", mistake]), b"").json(1)["failure"].take()
    };
    let hints = failure("boj-1463", "wrong-at-2-and-3")["hints"].to_string();
    assert!(hints.contains("It fails on N = 2 and on N = 3."), "{hints}");
    assert_named(&failure("boj-1463", "tiny-table"), "table-too-small", "12 cells");
    // This problem never asks about its goal, so nothing is known of the goal's count.
    let one_too_many = failure("leetcode-1553", "two-more");
    assert_named(&one_too_many, "counts-values", "a base case is missing");
}
