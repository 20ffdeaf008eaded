//! Bad input gets one line that names the cause, and exit code 2.

use std::io::Read;

use super::support::{command, makeone, run};

#[test]
fn every_place_for_a_number_names_the_cause() {
    let places = [
        "solve",
        "paths",
        "compare",
        "table --to",
        "table --to 5 --from",
        "stats --to",
        "verify --to",
        "greedy --to",
        "judge --format count x.py --max-n",
    ];
    let refusals = [
        ("0", "below the goal"),
        ("-5", "below the goal"),
        ("1.5", "a fraction"),
        ("ten", "not a number"),
        ("1.000", "ambiguous"),
        ("10,20", "ambiguous"),
        ("1e999999999", "too large"),
    ];
    for place in places {
        for (text, cause) in refusals {
            assert_eq!(makeone(&format!("{place} {text}")).refuses(cause), "");
        }
    }
}

#[test]
fn a_slip_of_the_hand_is_named_before_any_answer() {
    assert_eq!(makeone("solve 10 --moves -1 /2 /3").refuses("put commas between moves"), "");
    makeone("solve 10 --problem 1463").refuses("did you mean boj-1463?");
}

#[test]
fn limits_name_the_way_out() {
    let refusals = [
        ("solve 10^15 --strategy tabulation", "up to 100000000; --strategy lattice can do it"),
        ("solve 2000001 --strategy memoized", "up to 2000000; --strategy lattice"),
        ("solve 2^64 --strategy bfs", "--strategy lattice"),
        ("solve 2^64 --divisors 2,3,5", "one or two divisors"),
        ("solve 2^64 --divisors 2,3,5 --strategy bfs", "one or two divisors"),
        ("solve 10^10000", "at most 10000 digits"),
        ("solve 5 --strategy bsf", "bfs"),
        ("solve 5 --divisors 2,2", "twice"),
        ("solve 5 --divisors two", "as in 2,3,5"),
        ("stats --to 5 --goal 2", "0 or 1"),
        ("paths 2^64", "2^64-1"),
        ("verify --from 9 --to 3", "from 9 to 3 is empty"),
        ("verify --to 10^18", "too wide"),
        ("verify --threads 0", "1 to 256"),
        ("verify --strategy memoized,bfs --to 3e6", "memoized takes N up to 2000000"),
        ("stats --to 2^64-1", "too wide"),
        ("stats --to 10^14 --chart no/such/folder.svg", "its folder does not exist"),
        ("greedy --policy lookahead:9", "K from 1 to 8"),
        ("stats --to 9 --chart steps.png", "ends in .svg"),
        ("solve Cargo.toml", "makeone solve < FILE"),
        ("table", "--to"),
    ];
    for (arguments, words) in refusals {
        assert_eq!(makeone(arguments).refuses(words), "");
    }
}

#[test]
fn answers_before_a_bad_line_stay_printed() {
    for strategy in ["auto", "tabulation"] {
        let mut solve = command(&format!("solve --format count --strategy {strategy}"));
        let printed =
            run(&mut solve, b"10\n\n2 \x1b[2J 5\n").refuses(r"line 3: '\u{1b}[2J' is not a number");
        assert_eq!(printed, "3\n1\n");
    }
}

#[test]
fn input_without_a_number_is_refused() {
    makeone("solve").refuses("no number");
    run(&mut command("solve"), b"Week 1\n5\n").refuses("a line with a digit is no header");
    run(&mut command("solve"), b"ten\n").refuses("line 1: 'ten' is not a number");
    run(&mut command("solve"), &vec![b'7'; 5_000_000]).refuses("too long");
    run(&mut command("solve"), b"1\x000\x00").refuses("UTF-16");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("table --to 2^64-1").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let (_, closed) = std::io::pipe().unwrap();
    let ran = run(command("verify --strategy greedy").stdout(closed), b"");
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(1), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let commands = [
        "solve 10",
        "table --to 1e7",
        "paths 10 --json",
        "verify --to 9",
        "completions bash",
        "--help",
    ];
    for arguments in commands {
        let full = std::fs::File::create("/dev/full").unwrap();
        run(command(arguments).stdout(full), b"").refuses("No space left");
    }
    makeone("stats --to 9 --chart /dev/full").refuses("cannot write /dev/full");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_cannot_be_had_is_an_error() {
    for arguments in
        ["1e9 --strategy backtrack", "1e8 --strategy tabulation", "2e6 --strategy memoized"]
    {
        let mut capped = std::process::Command::new("sh");
        capped.args([
            "-c",
            &format!("ulimit -v 300000; exec \"$0\" solve {arguments}"),
            env!("CARGO_BIN_EXE_makeone"),
        ]);
        run(capped.stderr(std::process::Stdio::piped()), b"").refuses("out of memory");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_lattice_reports_that_memory_ran_out() {
    let many = "--divisors 2,3,5,7,11,13";
    let both_ways = "--moves /2,/3,/5,/7,/11,/13,+1,-1";
    for arguments in
        [format!("solve {many}"), format!("paths {many}"), format!("solve {both_ways}")]
    {
        let line = format!("ulimit -v $1; exec \"$0\" {arguments} 2^64-99");
        // The least cap under which the program starts at all depends on the build.
        let mut outcomes = (2..40).map(|steps| {
            let mut capped = std::process::Command::new("sh");
            capped.args(["-c", &line, env!("CARGO_BIN_EXE_makeone"), &(steps * 4000).to_string()]);
            capped.output().unwrap()
        });
        let refused = outcomes.by_ref().take_while(|ran| !ran.status.success()).last().unwrap();
        assert_eq!(refused.status.code(), Some(2), "{arguments}");
        assert!(
            refused.stderr.starts_with(b"error: out of memory")
                && !refused.stderr.ends_with(b"can do it\n")
        );
    }
}

#[test]
fn what_a_spreadsheet_saved_is_never_misread() {
    let solve = |input: &str| run(&mut command("solve --format count"), input.as_bytes());
    for input in
        ["id,n\n1,642\n2,321\n", "id;n\n1\n", "id\tn\n1\t642\n", "\"id\",\"n\"\n1,642", ",n\n1,642"]
    {
        assert_eq!(solve(input).refuses("is a header of two columns"), "");
    }
    for input in
        ["\"n,m\"\n1,000\n", "Values of N, by hand\n1,000\n", "a,b\nn\n1,000", "\tn\n1,000"]
    {
        assert_eq!(solve(input).ends(0), "9\n", "{input}");
    }
    assert_eq!(solve("10\n\"\"\n5\n").refuses("line 2 has an empty cell"), "3\n");
    assert_eq!(solve("\"\"\n5\n").refuses("line 1 has an empty cell"), "");
    assert_eq!(solve("Title\n\"\"\nn\n5\n").ends(0), "3\n");
    for missing in ["N/A", "NaN", "null"] {
        let refusal = format!("line 2: '{missing}' is not a number; write digits");
        assert_eq!(solve(&format!("5\n{missing}\n")).refuses(&refusal), "3\n");
        assert_eq!(solve(&format!("\n{missing}\n5\n")).refuses(&refusal), "");
    }
    assert_eq!(solve("#NV\n5\n").refuses("line 1: '#NV' is not a number"), "");
    let rounded = solve("1.00E+06\n1.23457E+18\n");
    assert_eq!(rounded.refuses("line 2: '1.23457E+18' is ambiguous"), "19\n");
}

#[test]
fn a_bare_number_is_pointed_to_the_flag_for_a_range() {
    for command in ["greedy", "verify", "stats", "table", "records"] {
        makeone(&format!("{command} 10^3")).refuses("give --to 1000");
    }
    for other in ["prove 10", "greedy ten"] {
        assert!(!makeone(other).refuses("unexpected argument").contains("--to"));
    }
}
