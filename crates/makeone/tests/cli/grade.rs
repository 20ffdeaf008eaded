//! `makeone grade`. The submissions are in Rust, which is always there.

use std::fs;
use std::path::Path;

use crate::support::{Ran, command, run};

/// Counts the moves by −1 and ÷2 down to 0, after `extra` has had its say.
fn submission(extra: &str) -> String {
    format!(
        "fn main() {{ let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
         let mut n: u64 = line.trim().parse().unwrap(); let mut steps = 0; {extra}
         while n > 0 {{ n = if n % 2 == 0 {{ n / 2 }} else {{ n - 1 }}; steps += 1; }}
         println!(\"{{steps}}\"); }}"
    )
}

fn hand_in(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = folder.join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

fn grade(folder: &Path, flags: &str) -> Ran {
    run(
        command(&format!("grade --problem leetcode-1342 class -o class/results {flags}"))
            .current_dir(folder),
        b"",
    )
}

fn rows(folder: &Path) -> Vec<String> {
    let sheet = fs::read_to_string(folder.join("class/results/grades.csv")).unwrap();
    sheet.split_terminator("\r\n").map(String::from).collect()
}

#[test]
fn every_submission_gets_a_row_and_feedback_and_no_case_is_skipped() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let files = [
        ("=1+1, a.rs", submission("if n == 0 { steps = 1; }")),
        ("essay.pdf", String::new()),
        ("two/a.rs", String::new()),
        ("two/b.rs", String::new()),
        ("\u{1100}\u{1175}\u{11b7}/src/main.rs", submission("")),
        ("typo.rs", "fn main( {".into()),
        (".DS_Store", String::new()),
    ];
    hand_in(folder, &files.each_ref().map(|(name, text)| (*name, text.as_str())));
    let printed = grade(folder, "--cases 30").ends(0);
    assert!(
        printed.contains("Accepted 1 of 5 submissions") && printed.contains("2  not-a-source"),
        "{printed}"
    );

    let expected = [
        "\u{feff}submission,verdict,passed,cases,input,diagnosis",
        "\"'=1+1, a.rs\",wrong-answer,29,30,0,",
        "essay.pdf,not-a-source,0,30,,,\"it is not a source file",
        "two,not-a-source,0,30,,,\"the folder holds 2 source files",
        "typo.rs,compile-error,0,30,",
        "김,accepted,30,30,,,",
    ];
    let found = rows(folder);
    assert!(
        found.len() == 6 && found.iter().zip(expected).all(|(row, start)| row.starts_with(start)),
        "{found:#?}"
    );
    let feedback =
        fs::read_to_string(folder.join("class/results/feedback/=1+1, a.rs.txt")).unwrap();
    assert!(feedback.starts_with("Passed 29 of 30 cases.\n\nWrong answer on N = 0"), "{feedback}");

    grade(folder, "--cases 2").refuses("grades.csv exists already");
    assert_eq!(rows(folder), found);
    grade(folder, "--cases 2 --force").ends(0);
    assert_eq!(rows(folder)[5], "김,accepted,2,2,,,");
}

#[test]
fn an_endless_loop_is_not_waited_for_on_every_case() {
    let folder = tempfile::tempdir().unwrap();
    let spin = "while std::hint::black_box(n) % MODULUS == 0 {}";
    let (always, sometimes) =
        (submission(&spin.replace("MODULUS", "1")), submission(&spin.replace("MODULUS", "7")));
    hand_in(folder.path(), &[("always.rs", &always), ("sometimes.rs", &sometimes)]);
    grade(folder.path(), "--cases 60 --time-limit 0.1").ends(0);
    let feedback = |name: &str| {
        fs::read_to_string(folder.path().join("class/results/feedback").join(name)).unwrap()
    };
    assert!(feedback("always.rs.txt").contains("It kept running out of time"));
    assert!(!feedback("sometimes.rs.txt").contains("It kept running out of time"));
    let passed: u32 = rows(folder.path())[2].split(',').nth(2).unwrap().parse().unwrap();
    assert!((45..60).contains(&passed), "{passed}");
}

#[test]
#[cfg(unix)]
fn an_interruption_keeps_the_finished_rows() {
    use std::io::{BufRead, BufReader};

    let folder = tempfile::tempdir().unwrap();
    hand_in(
        folder.path(),
        &[("a.rs", &submission("")), ("b.rs", &submission("while std::hint::black_box(true) {}"))],
    );
    let mut grading = command("grade --problem leetcode-1342 class -o class/results --cases 5");
    let mut grading = grading.current_dir(folder.path()).spawn().unwrap();
    BufReader::new(grading.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let interrupt = format!("kill -INT {}", grading.id());
    std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
    assert!(!grading.wait().unwrap().success());
    assert_eq!(rows(folder.path())[1..], ["a.rs,accepted,5,5,,,"]);
}
