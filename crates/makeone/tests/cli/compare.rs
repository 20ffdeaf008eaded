//! `makeone compare`.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use super::support::{command, makeone, run};

#[test]
fn the_memo_and_the_table_try_the_same_moves_and_do_not_tie() {
    let arguments = "compare 100 --strategy memoized,tabulation,memoized";
    let report = makeone(&format!("{arguments} --json")).json(0);
    let counts = |key: &str| [0, 1, 2].map(|index| report["strategies"][index][key].as_u64());
    assert_eq!(counts("moves_tried"), [Some(182), Some(182), None]);
    assert_eq!(counts("states"), [Some(100), Some(99), None]);
    let text = makeone("compare 50000 --strategy top-down,bottom-up").ends(0);
    for words in [
        "Moves: memoized and tabulation try the same.",
        "Memory: tabulation holds the least",
        "tries the same moves as tabulation, but goes 50,000 calls deep",
        "jumps past the −1s",
    ] {
        assert!(text.contains(words) && !text.contains("tie"), "{text}");
    }
}

#[test]
fn with_no_n_it_compares_the_five_on_ordinary_values() {
    let report = makeone("compare --json").json(0);
    let column = |key: &str| -> Vec<Value> {
        report["strategies"].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
    };
    assert_eq!(report["starts"].as_array().unwrap().len(), 16);
    assert_eq!(column("name"), ["greedy", "memoized", "tabulation", "backtrack", "bfs"]);
    assert_eq!(column("right"), [0, 16, 16, 16, 16]);
    assert!(column("time_ratio")[1..].contains(&1.0.into()), "{report}");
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
    assert_eq!(starts.collect::<Vec<_>>(), ["5", "7", "10", "100", "1000", "2000"]);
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

#[test]
fn the_figure_that_ranks_can_be_chosen() {
    let rows = |sort: &str| {
        let text = makeone(&format!("compare 160 --strategy bfs,backtrack --sort {sort}")).ends(0);
        let start = |line: &str| line.split_whitespace().take(2).collect::<Vec<_>>().join(" ");
        text.lines().skip(3).take(2).map(start).collect::<Vec<_>>()
    };
    assert_eq!(rows("moves"), ["bfs 1", "backtrack 2"]);
    assert_eq!(rows("memory"), ["backtrack 1", "bfs 2"]);
}

#[test]
fn csv_has_a_row_for_each_n_and_strategy_in_order() {
    let csv =
        makeone("compare 1000 10..1000 --points 3 --strategy greedy,naive --format csv").ends(0);
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(
        rows[0],
        "n,strategy,exact,steps,cost,wrong,moves_tried,states,peak_bytes,seconds,skipped,right,\
         time_ratio,time_ratio_low,time_ratio_high,stack_bytes,depth"
    );
    assert!(
        rows[1].starts_with("10,greedy,false,4,4,true,4,4,") && rows[3].starts_with("100,greedy")
    );
    assert!(
        rows.len() == 7 && rows[6].starts_with("1000,naive,true,,,,,,,,\"naive would need 15,")
    );
}

#[test]
fn a_name_stays_text_in_markdown() {
    let text =
        makeone("compare 3 --moves *2,+1 --goal 9 --strategy greedy:*2ifn<4;+1 --format markdown")
            .ends(0);
    assert!(
        text.contains("\n| --- | --: |") && text.contains(r"| greedy:\*2 if n \< 4; +1 | 4 |"),
        "{text}"
    );
}

#[test]
fn inexact_strategies_alone_are_still_held_against_the_optimum() {
    let text = makeone("compare 10 --strategy greedy").ends(0);
    assert!(text.starts_with("10 takes 3 steps") && text.contains("wrong: 1 too many"), "{text}");
}

#[test]
fn a_strategy_keeps_its_colour_and_a_chart_may_have_one_panel() {
    let chart =
        |flags: &str| makeone(&format!("compare 10 100 --chart - --strategy {flags}")).ends(0);
    let colour =
        |svg: &str| svg.split("\nbfs\n").next().unwrap().rsplit("fill=").next().unwrap().to_owned();
    let alone = chart("bfs --figure memory --linear");
    assert_eq!(colour(&alone), colour(&chart("tabulation,lattice,bfs")));
    assert!(alone.contains("Memory") && !alone.contains("Moves tried"));
}

#[test]
fn bad_points_and_stray_chart_flags_get_one_line() {
    for (flag, words) in [
        ("--points 1", "from 2 to 1000"),
        ("--points 1001", "from 2 to 1000"),
        ("--linear", "--chart"),
        ("--figure time", "--chart"),
    ] {
        makeone(&format!("compare 10..99 {flag}")).refuses(words);
    }
}
