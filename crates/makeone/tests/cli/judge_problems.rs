//! The judge under a problem file, and under `--moves`.

use std::fs;

use serde_json::{Value, json};

use super::support::{LEARNER, Ran, SEARCHER, command, makeone, run};

fn judge(flags: &str, arguments: &str) -> Ran {
    let mut judge = command(&format!("judge --json {flags} --"));
    run(judge.arg(&*SEARCHER).args(arguments.split(' ')), b"")
}

#[test]
fn accepts_a_right_program_on_exactly_the_cases_asked_for() {
    let report = judge("--problem boj-1697 --cases 60 --max-n 3000", "right").json(0);
    assert_eq!((&report["cases"], &report["seed"]), (&json!(60), &json!(0)));
    judge("--format count --moves -1,+1,x2 --goal 17 --max-n 500 --cases 40", "right").ends(0);
}

#[test]
fn finds_the_smallest_input_and_the_move_that_is_overlooked() {
    let failure =
        &judge("--problem boj-1697 --cases 100", "never-past-the-goal").json(1)["failure"];
    assert_eq!([&failure["input"], &failure["n"], &failure["expected_cost"]], ["4 7\n", "4", "2"]);
    assert_eq!(
        (&failure["smallest"], &failure["expected_path"]),
        (&json!(true), &json!(["4", "8", "7"]))
    );
    let evidence = "It prints 1 for N = 8, K = 7, so ×2 gives 2 for N = 4, K = 7, but it prints 3.";
    assert_eq!(failure["evidence"], evidence);
    assert!(failure["reproduce"].as_str().unwrap().contains("--problem boj-1697 --input '4 7' --"));

    let failure = &judge("--problem boj-1697 --cases 100", "swaps").json(1)["failure"];
    assert_eq!(failure["input"], "4 0\n");
    assert!(failure["evidence"].as_str().unwrap().contains("values one move away"), "{failure}");
}

#[test]
fn a_stale_cache_shrinks_to_two_questions_and_is_not_called_the_smallest() {
    let folder = tempfile::tempdir().unwrap();
    let problem = makeone("problems boj-1697")
        .ends(0)
        .replace("input = \"N K\"", "tests = [1, 10]\ninput = \"N K\"");
    let path = folder.path().join("many.toml");
    fs::write(&path, problem.replace("5 17", "1 5 17").replace("10^5", "300")).unwrap();
    let flags = format!("--problem {} --cases 30 --budget 6", path.display());
    assert_eq!(judge(&flags, "right many").json(0)["failure"], Value::Null);
    let failure = &judge(&flags, "stale many").json(1)["failure"];
    assert!(failure["input"].as_str().unwrap().starts_with("2\n") && failure["smallest"] == false);
    assert!(failure["evidence"].as_str().unwrap().contains("left over from an earlier question"));
}

#[test]
fn runs_one_input_of_several_numbers() {
    let with_input = |input: &str| {
        let mut judge = command("judge --json --problem boj-1697 --input");
        run(judge.args([input, "--"]).arg(&*SEARCHER).arg("swaps"), b"")
    };
    assert_eq!(with_input("5 17").json(0)["cases"], 1);
    assert_eq!(with_input("17 5").json(1)["failure"]["expected_output"], "12\n");
    with_input("17").refuses("takes 2 numbers (N K)");
    with_input("1 100001").refuses("from 0 to 100000");
}

#[test]
fn one_input_shows_nothing_about_the_others() {
    let mut right = command("judge --json --problem boj-1463 --input 3 --");
    let passed = run(right.arg(&*LEARNER).args(["count", "right"]), b"").json(0);
    assert_eq!(passed["passed_below"], "0");
    let failed = judge("--format count --moves +2 --goal 17 --input 2", "right").json(1);
    assert_eq!([&failed["passed_below"], &failed["failure"]["passed_below"]], ["0", "0"]);
    assert_eq!(failed["failure"]["smallest"], false);
}

#[test]
fn an_unreachable_goal_has_no_expected_path() {
    let failure =
        &judge("--format count --moves +2 --goal 17 --cases 20", "right").json(1)["failure"];
    let unreachable = judge("--format count --moves +2 --goal 17 --input 2", "right").json(1);
    for key in ["expected_cost", "expected_path", "expected_steps"] {
        assert_eq!(unreachable["failure"][key], Value::Null);
    }
    assert_eq!([&failure["input"], &unreachable["failure"]["expected_output"]], ["1\n", "-1\n"]);
}

#[test]
fn a_file_of_the_classic_kind_has_its_mistakes_named() {
    let mut judge = command("judge --json --problem geeksforgeeks-min-steps --cases 100 --");
    let report = run(judge.arg(&*LEARNER).args(["count", "greedy"]), b"").json(1);
    assert_eq!([&report["failure"]["n"], &report["failure"]["diagnosis"]], ["10", "greedy"]);
}

#[test]
fn what_cannot_be_answered_is_never_a_verdict() {
    judge("--format count --moves +7,x3,/2,/5 --goal 10^17", "right").refuses("gave up");
    judge("--problem boj-1697 --goal 3", "right").refuses("rules that depend on its input");
    judge("--problem boj-16953 --max-n 1", "right").refuses("no input of this problem");
}
