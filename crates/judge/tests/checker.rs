//! The checker: what it accepts, and the words for what it does not.

use makeone_core::{Error, Rules};
use makeone_judge::{Checker, Flaw, Format, LONGEST_OUTPUT, Problem, ProblemFile, Verdict};
use makeone_lattice::OptimalPaths;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn check(format: Format, n: u64, output: impl AsRef<[u8]>) -> Option<Flaw> {
    Checker::new(&Rules::default(), format).check(n, output.as_ref()).unwrap()
}

#[test]
fn accepts_every_optimal_path_in_every_format() {
    for rules in [Rules::default(), Rules::new(&[2, 3, 5], 0).unwrap()] {
        for n in [rules.goal(), 2, 5, 96_234, u64::MAX] {
            for path in OptimalPaths::new(&rules, n).unwrap().list().take(50) {
                for format in [Format::Count, Format::Down, Format::Up] {
                    let output = format.render(&path);
                    assert_eq!(Checker::new(&rules, format).check(n, output.as_bytes()), Ok(None));
                }
            }
        }
    }
}

#[test]
fn accepts_any_white_space() {
    for output in ["3 10 9 3 1", "\u{feff}3\r\n10 9 3 1 \r\n\r\n", "\n3\n10\n9\t3\u{b}\u{c}1"] {
        assert_eq!(check(Format::Down, 10, output), None, "{output:?}");
    }
}

#[test]
fn says_what_is_wrong_with_an_answer() {
    use Format::{Count, Down, Up};
    let leaves = "is the first to leave every optimal path";
    let cases = [
        (Count, 10, " \n", "the output is empty".into()),
        (Count, 10, "4", "4 steps against 3, which is the fewest".into()),
        (Count, 1, "1", "1 step against 0, which is the fewest".into()),
        (Count, 10, "0 3", "0 steps against 3, which is the fewest".into()),
        (Count, 10, "-3", "-3 cannot be a count or a value on the path".into()),
        (Down, 10, "3", "no path follows the count".into()),
        (
            Down,
            10,
            "3 1 3 9 10",
            "the path is the wrong way round: it must run from 10 to 1".into(),
        ),
        (Up, 10, "3 10 9 3 1", "the path is the wrong way round: it must run from 1 to 10".into()),
        (Down, 10, "3 9 3 1", "the path starts at 9, not at 10".into()),
        (Down, 10, "2 10 9 1", "move 2, 9 → 1, is illegal".into()),
        (Up, 10, "2 1 5 10", "move 1, 1 → 5, is illegal".into()),
        (Down, 10, "4 10 9 3 1 0", "move 4, 1 → 0, is illegal".into()),
        (Down, 10, "3 10 9 3", "the path ends at 3, not at 1".into()),
        (Up, 10, "3 1 3 9", "the path ends at 9, not at 10".into()),
        (
            Down,
            10,
            "3 10 5 4 2 1",
            "the count is 3, but the path's length in moves is 4; the fewest is 3".into(),
        ),
        (Down, 10, "4 10 5 4 2 1", format!("4 steps against 3: move 1, 10 → 5, {leaves}")),
        (Down, 10, "4 10 9 3 2 1", format!("4 steps against 3: move 3, 3 → 2, {leaves}")),
        (Up, 10, "4 1 3 4 5 10", format!("4 steps against 3: move 2, 3 → 4, {leaves}")),
        // Both 2 and 3 lie on optimal paths of 6, but no optimal path has both.
        (Down, 6, "3 6 3 2 1", format!("3 steps against 2: move 2, 3 → 2, {leaves}")),
        (Up, 6, "3 1 2 3 6", format!("3 steps against 2: move 2, 2 → 3, {leaves}")),
    ];
    for (format, n, output, reason) in cases {
        let flaw = check(format, n, output).unwrap();
        assert_eq!((flaw.to_string(), flaw.verdict()), (reason, Verdict::WrongAnswer), "{output}");
    }
}

#[test]
fn anything_but_the_numbers_is_a_presentation_error() {
    let stray = |text: &str| Flaw::StrayText { text: text.into() };
    let cases: [(&[u8], _); 10] = [
        (b"N? 3", stray("N?")),
        ("3\u{a0}".as_bytes(), stray("3\u{a0}")),
        ("\u{3000}3".as_bytes(), stray("\u{3000}3")),
        (b"3.0", stray("3.0")),
        (b"03", stray("03")),
        (b"+3", stray("+3")),
        (b"3 -", stray("-")),
        (&[b'x'; 41], stray(&format!("{}…", "x".repeat(40)))),
        (b"3 \xff", Flaw::NotText),
        (b"3\n10 9 3 1", Flaw::TrailingNumber { text: "10".into() }),
    ];
    for (output, flaw) in cases {
        assert_eq!(flaw.verdict(), Verdict::PresentationError);
        assert_eq!(check(Format::Count, 10, output), Some(flaw));
    }
}

#[test]
fn has_limits() {
    let padded = |len: usize| "3".to_owned() + &" ".repeat(len - 1);
    assert_eq!(check(Format::Count, 10, padded(LONGEST_OUTPUT)), None);
    assert_eq!(check(Format::Count, 10, padded(LONGEST_OUTPUT + 1)), Some(Flaw::TooLong));
    let below = Checker::new(&Rules::default(), Format::Count).check(0, b"0");
    assert_eq!(below, Err(Error::BelowGoal { n: 0, goal: 1 }));
}

fn any_format() -> impl Strategy<Value = Format> {
    prop::sample::select(vec![Format::Count, Format::Down, Format::Up])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(12852),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_get_a_short_reason(format in any_format(), n in 1000..=u64::MAX, output: Vec<u8>) {
        let flaw = check(format, n, output);
        prop_assert!(flaw.is_some_and(|flaw| flaw.to_string().len() < 500));
    }

    #[test]
    fn a_problem_and_its_file_find_the_same_flaw(
        problem in prop::sample::select(Problem::ALL),
        n in 1..30u64,
        changes in prop::collection::vec((0..12usize, "|-1|0|1|2|3|7|9|x|03|1 1"), 0..3),
    ) {
        let file = ProblemFile::named(problem.name).unwrap();
        let input = file.input(&[n]).unwrap();
        let answer = file.answer(&input).unwrap();
        let mut words: Vec<&str> = answer.split_whitespace().chain([""]).collect();
        for (place, word) in &changes {
            let place = place % words.len();
            words[place] = word;
        }
        let output = words.join(" ");
        let finding = file.check(&input, output.as_bytes()).unwrap();
        prop_assert_eq!(check(problem.format, n, output), finding.map(|finding| finding.flaw));
    }

    #[test]
    fn a_random_walk_is_accepted_exactly_if_it_is_shortest(
        format in any_format(),
        n in 1..200u64,
        choices in prop::collection::vec(0..3usize, 200),
    ) {
        let (rules, mut path) = (Rules::default(), makeone_core::Path::starting_at(n));
        for choice in choices {
            path.extend(rules.moves(path.end()).take(choice + 1).last().map(|(_, next)| next));
        }
        let is_shortest = path.steps() == OptimalPaths::new(&rules, n).unwrap().steps();
        prop_assert_eq!(check(format, n, format.render(&path)).is_none(), is_shortest);
    }
}
