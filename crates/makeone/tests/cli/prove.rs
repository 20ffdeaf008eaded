//! `makeone prove`.

use serde_json::{Value, json};

use super::support::{Ran, command, makeone, run};

fn prove(flags: &str, policy: &str) -> Ran {
    run(command(&format!("prove {flags}")).args(["--policy", policy]), b"")
}

#[test]
fn an_optimal_policy_exits_0() {
    let report = makeone("prove --moves -1,-5,-10,-25 --goal 0 --json").json(0);
    assert_eq!([&report["verdict"], &report["policy"]], ["optimal", "-25; -10; -5; -1"]);
    assert!(report["claims"].as_u64() > Some(0) && report.get("proof").is_none());

    let shown = prove("--moves /2,-1 --show --json", "／２；－１").json(0);
    assert!(shown["proof"].as_str().unwrap().contains("g(k+2) ≤ g(k+1) + 1"));
    let screen = makeone("prove --moves /2,-1 --show").ends(0);
    assert!(screen.lines().count() <= 30 && screen.lines().all(|line| line.chars().count() <= 100));
}

#[test]
fn a_loss_exits_1_with_both_routes() {
    let expected = json!({
        "verdict": "loses", "policy": "/3; /2; -1", "claims": 0, "n": "10", "smallest": true,
        "greedy_cost": "4", "better_cost": "3",
        "greedy_path": ["10", "5", "4", "2", "1"], "better_path": ["10", "9", "3", "1"],
    });
    assert_eq!(makeone("prove --json").json(1), expected);

    let far = prove("--moves /2,-1,+1:100 --json", "/2; -1").json(1);
    assert_eq!(far["n"], ((1u128 << 103) - 1).to_string());
    let text = prove("--moves /2,-1,+1:100", "/2; -1").ends(1);
    assert!(text.contains("(103 digits), which is 2^103 − 1"), "{text}");

    let stuck = makeone("prove --moves -3,-5 --goal 0 --json").json(1);
    assert_eq!([&stuck["n"], &stuck["greedy_cost"]], [&json!("6"), &Value::Null]);
}

#[test]
fn a_policy_that_never_arrives_loses() {
    for (policy, route) in [
        ("+1", "2 → 3, and on up for ever"),
        ("+1 if n % 2 = 0; -1", "2 → 3 → 2, and round again"),
        ("-1 if n > 2", "2, where it is stuck"),
    ] {
        let text = prove("--moves /2,-1,+1", policy).ends(1);
        assert!(text.contains(&format!("greedy: {route}\n")), "{text}");
    }
}

#[test]
fn undecided_exits_2_and_says_how_far_it_looked() {
    let report = prove("--divisors 2 --json", "lookahead:2").json(2);
    let fields = [&report["verdict"], &report["policy"], &report["checked_to"]];
    assert_eq!(fields, ["undecided", "lookahead:2", "5001"]);
}

#[test]
fn find_gives_a_policy_or_two_n() {
    let found = makeone("prove --find --moves /2,-1,+1 --json").json(0);
    assert_eq!(
        [&found["verdict"], &found["policy"]],
        ["optimal", "/2; -1 if n = 3; +1 if n % 4 = 3; -1"]
    );
    let none = makeone("prove --find --json").json(1);
    let fields = [&none["verdict"], &none["modulus"], &none["witnesses"]];
    assert_eq!(fields, [&json!("none-found"), &json!(1296), &json!(["416", "1712"])]);
}

#[test]
fn refuses_in_one_line() {
    for (policy, words) in [
        ("/2; -1 if n is odd", "'-1 if n is odd' cannot be read"),
        ("/2; +1 if n > 5", "'+1 if n > 5' names a move that the puzzle lacks"),
        ("/2; -1 if n%0=1", "'-1 if n%0=1' has % 0"),
        ("/2;\n-1 if\nn", "'-1 if n' cannot be read"),
        ("\u{1b}[2J", "'\\u{1b}[2J'"),
        ("", "the policy is empty"),
        ("smallest-first", "is no policy"),
    ] {
        prove("--json", policy).refuses(words);
        run(command("greedy").args(["--policy", policy]), b"").refuses(words);
    }
    makeone("prove --bounds 0..100").refuses("no upper bound");
    makeone("prove --moves *2,-1:3").refuses("--moves /2,+1:3");
    makeone("prove --find --moves *2+1,-1").refuses("as ×2+1 does\n");
    makeone("prove --moves /2,-1,+1 --policy chase-largest").refuses("classic kind");
    makeone("prove --find --policy /2").refuses("cannot be used with");
}

#[test]
fn a_witness_has_only_its_optimal_moves() {
    let rules = "--moves -1,/2:20,-5:14,+1:40,+8192:20 --goal 2";
    let found = makeone(&format!("prove --find --json {rules}")).json(1);
    assert_eq!(found["witnesses"], serde_json::json!(["688", "721554497536"]));
    assert_eq!(found["witness_moves"], serde_json::json!([["/2"], ["+8192"]]));
}
