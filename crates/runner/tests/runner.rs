//! Building and running, with the one toolchain that is sure to be there.

use makeone_runner::{BuildError, Executable, Language, Limits, Source};

fn output(executable: &Executable, input: &str) -> String {
    let run = executable.run(input, Limits::default(), &|| false).unwrap();
    assert!(run.succeeded(), "{}", executable.errors(&run));
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn a_driver_reaches_the_source_and_each_run_has_a_fresh_folder() {
    let source = Source::new(Language::Rust, "mine.rs", "fn twice(n: usize) -> usize { 2 * n }");
    let driver = r#"include!("submission.rs");
        fn main() {
            std::fs::File::create_new("scratch").unwrap();
            print!("{}", twice(std::io::read_to_string(std::io::stdin()).unwrap().len()));
        }"#;
    let built =
        source.with_driver("driver.rs", driver).build(Limits::default(), &|| false).unwrap();
    assert_eq!(output(&built, "abc"), "6");
    assert_eq!(output(&built, &"x".repeat(1_000_000)), "2000000");
}

#[test]
fn the_compiler_speaks_of_the_source_by_its_own_name() {
    let source = Source::new(Language::Rust, "my first.rs", "\nfn main() { oops }");
    let Err(BuildError::Rejected(said)) = source.build(Limits::default(), &|| false) else {
        panic!("it was not rejected");
    };
    assert!(said.contains("my first.rs:2"), "{said}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_usual_stack_holds_from_the_first_instruction() {
    let shell = Executable::command("sh".into(), vec!["-c".into(), "ulimit -s".into()]);
    let mut limits = Limits::default();
    limits.wide_stack = false;
    for _ in 0..20 {
        assert_eq!(shell.run("", limits, &|| false).unwrap().stdout, b"8192\n");
    }
}
