//! Reading moves, and what a puzzle and a route make of them.

use makeone_core::Relation::{Above, AtLeast, AtMost, Below, Equal, Unequal};
use makeone_core::{
    Action, BadInput, Condition, Error, Limit, NumberSet, PricedMove, Puzzle, Route, parse_moves,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn spelled(list: &str) -> String {
    let moves: Vec<_> = parse_moves(list).unwrap().iter().map(ToString::to_string).collect();
    moves.join(",")
}

fn onward(puzzle: &Puzzle, n: u64) -> Vec<u64> {
    puzzle.moves_from(n).map(|hop| hop.next).collect()
}

#[test]
fn reads_every_spelling() {
    assert_eq!(spelled(" -1 , +1,*2:0"), "-1,+1,*2:0");
    assert_eq!(spelled("x2,X3,×4,÷5,−1: 7"), "*2,*3,*4,/5,-1:7");
    assert_eq!(spelled("*10^3+1:10^18"), "*1000+1:1000000000000000000");
    assert_eq!(spelled("－１、／2²：３，＊２＋１"), "-1,/4:3,*2+1");
    assert_eq!(spelled("-1 /2 /3:4"), "-1,/2,/3:4");
    assert_eq!(spelled("+1_000,-1.5e3:2e2,*10**2"), "+1000,-1500:200,*100");
    assert_eq!(spelled("* 10 + 1"), "*10+1");
}

#[test]
fn names_the_move_and_the_cause() {
    for (list, named, cause) in [
        ("-1,/0", "/0", "divided by 0"),
        ("*0+5", "*0+5", "at least 1"),
        ("*2:", "*2:", "a cost must follow"),
        ("*2:-1", "*2:-1", "a cost is a whole number"),
        ("+10^18+1", "+10^18+1", "a move is +k"),
        ("+1000000000000000001", "+1000000000000000001", "at most 10^18"),
        ("/2:10^19", "/2:10^19", "at most 10^18"),
        ("*9^99999999999", "*9^99999999999", "at most 10^18"),
        ("-1,,/2", "", "empty"),
        ("2", "2", "a move is +k"),
        ("+1 0", "+1 0", "a move is +k"),
        ("*2 +1", "*2 +1", "one move or two"),
    ] {
        let message = parse_moves(list).unwrap_err().to_string();
        assert!(message.starts_with(&format!("'{named}'")) && message.contains(cause), "{message}");
    }
    assert_eq!(Puzzle::parse("", 1), Err(Error::BadInput(BadInput::MoveCount { count: 0 })));
    assert_eq!(
        Puzzle::parse(&["+1"; 1001].join(","), 1),
        Err(Error::BadInput(BadInput::MoveCount { count: 1001 }))
    );
    assert!(Puzzle::new(&[PricedMove::new(Action::Divide(0), 1)], 1).is_err());
}

#[test]
fn knows_the_classic_kind_however_it_is_spelled() {
    for moves in ["/3,-1,/2", "-1:1,/2,/3,+0,*1:5,/1", "-1,/2:4,/2,/3"] {
        assert_eq!(Puzzle::parse(moves, 1), Ok(Puzzle::default()), "{moves}");
    }
    assert_eq!(Puzzle::default().classic().unwrap().divisors(), [2, 3]);
    for (moves, goal) in [("/2,/3", 1), ("-1", 1), ("-1,/21", 1), ("-1,/2:2", 1), ("-1,/2", 2)] {
        assert_eq!(Puzzle::parse(moves, goal).unwrap().classic(), None, "{moves}");
    }
    assert_eq!(Puzzle::default().within(0..=99).unwrap().classic(), None);
}

#[test]
fn refuses_bad_divisors() {
    let refusal = |divisors: &[u64]| Puzzle::of_divisors(divisors, 1).unwrap_err();
    assert_eq!(refusal(&[]), Error::BadInput(BadInput::DivisorCount { count: 0 }));
    assert_eq!(
        refusal(&[2, 3, 4, 5, 6, 7, 8]),
        Error::BadInput(BadInput::DivisorCount { count: 7 })
    );
    assert_eq!(refusal(&[2, 21]), Error::BadInput(BadInput::DivisorOutOfRange { divisor: 21 }));
    assert_eq!(refusal(&[3, 2, 3]), Error::BadInput(BadInput::DivisorRepeated { divisor: 3 }));
}

#[test]
fn each_move_shows_the_moves_from_a_value() {
    for (small, goal) in (2..20).flat_map(|small| [(small, 0), (small, 1)]) {
        let puzzle = Puzzle::of_divisors(&[20, small], goal).unwrap();
        for n in (0..500).chain(u64::MAX - 500..=u64::MAX) {
            let mut shown = Vec::new();
            puzzle.each_move(n, |hop| shown.push(hop));
            assert!(puzzle.moves_from(n).eq(shown), "{n} by {puzzle}");
        }
    }
}

#[test]
fn bounds_hold_the_goal_and_the_starts() {
    let puzzle = Puzzle::parse("+1,-1", 5).unwrap();
    let (low, high) = (9, 3);
    assert_eq!(
        puzzle.clone().within(low..=high),
        Err(Error::BadInput(BadInput::ReversedBounds { low, high }))
    );
    assert!(puzzle.clone().within(5..=5).is_ok());
    let refusal = puzzle.clone().within(6..=9).unwrap_err();
    assert_eq!(refusal.to_string(), "the goal, 5, is outside the bounds 6..9");
    let puzzle = puzzle.within(2..=9).unwrap();
    assert_eq!(puzzle.to_string(), "+1, −1 to 5, within 2..9");
    assert_eq!([onward(&puzzle, 2), onward(&puzzle, 9)], [[3], [8]]);
    let refusal = puzzle.check_starts(&(2..=10), 99).unwrap_err();
    assert_eq!(refusal.to_string(), "the start, 10, is outside the bounds 2..9");
    assert_eq!(puzzle.check_starts(&(2..=9), 7), Ok(()));
    assert!(matches!(
        puzzle.check_starts(&(2..=9), 6),
        Err(Error::Limit(Limit::RangeTooWide { .. }))
    ));
}

#[test]
fn leaves_out_moves_that_no_cheapest_route_needs() {
    assert_eq!(onward(&Puzzle::parse("-1,/2,/3", 7).unwrap(), 18), [17, 9]);
    assert_eq!(onward(&Puzzle::parse("*2,*10+1", 42).unwrap(), 8), [16]);
    let doubling = Puzzle::parse("-1,*2", 17).unwrap();
    assert_eq!([onward(&doubling, 17), onward(&doubling, 18)], [vec![16, 34], vec![17]]);
    assert_eq!(onward(&doubling, 0), []);
    assert_eq!(onward(&Puzzle::parse("+1,-1", 17).unwrap(), 99), [100, 98]);
    // 5 → 10 → 1 needs a doubling above the goal, since 5 cannot subtract.
    assert_eq!(onward(&Puzzle::parse("-9,*2", 1).unwrap(), 5), [10]);
    assert_eq!(doubling.move_between(18, 36).map(|via| via.to_string()), Some("*2".into()));
    assert_eq!(doubling.move_between(0, 0), None);
}

#[test]
fn says_what_a_strategy_needs_and_lacks() {
    let lacks = |moves| {
        let puzzle = Puzzle::parse(moves, 1).unwrap();
        let needs =
            [puzzle.needs_a_topological_order(), puzzle.needs_an_end(), puzzle.needs_one_cost()];
        needs.map(|need| need.err().map(|reason| reason.to_string()).unwrap_or_default())
    };
    assert_eq!(lacks("-1:2,/2:2"), ["", "", ""]);
    let [order, end, cost] = lacks("*2:0,/3,+1,-1");
    assert!(order.starts_with("+1 and −1 can make a cycle") && end.contains("never end"));
    assert!(cost.starts_with("×2 costs 0 but ÷3 costs 1"), "{cost}");
}

#[test]
fn a_cycle_is_blamed_only_where_there_is_one() {
    let reason = |moves, high| {
        let puzzle = Puzzle::parse(moves, 1).unwrap().within(0..=high).unwrap();
        puzzle.needs_a_topological_order().unwrap_err().to_string()
    };
    assert!(reason("*2,/3", 99).starts_with("×2 leads up and ÷3 leads down"));
    assert!(reason("+4,-7", 12).starts_with("+4 and −7 can make a cycle"));
    assert!(reason("+4,-7", 11).starts_with("+4 leads up and −7 leads down"));
}

#[test]
fn the_moves_into_a_value_are_those_from_other_values() {
    for moves in [
        "-1,/2,/3",
        "+3,-5,*2",
        "*10+1,*2",
        "*3+1,/2,+4",
        "-2,*2:0",
        "+5 if n % 4 = 1 and n % 6 = 3,//3 if n % 2 = 0,/2 if n % 3 = 1 and n > 20",
        "-digit if n % 3 = 0,+7",
        "-square,-digit:2,/prime,/small-divisor,/divisor:0 if n % 5 != 0",
    ] {
        let puzzle = Puzzle::parse(moves, 17).unwrap().within(0..=99).unwrap();
        for n in puzzle.bounds() {
            let all = puzzle
                .bounds()
                .flat_map(|from| puzzle.moves_from(from).zip(std::iter::repeat(from)));
            let expected: Vec<_> = all.filter(|(hop, _)| hop.next == n).collect();
            let found: Vec<_> = puzzle.moves_into(n).collect();
            assert_eq!(found.len(), expected.len(), "{n} by {puzzle}");
            assert!(found.into_iter().all(|(from, hop)| expected.contains(&(hop, from))));
        }
    }
}

#[test]
fn a_listing_does_not_pass_over_billions_of_values_that_give_no_move() {
    let into_0 = |moves, goal| {
        let puzzle = Puzzle::parse(moves, goal).unwrap();
        puzzle.moves_into(0).map(|(from, _)| from).collect::<Vec<_>>()
    };
    assert_eq!(into_0("//10^18", 1), []);
    assert_eq!(into_0("//10^18 if n = 10^17", 0), [10u64.pow(17)]);

    let shadowed = Puzzle::parse("-prime:2 if n > 5, -prime", 0).unwrap();
    assert_eq!(
        shadowed.moves_from(10u64.pow(12)).next().map(|hop| (hop.next, hop.cost)),
        Some((11, 1))
    );
}

#[test]
fn knows_which_values_a_route_may_pass() {
    let passed = |moves| {
        let puzzle = Puzzle::parse(moves, 10).unwrap().within(2..=99).unwrap();
        (puzzle.feasible_range(), puzzle.values_on_the_way(&(5..=7)))
    };
    assert_eq!(passed("+1"), (2..=10, 5..=10));
    assert_eq!(passed("-1"), (10..=99, 5..=7));
    assert_eq!(passed("+1,-1"), (2..=99, 2..=99));
}

#[test]
fn a_route_through_values_takes_the_cheapest_moves_and_keeps_an_illegal_one() {
    let puzzle = Puzzle::parse("+2:5,*2:3,-1", 30).unwrap();
    let mut route = puzzle.route_through(2, [4, 6]);
    assert_eq!((route.start(), route.cost(), route.end()), (2, 8, Some(6)));
    route.append(&puzzle.route_through(6, [99, 98]));
    assert!(route.values().eq([2, 4, 6, 99, 98]));
}

#[test]
fn any_64_bit_value_is_factored() {
    let primes = |n| {
        let puzzle = Puzzle::parse("/prime", 1).unwrap();
        puzzle.moves_from(n).map(|hop| n / hop.next).collect::<Vec<_>>()
    };
    assert_eq!(primes(u64::MAX), [6_700_417, 65_537, 641, 257, 17, 5, 3]);
    assert_eq!(primes(4_294_967_291 * 4_294_967_279), [4_294_967_291, 4_294_967_279]);
    assert_eq!(primes(u64::MAX - 58), [u64::MAX - 58]);
    for prime in NumberSet::Primes.members().take(1500) {
        assert!((1..=4).all(|power| primes(prime.pow(power)) == [prime]), "{prime}");
    }
}

#[test]
fn a_large_set_is_listed_whole_and_only_as_far_as_it_is_read() {
    let squares = Puzzle::parse("-square", 0).unwrap();
    let n = 70_000 * 70_000 + 5;
    assert!(onward(&squares, n).into_iter().eq((1..=70_000).rev().map(|k| n - k * k)));
    assert_eq!(squares.moves_into_from(5, 0..=n).count(), 70_000);
    assert_eq!(squares.moves_from(10u64.pow(18) + 7).next().unwrap().next, 7);
}

#[test]
fn a_route_of_very_many_runs_is_shown_without_its_middle() {
    let shown = |rounds| {
        let mut route = Route::starting_at(0);
        for _ in 0..rounds {
            route.push_run("+1".parse().unwrap(), 3);
            route.push_run("-1".parse().unwrap(), 1);
        }
        route.to_string()
    };
    assert!(!shown(100).contains('…'));
    assert!(shown(150).contains("101 → 100 → … → 200 → 201"), "{}", shown(150));
}

#[test]
fn a_long_route_is_a_few_runs() {
    let mut route = Route::starting_at(u64::MAX);
    let subtract: PricedMove = "-1:10^18".parse().unwrap();
    route.push_run(subtract, u64::MAX - 9);
    route.push_run("*2".parse().unwrap(), 0);
    route.push_run(subtract, 1);
    route.push_run("/2:0".parse().unwrap(), 3);
    assert_eq!((route.runs().len(), route.end()), (2, Some(1)));
    assert_eq!(route.cost(), u128::from(u64::MAX - 8) * 10u128.pow(18));
    assert_eq!(route.to_string(), "18446744073709551615 → … → 8 → 4 → 2 → 1");
    assert_eq!(route.prefix(route.steps() - 2).end(), Some(4));
    assert_eq!(route.prefix(route.steps() - 3).end(), Some(8));
    route.push_run("/2".parse().unwrap(), 1);
    assert!(route.end().is_none() && route.to_string().ends_with("1 → ?"));
}

#[test]
fn a_run_is_cut_short_past_200_moves_and_split_past_64_bits() {
    let add = "+1".parse().unwrap();
    let mut route = Route::starting_at(0);
    route.push_run(add, 200);
    assert!(route.to_string().ends_with("199 → 200"));
    route.push_run(add, 1);
    assert_eq!(route.to_string(), "0 → … → 201");
    route.push_run(add, u64::MAX - 201);
    assert_eq!(route.runs().len(), 1);
    route.push_run(add, 1);
    assert_eq!(route.runs().len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9), failure_persistence: None, cases: 3000, ..Default::default()
    })]

    #[test]
    fn any_text_is_refused_or_reads_back(text in r"[-+*/x×÷−:^, 0-9]{0,12}|\PC{0,12}|[-+*/][0-9]{1,20}([+^:][0-9]{1,3})?") {
        match parse_moves(&text) {
            Ok(moves) => for via in moves {
                prop_assert_eq!(via.to_string().parse(), Ok(via));
            },
            Err(refusal) => prop_assert!(refusal.to_string().contains("cannot be a move")),
        }
    }

    #[test]
    fn the_quick_moves_are_the_plain_ones(
        k in prop_oneof![2..12u64, 2..=10u64.pow(18)],
        r in 0..3u64,
        n in any_value(),
        multiple in any::<bool>(),
        tests in prop::collection::vec((any_value(), 0..12usize, 0..3u64), 0..3),
    ) {
        let n = if multiple { n - n % k } else { n };
        // Each condition is near to changing at n, so that it often holds.
        let condition = |&(modulus, form, off): &(u64, usize, u64)| {
            let relation = [Equal, Equal, Unequal, Below, AtMost, Above, AtLeast][form % 7];
            let modulus = (!(2..=9).contains(&form)).then_some(modulus.max(1));
            let value = modulus.map_or(n, |modulus| n % modulus);
            Condition { modulus, relation, number: value.saturating_add(off / 2) }
        };
        let mut rules = parse_moves(&format!("+{k},-{k},/{k},*{k}+{r},//{k}")).unwrap();
        for rule in &mut rules {
            rule.conditions = tests.iter().map(condition).collect();
        }
        let puzzle = Puzzle::new(&rules, 1).unwrap();

        let applying = rules.iter().filter(|rule| rule.applies_to(n));
        let plain = applying.filter_map(|rule| rule.kind.action()?.apply(n));
        prop_assert_eq!(onward(&puzzle, n), plain.filter(|&next| next != n).collect::<Vec<_>>());
        for hop in puzzle.moves_from(n).filter(|_| k < 12) {
            prop_assert!(puzzle.moves_into(hop.next).any(|it| it == (n, hop)));
        }
    }
}

fn any_value() -> impl Strategy<Value = u64> {
    prop_oneof![0..200u64, u64::MAX - 200.., any::<u64>()]
}
