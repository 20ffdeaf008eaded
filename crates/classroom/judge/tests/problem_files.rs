//! Reading problem files, and checking outputs by them.

use std::time::Duration;

use makeone_judge::{InputError, ProblemFile, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FORMAT_1: &str = include_str!("data/format-1.toml");

fn named(name: &str) -> ProblemFile {
    ProblemFile::named(name).unwrap()
}

#[test]
fn every_problem_of_the_catalogue_gives_its_samples() {
    assert!(ProblemFile::names().count() >= 24);
    for name in ProblemFile::names() {
        let source = named(name).source().to_owned();
        assert!(source.contains("{ input = "), "{name} has no sample");
        let problem = ProblemFile::parse(&source).unwrap_or_else(|fault| panic!("{name}: {fault}"));
        assert_eq!(problem.name(), name);
    }
}

#[test]
fn a_file_of_format_1_opens_however_it_was_saved() {
    let unix = FORMAT_1.replace("\r\n", "\n");
    for source in [unix.clone(), format!("\u{feff}{}", unix.replace('\n', "\r\n"))] {
        let problem = ProblemFile::parse(&source).unwrap();
        assert_eq!(
            (problem.title(), problem.published_time()),
            ("모든 키", Some(Duration::from_millis(1500)))
        );
        let input = problem.input(&[2, 2, 7, 3, 5, 9, 8, 6, 4, 9, 8]).unwrap();
        assert_eq!(problem.text_of(&input), "2\n2 7\n3 5 9\n8 6\n4 9 8\n");
        assert_eq!(problem.answer(&input).unwrap(), "Case #1: 0\n2\n7 2\nCase #2: 4\n3\n6 7 8\n");
    }
}

#[test]
fn moves_may_be_typed_in_full_width() {
    let wide = FORMAT_1.replace("−1 : 2, xk+1:0, /k:10^1", "－１：２, ｘk＋１：０, ／k：10¹");
    assert_ne!(wide, FORMAT_1);
    let problem = ProblemFile::parse(&wide).unwrap();
    let input = problem.input(&[2, 2, 7, 3, 5, 9, 8, 6, 4, 9, 8]).unwrap();
    assert_eq!(problem.answer(&input).unwrap(), "Case #1: 0\n2\n7 2\nCase #2: 4\n3\n6 7 8\n");
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (old, new, line, cause) in [
        ("format = 1", "format = 2\nfuture = 1", 2, "format 2 needs a later makeone"),
        ("format = 1", "format = 0", 2, "the format must be the number 1"),
        ("format = 1", "", 1, "must begin with format = 1"),
        ("goal =", "gaol =", 10, "unknown key `gaol`"),
        ("title = \"", "title = ", 4, "quot"),
        ("title = \"", "title = “", 4, "U+201C, which is not a plain quotation mark"),
        ("format = 1", "format =\u{a0}1", 2, "U+00A0, which is not a plain space"),
        ("goal =", "goal\u{3000}=", 10, "U+3000, which is not a plain space"),
        ("goal =", "\u{200b}goal =", 10, "U+200B, which is not a plain space"),
        ("tests = [1, 3]", "tests = [0, 3]", 6, "from 1 to 100000 questions"),
        ("tests = [1, 3]", "tests = [1, 100001]", 6, "from 1 to 100000 questions"),
        ("tests = [1, 3]", "tests = [201, 300]", 6, "at most 200 questions at once"),
        ("S G\\nk", "S S\\nk", 7, "S is named twice"),
        ("+1:price", "+1:cost", 8, "'cost' is an unknown variable"),
        ("+1:price", "+1:", 8, "'+1:' cannot be a move"),
        ("/k:10^1", "/0", 8, "divided by 0"),
        ("k = [2, 5]", "k = [0, 5]", 8, "the corner case S = 1, G = 2, k = 0"),
        ("\"S <= top\", ", "", 8, "outside the bounds"),
        ("start = \"S\"", "start = 1.5", 9, "not this float"),
        ("[1, \"top\"]", "[1]", 11, "give two ends"),
        ("G < top", "G >= top", 12, "'G >= top' is no condition"),
        ("G < top", "S < G < top", 12, "'S < G < top' is no condition"),
        ("S != G", "top < G", 12, "no input within the ranges meets"),
        ("S != G", "S != S", 12, "no input within the ranges meets"),
        ("{cost}", "{steps}", 13, "'{steps}' is unknown"),
        ("\\n{path-reversed}", "{path}", 13, "white space on both sides"),
        ("\\n{path-reversed}", "", 13, "{values} needs a path"),
        (": none", ": 0", 14, "could also begin an answer"),
        (
            "published =",
            "function = \"f\"\npublished =",
            15,
            "a function needs a problem whose output is",
        ),
        ("published =", "site = \"leet\"\npublished =", 15, "'leet' is an unknown site"),
        ("[1, 100]", "[100, 1]", 18, "from 100 to 1 is reversed"),
        ("2^7-1", "2^64", 22, "'2^64' is no whole number"),
        ("top = [2, \"2^7-1\"]", "", 7, "top has no line under [ranges]"),
        ("k = [2, 5]", "k = [2, 5]\nfunction = \"f\"", 21, "belongs above [ranges]"),
        ("1  2 7", "1  2 2", 25, "does not meet the condition S != G"),
        ("0  2  7 2", "1  2  7 2", 26, "the sample's output is wrong: 1 against 0"),
    ] {
        assert!(FORMAT_1.contains(old), "{old}");
        let fault = ProblemFile::parse(&FORMAT_1.replacen(old, new, 1)).unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{new}: {fault}");
    }
}

#[test]
fn a_file_may_reach_its_limits() {
    let most_questions = named("swea-5247").source().replace("[1, 10]", "[1, 100000]");
    assert!(most_questions.contains("tests = [1, 100000]"));
    assert!(ProblemFile::parse(&most_questions).is_ok());

    let longest = FORMAT_1.to_owned() + &" ".repeat(ProblemFile::LARGEST - FORMAT_1.len());
    assert!(ProblemFile::parse(&longest).is_ok());
    assert!(ProblemFile::parse(&(longest + " ")).unwrap_err().cause.contains("longer than 1 MB"));
}

#[test]
fn two_variables_can_differ_unless_both_are_fixed_at_one_value() {
    let with_ranges = |a: &str, b: &str| {
        let keys = "format = 1\nname = 'n'\ntitle = 't'\ninput = 'A B'\nmoves = '+1, -1'\n\
                    start = 'A'\ngoal = 'B'\noutput = '{cost}'\nrequire = ['A != B']";
        ProblemFile::parse(&format!("{keys}\n[ranges]\nA = {a}\nB = {b}"))
    };
    assert!(with_ranges("[1, 2]", "[1, 2]").is_ok());
    assert!(with_ranges("[1, 1]", "[2, 2]").is_ok());
    assert!(with_ranges("[1, 1]", "[1, 1]").unwrap_err().cause.contains("no input within"));
}

#[test]
fn a_corner_that_no_strategy_can_answer_is_a_fault() {
    let endless =
        named("boj-1697").source().replace("-1, +1, *2", "-square").replace("10^5", "10^17");
    assert!(ProblemFile::parse(&endless).unwrap_err().cause.contains("the corner case"));
    let too_long = named("boj-13913").source().replace("10^5", "10^7");
    assert!(ProblemFile::parse(&too_long).unwrap_err().cause.contains("can be printed"));
}

#[test]
fn a_right_output_is_never_too_long_to_be_read() {
    let many = |last: &str| {
        let source = named("boj-13913").source().replace("10^5", last);
        let (keys, _) = source.split_once("samples").unwrap();
        let ranges = format!("[ranges]\nN = [0, {last}]\nK = [0, {last}]");
        ProblemFile::parse(&format!("{keys}tests = [1, 5000]\n{ranges}"))
    };
    assert!(many("100000").unwrap_err().cause.contains("longer than 16 MB"));

    // The judge never asks so many questions, but a contest system may.
    let problem = many("9999").unwrap();
    let input = problem.input(&[vec![400], [9999, 0].repeat(400)].concat()).unwrap();
    let too_long = vec![b' '; makeone_judge::LONGEST_OUTPUT + 1];
    assert_eq!(problem.check(&input, &too_long), Err(InputError::AnswerTooLong));
    assert!(problem.check(&problem.input(&[1, 5, 17]).unwrap(), &too_long).unwrap().is_some());

    assert!(problem.inputs(10_001, 0).unwrap_err().to_string().contains("at most 10000 cases"));
}

#[test]
fn an_input_outside_the_ranges_is_refused() {
    let refusal = |name, numbers: &[u64]| named(name).input(numbers).unwrap_err().to_string();
    assert_eq!(refusal("boj-1697", &[5, 100_001]), "K is 100001, but it must be from 0 to 100000");
    assert_eq!(
        refusal("boj-1697", &[5]),
        "this problem takes 2 numbers (N K), but the input has 1"
    );
    assert_eq!(refusal("boj-16953", &[5, 5]), "A = 5, B = 5 does not meet the condition A < B");
    assert_eq!(refusal("swea-5247", &[11, 1, 2]), "T is 11, but it must be from 1 to 10");
}

#[test]
fn says_what_is_wrong_with_an_output() {
    use Verdict::{PresentationError as Presentation, WrongAnswer as Wrong};
    let lift = [10, 1, 10, 2, 1];
    let cases: [(_, &[u64], _, _, _); 14] = [
        ("boj-5014", &lift, "7", Wrong, "7 against 6, which is the least"),
        (
            "boj-5014",
            &lift,
            "use the stairs",
            Wrong,
            "it says that there is no route, but there is one at a cost of 6",
        ),
        ("boj-5014", &lift, "6.0", Presentation, "stray text"),
        ("boj-5014", &lift, "6 6", Presentation, "stray output follows"),
        ("boj-5014", &[3, 2, 3, 3, 2], "2", Wrong, "it answers 2, but there is no route"),
        ("boj-5014", &[3, 2, 3, 3, 2], "use the", Wrong, "ends where stairs should follow"),
        ("boj-13913", &[5, 17], "4", Wrong, "no path follows"),
        ("boj-13913", &[5, 17], "4 17 16 8 4 5", Wrong, "wrong way round"),
        ("boj-13913", &[5, 17], "4 5 10 9 18", Wrong, "ends at 18, not at 17"),
        ("boj-13913", &[5, 17], "4 5 10 20 19 18 17", Wrong, "it costs 5 against 4"),
        ("codeforces-727a", &[2, 8], "YES 2 2 4 8", Wrong, "it says 2, but its path has 3 values"),
        ("codeforces-727a", &[2, 8], "yes 3 2 4 8", Wrong, "yes stands where YES should"),
        (
            "swea-5247",
            &[2, 2, 7, 3, 15],
            "#1 3 #1 4",
            Wrong,
            "question 2: #1 stands where #2 should",
        ),
        ("swea-5247", &[1, 2, 7], "#1\u{a0}3", Wrong, "stands where #1 should"),
    ];
    for (name, numbers, output, verdict, words) in cases {
        let problem = named(name);
        let finding =
            problem.check(&problem.input(numbers).unwrap(), output.as_bytes()).unwrap().unwrap();
        assert!(
            finding.flaw.verdict() == verdict && finding.to_string().contains(words),
            "{output}: {finding}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(12), failure_persistence: None, cases: 600, ..Default::default()
    })]

    #[test]
    fn a_damaged_file_is_refused_or_can_be_used(
        at in 0..FORMAT_1.len(),
        cut in 0..4usize,
        noise in prop_oneof![any::<Vec<u8>>(), "[-+*/:^<=, 0-9Sk{}]{0,3}".prop_map(String::into_bytes)],
    ) {
        let bytes = FORMAT_1.as_bytes();
        let damaged = [&bytes[..at], &noise, &bytes[bytes.len().min(at + cut)..]].concat();
        let damaged = String::from_utf8_lossy(&damaged);
        match ProblemFile::parse(&damaged) {
            Err(fault) => prop_assert!((1..=damaged.lines().count() + 1).contains(&fault.line)),
            Ok(problem) => for input in problem.inputs(3, 0)? {
                let answer = problem.answer(&input)?;
                prop_assert_eq!(problem.check(&input, answer.as_bytes())?, None);
            },
        }
    }
}

#[test]
fn a_file_may_have_as_many_moves_as_a_puzzle() {
    let with_moves = |count: u64| {
        let moves: Vec<String> = (1..=count).map(|coin| format!("-{coin}")).collect();
        let keys = "format = 1\nname = 'n'\ntitle = 't'\ninput = 'N'\nstart = 'N'\ngoal = 0\noutput = '{cost}'";
        ProblemFile::parse(&format!("{keys}\nmoves = '{}'\n[ranges]\nN = [0, 99]", moves.join(",")))
    };
    assert!(with_moves(1000).is_ok());
    assert!(with_moves(1001).unwrap_err().cause.contains("moves were given"));
}

#[test]
fn under_testlib_only_an_output_that_could_still_become_right_is_cut_short() {
    use Verdict::{PresentationError as Presentation, WrongAnswer as Wrong};
    let cases: [(_, &[u64], _, _); 9] = [
        ("boj-12852", &[10], "", Presentation),
        ("boj-12852", &[10], "3", Presentation),
        ("boj-12852", &[10], "3 10 9", Presentation),
        ("boj-12852", &[10], "4 10 9", Wrong),
        ("boj-12852", &[10], "3 10 9 8 7", Wrong),
        ("boj-12852", &[10], "3 10 7", Wrong),
        ("boj-12852", &[10], "3 10 9 3 1 7", Wrong),
        ("boj-5014", &[3, 2, 3, 3, 2], "use the", Presentation),
        ("swea-5247", &[2, 2, 7, 3, 15], "#1 3", Presentation),
    ];
    for (name, numbers, output, verdict) in cases {
        let problem = named(name);
        let finding = problem.check(&problem.input(numbers).unwrap(), output.as_bytes()).unwrap();
        assert_eq!(finding.unwrap().testlib_verdict(), verdict, "{output}");
    }
}

#[test]
fn steps_of_several_sizes_may_lead_up_to_a_huge_goal() {
    let keys = "format = 1\nname = 'n'\ntitle = 't'\ninput = 'N'\nmoves = '+1, +3, *2, *5'\n\
                start = 1\ngoal = 'N'\noutput = '{cost}'";
    let problem = ProblemFile::parse(&format!("{keys}\n[ranges]\nN = [1, '10^9']")).unwrap();
    assert_eq!(problem.answer(&problem.input(&[23]).unwrap()).unwrap(), "3\n");
}
