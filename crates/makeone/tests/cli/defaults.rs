//! What the commands do when they are given no option.

use serde_json::json;

use super::support::{command, makeone, run};

#[test]
fn a_puzzle_that_takes_n_apart_goes_to_0() {
    let count = |question: &str| makeone(&format!("solve --format count {question}")).ends(0);
    assert_eq!([count("13 --moves -square"), count("40 --moves -digit")], ["2\n", "8\n"]);
    assert_eq!(count("12 --moves -5,-6^k"), "2\n");
    for to_1 in ["-square --goal 1", "-square --bounds 1..", "-square,/100", "-1,-4,-9"] {
        assert_eq!(count(&format!("13 --moves {to_1}")), "3\n", "{to_1}");
    }
    let losses = makeone("greedy --moves -square --json").json(0);
    assert_eq!(losses["counterexamples"][0]["n"], "12");
}

#[test]
fn change_is_counted_in_order_and_as_combinations() {
    let counts = |question: &str| {
        let summary = makeone(&format!("paths {question} --all --json")).json(0);
        json!([summary["count"], summary["combinations"]])
    };
    assert_eq!(counts("10 --coins 1,2,5,10"), json!(["129", "11"]));
    assert_eq!(counts("6 --coins 1..3"), json!(["24", "7"]));
    assert_eq!(counts("10 --coins 1,2,5,10 --mod 10"), json!(["9", "1"]));
    assert_eq!(counts("200 --coins 1,2,5,10,20,50,100,200")[1], "73682");
    assert_eq!(counts("9 --moves -square,-1"), json!(["11", "4"]));
    assert_eq!(counts("4 --moves -1,/2"), json!(["4", null]));

    let text = makeone("paths 10 --coins 1,2,5,10 --all --limit 0").ends(0);
    assert_eq!(
        text,
        "10 has 129 routes in all, if order matters\n10 has 11 combinations of coins, if order does not matter\n"
    );
    let too_many_in_order = makeone("paths 10^5 --coins 1,2 --all").refuses("--mod");
    assert!(too_many_in_order.contains("50,001 combinations"), "{too_many_in_order}");
}

#[cfg(unix)]
#[test]
fn routes_are_listed_as_they_are_found() {
    for json in ["", "--json"] {
        let mut shell = std::process::Command::new("sh");
        let line = format!(
            "\"$0\" paths 60 --coins 1,2 --all --limit 10^12 {json} | head -c 1000 | wc -c"
        );
        shell
            .args(["-c", &line, env!("CARGO_BIN_EXE_makeone")])
            .stdout(std::process::Stdio::piped());
        assert_eq!(run(&mut shell, b"").ends(0).trim(), "1000");
    }
}

#[test]
fn verify_passes_only_what_it_has_tested() {
    let report = makeone("verify --coins 1,3000,4000 --strategy greedy --json").json(1);
    assert_eq!(report["failure"]["n"], "6000");
    let passed = makeone("verify --coins 1,3000 --strategy greedy").ends(0);
    assert!(passed.ends_with("all are optimal for N from 0 to 6,000.\n"), "{passed}");
    makeone("verify --coins 1,10^9").refuses("choose one with --to");

    let alone = "verify --moves +2,-4 --goal 1 --to 71";
    assert_eq!(makeone(&format!("{alone} --json")).json(2)["ok"], false);
}

#[test]
fn numbers_that_may_be_columns_or_thousands_are_refused() {
    let piped =
        |input: &str| run(&mut command("solve --coins 1,5 --format count"), input.as_bytes());
    for columns in ["id amount\n1 10\n2 160\n", "   n\n0  10\n"] {
        let ran = piped(columns);
        assert!(ran.stderr.contains("line 2 is ambiguous"), "{}", ran.stderr);
        assert_eq!(ran.ends(2), "");
    }
    for thousands in ["1 000 000\n", "1 234 050"] {
        assert_eq!(piped(thousands).refuses("thousands apart"), "");
    }
    makeone("solve 1 000 --coins 1,5").refuses("thousands apart");
    assert_eq!(piped("007\n010\n1 10\n").ends(0), "3\n2\n1\n2\n");

    for coins in ["1, 1,050", "1, 5, 1,500", "1,5,1,000", "1 2 000", "1,5,1,500"] {
        run(command("solve 50 --coins").arg(coins), b"").refuses("thousands apart");
    }
    for coins in ["1,5,100,500", "1, 5, 100, 500", "1 5 100", "1..6,100"] {
        assert_eq!(run(command("solve 105 --format count --coins").arg(coins), b"").ends(0), "2\n");
    }
    makeone("solve 5 --coins 6..1").refuses("reversed");
    makeone("solve 5 --coins 1..10^18").refuses("too wide");
}

#[test]
fn what_is_said_of_a_strategy_is_true() {
    // The calls from n by −1 and −2 are Fibonacci numbers: about 1.618^n.
    makeone("solve 10000 --coins 1,2 --strategy naive").refuses("about 10^2090 calls");
    let anyway =
        |moves| makeone(&format!("solve 9 --moves {moves} --strategy bfs:anyway --json")).json(0);
    assert_eq!([&anyway("-1,/3")["optimal"], &anyway("-1,/3:9")["optimal"]], [true, false]);
}

#[test]
fn a_clause_may_name_a_set() {
    let path = |question: &str| makeone(&format!("solve --format down {question}")).ends(0);
    assert_eq!(path("12 --moves -square --strategy greedy:-square"), "4\n12 3 2 1 0\n");
    assert_eq!(path("12 --moves -square --strategy greedy:-4ifn%4=0;-square"), "3\n12 8 4 0\n");
    assert_eq!(path("12 --moves -1,/prime --strategy greedy:/prime;-1"), "3\n12 4 2 1\n");
    makeone("greedy --moves -cube --policy -square").refuses("a move that the puzzle lacks");
}
