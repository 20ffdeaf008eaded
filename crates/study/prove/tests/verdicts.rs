//! Known verdicts. The expected values come from a separate program, or from Pearson's test.

use makeone_core::{Action, Puzzle};
use makeone_prove::{Counterexample, Ending, Found, ProveError, UBig, Verdict, find_policy, prove};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LEETCODE: &str = "/2; -1 if n = 3; +1 if n % 4 = 3; -1";
const EUROS: &str = "-1,-2,-5,-10,-20,-50,-100,-200";

fn verdict(moves: &str, goal: u64, policy: &str) -> Verdict {
    prove(&Puzzle::parse(moves, goal).unwrap(), &policy.parse().unwrap()).unwrap()
}

fn loss(moves: &str, goal: u64, policy: &str) -> Counterexample {
    match verdict(moves, goal, policy) {
        Verdict::Loses(loss) => loss,
        other => panic!("{policy} on {moves}: {other:?}"),
    }
}

fn ones(count: usize) -> UBig {
    (UBig::ONE << count) - 1u8
}

#[test]
fn policies_that_are_optimal() {
    for (moves, goal, policy) in [
        ("/2,-1", 0, "/2; -1"),
        ("/2,-1", 1, "/2; -1"),
        ("/2,-1", 7, "/2; -1"),
        ("/2,-1", 1000, "/2; -1"),
        ("/2,+1", 1, "/2; +1"),
        ("/2,*1+1", 1, "/2; +1"),
        ("/2,-1,+1", 1, LEETCODE),
        ("-1,/2,/4", 1, "largest-first"),
        ("-1,/3,/9", 1, "largest-first"),
        ("-1,/10,/100000", 1, "largest-first"),
        ("-1,/5", 0, "divide-first"),
        ("-1,-5,-10,-25", 0, "largest-first"),
        ("-1,-5", u64::MAX, "largest-first"),
        (EUROS, 0, "largest-first"),
        ("-3,-5", 0, "-5 if n % 5 = 0; -3"),
        // It wastes a move only on odd numbers, which have no route.
        ("-2,-4:5", 0, "-4 if n % 2 = 1; -2"),
        // It never gets to divide.
        ("-1:0,/2", 1, "-1; /2"),
    ] {
        let verdict = verdict(moves, goal, policy);
        assert!(matches!(verdict, Verdict::Optimal(_)), "{policy} on {moves}: {verdict:?}");
        assert!((1..1000).contains(&verdict.claims()));
    }
}

#[test]
fn policies_that_lose() {
    let small = UBig::from;
    for (moves, goal, policy, n, greedy_cost, better_cost) in [
        ("/2,-1,+1", 1, "/2; +1 if n % 4 = 3; -1", small(3u64), Some(3), 2),
        ("/2,-1,+1", 1, "/2; -1 if n = 3; +1 if n % 8 = 7; -1", small(59), Some(9), 8),
        ("/2,-1,+1", 7, "/2 if n >= 14; -1", small(11), Some(4), 3),
        ("/2,-1,+1:20", 1, "/2; -1", ones(23), Some(44), 43),
        ("/2,-1,+1:40", 1, "/2; -1", ones(43), Some(84), 83),
        ("/2,-1,+1:100", 1, "/2; -1", ones(103), Some(204), 203),
        ("/2,-1,+1:2000", 1, "/2; -1", ones(2003), Some(4004), 4003),
        ("/2,/3:20,-1", 1, "/2; -1", ones(40), Some(78), 77),
        ("-1,/2,/3", 1, "largest-first", small(10), Some(4), 3),
        ("-1,/2,/3", 1, "chase-largest", small(16), Some(5), 4),
        ("-1,/2,/3", 1, "lookahead:6", small(274), Some(9), 8),
        ("-1,/19,/20", 1, "largest-first", small(4142), Some(21), 20),
        ("-1,/2,/4099", 1, "largest-first", small(4100), Some(13), 2),
        ("-1,-3,-4", 0, "largest-first", small(6), Some(3), 2),
        ("-1,-7,-10", 0, "largest-first", small(14), Some(5), 2),
        ("-1,-10,-25", 0, "largest-first", small(30), Some(6), 3),
        ("-1,-997,-1000", 0, "largest-first", small(1994), Some(995), 2),
        ("-1,-9997,-10000", 0, "largest-first", small(19_994), Some(9995), 2),
        ("-3,-5", 0, "largest-first", small(6), None, 2),
        ("/2,-1", 7, "divide-first", small(8), None, 1),
    ] {
        let loss = loss(moves, goal, policy);
        let found = (&loss.n, loss.is_smallest, loss.greedy_cost(), loss.better.cost());
        assert_eq!(found, (&n, true, greedy_cost, better_cost), "{policy} on {moves}");
    }
}

#[test]
fn a_cheaper_route_may_dip_below_the_goal() {
    assert_eq!(loss("/2,-1,+1", 7, "/2 if n >= 14; -1").better.to_string(), "11 → 12 → 6 → 7");
    // The first such route starts 12,668 above the goal, where the first scan would have ended.
    let far = loss("/2:9000,-1,+1", 20_000, "-1 if n < 39000; /2; -1");
    assert!(far.better.values().any(|n| n < 20_000u16.into()));
    assert_eq!((far.n, far.is_smallest), (32_668u16.into(), true));
}

#[test]
fn a_start_may_lose_by_stepping_up_into_an_improvable_one() {
    // Dividing improves on the policy only at a multiple, but the climb to one pays from far below.
    let loss = loss("-1,+1,/8192", 1, "-1");
    assert_eq!((loss.n, loss.better.cost()), (4098u16.into(), 4095));
    let loss = self::loss("-1,+3,/30000:5", 1, "-1");
    assert_eq!((loss.n, loss.is_smallest), (7506u16.into(), true));
}

#[test]
fn a_policy_that_never_ends_is_never_optimal() {
    assert_eq!(loss("/2,-1,+1", 1, "+1").ending, Ending::Climb { by: UBig::ONE });
    assert_eq!(loss("/2,-1,+1", 1, "+1 if n % 2 = 0; -1").greedy.to_string(), "2 → 3 → 2");
    assert_eq!(loss("-1:0,+1:0", 1, "+1 if n = 6000; -1").n, 6000u16.into());

    // It circles only on multiples of 3, which have no route.
    let Verdict::Undecided(undecided) = verdict("/2,+3", 1, "/2; +3") else { panic!() };
    assert!(undecided.reason.starts_with("from 3, which has no route, the policy circles"));
    assert_eq!(undecided.checked_to, 1_000_000u32.into());
}

#[test]
fn past_a_limit_it_says_how_far_it_looked() {
    for (moves, goal, policy, reason, checked_to) in [
        ("-1,/1000003", 1, "largest-first", "200,000 claims", 1_000_000u32),
        ("/2,-1,+1", 10u64.pow(9), "largest-first", "than a table may hold", 10u32.pow(9)),
        ("-1,/2", 1, "lookahead:2", "no written form", 5001),
    ] {
        let Verdict::Undecided(undecided) = verdict(moves, goal, policy) else { panic!("{moves}") };
        assert!(undecided.reason.contains(reason), "{undecided:?}");
        assert_eq!(undecided.checked_to, checked_to.into());
    }
}

#[test]
fn refuses_what_it_cannot_speak_of() {
    let refusal = |puzzle: Puzzle| prove(&puzzle, &"largest-first".parse().unwrap()).unwrap_err();
    let mirror = |moves| {
        let refusal = refusal(Puzzle::parse(moves, 9).unwrap());
        refusal.mirror().map(|moves| Puzzle::new(moves, 1).unwrap())
    };
    assert_eq!(mirror("*2:0,-1,+3"), Puzzle::parse("/2:0,+1,-3", 1).ok());
    assert_eq!(mirror("+2,+3"), Puzzle::parse("-2,-3", 1).ok());
    assert_eq!([mirror("*2+1,-1"), mirror("*2,/3"), mirror("+0")], [None, None, None]);
    assert_eq!(refusal(Puzzle::default().within(0..=99).unwrap()), ProveError::UpperBound);
}

#[test]
fn a_long_route_prints_its_ends_and_its_pattern() {
    let loss = loss("/2,-1,+1:20", 1, "/2; -1");
    assert_eq!(
        loss.greedy.to_string(),
        "8388607 → 8388606 → 4194303 → … → 3 → 2 → 1, by (−1, ÷2) 22 times"
    );
    assert_eq!(
        loss.better.to_string(),
        "8388607 → 8388608 → 4194304 → … → 4 → 2 → 1, by +1, (÷2) 23 times"
    );
    // Twenty moves are shown in full.
    let countdown = |divisor: u64| {
        self::loss(&format!("-1,/{divisor}"), 1, "-1").greedy.to_string().matches('→').count()
    };
    assert_eq!([countdown(21), countdown(22)], [20, 6]);
}

fn found(moves: &str, goal: u64) -> Found {
    find_policy(&Puzzle::parse(moves, goal).unwrap()).unwrap()
}

#[test]
fn finds_short_policies() {
    for (moves, goal, expected) in [
        ("/2,-1,+1", 1, LEETCODE),
        ("+1,-1,/2", 1, LEETCODE),
        ("/2,-1,+1:2", 1, "/2; -1 if n % 4 = 1; -1 if n = 7; +1 if n % 8 = 7; -1"),
        (
            "/2,-1,-3",
            1,
            "-3 if n = 4; /2; -3 if n = 13; -3 if n = 25; -1 if n % 4 = 1; -1 if n = 15; -3; -1",
        ),
        ("-1,-3,-4", 0, "-3 if n = 6; -4; -3; -1"),
        ("-1,-5,-10,-25", 0, "-25; -10; -5; -1"),
    ] {
        let Found::Policy(policy, _) = found(moves, goal) else { panic!("{moves}") };
        assert_eq!(policy.to_string(), expected);
    }
    // From 6, which is below the goal, it must step up.
    assert!(matches!(found("/2,-1,+1", 7), Found::Policy(..)));
}

#[test]
fn shows_two_n_where_it_finds_no_policy() {
    let shown = |moves| {
        let Found::None(tried) = found(moves, 1) else { panic!("{moves}") };
        assert_eq!(tried.modulus, 1296);
        (tried.all_multiples_of, tried.witnesses.unwrap().map(|it| (it.n, it.moves)))
    };
    let (halve, subtract, add) = (Action::Divide(2), Action::Subtract(1), Action::Add(1));
    let classic = [(416u16.into(), vec![halve]), (1712u16.into(), vec![subtract])];
    assert_eq!(shown("-1,/2,/3"), (Some(6), classic));
    assert_eq!(
        shown("/2,-1,+1:40"),
        (Some(2), [(559u16.into(), vec![subtract]), (ones(43), vec![add])])
    );
}

/// The least amount on which greedy loses, for descending `coins` that end with 1 (Pearson, 1994).
///
/// Its best change is greedy's change for one less than some coin, with one more of a smaller coin,
/// and none of those smaller still.
fn pearson(coins: &[u64]) -> Option<u64> {
    let change = |mut amount: u64| -> Vec<u64> {
        let mut counts = Vec::new();
        for coin in coins {
            counts.push(amount / coin);
            amount %= coin;
        }
        counts
    };
    let mut losses = Vec::new();
    for i in 1..coins.len() {
        for j in i..coins.len() {
            let mut counts = change(coins[i - 1] - 1)[..=j].to_vec();
            counts[j] += 1;
            let amount = counts.iter().zip(coins).map(|(count, coin)| count * coin).sum();
            if counts.iter().sum::<u64>() < change(amount).iter().sum() {
                losses.push(amount);
            }
        }
    }
    losses.into_iter().min()
}

/// Each coin is about a multiple of the last, so that many systems are right, and many lose late.
fn any_coins() -> impl Strategy<Value = Vec<u64>> {
    let step = (2..12u64, prop_oneof![3 => Just(0), 1 => 0..4u64], any::<bool>());
    prop::collection::vec(step, 1..=5).prop_map(|steps| {
        let mut coins = vec![1];
        for (factor, less, by_the_one_before) in steps {
            let unit = if by_the_one_before { coins.get(1).copied().unwrap_or(1) } else { 1 };
            coins.insert(0, (coins[0] * factor).saturating_sub(less * unit).max(coins[0] + 1));
        }
        coins
    })
}

proptest! {
    // `PROPTEST_RNG_SEED` gives another seed, and `PROPTEST_CASES` more cases.
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1994),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn on_coins_it_agrees_with_pearson(coins in any_coins()) {
        let moves: Vec<String> = coins.iter().rev().map(|coin| format!("-{coin}")).collect();
        let least_loss = match verdict(&moves.join(","), 0, "largest-first") {
            Verdict::Optimal(_) => None,
            Verdict::Loses(loss) => Some(loss.n),
            Verdict::Undecided(undecided) => return Err(TestCaseError::fail(undecided.reason)),
        };
        prop_assert_eq!(least_loss, pearson(&coins).map(UBig::from));
    }
}
