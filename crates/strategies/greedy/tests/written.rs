//! Written policies: how they are read, and that they do what they say.

use makeone_bfs::Bfs;
use makeone_core::{Action, Condition, Error, PricedMove, Puzzle, Relation, Strategy as _, Work};
use makeone_greedy::{Clause, Policy, PolicyError, find_losses};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn policy(text: &str) -> Policy {
    text.parse().unwrap()
}

#[test]
fn reads_a_policy_however_it_is_spaced_and_spelled() {
    let clean = "/2; -1 if n = 3; +1 if n % 4 != 1 and n <= 1000; -1";
    for text in [
        clean,
        "/2;-1ifn==3;+1ifn%4!=1andn<=1000;-1",
        "／２；－１ ｉｆ ｎ＝３；＋１ if n％2² ！＝ １ and n ＜＝ 10³；－１",
        " ÷2 ;\n−1 IF N = 3;\r\n+ 1 if N % 2^2 ≠ 1 AND n ≤ 1,000; -1; ",
    ] {
        assert_eq!(policy(text).to_string(), clean);
    }
    assert_eq!("x2".parse(), Ok(policy("*2")));
}

#[test]
fn quotes_the_clause_at_fault() {
    let many_conditions = format!("-1 if {}", ["n > 1"; 11].join(" and "));
    for (clause, cause) in [
        ("halve", "a move is +k"),
        ("/0", "divided by 0"),
        ("/2:5", "without its cost"),
        ("/2, -1", "semicolon"),
        ("/2 -1", "semicolon"),
        ("/2 when n > 1", "may go on with `if`"),
        ("if n = 3", "one move"),
        ("-1 if", "a condition is"),
        ("-1 if n", "a condition is"),
        ("-1 if m = 3", "a condition is"),
        ("-1 if n = -3", "a condition is"),
        ("-1 if n => 3", "a condition is"),
        ("-1 if 1 < n < 3", "a condition is"),
        ("-1 if n = 3 or n = 5", "join conditions with `and`"),
        ("-1 if n = 3 and", "a condition is"),
        ("-1 if n < 2^64", "at most 2^64-1"),
        ("-1 if n%0=0", "has % 0"),
        ("-1 if n % 1000001 = 0", "at most 10^6"),
        (&many_conditions, "the limit is 10"),
    ] {
        let message = format!("/2; {clause}; -1").parse::<Policy>().unwrap_err().to_string();
        let start: String = clause.chars().take(24).collect();
        assert!(message.contains(&format!("'{start}")) && message.contains(cause), "{message}");
    }
    assert_eq!(" ; ".parse::<Policy>(), Err(PolicyError::Empty));
    assert_eq!(
        "-1;".repeat(101).parse::<Policy>(),
        Err(PolicyError::TooManyClauses { count: 101 })
    );
    assert_eq!(policy(&"-1 if n % 10^6 = 0;".repeat(100)).clauses().len(), 100);
    assert_eq!("best".parse::<Policy>(), Err(PolicyError::UnknownName { text: "best".into() }));

    let lacking = PolicyError::NoSuchMove { clause: "+1 if n > 5".into() };
    assert_eq!(policy("/2; +1 if n>5").check(&Puzzle::default()), Err(lacking));
    let by_zero =
        Clause { kind: (Action::Add(1)).into(), conditions: vec![Condition::on_remainder(0, 0)] };
    assert!(matches!(Policy::of_clauses(vec![by_zero]), Err(PolicyError::ZeroModulus { .. })));
}

#[test]
fn long_runs_take_no_time_and_endless_ones_give_up() {
    let solve =
        |moves, text, start| policy(text).solve_puzzle(&Puzzle::parse(moves, 0).unwrap(), start);
    let bags = solve("-3,-5", "-5 if n % 5 = 0; -3", 10u64.pow(18) + 1).unwrap().unwrap();
    assert_eq!((bags.steps(), bags.runs().len()), (2 * 10u128.pow(17) + 1, 2));
    assert!(matches!(solve("/4,-2", "/4; -2", u64::MAX), Err(Error::Stuck { at: 1, .. })));
    assert!(matches!(solve("+1,-1", "+1", 5), Err(Error::Stuck { at: u64::MAX, .. })));
    for (moves, text) in [("-1,-3", "-1 if n % 2 = 0; -3"), ("-1,-2", "-2 if n % 10^6 = 0; -1")] {
        assert!(matches!(solve(moves, text, 10u64.pow(18)), Err(Error::GaveUp { .. })), "{text}");
    }
}

#[test]
fn reports_each_move_that_it_tries() {
    let tried = |name: &str, moves, start| {
        let (mut work, puzzle) = (Vec::<Work>::new(), Puzzle::parse(moves, 1).unwrap());
        name.parse::<Policy>().unwrap().trace_puzzle(&puzzle, start, &mut work).unwrap();
        work.iter().map(Work::moves_tried).sum::<u64>()
    };
    assert_eq!(tried("divide-first", "-1,/2,/3", 10), 4);
    assert_eq!(tried("/2; -1", "-1,/2,/3", 15), 6);
    // It looks at both moves from 4, and at both from 2.
    assert_eq!(tried("lookahead:1", "-1,/2,/3", 4), 4);
    // A run counts as all of its steps.
    assert_eq!(tried("largest-first", "-1,-5", 104), 23);
}

#[test]
fn the_finder_groups_its_losses() {
    let puzzle = Puzzle::parse("-1,/3", 1).unwrap();
    let losses = find_losses(&policy("-1 if n != 7"), &Bfs, &puzzle, 1..=8, 10, &|_| {}).unwrap();
    let groups = losses.grouped().unwrap();
    let groups: Vec<(u64, Vec<u64>)> =
        groups.each().map(|(first, rest)| (first.unwrap().n, rest.collect())).collect();
    assert_eq!(groups, [(3, vec![4, 5]), (6, vec![]), (7, vec![8])]);
}

fn any_puzzle(signs: &'static [char]) -> impl Strategy<Value = (Puzzle, u64)> {
    let one = (select(signs), 1..8u64).prop_map(|(sign, k)| {
        let text =
            if sign == '*' { format!("*{}+{}", 1 + k / 2, k % 2) } else { format!("{sign}{k}") };
        text.parse::<PricedMove>().unwrap()
    });
    let bounds = (select(&[0, 0, 1, 6][..]), select(&[9, 30, 500, 500][..]));
    (prop::collection::vec(one, 1..=5), bounds, 0..20u64, any::<Index>()).prop_filter_map(
        "a move does something",
        |(moves, (low, high), goal, start)| {
            let puzzle =
                Puzzle::new(&moves, goal.clamp(low, high)).ok()?.within(low..=high).ok()?;
            let start = low + start.index((high - low + 1) as usize) as u64;
            (!puzzle.moves().is_empty()).then_some((puzzle, start))
        },
    )
}

fn any_condition() -> impl Strategy<Value = Condition> {
    use Relation::{Above, AtLeast, AtMost, Below, Equal, Unequal};
    let relation = select(&[Equal, Unequal, Below, AtMost, Above, AtLeast][..]);
    (prop::option::of(1..13u64), relation, 0..300u64).prop_map(|(modulus, relation, number)| {
        Condition { modulus, relation, number: number % modulus.unwrap_or(300) }
    })
}

/// The policy as its description has it, a move at a time.
fn plain_walk(policy: &Policy, puzzle: &Puzzle, mut n: u64) -> Option<Vec<u64>> {
    let mut values = vec![n];
    while n != puzzle.goal() {
        let action = policy.clauses()[policy.clause_at(puzzle, n)?].kind.action().unwrap();
        n = action.apply(n).filter(|next| !values.contains(next))?;
        values.push(n);
    }
    Some(values)
}

fn values_by(
    strategy: &dyn makeone_core::Strategy,
    puzzle: &Puzzle,
    start: u64,
) -> Option<Vec<u64>> {
    match strategy.solve_puzzle(puzzle, start) {
        Err(Error::Stuck { .. }) => None,
        answer => answer.unwrap().map(|route| route.values().collect()),
    }
}

const WORDS: &[&str] = &[
    "/2",
    "-1",
    "+1",
    "*",
    "x",
    ";",
    ";",
    " if ",
    " if n",
    " and n",
    "n",
    "%",
    "=",
    "==",
    "!",
    "<",
    ">",
    "≥",
    " ",
    "0",
    "3",
    "10^",
    "e",
    "99999999999",
    ",",
    ":",
    ".",
    "İ",
    "−",
    "lookahead:",
];

/// `PROPTEST_RNG_SEED` gives another seed, and `PROPTEST_CASES` more cases.
fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(2839),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any text is read as a policy that prints and reads back the same, or is refused in one line.
fn is_read_or_refused(text: &str) -> Result<(), TestCaseError> {
    match text.parse::<Policy>() {
        Ok(policy) => prop_assert_eq!(policy.to_string().parse(), Ok(policy)),
        Err(error) => {
            prop_assert!(!error.to_string().contains('\n') && error.to_string().len() < 500);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn arbitrary_bytes_are_read_or_refused(bytes in prop::collection::vec(any::<u8>(), 0..100), place in any::<Index>()) {
        is_read_or_refused(&String::from_utf8_lossy(&bytes))?;
        let mut damaged = b"/2; -1 if n = 3; +1 if n % 4 >= 3 and n < 10^6; -1".to_vec();
        let place = place.index(damaged.len());
        damaged.splice(place..=place, bytes.into_iter().take(place % 3));
        is_read_or_refused(&String::from_utf8_lossy(&damaged))?;
    }

    #[test]
    fn arbitrary_words_are_read_or_refused(words in prop::collection::vec(select(WORDS), 0..9)) {
        is_read_or_refused(&words.concat())?;
    }

    #[test]
    fn runs_skip_no_choice(
        (puzzle, start) in any_puzzle(&['-', '-', '+', '/', '*']),
        clauses in prop::collection::vec((any::<Index>(), prop::collection::vec(any_condition(), 0..3)), 1..6),
    ) {
        let clause = |(via, conditions): (Index, _)| Clause { kind: (via.get(puzzle.moves()).action).into(), conditions };
        let policy = Policy::of_clauses(clauses.into_iter().map(clause).collect())?;
        prop_assert_eq!(values_by(&policy, &puzzle, start), plain_walk(&policy, &puzzle, start));
    }

    #[test]
    fn a_written_form_makes_the_same_moves((puzzle, start) in any_puzzle(&['-', '+', '/'])) {
        prop_assert!(Policy::LARGEST_FIRST.written(&puzzle).is_some());
        for named in [Policy::DIVIDE_FIRST, Policy::LARGEST_FIRST] {
            let Some(written) = named.written(&puzzle) else { continue };
            let expected = values_by(&named, &puzzle, start);
            prop_assert_eq!(plain_walk(&written, &puzzle, start), expected, "{}", written);
        }
    }
}

#[test]
fn the_written_forms_of_the_named_policies() {
    let written = |named: &Policy, moves, goal| {
        named.written(&Puzzle::parse(moves, goal).unwrap()).map(|it| it.to_string())
    };
    for (named, moves, goal, expected) in [
        (Policy::DIVIDE_FIRST, "-1,-5,/2", 0, Some("/2; -1; -5")),
        (Policy::LARGEST_FIRST, "-1,-5,/2", 0, Some("/2; -5; -1")),
        (Policy::LARGEST_FIRST, "+1,+5,/2", 9, Some("/2 if n > 9; +5 if n < 9; +1; +5")),
        (Policy::LARGEST_FIRST, "/2,-1", 7, Some("/2; -1")),
        // From 8 it halves, and is stuck below the goal.
        (Policy::DIVIDE_FIRST, "/2,-1", 7, None),
        (Policy::LARGEST_FIRST, "*2,-1", 7, None),
        (Policy::CHASE_LARGEST, "/2,-1,+1", 1, None),
    ] {
        assert_eq!(written(&named, moves, goal).as_deref(), expected, "{named} on {moves}");
    }
    for goal in [0, 1] {
        let puzzle = Puzzle::parse("-1,/2,/5", goal).unwrap();
        let chase = Policy::CHASE_LARGEST.written(&puzzle).unwrap();
        for n in 1..300 {
            assert_eq!(
                plain_walk(&chase, &puzzle, n),
                values_by(&Policy::CHASE_LARGEST, &puzzle, n)
            );
        }
    }
}

#[test]
fn largest_first_walks_backward_where_the_puzzle_multiplies() {
    let route = Policy::LARGEST_FIRST.solve_puzzle(&Puzzle::parse("+1,+5,*3", 41).unwrap(), 10);
    assert_eq!(route.unwrap().unwrap().to_string(), "10 → 11 → 12 → 36 → 41");
}
