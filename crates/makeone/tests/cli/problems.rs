//! `problems`, and `solve` and `check` under a problem file.

use std::fs;

use super::support::{command, makeone, run};

#[test]
fn lists_the_catalogue_and_prints_a_file_that_can_be_used() {
    let listed = makeone("problems --json").json(0);
    assert!(listed["problems"].as_array().unwrap().iter().any(|it| it["name"] == "swea-5247"));
    let folder = tempfile::tempdir().unwrap();
    let variant = makeone("problems boj-13549").ends(0).replace("*2:0", "*2:0, +7:3");
    let solve = |file: &[u8]| {
        fs::write(folder.path().join("mine.toml"), file).unwrap();
        run(command("solve --problem mine.toml").current_dir(folder.path()), b"0 7\r\n")
    };
    let utf16: Vec<u8> =
        format!("\u{feff}{variant}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!([solve(variant.as_bytes()).ends(0), solve(&utf16).ends(0)], ["2\n", "2\n"]);
    solve(variant.replace("+7", "+Q").as_bytes())
        .refuses("mine.toml: line 8: 'Q' is an unknown variable");
    solve(b"format = 1\ntitle = \"\xbc\xfd\"").refuses("line 2: it is not UTF-8");
    makeone("problems boj-1").refuses("`makeone problems` lists them");
    makeone("solve 1 --problem none.toml").refuses("cannot read none.toml");
}

#[test]
fn solve_reads_a_whole_input_and_prints_its_whole_output() {
    let solve = |flags: &str, input: &str| {
        run(&mut command(&format!("solve --problem {flags}")), input.as_bytes())
    };
    assert_eq!(solve("swea-5247", "3\n2 7\n3 15\n36 1007\n").ends(0), "#1 3\n#2 4\n#3 8\n");
    assert_eq!(solve("codeforces-727a", "2 162").ends(0), "YES\n5\n2 4 8 81 162\n");
    assert_eq!(solve("boj-5014 100 2 1 1 0", "").ends(0), "use the stairs\n");
    assert_eq!(solve("boj-13549 --json --strategy dijkstra", "5 17").json(0)["cost"], "2");
    solve("boj-1697", "5 100001").refuses("K is 100001, but it must be from 0 to 100000");
    solve("boj-1697 --goal 3", "5 17").refuses("rules that depend on its input");
    solve("boj-1697 --format up", "5 17").refuses("rules that depend on its input");
}

#[test]
fn check_takes_any_problem_and_any_moves() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, input, output, code) in [
        ("--problem boj-13913", "5 17", "4\n5 4 8 16 17", 0),
        ("--problem boj-13913", "5 17", "4\n5 4 8 17", 1),
        ("--problem boj-13913", "5 17", "four", 2),
        ("--problem boj-13913", "5 170000", "4", 3),
        ("--moves +1,-1,x2:0 --goal 17 --format up", "5", "2\n17 18 9 10 5", 0),
        ("--moves +1,-1,x2:0 --goal 17 --bounds ..17 --format up", "5", "2\n17 18 9 10 5", 1),
        ("--moves -1,/2 --format down", "0", "-1", 0),
        ("--problem boj-1463 --goal 7", "5", "-1", 0),
    ] {
        fs::write(folder.path().join("in"), input).unwrap();
        fs::write(folder.path().join("out"), output).unwrap();
        run(command(&format!("check {flags} in out")).current_dir(folder.path()), b"").ends(code);
    }
}

#[test]
fn a_problem_stands_for_its_rules_and_flags_override_them() {
    let table = |flags: &str| makeone(&format!("table --to 9 {flags}")).ends(0);
    assert_eq!(table("--problem leetcode-397"), table("--moves /2,+1,-1"));
    assert_eq!(table("--problem leetcode-397 --goal 4"), table("--moves /2,+1,-1 --goal 4"));
    assert_eq!(table("--problem boj-1463 --divisors 5"), table("--divisors 5"));
    for command in ["compare 9", "paths 9", "greedy", "verify", "prove", "records", "stats --to 9"]
    {
        makeone(&format!("{command} --problem boj-1697")).refuses("depend on its input");
    }
    assert_eq!(makeone("solve 8 7 10^12 --problem leetcode-397").ends(0), "3\n4\n51\n");
    assert_eq!(
        makeone("solve 7 --problem leetcode-397 --moves -1,/7 --format up").ends(0),
        "1\n1 7\n"
    );
}

#[test]
fn one_puzzle_has_one_json_however_it_is_spelled() {
    for command in ["solve 10", "greedy --to 30", "paths 10"] {
        let json = |flags: &str| makeone(&format!("{command} --json{flags}")).json(0);
        assert_eq!(json(""), json(" --moves /3,/2,-1"), "{command}");
    }
}
