//! `problems`, and `solve` and `check` under a problem file.

use std::fs;

use crate::support::{command, makeone, run};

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
    solve("boj-1697 --goal 3", "5 17").refuses("rules and a format of its own");
    solve("boj-1697 --format up", "5 17").refuses("rules and a format of its own");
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
