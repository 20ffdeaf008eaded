//! Building and running. Most tests need only Rust and a shell. Those for other toolchains run when
//! asked: `cargo test -p makeone-runner -- --ignored`.

use std::fs;
use std::path::{Path, PathBuf};

use makeone_runner::{BuildError, Executable, Language, Limits, RunError, Source};

fn built(source: &Source) -> Executable {
    source.build(Limits::default(), &|| false).unwrap()
}

fn output(executable: &Executable, input: &str) -> String {
    let run = executable.run(input, Limits::default(), &|| false).unwrap();
    assert!(run.succeeded(), "{}", executable.errors(&run));
    String::from_utf8(run.stdout).unwrap()
}

fn rejection(source: &Source) -> String {
    match source.build(Limits::default(), &|| false) {
        Err(BuildError::Rejected(said)) => said,
        other => panic!("it was not rejected: {other:?}"),
    }
}

/// The project of `files`, which starts at the first.
fn project(files: &[(&str, &str)]) -> Source {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let helpers: Vec<PathBuf> = files[1..].iter().map(|(name, _)| name.into()).collect();
    Source::read_project(folder.path(), Path::new(files[0].0), &helpers).unwrap()
}

#[test]
fn a_driver_reaches_the_source_and_each_run_has_a_fresh_folder() {
    let source = Source::new(Language::Rust, "mine.rs", "fn twice(n: usize) -> usize { 2 * n }");
    let driver = r#"include!("submission.rs");
        fn main() {
            std::fs::File::create_new("scratch").unwrap();
            print!("{}", twice(std::io::read_to_string(std::io::stdin()).unwrap().len()));
        }"#;
    let built = built(&source.with_driver("driver.rs", driver));
    assert_eq!(output(&built, "abc"), "6");
    assert_eq!(output(&built, &"x".repeat(1_000_000)), "2000000");
}

#[test]
fn the_compiler_speaks_of_the_source_by_its_own_name() {
    let said = rejection(&Source::new(Language::Rust, "my first.rs", "\nfn main() { oops }"));
    assert!(said.contains("my first.rs:2"), "{said}");
}

#[test]
fn a_source_that_only_speaks_of_a_full_disk_is_still_rejected() {
    let text = "compile_error!(\"No space left on device\");";
    assert!(rejection(&Source::new(Language::Rust, "a.rs", text)).contains("No space"));
}

#[test]
fn a_cancelled_build_is_no_rejection() {
    let source = Source::new(Language::Rust, "a.rs", "fn main() {}");
    let outcome = source.build(Limits::default(), &|| true);
    assert!(matches!(outcome, Err(BuildError::Failed(RunError::Interrupted))), "{outcome:?}");
}

#[test]
fn a_source_reads_the_same_however_it_was_saved() {
    let text = "// 한글\nclass A {}";
    let marked = format!("\u{feff}{text}");
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("A.JAVA");
    for bytes in [marked.into_bytes(), little, big] {
        fs::write(&path, bytes).unwrap();
        let source = Source::read(&path).unwrap();
        assert_eq!((source.language(), &source.text()[..]), (Language::Java, text));
    }
}

#[test]
fn a_project_is_copied_with_its_layout_and_cannot_reach_out_of_it() {
    let main = "mod near; fn main() { print!(\"{}{}\", near::A, include_str!(\"../far.txt\")) }";
    let files = [("src/main.rs", main), ("src/near.rs", "pub const A: u8 = 4;"), ("far.txt", "2")];
    assert_eq!(output(&built(&project(&files)), ""), "42");

    let (folder, helpers) =
        (Path::new(env!("CARGO_MANIFEST_DIR")), ["../runner/src/error.rs".into()]);
    let refusal = Source::read_project(folder, Path::new("src/lib.rs"), &helpers).unwrap_err();
    assert!(refusal.to_string().contains("does not lie within"), "{refusal}");
}

#[test]
#[ignore = "needs Python, C, C++, Java and Node"]
fn projects_are_built_with_their_other_files() {
    let c_main = "#include <stdio.h>\n#include \"f.h\"\nint main() { printf(\"%d\", f(49)); }";
    let root = "#include <math.h>\nint f(int n) { return sqrt(n); }";
    let java = "package a; public class App {
        public static void main(String[] x) { System.out.print(b.Seven.IT); } }";
    let projects: [&[(&str, &str)]; 5] = [
        &[("src/main.c", c_main), ("include/f.h", "int f(int);"), ("src/f.c", root)],
        &[("main.cpp", c_main), ("f.h", "int f(int) { return 7; }"), ("draft.cpp", "oops")],
        &[
            ("a/App.java", java),
            ("b/Seven.java", "package b; public class Seven { public static int IT = 7; }"),
        ],
        &[("hw/main.py", "from lib.seven import IT\nprint(IT)"), ("hw/lib/seven.py", "IT = 7")],
        &[("main.js", "console.log(require('./seven'))"), ("seven.js", "module.exports = 7")],
    ];
    for files in projects {
        assert_eq!(output(&built(&project(files)), "").trim(), "7", "{}", files[0].0);
    }
}

#[test]
#[ignore = "needs C++"]
fn the_newest_standard_of_cpp_is_tried_first() {
    let text = "#include <cstdio>\nint main() { printf(\"%d\", __cplusplus > 202002L); }";
    assert_eq!(output(&built(&Source::new(Language::Cpp, "a.cpp", text)), ""), "1");
}

#[test]
#[ignore = "needs Java"]
fn one_java_array_may_take_most_of_the_memory() {
    let text = "class A { public static void main(String[] x) {
        int[] cells = new int[45_000_000]; java.util.Arrays.fill(cells, 1); } }";
    let limits = Limits { resident_bytes: 256_000_000, ..Limits::default() };
    let executable = Source::new(Language::Java, "A.java", text).build(limits, &|| false).unwrap();
    let run = executable.run("", limits, &|| false).unwrap();
    assert!(run.succeeded(), "{:?}: {}", run.ending, executable.errors(&run));
}

#[cfg(target_os = "linux")]
mod limits {
    use std::time::Duration;

    use makeone_runner::{Ending, Executable, Execution, LONGEST_OUTPUT, Limits, describe};

    fn shell(script: &str) -> Executable {
        Executable::command("sh".into(), vec!["-c".into(), script.into()])
    }

    fn run(script: &str, change: fn(&mut Limits)) -> Execution {
        let mut limits = Limits::default();
        change(&mut limits);
        shell(script).run("", limits, &|| false).unwrap()
    }

    #[test]
    fn each_limit_ends_a_run_under_its_own_name() {
        let hurried = |limits: &mut Limits| limits.cpu = Duration::from_millis(100);
        assert_eq!(run("while :; do :; done", hurried).ending, Ending::OverCpu);
        assert_eq!(run("(while :; do :; done) & wait", hurried).ending, Ending::OverCpu);
        assert_eq!(run("sleep 600", hurried).ending, Ending::OverWall);
        let hoard = "a=$(head -c 60000000 /dev/zero | tr '\\0' x); sleep 600";
        assert_eq!(
            run(hoard, |limits| limits.resident_bytes = 30_000_000).ending,
            Ending::OverMemory
        );
        assert_eq!(run("yes", |_| {}).ending, Ending::OverOutput);
        let cancelled = shell("sleep 600").run("", Limits::default(), &|| true).unwrap();
        assert_eq!(cancelled.ending, Ending::Cancelled);
    }

    #[test]
    fn an_output_at_the_limit_is_kept_whole_and_long_errors_keep_both_ends() {
        let script = format!("head -c {LONGEST_OUTPUT} /dev/zero; seq 100000 >&2");
        let run = run(&script, |_| {});
        assert!(run.succeeded() && run.stdout.len() == LONGEST_OUTPUT);
        assert!(run.stderr.starts_with(b"1\n2\n") && run.stderr.ends_with(b"\n100000\n"));
        assert!(run.stderr.len() < 20_000);
    }

    #[test]
    fn a_long_input_waits_for_no_reader() {
        let input = "x".repeat(1_000_000);
        assert!(shell("true").run(&input, Limits::default(), &|| false).unwrap().succeeded());
    }

    #[test]
    fn a_child_that_outlives_its_program_is_ended_even_in_another_session() {
        let run = run("sleep 600 & echo $!; setsid sleep 600 & echo $!", |_| {});
        let ids = String::from_utf8(run.stdout).unwrap();
        assert_eq!(ids.lines().count(), 2);
        assert!(ids.lines().all(|id| !std::fs::exists(format!("/proc/{id}")).unwrap()), "{ids}");
    }

    #[test]
    fn a_bad_end_is_put_into_words() {
        for (script, words) in
            [("exit 3", "exited with code 3"), ("kill -SEGV $$", "bad memory access")]
        {
            let Ending::Exited(status) = run(script, |_| {}).ending else { panic!("{script}") };
            assert!(describe(status).contains(words), "{}", describe(status));
        }
    }

    #[test]
    fn the_usual_stack_holds_from_the_first_instruction() {
        for _ in 0..20 {
            assert_eq!(run("ulimit -s", |limits| limits.wide_stack = false).stdout, b"8192\n");
        }
    }
}
