//! `makeone grade`. The submissions are in Rust, which is always there.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::{SimpleFileOptions, ZipWriter};

use super::support::{Ran, command, run};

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
        "essay.pdf,not-a-source,,30,,,\"it is not a source file",
        "two,not-a-source,,30,,,\"the folder holds 2 source files",
        "typo.rs,compile-error,0,30,,,error: ",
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

/// Grades with `flags` until one row is printed, calls `meanwhile`, and then presses Ctrl-C.
#[cfg(unix)]
fn interrupt_after_a_row(folder: &Path, flags: &str, meanwhile: impl FnOnce()) {
    use std::io::{BufRead, BufReader};

    hand_in(folder, &[("b.rs", &submission("while std::hint::black_box(true) {}"))]);
    let mut grading =
        command(&format!("grade --problem leetcode-1342 class -o class/results {flags}"));
    let mut grading = grading.current_dir(folder).spawn().unwrap();
    BufReader::new(grading.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    meanwhile();
    let interrupt = format!("kill -INT {}", grading.id());
    std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
    assert!(!grading.wait().unwrap().success());
}

#[test]
#[cfg(unix)]
fn an_interruption_keeps_the_finished_rows_and_never_mixes_two_runs() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let results = folder.join("class/results");
    hand_in(folder, &[("a.rs", &submission(""))]);
    interrupt_after_a_row(folder, "--cases 5 --time-limit 99", || {
        grade(folder, "--force").refuses("another makeone is writing");
    });
    assert_eq!(rows(folder)[1..], ["a.rs,accepted,5,5,,,"]);

    interrupt_after_a_row(folder, "--cases 6 --time-limit 99 --force", || {});
    assert_eq!(rows(folder)[1..], ["a.rs,accepted,5,5,,,"]);
    let read = |name: &str| fs::read_to_string(results.join(name)).unwrap();
    assert!(read("feedback/a.rs.txt").starts_with("Passed 5 of 5"));
    assert!(read("unfinished-regrading/grades.csv").contains("a.rs,accepted,6,6"));

    fs::remove_file(folder.join("class/a.rs")).unwrap();
    fs::rename(folder.join("class/b.rs"), folder.join("class/b.pdf")).unwrap();
    fs::write(results.join("feedback/notes.txt"), "See me after class.").unwrap();
    grade(folder, "--force").ends(0);
    let left =
        ["feedback/a.rs.txt", "unfinished-regrading", "feedback/notes.txt", "feedback/b.pdf.txt"];
    assert_eq!(left.map(|name| results.join(name).exists()), [false, false, true, true]);
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_class_may_come_as_an_archive_of_projects_and_archives() {
    let right = submission("");
    let right = right.as_bytes();
    let utf16: Vec<u8> =
        format!("\u{feff}{}", submission("")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let project =
        zipped(&[("hw\\a\\b\\c\\d\\e\\f\\g\\main.rs", &utf16), ("hw\\tests\\t.rs", right)]);
    // The directory at an archive's end gives each file's size 24 bytes into its entry.
    let mut huge = zipped(&[("a.rs", right)]);
    let entry = huge.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    huge[entry + 24..entry + 28].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    let class = zipped(&[
        ("week 3/Thumbs.db", b""),
        ("week 3/ann/upload.zip", &project),
        ("week 3/bo/main.rs", right),
        ("week 3/bo/venv/lib/pip.py", b"input()"),
        ("week 3/bo/cmake-build-debug/probe.c", b"int main() {}"),
        ("week 3/bo/module-info.java", b""),
        ("week 3/cy/new.rs", right),
        ("week 3/cy/old/one.rs", right),
        ("week 3/di.zip", &zipped(&[("../../out.rs", right)])),
        ("week 3/ed.zip", &huge),
        (
            "week 3/last year/grades.csv",
            "\u{feff}submission,verdict,passed,cases,input,diagnosis,reason".as_bytes(),
        ),
        ("week 3/last year/feedback/a.txt", b""),
    ]);
    let folder = tempfile::tempdir().unwrap();
    let scratch = folder.path().join("scratch");
    fs::create_dir(&scratch).unwrap();
    fs::write(folder.path().join("all.zip"), class).unwrap();
    let mut grading = command("grade --problem leetcode-1342 all.zip -o class/results --cases 3");
    run(grading.current_dir(&folder).env("TMPDIR", &scratch), b"").ends(0);
    let expected = [
        "ann,accepted,3,3,,,",
        "bo,accepted,3,3,,,",
        "cy,not-a-source,,3,,,\"2 files have a main, and only one may: new.rs, old/one.rs\"",
        "di.zip,not-judged,,3,,,cannot unpack di.zip: its file ../../out.rs would lie outside its folder",
        "ed.zip,not-judged,,3,,,cannot unpack ed.zip: it holds more than 1 GB",
    ];
    assert_eq!(rows(folder.path())[1..], expected);
    assert_eq!(scratch.read_dir().unwrap().count(), 0);
}

#[test]
fn a_folder_around_one_archive_is_that_archive_for_the_judge_too() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hw.zip"), zipped(&[("a.rs", submission("").as_bytes())]))
        .unwrap();
    fs::write(folder.path().join("report.pdf"), "").unwrap();
    run(command("judge --problem leetcode-1342 --cases 3 .").current_dir(&folder), b"").ends(0);
}

#[test]
fn a_folder_that_cannot_be_one_program_is_told_from_one_past_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let week = folder.path().join("class/week");
    fs::create_dir_all(&week).unwrap();
    let with_sources = |count: usize| {
        (0..count).for_each(|n| fs::write(week.join(format!("{n}.py")), "input()").unwrap());
        let said = grade(folder.path(), "--cases 1 --force").stderr;
        (said, rows(folder.path()).remove(1))
    };
    let (said, row) = with_sources(200);
    assert!(said.contains("holds the class, give that folder"), "{said}");
    assert!(row.starts_with("week,not-a-source,"), "{row}");
    let (_, row) = with_sources(201);
    assert!(row.starts_with("week,not-judged,") && row.contains("more than 200"), "{row}");
}

#[test]
#[cfg(target_os = "linux")]
fn every_name_gets_a_row_and_feedback_of_its_own() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let long = ["a", "b"].map(|last| "x".repeat(251) + last);
    let names: [&[u8]; 7] =
        [b"0012345", b"%B1", b"\xb1", b"\xb2", b"12-3", long[0].as_bytes(), long[1].as_bytes()];
    for name in names {
        fs::create_dir_all(folder.path().join("class").join(OsStr::from_bytes(name))).unwrap();
    }
    grade(folder.path(), "--cases 1").ends(0);
    let rows = rows(folder.path());
    let found: Vec<_> = rows[1..].iter().filter_map(|row| row.split(',').next()).collect();
    assert_eq!(found, ["%B1", "'0012345", "'12-3", &long[0], &long[1], "%B1 (2)", "%B2"]);
    assert_eq!(folder.path().join("class/results/feedback").read_dir().unwrap().count(), 7);
}

/// An archive of right programs, whose names are in `encoding` and not marked as UTF-8.
fn zipped_in(encoding: &'static encoding_rs::Encoding, names: &[&str]) -> Vec<u8> {
    let names: Vec<_> = names.iter().map(|name| encoding.encode(name).0).collect();
    let stand_in = |(letter, name): (char, &[u8])| letter.to_string().repeat(name.len());
    let stand_ins: Vec<_> = ('Q'..).zip(names.iter().map(AsRef::as_ref)).map(stand_in).collect();
    let right = submission("");
    let files: Vec<_> = stand_ins.iter().map(|name| (name.as_str(), right.as_bytes())).collect();
    let mut archive = zipped(&files);
    for (stand_in, name) in stand_ins.iter().zip(&names) {
        while let Some(at) = archive.windows(name.len()).position(|it| it == stand_in.as_bytes()) {
            archive[at..at + name.len()].copy_from_slice(name);
        }
    }
    archive
}

#[test]
fn names_in_another_encoding_are_read_as_it_says_or_not_at_all() {
    let long = "가".repeat(100) + ".rs";
    // The second byte of 能, 十 and 許 is a backslash, and the bytes of 치킨 are also UTF-8.
    for (encoding, names) in [
        (encoding_rs::SHIFT_JIS, ["十番_04.rs", "能力_02.rs", "能率_03.rs"]),
        (encoding_rs::BIG5, ["許一.rs", "許三.rs", "許二.rs"]),
        (encoding_rs::EUC_KR, [&long, "과제_01.rs", "치킨_02.rs"]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("all.zip"), zipped_in(encoding, &names)).unwrap();
        let grade = |flags: &str| {
            let line = format!("grade --problem leetcode-1342 all.zip -o class/results {flags}");
            run(command(&line).current_dir(&folder), b"")
        };
        grade("--cases 1")
            .refuses("is not UTF-8, so all its names are ambiguous; give their --encoding");
        grade("--encoding klingon").refuses("give a label such as euc-kr");
        grade(&format!("--cases 1 --encoding {}", encoding.name())).ends(0);
        assert_eq!(rows(folder.path())[1..], names.map(|name| format!("{name},accepted,1,1,,,")));
    }
}

#[test]
fn the_names_in_one_students_archive_are_no_reason_to_refuse_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for (student, name) in [("ann", "能.rs".to_owned()), ("bo", "課".repeat(100) + ".rs")] {
        let archive = zipped_in(encoding_rs::SHIFT_JIS, &[&name]);
        fs::write(folder.path().join(format!("class/{student}.zip")), archive).unwrap();
    }
    grade(folder.path(), "--cases 1").ends(0);
    assert_eq!(rows(folder.path())[1..], ["ann.zip,accepted,1,1,,,", "bo.zip,accepted,1,1,,,"]);
}

#[test]
fn each_student_of_a_course_site_gets_one_row_under_their_name() {
    let whole = submission("");
    let uses_a_module = submission("steps += helper::NONE;") + " mod helper;";
    let helper = b"pub const NONE: u64 = 0;";
    let moodle = "Ann Lee_101_assignsubmission_file_";
    let [moodle_main, moodle_helper] = ["main.rs", "helper.rs"].map(|it| format!("{moodle}/{it}"));
    let classes = [
        (
            zipped(&[(&moodle_main, uses_a_module.as_bytes()), (&moodle_helper, helper)]),
            vec![moodle],
        ),
        (
            zipped(&[
                ("leeann_LATE_101_9001_main.rs", uses_a_module.as_bytes()),
                ("leeann_LATE_101_9002_helper-1.rs", helper),
                ("kimbo_102_9003_a.rs", whole.as_bytes()),
            ]),
            vec!["kimbo_102", "leeann_101"],
        ),
        (
            zipped(&[
                ("anon_Zx9Qw_7_main.rs", uses_a_module.as_bytes()),
                ("anon_Zx9Qw_8_helper.rs", helper),
                ("anon_Zx9Qw_text.html", b"<p>late</p>"),
            ]),
            vec!["anon_Zx9Qw"],
        ),
        (
            zipped(&[
                ("Bo_7_assignsubmission_file_main.rs", uses_a_module.as_bytes()),
                ("Bo_7_assignsubmission_file_helper.rs", helper),
                ("Bo_7_assignsubmission_onlinetext/onlinetext.html", b""),
            ]),
            vec!["Bo_7_assignsubmission_file"],
        ),
        (zipped(&[("/", b""), ("ann.rs", whole.as_bytes())]), vec!["ann.rs"]),
    ];
    for (archive, students) in classes {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("all.zip"), archive).unwrap();
        let mut grade = command("grade --problem leetcode-1342 all.zip -o class/results --cases 1");
        run(grade.current_dir(&folder), b"").ends(0);
        let expected: Vec<_> = students.iter().map(|it| format!("{it},accepted,1,1,,,")).collect();
        assert_eq!(rows(folder.path())[1..], expected);
    }
}

#[test]
fn a_student_who_has_only_a_link_gets_a_row() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.add_symlink("ann.rs", "bo.rs", SimpleFileOptions::default()).unwrap();
    archive.start_file("bo.rs", SimpleFileOptions::default()).unwrap();
    archive.write_all(submission("").as_bytes()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.zip"), archive.finish().unwrap().into_inner()).unwrap();
    let mut grade = command("grade --problem leetcode-1342 all.zip -o class/results --cases 1");
    run(grade.current_dir(&folder), b"").ends(0);
    let rows = rows(folder.path());
    assert!(rows[1].starts_with("ann.rs,not-a-source") && rows[1].contains("link"), "{rows:?}");
    assert_eq!(rows[2], "bo.rs,accepted,1,1,,,");
}
