//! `makeone check` in both protocols.

use std::fs;

use super::support::{Ran, command, run};

fn check(arguments: &str, files: &[(&str, &[u8])], stdin: &[u8]) -> (Ran, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut check = command(&format!("check --problem primitive-calculator {arguments}"));
    (run(check.current_dir(folder.path()), stdin), folder)
}

#[test]
fn testlib_exit_codes() {
    let utf16: Vec<u8> = "\u{feff}3\r\n1 2 4 5".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], &[u8], &[u8], _, _); 9] = [
        (b"5\n", b"3\n1 2 4 5\n", b"3\n1 3 4 5\n", 0, "ok"),
        (b"\xef\xbb\xbfn\r\n5e0", &utf16, b"", 0, "ok"),
        (b"5\n", b"2\n1 4 5\n", b"", 1, "wrong answer: move 1, 1 → 4, is illegal"),
        (b"5\n", b"3\n1,2,4,5\n", b"", 2, "presentation error"),
        (b"5\n", b"3\n1 2 4 5\n", b"4\n1 2 3 4 5\n", 3, "the answer file ans is wrong"),
        (b"5 6\n", b"", b"", 3, "but the input has 2"),
        (b"1.5\n", b"", b"", 3, "line 1: '1.5' is a fraction"),
        (b"0\n", b"", b"", 3, "N is 0, but it must be from 1"),
        (b"", b"", b"", 3, "but the input has 0"),
    ];
    for (input, output, answer, code, words) in cases {
        let (ran, folder) =
            check("in out ans report", &[("in", input), ("out", output), ("ans", answer)], b"");
        assert!(ran.stderr.contains(words), "{}", ran.stderr);
        let report = fs::read_to_string(folder.path().join("report")).ok();
        let said = ran.stderr.strip_prefix("error: ").map(|it| format!("cannot judge: {it}"));
        assert_eq!(report.as_ref(), said.as_ref().or(Some(&ran.stderr)));
        ran.ends(code);
    }
}

#[test]
fn a_bad_call_cannot_be_judged() {
    for arguments in [
        "in",
        "in missing",
        "--no-such-flag in in",
        "--bounds 7..9 in in",
        "--protocol kattis in in in",
    ] {
        check(arguments, &[("in", b"5")], b"").0.ends(3);
    }
}

#[test]
fn kattis_exit_codes_and_feedback() {
    for (output, code, words) in
        [("3 1 3 4 5", 42, "ok"), ("3 5 4 3 1", 43, "wrong way round"), ("three", 43, "stray")]
    {
        let files: [(_, &[u8]); 2] = [("in", b"5\n"), ("ans", b"3\n1 2 4 5\n")];
        let (ran, folder) = check("--protocol kattis in ans .", &files, output.as_bytes());
        ran.ends(code);
        assert!(
            fs::read_to_string(folder.path().join("judgemessage.txt")).unwrap().contains(words)
        );
    }
}

#[test]
fn takes_the_further_arguments_of_real_callers() {
    let files: [(_, &[u8]); 3] = [("in", b"5\n"), ("out", b"3 <&"), ("ans", b"3\n1 2 4 5\n")];
    let kattis = "--protocol kattis in ans . case_sensitive float_tolerance 1e-6";
    check(kattis, &files, b"3 1 3 4 5").0.ends(42);
    check("--testset tests --group 2 in ans ans", &files, b"").0.ends(0);
    let (ran, folder) = check("in out ans report -appes", &files, b"");
    ran.ends(2);
    let report = fs::read_to_string(folder.path().join("report")).unwrap();
    assert!(
        report.contains(r#"<result outcome = "presentation-error">stray text "&lt;&amp;""#),
        "{report}"
    );
}

#[test]
fn a_missing_output_and_a_foreign_space_are_presentation_errors() {
    let files: [(_, &[u8]); 3] = [("in", b"2"), ("out", "1\n1\u{a0}2".as_bytes()), ("ans", b"")];
    check("in missing ans", &files, b"").0.ends(2);
    check("in out ans", &files, b"").0.ends(2);
}

#[test]
fn an_output_that_is_cut_short_is_a_presentation_error() {
    for output in ["", "3", "3\n1 2"] {
        check("in out", &[("in", b"5"), ("out", output.as_bytes())], b"").0.ends(2);
    }
}

#[test]
fn a_caller_that_reads_only_the_report_learns_why_there_is_no_verdict() {
    let files: [(_, &[u8]); 3] = [("in", b"5"), ("out", b""), ("ans", b"9")];
    for (arguments, report, words) in [
        ("in out ans report -appes", "report", r#"outcome = "fail">the answer file"#),
        ("--protocol kattis in ans .", "judgemessage.txt", "cannot judge: the answer file"),
    ] {
        let (ran, folder) = check(arguments, &files, b"");
        ran.ends(3);
        assert!(fs::read_to_string(folder.path().join(report)).unwrap().contains(words));
    }
}

#[test]
fn kattis_may_pass_further_arguments_with_dashes() {
    let files: [(_, &[u8]); 2] = [("in", b"5\n"), ("ans", b"")];
    for arguments in
        ["--protocol kattis in ans . --strict -h -1e-6 -- x", "in ans . -x --protocol=kattis"]
    {
        check(arguments, &files, b"3 1 3 4 5").0.ends(42);
    }
}
