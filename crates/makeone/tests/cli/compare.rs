//! `makeone compare`.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use super::support::{command, makeone, run};

#[test]
fn the_memo_and_the_table_tie_by_moves_tried() {
    let arguments = "compare 100 --strategy memoized,tabulation,memoized";
    let report = makeone(&format!("{arguments} --json")).json(0);
    let counts = |key: &str| [0, 1, 2].map(|index| report["strategies"][index][key].as_u64());
    assert_eq!(counts("moves_tried"), [Some(182), Some(182), None]);
    assert_eq!(counts("states"), [Some(100), Some(99), None]);
    assert!(
        makeone(arguments).ends(0).ends_with("memoized and tabulation each tried 182 moves.\n")
    );
}

#[test]
fn every_strategy_of_ours_counts_its_moves() {
    for puzzle in ["", " --moves -1,+1,/2", " --moves -1,-3,/2", " --moves -3,-4"] {
        let report = makeone(&format!("compare 100 --json{puzzle}")).json(0);
        for entry in report["strategies"].as_array().unwrap() {
            assert_eq!(entry["moves_tried"].is_u64(), entry["skipped"].is_null(), "{entry}");
        }
    }
}

#[test]
fn a_range_gives_a_line_for_each_n() {
    let lines = makeone("compare 5..2000 7 --strategy bfs --json").ends(0);
    let starts =
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["n"].clone());
    assert_eq!(starts.collect::<Vec<_>>(), ["5", "10", "100", "1000", "2000", "7"]);
}

#[test]
fn a_line_of_json_does_not_wait_for_the_next() {
    // Each N is timed for a while, so all of these would take over a minute.
    let many = "10 ".repeat(2000);
    let mut child = command(&format!("compare {many}--strategy bfs --json")).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().starts_with(r#"{"n":"10","#));
    assert_eq!(child.try_wait().unwrap(), None);
    drop(lines);
    assert!(child.wait().unwrap().success());
}

#[test]
fn those_that_decline_are_grouped_by_reason() {
    let printed = makeone("compare 5 --moves -1,+1,*2:0 --goal 17").ends(0);
    assert!(printed.contains("tabulation and backtrack\n  declines: +1 and −1 can make a cycle"));
    assert_eq!(printed.matches("the first arrival need not be the cheapest").count(), 1);
}

#[test]
fn a_chart_may_replace_the_last_one() {
    let folder = tempfile::tempdir().unwrap();
    for strategy in ["bfs", "lattice"] {
        let mut compare = command(&format!("compare 10..100 --strategy {strategy} --chart g.svg"));
        run(compare.current_dir(folder.path()), b"").ends(0);
        assert!(std::fs::read_to_string(folder.path().join("g.svg")).unwrap().contains(strategy));
    }
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, words) in [
        ("10 --strategy bsf", "'bsf'"),
        ("100..10", "from 100 to 10 is empty"),
        ("10..", "the range has no end"),
        ("..10", "the range has no start"),
        ("10..ten", "its end is not a number"),
        ("0..10", "below the goal"),
    ] {
        assert_eq!(makeone(&format!("compare {arguments}")).refuses(words), "");
    }
}
