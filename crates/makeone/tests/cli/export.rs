//! `makeone export`, and the checker that it writes.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use makeone_judge::{ProblemFile, Verdict};

use super::support::{command, run};

#[test]
fn writes_strong_tests_and_overwrites_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let export = |flags: &str| {
        run(command(&format!("export -o pack {flags}")).current_dir(folder.path()), b"")
    };
    let read = |name: &str| fs::read_to_string(folder.path().join("pack").join(name)).unwrap();
    export("--problem boj-1463").ends(0);
    let tests: Vec<_> = (1..=100)
        .map(|n| read(&format!("data/{n:03}.in")) + &read(&format!("data/{n:03}.ans")))
        .collect();
    for test in ["1\n0\n", "10\n3\n", "642\n10\n", "933119\n30\n", "1000000\n19\n"] {
        assert!(tests.iter().any(|it| it == test), "{test}");
    }

    export("--problem boj-1463").ends(0);
    export("--problem boj-1697").refuses("--force");
    export("--problem boj-1697 --cases 9").refuses("holds 200 files from before; remove them");
    assert!(
        read("checker.cpp").contains("boj-1463") && !folder.path().join("pack/data/01.in").exists()
    );
    assert!(
        export("--problem boj-1697 --cases 9 --force").stderr.contains("200 files from before")
    );
    assert_eq!(read("data/01.in"), "0 0\n");
}

/// Its name and its words would end a C++ string or a comment, if they were written as they are.
const AWKWARD: &str = r#"
format = 1
name = "\"; #error */ ??/\n\\"
title = ""
tests = [1, 3]
input = "S G price"
moves = "+3:price, -2:10^18, *2+1:0, /4:0"
start = "S"
goal = "G"
bounds = [2, 40]
output = "답\"{case}\\ n={values}\n{path-reversed} \u0000 {cost}"
unreachable = "없다 {case}"

[ranges]
S = [2, 40]
G = [2, 40]
price = [0, "10^18"]
"#;

fn build(folder: &Path, name: &str, flags: &[&str]) {
    let mut compiler = Command::new("c++");
    compiler
        .args(["-std=c++11", "-Wall", "-Wextra", "-Werror", "checker.cpp", "-o", name])
        .args(flags);
    assert!(compiler.current_dir(folder).status().unwrap().success());
}

/// The right answer, with up to two words dropped, doubled, swapped or changed.
fn spoil(answer: &str, random: &mut fastrand::Rng) -> String {
    let mut words: Vec<String> = answer.split_whitespace().map(String::from).collect();
    for _ in 0..random.usize(..3).min(words.len()) {
        let (at, other) = (random.usize(..words.len()), random.usize(..words.len()));
        let foreign =
            ["-1", "NO", "use", "없다", "01", "x", "1\u{a0}", "18446744073709551616", "0"];
        match random.u8(..5) {
            0 => drop(words.remove(at)),
            1 => words.insert(at, words[other].clone()),
            2 => words.swap(at, other),
            3 => words[at] = words[at].parse::<u128>().map_or("7".into(), |n| (n + 1).to_string()),
            _ => words[at] = random.choice(foreign).unwrap().into(),
        }
    }
    if random.u8(..8) == 0 {
        words.truncate(random.usize(..=words.len()));
    }
    words.join(random.choice([" ", "\r\n", "\t "]).unwrap())
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_exported_checker_gives_the_verdicts_of_check() {
    let names = [
        "boj-12852",
        "primitive-calculator",
        "boj-13913",
        "boj-5014",
        "boj-16953",
        "codeforces-727a",
        "swea-5247",
    ];
    let awkward = ProblemFile::parse(AWKWARD).unwrap();
    let mut random = fastrand::Rng::with_seed(12);
    for problem in names.into_iter().filter_map(ProblemFile::named).chain([awkward]) {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("checker.cpp"), problem.checker_source().unwrap()).unwrap();
        build(folder, "testlib", &[]);
        build(folder, "kattis", &["-DKATTIS"]);
        let call = |name: &str, files: &str, stdin: &str| {
            let mut checker = Command::new(folder.join(name));
            checker
                .args(files.split(' '))
                .current_dir(folder)
                .stdout(Stdio::piped())
                .stderr(Stdio::null());
            run(&mut checker, stdin.as_bytes())
        };

        let mut verdicts = std::collections::HashSet::new();
        for input in problem
            .inputs(150, 0)
            .unwrap()
            .iter()
            .filter(|input| input.largest() < 5000 || problem.title().is_empty())
        {
            fs::write(folder.join("in"), problem.text_of(input)).unwrap();
            fs::write(folder.join("ans"), problem.answer(input).unwrap()).unwrap();
            // Dijkstra often takes another of the cheapest routes.
            let by_dijkstra = (1..).zip(problem.questions(input).unwrap()).map(|(case, it)| {
                let route = makeone::Strategy::solve_puzzle(
                    &makeone::dijkstra::Dijkstra,
                    &it.puzzle,
                    it.start,
                );
                problem.render(route.unwrap().as_ref(), case).unwrap()
            });
            let right: String = by_dijkstra.collect();
            for _ in 0..4 {
                let output = spoil(&right, &mut random);
                fs::write(folder.join("out"), &output).unwrap();
                let verdict =
                    problem.check(input, output.as_bytes()).unwrap().map(|it| it.testlib_verdict());
                let code =
                    verdict.map_or(0, |it| if it == Verdict::PresentationError { 2 } else { 1 });
                let ran = call("testlib", "in out ans", "");
                assert_eq!(ran.code, Some(code), "{input:?}: {output:?}: {}", ran.stdout);
                call("kattis", "in ans . case_sensitive", &output).ends(if code == 0 {
                    42
                } else {
                    43
                });
                verdicts.insert(code);
            }
        }
        assert_eq!(verdicts.len(), 3, "{}", problem.name());
        call("testlib", "--testset t in missing ans report -appes", "").ends(2);
        assert!(
            fs::read_to_string(folder.join("report")).unwrap().contains("\"presentation-error\"")
        );
        call("testlib", "in out missing", "").ends(3);
    }
}

#[test]
#[cfg(unix)]
fn a_folder_that_another_run_is_writing_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let other_run = fs::File::open(folder.path()).unwrap();
    other_run.lock().unwrap();
    run(command("export --problem boj-1463 --cases 2 -o").arg(folder.path()), b"")
        .refuses("another makeone");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

/// Exports a package of the problem `file`, and gives what the command noted.
fn package(folder: &Path, file: &str) -> String {
    fs::write(folder.join("p.toml"), file).unwrap();
    let mut export = command("export --problem p.toml --package kattis -o pack --cases 60 --force");
    let ran = run(export.current_dir(folder), b"");
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    ran.stderr
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_package_has_a_solution_that_passes_its_tests_or_asks_for_one() {
    let named = |name| ProblemFile::named(name).unwrap().source().to_owned();
    let solution = "pack/submissions/accepted/solution.cpp";
    for file in [named("atcoder-agc044-a"), named("codeforces-727a"), AWKWARD.to_owned()] {
        let folder = tempfile::tempdir().unwrap();
        let noted = package(folder.path(), &file);
        assert!(noted.starts_with("note: DOMjudge will") && noted.lines().count() == 1, "{noted}");
        assert!(folder.path().join(solution).exists());
    }
    // Its search of a million floors needs more than this.
    let folder = tempfile::tempdir().unwrap();
    let noted =
        package(folder.path(), &named("boj-5014").replace("megabytes = 256", "megabytes = 1"));
    assert!(noted.contains("put one of your own") && !folder.path().join(solution).exists());

    let validator = folder.path().join("pack/input_validators/validator");
    fs::copy(validator.join("validator.cpp"), validator.join("checker.cpp")).unwrap();
    build(&validator, "validator", &[]);
    let wrong = [
        "9 1 9 2 1",
        "9 1 9 2\n",
        "9 1 9  2 1\n",
        "9 1 10 2 1\n",
        "9 0 9 2 1\n",
        "09 1 9 2 1\n",
        "9 1 9 2 1\n\n",
    ];
    for (input, code) in wrong.map(|input| (input, 43)).into_iter().chain([("9 1 9 2 1\n", 42)]) {
        run(Command::new(validator.join("validator")).stderr(Stdio::null()), input.as_bytes())
            .ends(code);
    }
}

#[test]
fn a_package_has_room_for_long_answers_and_says_what_time_each_system_allows() {
    let folder = tempfile::tempdir().unwrap();
    let file = "format = 1\nname = 'long'\ntitle = 'Long'\ninput = 'N'\nmoves = '-1'\nstart = 'N'\n\
                goal = 999_999_000_000\noutput = '{cost} {path}'\n[ranges]\nN = [999_999_000_000, 999_999_700_000]";
    fs::write(folder.path().join("p.toml"), file).unwrap();
    let mut export = command("export --problem p.toml --package kattis -o pack --cases 6");
    let notes = run(export.current_dir(&folder), b"").stderr;
    assert!(notes.contains("DOMjudge will allow 5 s. Kattis ignores that"), "{notes}");
    let read = |name: &str| fs::read_to_string(folder.path().join("pack").join(name)).unwrap();
    assert!(read("problem.yaml").contains("output: 18\n"), "{}", read("problem.yaml"));
    assert!(read("problem.txt").contains("Long"));
}
