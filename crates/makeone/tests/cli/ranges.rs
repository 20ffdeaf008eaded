//! The commands about ranges.

use serde_json::{Value, json};

use super::support::{command, makeone, run};

#[test]
fn verify_proves_a_range_from_the_goal() {
    let report = makeone("verify --to 2000 --json").json(0);
    assert_eq!(
        [&report["ok"], &report["basis"], &report["failure"]],
        [&json!(true), &json!("proof"), &Value::Null]
    );
    let strategies = report["strategies"].as_array().unwrap();
    assert!(strategies.len() >= 6 && strategies.iter().all(|entry| entry["checked"] == 2000));
}

#[test]
fn verify_cross_checks_a_far_window_and_lists_what_it_skips() {
    let report = makeone("verify --from 2^64-20 --to 2^64-1 --json").json(0);
    assert_eq!(report["basis"], "cross-checked");
    for entry in report["strategies"].as_array().unwrap() {
        let info = makeone::strategy(entry["name"].as_str().unwrap()).unwrap().info();
        let reaches = info.largest_n() == u64::MAX && info.time() != "O(N)";
        assert_eq!(
            (entry["checked"] == 20, entry["skipped"].is_null()),
            (reaches, reaches),
            "{entry}"
        );
    }
}

#[test]
fn verify_names_the_least_failure() {
    for (flags, n) in [("--threads 1", "10"), ("--threads 7", "10"), ("--from 11 --to 11", "11")] {
        let report = makeone(&format!("verify --strategy bfs,greedy --json {flags}")).json(1);
        assert_eq!([&report["failure"]["n"], &report["failure"]["strategy"]], [n, "greedy"]);
    }
}

#[test]
fn greedy_reports_first_and_worst() {
    let report = makeone("greedy --limit 1 --json").json(0);
    assert_eq!((&report["policy"], &report["count"]), (&json!("largest-first"), &json!(858_345)));
    let first = json!([{
        "n": "10", "greedy_steps": 4, "optimal_steps": 3, "wrong_move": 1,
        "greedy_cost": "4", "optimal_cost": "3",
        "greedy_path": ["10", "5", "4", "2", "1"], "optimal_path": ["10", "9", "3", "1"],
    }]);
    assert_eq!((&report["counterexamples"], &report["worst"]["n"]), (&first, &json!("491518")));
    assert_eq!(makeone("greedy --divisors 2 --to 9999 --json").json(0)["worst"], Value::Null);
}

#[test]
fn table_streams_csv() {
    let top = makeone("table --from 2^64-2 --to 2^64-1").ends(0);
    assert_eq!(top, "n,steps\n18446744073709551614,65\n18446744073709551615,65\n");
    let csv = makeone("table --to 1e6").ends(0);
    let rows = csv.lines().skip(1).map(|row| row.split_once(',').unwrap());
    assert!(rows.clone().map(|(n, _)| n.parse::<u64>().unwrap()).eq(1..=1_000_000));
    assert_eq!(rows.map(|(_, steps)| steps.parse::<u32>().unwrap()).sum::<u32>(), 19_117_550);
}

#[test]
fn stats_tallies_and_draws() {
    let folder = tempfile::tempdir().unwrap();
    let mut stats = command("stats --from 4 --to 11 --json --chart steps.svg");
    let report = run(stats.current_dir(folder.path()), b"").json(0);
    assert_eq!(report["histogram"], json!([0, 0, 3, 4, 1]));
    let records =
        json!([{ "n": "4", "steps": 2 }, { "n": "5", "steps": 3 }, { "n": "11", "steps": 4 }]);
    assert_eq!(report["records"], records);
    let chart = std::fs::read_to_string(folder.path().join("steps.svg")).unwrap();
    assert_eq!(chart.matches(r##"fill="#0072B2""##).count(), 3);
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(makeone(&format!("completions {shell}")).ends(0).contains("divisors"), "{shell}");
    }
}

#[test]
fn records_reach_all_of_64_bits_and_each_takes_its_steps() {
    let listed = makeone("records --format b-file").ends(0);
    assert!(listed.lines().eq(include_str!("records.txt").lines()), "{listed}");
    for (steps, n) in listed.lines().filter_map(|line| line.split_once(' ')) {
        let route = makeone::solve_puzzle(&makeone::Puzzle::default(), n.parse().unwrap());
        assert_eq!(route.unwrap().unwrap().steps().to_string(), steps);
    }

    let few = makeone("records --to 2 --goal 0 --divisors 2,3,5 --json").json(0);
    assert_eq!(few["records"][2], json!({ "n": "2", "steps": 2, "cost": "2" }));
    makeone("records --moves +1,/2 --to 10^8").refuses("too wide");
    makeone("records --divisors 2,3,5 --to 10^16").refuses("too wide");
}

#[test]
fn verify_says_first_that_a_narrow_window_needs_a_wide_table() {
    let note = "note: tabulation and backtrack may fill 11,000,010 cells to check 11 values";
    assert!(makeone("verify --from 11e6 --to 11e6+10").stderr.starts_with(note));
    assert_eq!(makeone("verify --from 1e12 --to 1e12+10").stderr, "");
}
