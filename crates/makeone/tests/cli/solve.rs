//! The commands about one N.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use super::support::{command, makeone, run};

#[test]
fn prints_each_format_exactly() {
    assert_eq!(makeone("solve 10 1 --format count").ends(0), "3\n0\n");
    assert_eq!(makeone("solve 10 1 --format down").ends(0), "3\n10 9 3 1\n0\n1\n");
    assert_eq!(makeone("solve 10 --problem primitive-calculator").ends(0), "3\n1 3 9 10\n");
    assert_eq!(makeone("solve 10 --problem boj-12852 --format count --goal 0").ends(0), "4\n");
}

#[test]
fn every_exact_strategy_gives_the_published_answers() {
    let published = [
        ("2 10 96234 --format count", "1\n3\n14\n"),
        ("1 6 10 56 --format count --goal 0", "1\n3\n4\n6\n"),
        ("8 14 123 --format count --goal 0 --divisors 2", "4\n6\n12\n"),
        ("26 --format count --divisors 5,3,2", "3\n"),
        ("5 642 --format down", "3\n5 4 3 1\n10\n642 321 320 160 80 40 20 10 9 3 1\n"),
    ];
    let exact = makeone::every_strategy()
        .iter()
        .filter(|it| !it.info().is_for_small_n())
        .map(|strategy| strategy.info())
        .filter(makeone::Info::is_exact);
    for name in exact.map(|info| info.name().to_owned()).chain(["auto".into()]) {
        for (arguments, answers) in published {
            assert_eq!(
                makeone(&format!("solve {arguments} --strategy {name}")).ends(0),
                answers,
                "{name}"
            );
        }
    }
}

#[test]
fn json_has_strings_for_values() {
    let expected = json!({
        "n": "10", "strategy": "greedy", "optimal": false, "steps": 4,
        "path": ["10", "5", "4", "2", "1"], "moves": ["/2", "-1", "/2", "-1"],
        "goal": "1", "reachable": true, "cost": "4", "within_64_bits": false,
        "runs": (["/2", "-1", "/2", "-1"].map(|via| json!({ "move": via, "times": "1" }))),
    });
    assert_eq!(
        makeone("solve 10 --json --format up --strategy greedy:largest-first").json(0),
        expected
    );
    let huge = makeone("solve 2^64 --json").json(0);
    assert_eq!((&huge["strategy"], &huge["steps"]), (&json!("lattice"), &json!(63)));
    assert_eq!([&huge["n"], &huge["path"][0]], ["18446744073709551616"; 2]);
    assert_eq!(huge["moves"].as_array().unwrap().len(), 63);
}

#[test]
fn huge_n_keeps_its_place_and_is_shortened_only_in_text() {
    assert_eq!(makeone("solve 10 10^100 2^64-1 --format count").ends(0), "3\n327\n65\n");
    assert!(
        makeone("solve 10^100 --format up").ends(0).ends_with(&format!(" 1{}\n", "0".repeat(100)))
    );
    let text = makeone("solve 10^1000-1").ends(0);
    assert!(
        text.starts_with("999999999999999…9999999 (1,000 digits) takes 3,355 steps")
            && text.len() < 600,
        "{text}"
    );
}

#[test]
fn reads_a_saved_file_and_notes_its_header() {
    let file: Vec<u8> = "\u{feff}\"n\"\r\n\"1,000\"\r\n１０ # ten"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let ran = run(&mut command("solve --format count"), &file);
    assert_eq!(ran.stderr, "note: skipped as a header, line 1: 'n'\n");
    assert_eq!(ran.ends(0), "9\n3\n");
}

#[test]
fn answers_a_line_before_the_next_arrives() {
    let mut child = command("solve --format count").stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [("10\r\n", "3"), ("2\n", "1")] {
        stdin.write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn counts_and_lists_paths() {
    let expected = json!({ "n": "4", "steps": 2, "cost": "2", "count": "2", "count_by_moves": "3", "combinations": null, "modulus": null, "within_64_bits": false, "paths": [["4", "3", "1"], ["4", "2", "1"]] });
    assert_eq!(makeone("paths 4 --json").json(0), expected);
    let unlisted = makeone("paths 746497 --limit 0 --json").json(0);
    assert_eq!((&unlisted["count"], &unlisted["paths"]), (&json!("11459"), &json!([])));
}

#[test]
fn compare_measures_each_strategy_and_skips_past_a_limit() {
    let report = makeone("compare 10000 --json").json(0);
    let row = |name: &str| {
        report["strategies"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()
    };
    let peak = |name: &str| row(name)["peak_bytes"].as_u64().unwrap();
    assert_eq!([&row("backtrack")["states"], &row("memoized")["states"]], [9999, 10_000]);
    assert!(
        peak("backtrack") < 11_000 && peak("tabulation") > 50_000 && peak("memoized") > 400_000
    );
    assert!(row("lattice")["seconds"].as_f64().unwrap() > 0.0);

    let text = makeone("compare 10^12").ends(0);
    let is_marked = |name: &str| text.contains(&format!("\n{name} is wrong"));
    assert!(is_marked("greedy:chase-largest") && !is_marked("bfs"), "{text}");
    assert!(
        text.contains("skipped: takes N up to 2,000,000")
            && text.contains("Moves: greedy tries the fewest of those that were right"),
        "{text}"
    );
}

#[test]
fn compare_takes_several_n_and_draws_their_growth() {
    let folder = tempfile::tempdir().unwrap();
    let mut compare = command("compare 10 1000 --json --chart growth.svg");
    let lines = run(compare.current_dir(folder.path()), b"").ends(0);
    let naive =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["strategies"][5].take();
    let [small, large] = &lines.lines().map(naive).collect::<Vec<_>>()[..] else {
        panic!("{lines}")
    };
    assert_eq!((&small["name"], &small["states"]), (&json!("naive"), &json!(47)));
    assert!(large["skipped"].as_str().unwrap().contains("15,121,683,370 calls"));
    let chart = std::fs::read_to_string(folder.path().join("growth.svg")).unwrap();
    assert_eq!(chart.matches("\ndijkstra\n").count(), 3);
    makeone("compare 10 --chart growth.svg").refuses("two or more N");
}

#[test]
fn greedy_loses_on_the_n_of_the_help() {
    let help = makeone("compare --help").ends(0);
    let example = help.split("Examples:\n  makeone ").nth(1).unwrap().lines().next().unwrap();
    let text = makeone(example).ends(0);
    assert!(text.lines().any(|row| row.starts_with("greedy ") && row.contains("wrong")), "{text}");
}

#[test]
fn auto_fills_one_table_for_a_batch_and_answers_the_same() {
    let numbers = (1..=200).map(|n| (n * 37).to_string()).collect::<Vec<_>>().join(" ");
    let solve =
        |flags: &str| makeone(&format!("solve {numbers} 1e15 --divisors 2,3,5,7 {flags}")).ends(0);
    assert_eq!(solve("--format down"), solve("--format down --strategy bfs"));
    assert_eq!(solve("--json").matches(r#""strategy":"backtrack""#).count(), 200);
}

#[test]
fn a_number_that_a_spreadsheet_may_have_rounded_is_refused() {
    for solve in ["solve --format count", "solve --problem leetcode-1553"] {
        let ran = run(&mut command(solve), b"1.23457E+18\n");
        assert_eq!(ran.refuses("'1.23457E+18' is ambiguous, as a spreadsheet may have"), "");
    }
    assert_eq!(run(&mut command("solve --format count"), b"1.00E+06").ends(0), "19\n");
}
