//! A mistake's name is a prediction, which must hold on fresh inputs.

use serde_json::Value;

use super::support::{command, run};

/// The failure of a program that reads its numbers into `v`, and then runs `body`.
fn failure(problem: &str, body: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let source = format!(
        "fn main() {{ let text = std::io::read_to_string(std::io::stdin()).unwrap();
         let v: Vec<usize> = text.split_whitespace().map(|it| it.parse().unwrap()).collect(); {body} }}"
    );
    std::fs::write(folder.path().join("a.rs"), source).unwrap();
    let line = format!("judge --json --problem {problem} --seed 1 --cases 60 --budget 1 a.rs");
    run(command(&line).current_dir(&folder), b"").json(1)["failure"].take()
}

#[test]
fn a_constant_must_hold_beyond_the_smallest_inputs() {
    let only_at_first = failure("boj-1463", r#"println!("{}", v[0] / 50);"#);
    assert_eq!(only_at_first["diagnosis"], Value::Null);
    let crashes_later = failure("boj-1463", r#"assert!(v[0] < 50); println!("0");"#);
    assert_eq!(crashes_later["diagnosis"], Value::Null);
}

#[test]
fn a_patched_input_hides_no_constant() {
    let found = failure("boj-1463", r#"println!("{}", u8::from(v[0] == 1));"#);
    assert_eq!(found["diagnosis"], "constant");
    assert!(found["explanation"].as_str().unwrap().contains("except on N = 1."), "{found}");
}

#[test]
fn evidence_is_in_the_problems_own_moves() {
    let found = failure("primitive-calculator", r#"println!("0 {}", v[0]);"#);
    let told = format!("{} {}", found["explanation"], found["evidence"]);
    assert!(told.contains("+1") && !told.contains("−1") && !told.contains("the same"), "{told}");
}

#[test]
fn the_harder_half_of_a_problem_is_no_special_case() {
    let body =
        r#"let (n, k) = (v[0], v[1]); println!("{}", if k <= n { n - k } else { n * k + 7 });"#;
    assert_ne!(failure("boj-1697", body)["diagnosis"], "special-case");
}

#[test]
#[ignore = "needs C"]
fn cpp_in_a_c_file_is_called_that() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.c"), "#include <cstdio>\nint main() {}\n").unwrap();
    let report = run(command("judge --format count a.c").current_dir(&folder), b"").ends(1);
    assert!(report.contains("This is C++"), "{report}");
}
