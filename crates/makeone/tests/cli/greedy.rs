//! Policies as strategies, and what `makeone greedy` says of them.

use serde_json::{Value, json};

use super::support::{command, makeone, run};

const LEETCODE: &str = "greedy:/2;-1ifn=3;+1ifn%4=3;-1";

#[test]
fn any_policy_is_a_strategy() {
    let solved = makeone(&format!("solve 7 --moves /2,-1,+1 --json --strategy {LEETCODE}")).json(0);
    assert_eq!(solved["strategy"], "greedy:/2; -1 if n = 3; +1 if n % 4 = 3; -1");
    assert_eq!(solved["path"], json!(["7", "8", "4", "2", "1"]));
    makeone(&format!("verify --moves /2,-1,+1 --from 1 --strategy bfs,{LEETCODE}")).ends(0);

    let coins = "--moves -1,-10,-25 --goal 0 --json --strategy greedy:largest-first";
    assert_eq!(makeone(&format!("solve 35 {coins}")).json(0)["path"], json!(["35", "10", "0"]));
    assert_eq!(makeone(&format!("verify {coins}")).json(1)["failure"]["n"], "30");

    for command in ["solve 10", "verify"] {
        makeone(&format!("{command} --strategy greedy:/7")).refuses("'/7' names a move");
        makeone(&format!("{command} --strategy greedy:/2ifn%0=0")).refuses("'/2ifn%0=0' has % 0");
    }
    assert!(
        makeone("solve 10^18 --strategy greedy:-1")
            .ends(0)
            .contains("−1 (999,999,999,999,999,999 times)")
    );
}

#[test]
fn it_says_which_policy_it_followed() {
    let coins = "greedy --goal 0 --moves=-1,-5,-10,-25 --limit 0 --json";
    let keys = |flags: &str| {
        let report = makeone(&format!("{coins}{flags}")).json(0);
        json!([report["policy"], report["written_policy"], report["step_passed_over"]])
    };
    assert_eq!(keys(""), json!(["largest-first", "-25; -10; -5; -1", null]));
    assert_eq!(keys(" --policy divide-first"), json!(["divide-first", "-1; -5; -10; -25", "-25"]));

    let written =
        run(command("greedy --to 9 --json").args(["--policy", "-1 if N=4; /2;-1"]), b"").json(0);
    assert_eq!(
        [&written["policy"], &written["counterexamples"][0]["n"]],
        ["-1 if n = 4; /2; -1", "3"]
    );
}

#[test]
fn a_range_with_no_loss_is_not_the_last_word() {
    for (flags, expected) in [
        ("--moves /2,-1,+1:40", json!({ "verdict": "loses", "n": "8796093022207" })),
        ("--divisors 2", json!({ "verdict": "optimal", "n": null })),
        ("--divisors 2 --policy lookahead:1", json!({ "verdict": "undecided", "n": null })),
    ] {
        // A verdict is left out if it takes a second, as it may on a machine that stalls.
        let ask =
            |_| makeone(&format!("greedy --to 100 --json {flags}")).json(0)["for_every_n"].take();
        assert_eq!((0..20).map(ask).find(|added| !added.is_null()), Some(expected));
    }
    assert!(
        makeone("greedy --moves *2,-1 --goal 77").ends(0).ends_with("nothing about any other N.\n")
    );
    let from_0 = makeone(&format!("greedy --moves /2,-1,+1 --policy {}", &LEETCODE[7..])).ends(0);
    assert!(from_0.contains("loses on 1 value") && from_0.contains("--from 1 leaves"), "{from_0}");
    assert_eq!(makeone("greedy --to 100 --json").json(0)["for_every_n"], Value::Null);
}

#[test]
fn the_command_that_it_suggests_is_about_the_same_puzzle_and_policy() {
    for (flags, suggested) in [
        ("--divisors 2", "--divisors 2 --policy largest-first --show"),
        ("--moves /2,-1,+1:40 --policy /2;-1", "--moves '/2,-1,+1:40' --policy '/2; -1'"),
    ] {
        let ask = |_| makeone(&format!("greedy --to 100 {flags}")).ends(0);
        let said = (0..20).map(ask).find(|said| said.contains("prove")).unwrap();
        assert!(said.ends_with(&format!("\n  makeone prove {suggested}\n")), "{said}");
    }
}

#[test]
fn greedy_is_the_same_policy_in_every_command_however_the_coins_are_listed() {
    for coins in ["--goal 0 --moves -1,-5,-10,-25", "--goal 0 --moves -10,-25,-1,-5"] {
        let json = |command: &str| makeone(&format!("{command} {coins} --json")).json(0);
        assert_eq!(json("prove")["verdict"], "optimal");
        assert_eq!(json("greedy")["count"], 0);
        assert_eq!(json("solve 30 --strategy greedy")["path"], json!(["30", "5", "0"]));
        assert_eq!(json("compare 30 --strategy greedy")["strategies"][0]["steps"], 2);
        let page = super::explain::lesson(&format!("30 {coins} --strategy greedy"));
        let frames = page["chapters"][0]["frames"].as_array().unwrap();
        assert_eq!(frames.last().unwrap()["values"]["cost"], 2);
    }
}

#[test]
fn its_work_does_not_depend_on_bounds_that_it_never_meets() {
    for bounds in ["", " --bounds 0..5000"] {
        let arguments = format!("compare 1000 --moves -1,/7 --strategy greedy --json{bounds}");
        let entry = &makeone(&arguments).json(0)["strategies"][0];
        assert_eq!([&entry["steps"], &entry["moves_tried"], &entry["states"]], [18, 18, 18]);
    }
}

#[test]
fn moves_are_named_where_the_values_do_not_tell_them_apart() {
    let proved = makeone("prove --moves /2:10^9,-1").ends(1);
    assert!(proved.ends_with("greedy: 2 → 1, by ÷2\n  better: 2 → 1, by −1\n"), "{proved}");
    let found = makeone("greedy --moves /2:10^9,-1 --to 2").ends(0);
    assert!(found.contains("goes wrong: 2 → 1 (by ÷2), not 2 → 1 (by −1)"), "{found}");
    let verified = makeone("verify --moves /2:10^9,-1 --strategy greedy").ends(1);
    assert!(verified.contains("2 → 1 (by ÷2) costs 1000000000, but 2 → 1 (by −1)"), "{verified}");
}

#[test]
fn losses_are_grouped_by_the_wrong_move() {
    let text = makeone("greedy --to 100").ends(0);
    assert_eq!(text.matches("10 → 5, not 10 → 9").count(), 1);
    assert!(text.contains("the same move loses from 11, 20, 22, 23, 30, 31, 33\n"), "{text}");
    assert!(text.contains("28 → 14, not 28 → 27\n  the same move loses from 29\n"), "{text}");
}

#[test]
#[cfg(target_os = "linux")]
fn under_a_memory_cap_it_exits_2() {
    let line = "ulimit -v 150000; exec \"$0\" greedy --to 2*10^7 --limit 10^7 --threads 1";
    let mut capped = std::process::Command::new("sh");
    capped.args(["-c", line, env!("CARGO_BIN_EXE_makeone")]);
    run(capped.stderr(std::process::Stdio::piped()), b"").refuses("lower --to or --limit");
}
