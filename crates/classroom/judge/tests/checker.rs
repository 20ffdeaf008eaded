//! The checker: what it accepts, and the words for what it does not.

use makeone_core::{Puzzle, Route};
use makeone_judge::{Flaw, Format, LONGEST_OUTPUT, ProblemFile, Verdict};
use makeone_lattice::CheapestRoutes;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn check_under(rules: &Puzzle, format: Format, n: u64, output: &[u8]) -> Option<Flaw> {
    let problem = ProblemFile::of_puzzle(rules, format, n..=n);
    problem.check(&problem.input(&[n]).unwrap(), output).unwrap().map(|finding| finding.flaw)
}

fn check(format: Format, n: u64, output: impl AsRef<[u8]>) -> Option<Flaw> {
    check_under(&Puzzle::default(), format, n, output.as_ref())
}

fn printed(format: Format, route: &Route) -> Vec<u8> {
    let (values, mut text) = (route.values().collect::<Vec<_>>(), Vec::new());
    format.write(&mut text, route.cost(), || values.iter(), || values.iter().rev()).unwrap();
    text
}

#[test]
fn accepts_every_optimal_path_in_every_format() {
    for rules in [Puzzle::default(), Puzzle::of_divisors(&[2, 3, 5], 0).unwrap()] {
        for n in [rules.goal(), 2, 5, 96_234, u64::MAX] {
            for route in CheapestRoutes::of_classic(&rules, n).unwrap().list().take(50) {
                for format in [Format::Count, Format::Down, Format::Up] {
                    assert_eq!(check_under(&rules, format, n, &printed(format, &route)), None);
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
        (&[b'x'; 49], stray(&format!("{}…{}", "x".repeat(24), "x".repeat(12)))),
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
    fn a_random_walk_is_accepted_exactly_if_it_is_shortest(
        format in any_format(),
        n in 1..200u64,
        choices in prop::collection::vec(0..3usize, 200),
    ) {
        let (rules, mut route) = (Puzzle::default(), Route::starting_at(n));
        for choice in choices {
            let Some(hop) = rules.moves_from(route.end().unwrap()).take(choice + 1).last() else { break };
            route.push(hop);
        }
        let is_shortest = Some(route.cost()) == CheapestRoutes::of_classic(&rules, n).unwrap().cost();
        prop_assert_eq!(check(format, n, printed(format, &route)).is_none(), is_shortest);
    }
}
