//! `--moves`, `--goal` and `--bounds`.

use serde_json::{Value, json};

use super::support::{command, makeone, run};

/// Moves, start, goal, bounds and the least cost. Those with a name are published samples; the rest
/// come from a separate, plain program.
#[rustfmt::skip]
const ANSWERS: &[(&str, &str, &str, &str, &str)] = &[
    ("-1,/2,/3", "100", "7", "..", "5"),
    ("/2,+1,-1", "2^31-1", "1", "..", "32"),
    ("/2,+1,-1", "2^64-1", "1", "..", "65"),
    ("+1,-1,*2", "1", "586487", "..", "25"),
    ("+1,-1,*2", "1", "10^18", "..", "75"),
    ("/11,/5,-1,+1", "6969", "163", "..", "42"),
    ("+7,*2,*3", "3", "10^18", "..", "57"),
    ("*2,-1", "10^9", "1", "..", "999999999"),
    ("-1:10^18", "2^64-1", "0", "..", "18446744073709551615000000000000000000"),
    ("+1,-1,*2,-10", "500004", "999998", "1..10^6", "6"),
    ("+1,-1,*2,-10", "500004", "999998", "..", "2"),
    ("*2,*10+1", "4", "42", "..", "-1"),
    ("+2", "1", "10^18", "..", "-1"),
    ("*2,*3,+1,+2", "1", "10^9", "..", "27"),
    ("*2,*3,+1,+2", "1", "10^18", "..", "56"),
    ("+3,-5,*2", "1", "10^9", "..", "36"),
    ("+3,-5", "0", "10^9", "..", "333333336"),
    ("+4,-6", "0", "1", "..", "-1"),
    ("+4,-6", "0", "10^9", "..", "250000000"),
    ("-1,-5,-12", "10^18", "0", "..", "83333333333333336"),
    ("-3,-5", "10^9+1", "0", "..", "200000001"),
    ("-4,-6", "10^9+1", "0", "..", "-1"),
    ("+1:0,+2,-1,/2", "10", "1", "..", "4"),
    ("-1,-3,/2:10^6", "10^18", "1", "..", "39212667"),
    ("+1,-1,*2,/2", "1", "10^9", "..", "38"),
    ("/2,*3+1", "27", "3", "..", "-1"),
    // Baekjoon 1697, 13549, 16953 and 5014
    ("-1,+1,*2", "5", "17", "..", "4"),
    ("-1,+1,*2:0", "5", "17", "..", "2"),
    ("*2,*10+1", "2", "162", "..", "4"),
    ("*2,*10+1", "100", "40021", "..", "4"),
    ("+2,-1", "1", "10", "1..10", "6"),
    ("+1,-0", "2", "1", "1..100", "-1"),
    // Codeforces 520B, 710E and 940B
    ("*2,-1", "4", "6", "1..", "2"),
    ("*2,-1", "10", "1", "1..", "9"),
    ("+1:1,-1:1,*2:1", "0", "8", "..", "4"),
    ("+1:1,-1:1,*2:10", "0", "8", "..", "8"),
    ("-1:3,/2:1", "9", "1", "..", "6"),
    ("-1:2,/5:20", "5", "1", "..", "8"),
    ("-1:4,/3:2", "19", "1", "..", "12"),
    ("-1:2000000000,/1:1", "2000000000", "1", "..", "3999999998000000000"),
    // AtCoder AGC044 A and ABC188 F
    ("*2:1,*3:2,*5:4,+1:8,-1:8", "0", "11", "..", "20"),
    ("*2:1,*3:2,*5:2,+1:8,-1:8", "0", "11", "..", "19"),
    ("*2:10,*3:8,*5:5,+1:4,-1:4", "0", "32", "..", "26"),
    ("*2:454353412,*3:332423423,*5:934923490,+1,-1", "0", "29384293847243", "..", "3821859835"),
    ("*2:332423423,*3:454353412,*5:934923490,+1:987654321,-1:987654321", "0", "9e17", "..", "23441258666"),
    ("+1,-1,*2", "3", "9", "..", "3"),
    ("+1,-1,*2", "7", "11", "..", "3"),
    // SWEA 5247
    ("+1,-1,*2,-10", "2", "7", "1..10^6", "3"),
    ("+1,-1,*2,-10", "3", "15", "1..10^6", "4"),
    ("+1,-1,*2,-10", "36", "1007", "1..10^6", "8"),
    // LeetCode 397, 991, 1342, 1553 and 2998
    ("/2,+1,-1", "8 7 4", "1", "..", "3 4 2"),
    ("*2,-1", "2", "3", "..", "2"),
    ("*2,-1", "5", "8", "..", "2"),
    ("*2,-1", "3", "10", "..", "3"),
    ("*2,-1", "1024", "1", "..", "1023"),
    ("/2,-1", "14 123", "0", "..", "6 12"),
    ("-1,/2,/3", "10 6", "0", "..", "4 3"),
    ("/11,/5,-1,+1", "26", "1", "..", "3"),
    ("/11,/5,-1,+1", "54", "2", "..", "4"),
    ("/11,/5,-1,+1", "25", "30", "..", "5"),
    // Programmers 154538 and 12980
    ("+5,*2,*3", "10", "40", "..", "2"),
    ("+30,*2,*3", "10", "40", "..", "1"),
    ("+4,*2,*3", "2", "5", "..", "-1"),
    ("+1,*2:0", "0", "5", "..", "2"),
    ("+1,*2:0", "0", "6", "..", "2"),
    ("+1,*2:0", "0", "5000", "..", "5"),
];

#[test]
fn gives_the_published_and_the_reference_answers() {
    for (moves, start, goal, bounds, cost) in ANSWERS {
        let arguments = format!("solve {start} --moves {moves} --goal {goal} --bounds {bounds}");
        let printed = makeone(&format!("{arguments} --format count")).ends(0);
        assert_eq!(printed.trim().replace('\n', " "), *cost, "{arguments}");
    }
}

#[test]
fn each_format_begins_with_the_cost_or_is_minus_one() {
    let puzzle = "--moves x2:5,x10+1 --goal 162 --format";
    assert_eq!(makeone(&format!("solve 2 3 {puzzle} path")).ends(0), "16\n2 4 8 81 162\n-1\n");
    assert_eq!(makeone(&format!("solve 2 3 {puzzle} up")).ends(0), "16\n162 81 8 4 2\n-1\n");
    assert_eq!(makeone("solve 100 --divisors 2,3 --goal 7 --format count").ends(0), "5\n");
    assert_eq!(makeone("solve 0 5 --moves /3,/2,-1 --format down").ends(0), "-1\n3\n5 4 3 1\n");
    makeone("solve 0 --bounds 0..9").refuses("below the goal");
}

#[test]
fn a_long_route_is_shown_as_runs_and_never_listed() {
    let long = "solve 10^9 --moves *2,-1";
    assert!(makeone(long).ends(0).ends_with("moves: −1 (999,999,999 times)\n"));
    assert_eq!(makeone(&format!("{long} --format down")).refuses("at most 1,000,000"), "");
    let expected = json!({
        "n": "1000000000", "strategy": "lattice", "optimal": true, "steps": null, "path": null,
        "moves": null, "goal": "1", "reachable": true, "cost": "999999999", "within_64_bits": false,
        "runs": [{ "move": "-1", "times": "999999999" }],
    });
    assert_eq!(makeone(&format!("{long} --json")).json(0), expected);
    let none = makeone("solve 1 --moves +2 --goal 4 --json").json(0);
    assert_eq!(
        [&none["reachable"], &none["cost"], &none["runs"]],
        [&json!(false), &Value::Null, &Value::Null]
    );
    assert_eq!(
        makeone("solve 2^64 --moves -1,/2 --json").json(0)["runs"],
        json!([{ "move": "/2", "times": "63" }, { "move": "-1", "times": "1" }])
    );
}

#[test]
fn bad_puzzles_get_one_line() {
    for (arguments, words) in [
        ("solve 5 --moves /0", "'/0' cannot be a move: nothing can be divided by 0"),
        ("solve 5 --moves *2:", "'*2:' cannot be a move: a cost must follow"),
        (&format!("solve 5 --moves {}", ["+1"; 1001].join(",")), "moves were given"),
        ("solve 5 --moves -1,\u{1b}[2J", r"'\u{1b}[2J' cannot be a move"),
        ("solve 5 --moves -1 --divisors 2", "cannot be used with"),
        ("solve 5 --bounds 9..3", "the bounds 9..3 are reversed"),
        ("solve 5 --bounds 3", "as in 1..10^6"),
        ("solve 5 --bounds 1..4", "the start, 5, is outside the bounds 1..4"),
        ("table --to 9 --bounds 1..4", "the start, 9, is outside"),
        ("solve 5 --bounds 2..9", "the goal, 1, is outside"),
        ("solve 2^64 --moves -1", "N goes up to 2^64-1"),
        (
            "solve 5 --moves +1,-1 --strategy tabulation",
            "no order to fill the table in; --strategy lattice",
        ),
        ("solve 5 --moves +2,-1:3 --strategy bfs", "need not be the cheapest; --strategy dijkstra"),
        ("solve 100 --goal 7 --strategy greedy:divide-first", "is stuck at 0"),
        ("solve 1 --moves +4,-6 --goal 100 --strategy bfs", "gave up"),
        ("greedy --limit -3", "'--limit <K>': negative; give 0 or more"),
        ("solve 5 --goal -3", "'--goal <G>': negative; give 0 or more"),
        ("greedy --moves *2,/3", "scale opposite ways"),
        ("paths 10^6 --moves +1,-1", "over 100000 different values"),
        ("stats --to 5 --goal 3", "needs the classic kind"),
    ] {
        assert_eq!(makeone(arguments).refuses(words), "");
    }
}

#[test]
fn starts_before_one_that_is_too_far_are_answered() {
    let mut solve = command("solve --moves -1:2,/2 --strategy tabulation --format count");
    assert_eq!(run(&mut solve, b"4 5 1e12 6").refuses("from the goal"), "2\n4\n");
}

#[test]
fn compare_shows_who_answers_and_who_declines() {
    let report = makeone("compare 5 --moves -1,+1,*2:0 --goal 17 --json").json(0);
    let row = |name: &str| {
        report["strategies"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()
    };
    assert_eq!([&row("dijkstra")["cost"], &row("lattice")["cost"]], ["2", "2"]);
    for (name, reason) in [("tabulation", "+1 and −1 can make a cycle"), ("bfs", "×2 costs 0 but")]
    {
        assert!(row(name)["skipped"].as_str().unwrap().contains(reason), "{}", row(name));
    }
}

#[test]
fn verify_proves_bounds_that_it_covers_and_cross_checks_the_rest() {
    let basis = |flags: &str| {
        let report = makeone(&format!("verify --json {flags}")).json(0);
        format!("{} {} {}", report["basis"], report["reference"], report["independent"])
    };
    assert_eq!(basis("--moves -1,+1,*2:0 --goal 17 --bounds 0..200"), r#""proof" null true"#);
    assert_eq!(basis("--moves -1,+1,*2 --goal 17 --to 200"), r#""cross-checked" "lattice" true"#);
    assert_eq!(basis("--moves -1,+2:3 --to 50"), r#""cross-checked" "lattice" true"#);
    assert_eq!(basis("--moves -1,*2:3,/3 --to 50"), r#""cross-checked" "from-goal" true"#);
    let alone = makeone("verify --json --moves -1,*2:3,/3 --from 10^6 --to 10^6").json(2);
    assert!(alone["reference"] == "dijkstra" && alone["independent"] == false, "{alone}");
    assert_eq!(basis("--moves -2:3,/3 --goal 5"), r#""proof" null true"#);
    assert_eq!(
        makeone("verify --moves /2,-1,+1 --strategy greedy --json").json(1)["failure"]["n"],
        "15"
    );
}

#[test]
fn greedy_loses_at_15_with_plus_one_and_never_with_doubling() {
    let first = &makeone("greedy --moves /2,-1,+1 --json").json(0)["counterexamples"][0];
    assert_eq!([&first["n"], &first["greedy_cost"], &first["optimal_cost"]], ["15", "6", "5"]);
    assert_eq!(makeone("greedy --moves *2,-1 --goal 777 --json").json(0)["count"], 0);
    let stuck = &makeone("greedy --policy divide-first --goal 7 --from 100 --to 100 --json")
        .json(0)["worst"];
    assert_eq!([&stuck["greedy_cost"], &stuck["optimal_cost"]], [&Value::Null, &json!("5")]);
}

#[test]
fn table_has_costs_and_minus_one() {
    assert_eq!(
        makeone("table --moves -2:5,/3 --to 5").ends(0),
        "n,cost\n1,0\n2,-1\n3,1\n4,-1\n5,6\n"
    );
    assert_eq!(makeone("table --moves +1,-1:0 --bounds 0..2").ends(0), "n,cost\n0,1\n1,0\n2,0\n");
    assert_eq!(makeone("table --moves -1,/2 --from 0 --to 2").ends(0), "n,steps\n0,-1\n1,0\n2,1\n");
}

#[test]
fn bfs_anyway_is_seen_to_fail() {
    let report = makeone("verify --moves -1,/2:0,/3 --strategy bfs:anyway --json").json(1);
    assert_eq!([&report["failure"]["n"], &report["failure"]["strategy"]], ["4", "bfs:anyway"]);
}

#[test]
fn paths_counts_the_cheapest_routes_of_any_puzzle() {
    let counted = |arguments: &str| {
        let report = makeone(&format!("paths {arguments} --json")).json(0);
        format!(
            "{} {} {}",
            report["cost"],
            report["count"],
            report["paths"].as_array().unwrap().len()
        )
    };
    assert_eq!(counted("5 --moves -1,+1,*2 --goal 17"), r#""4" "2" 2"#);
    assert_eq!(counted("1000003 --moves /2,-1,+1"), r#""26" "4" 4"#);
    assert_eq!(counted("100 --goal 2"), r#""6" "3" 3"#);
    assert_eq!(counted("100 --moves -1,-5,-12 --goal 0"), r#""11" "1320" 10"#);
    assert_eq!(counted("4 --moves -2"), r#"null "0" 0"#);
    // Free moves make these endless: by a short cycle, and by one that first leads far away.
    assert_eq!(counted("9 --moves +1:0,-1:0"), r#""0" null 1"#);
    assert_eq!(counted("9 --moves *2:0,-1:0 --goal 3"), r#""0" null 1"#);
    // A free move that lies on no cycle only adds a route.
    assert_eq!(counted("4 --moves -1:0,-2:0"), r#""0" "3" 3"#);
}

#[test]
fn records_takes_any_puzzle() {
    let listed = makeone("records --moves +1,-1,/3 --goal 0 --to 30000 --format b-file").ends(0);
    let starts: Vec<&str> = listed.lines().map(|line| line.split_once(' ').unwrap().1).collect();
    let known = "0 1 2 4 5 11 14 32 41 95 122 284 365 851 1094 2552 3281 7655 9842 22964";
    assert!(starts.join(" ").starts_with(known), "{starts:?}");

    let priced = makeone("records --moves -2:5 --bounds 0..4 --json").json(0);
    let records =
        json!([{ "n": "1", "steps": null, "cost": "0" }, { "n": "3", "steps": null, "cost": "5" }]);
    assert_eq!(priced, json!({ "to": "4", "records": records }));
}

#[test]
fn piped_starts_share_one_search() {
    let starts: Vec<String> = (0..3000).map(|n| n.to_string()).collect();
    let mut solve = command("solve --moves +2,*3,/5,-7:2 --format count");
    let piped = run(&mut solve, starts.join(" ").as_bytes()).ends(0);
    let table = makeone("table --moves +2,*3,/5,-7:2 --from 0 --to 2999").ends(0);
    assert!(table.lines().skip(1).map(|row| row.split_once(',').unwrap().1).eq(piped.lines()));
}
