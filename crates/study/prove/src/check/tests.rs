//! The checker is fed damaged proofs and counterexamples.

use dashu_int::UBig;
use makeone_core::{INFINITE, Puzzle};
use makeone_greedy::Policy;

use super::flaw::Flaw;
use super::reading::choice;
use super::{loss, policy_ends, proof};
use crate::decide::{Effort, decide};
use crate::proof::{Claim, Class, Pair, Proof, Reason};
use crate::route::Ending;
use crate::verdict::{Counterexample, Verdict};
use crate::walker::Walker;

const LEETCODE: &str = "/2; -1 if n = 3; +1 if n % 4 = 3; -1";
const EFFORT: Effort =
    Effort { first_scan: 12, most_claims: 500, most_moves_to_end: 1000, last_scan: 0 };

fn puzzle(moves: &str, goal: u64) -> Puzzle {
    Puzzle::parse(moves, goal).unwrap()
}

fn proved(moves: &str, goal: u64, policy: &str) -> Proof {
    match decide(&puzzle(moves, goal), &policy.parse().unwrap(), EFFORT) {
        Verdict::Optimal(proof) => proof,
        other => panic!("{other:?}"),
    }
}

fn sound_proofs() -> [Proof; 6] {
    [
        proved("/2,-1", 7, "/2; -1"),
        proved("/2,*1+1", 1, "/2; +1"),
        proved("/2,-1,+1", 1, LEETCODE),
        proved("-1,/3,/9", 1, "/9; /3; -1"),
        proved("-3,-5", 0, "-5 if n % 5 = 0; -3"),
        proved("-4,-6", 0, "-6 if n % 6 = 0; -4 if n % 2 = 0"),
    ]
}

fn check_after(sound: &Proof, damage: impl FnOnce(&mut Proof)) -> Result<(), Flaw> {
    let mut damaged = sound.clone();
    damage(&mut damaged);
    proof(&damaged, EFFORT.most_moves_to_end)
}

#[test]
fn any_claim_is_missed() {
    for sound in sound_proofs() {
        assert_eq!(check_after(&sound, |_| ()), Ok(()));
        for pair in sound.claims.keys() {
            assert_eq!(
                check_after(&sound, |it| _ = it.claims.remove(pair)),
                Err(Flaw::MissingClaim)
            );
        }
    }
}

#[test]
fn a_bound_one_too_high_is_too_weak() {
    for sound in sound_proofs() {
        for pair in sound.claims.keys() {
            let raise = |it: &mut Proof| it.claims.get_mut(pair).unwrap().bound += 1;
            assert_eq!(check_after(&sound, raise), Err(Flaw::MissingClaim));
        }
    }
}

/// Each bound is set to one less than the least that is true.
#[test]
fn a_bound_one_too_low_does_not_follow() {
    for sound in sound_proofs() {
        let mut false_claims = 0;
        let mut walker = Walker::new(&sound.puzzle, &sound.policy);
        for (pair, claim) in &sound.claims {
            let mut g = |side: &Class, k: u8| walker.cost(&(&side.first + &side.gap * k)).unwrap();
            let costs = (0..60).map(|k| (g(&pair.left, k), g(&pair.right, k)));
            let gains = costs
                .filter(|it| it.1 < INFINITE)
                .map(|(left, right)| left as i128 - right as i128);
            let Some(too_low) = gains.max().map(|largest| largest - 1) else { continue };
            assert!(too_low < claim.bound);
            assert!(
                check_after(&sound, |it| it.claims.get_mut(pair).unwrap().bound = too_low).is_err()
            );
            false_claims += 1;
        }
        assert!(false_claims > 5);
    }
}

#[test]
fn all_bounds_lowered_together_fail_on_a_single_value() {
    let lower = |it: &mut Proof| {
        let rest = it.claims.values_mut().filter(|claim| claim.reason != Reason::Same);
        rest.for_each(|claim| claim.bound -= 1);
    };
    for sound in sound_proofs() {
        assert!(check_after(&sound, lower).is_err());
    }
    // g(k+1) ≤ g(k) + 1 holds for the single coin, but with a bound of 0 it fails at once.
    let sound = proved("-1", 0, "-1");
    let pair = Pair { left: Class::new(1u8, 1u8), right: Class::new(1u8, 0u8) };
    let shift_for_ever =
        |it: &mut Proof| _ = it.claims.insert(pair, Claim { bound: 0, reason: Reason::Shift(1) });
    assert_eq!(check_after(&sound, shift_for_ever), Err(Flaw::FalseCase));
}

#[test]
fn a_shift_works_out_exactly_its_cases() {
    // g(3k+1) is 0, 2, 4 and 4, and g(k+3) is 2, 2, 3 and 3.
    let sound = proved("/2,-1", 1, "/2; -1");
    let (steep, flat) = (Class::new(3u8, 1u8), Class::new(1u8, 3u8));
    // Where the cases are true, it is the claim for the rest that is missed.
    for (left, right, bound, count, flaw) in [
        (&steep, &flat, 0, 2, Flaw::MissingClaim),
        (&steep, &flat, 0, 3, Flaw::FalseCase),
        (&flat, &steep, 2, 4, Flaw::MissingClaim),
        (&flat, &steep, 1, 4, Flaw::FalseCase),
    ] {
        let pair = Pair { left: left.clone(), right: right.clone() };
        let claim = Claim { bound, reason: Reason::Shift(count) };
        assert_eq!(check_after(&sound, |it| _ = it.claims.insert(pair, claim)), Err(flaw));
    }
}

#[test]
fn a_claim_needs_a_reason_that_fits() {
    let sound = proved("/2,-1,+1", 1, LEETCODE);
    for (pair, claim) in &sound.claims {
        let with =
            |reason| check_after(&sound, |it| it.claims.get_mut(pair).unwrap().reason = reason);
        // With no case, or with itself as its only case, a claim would prove itself.
        for circular in [Reason::Split(0), Reason::Split(1), Reason::Shift(0)] {
            assert_eq!(with(circular), Err(Flaw::BadReason));
        }
        if claim.reason != Reason::Same {
            assert_eq!(with(Reason::Same), Err(Flaw::BadReason));
        }
        if matches!(claim.reason, Reason::Shift(_) | Reason::Split(_)) {
            assert!(
                [with(Reason::FollowLeft), with(Reason::FollowRight)]
                    .contains(&Err(Flaw::BadReason))
            );
        }
    }
}

#[test]
fn single_values_cannot_prove_themselves() {
    let sound = proved("/2,-1", 1, "/2; -1");
    let false_pair = Pair { left: Class::new(0u8, 7u8), right: Class::new(0u8, 1u8) };
    // The goal makes no move, but that is not to be stuck.
    let at_the_goal = Pair { left: Class::new(0u8, 1u8), right: Class::new(1u8, 1u8) };
    for (pair, reason) in [
        (&false_pair, Reason::Split(2)),
        (&false_pair, Reason::FollowRight),
        (&at_the_goal, Reason::FollowLeft),
    ] {
        let add = |it: &mut Proof| _ = it.claims.insert(pair.clone(), Claim { bound: -1, reason });
        assert_eq!(check_after(&sound, add), Err(Flaw::BadReason));
    }
}

#[test]
fn the_cost_of_each_single_value_is_checked() {
    for sound in sound_proofs() {
        for n in sound.policy_costs.keys() {
            let change = |it: &mut Proof| *it.policy_costs.get_mut(n).unwrap() ^= 1;
            assert!(check_after(&sound, change).is_err());
        }
        assert_eq!(check_after(&sound, |it| it.policy_costs.clear()), Err(Flaw::BadCost));
    }
}

#[test]
fn a_proof_is_good_for_its_own_puzzle_and_policy_only() {
    let sound = proved("/2,-1", 1, "/2; -1");
    for moves in ["/2,-1,+1:40", "/2,-1,/3:20", "/2,-1,-3:2", "/2:2,-1"] {
        assert!(check_after(&sound, |it| it.puzzle = puzzle(moves, 1)).is_err(), "{moves}");
    }
    for policy in
        ["-1", "-1 if n = 10^9; /2; -1", "-1 if n % 10^6 = 999998; /2; -1", "/2 if n < 10^9; -1"]
    {
        assert!(check_after(&sound, |it| it.policy = policy.parse().unwrap()).is_err(), "{policy}");
    }
}

#[test]
fn routes_that_dip_below_the_goal_count() {
    // From 1, −1 leads to 0, and from there +1 leads back.
    let sound = proved("/2,-1,+1", 1, LEETCODE);
    assert_eq!(sound.costs_below_goal, [1]);
    assert_eq!(check_after(&sound, |it| it.costs_below_goal[0] = 2), Err(Flaw::FalseCase));
    assert_eq!(check_after(&sound, |it| it.costs_below_goal.clear()), Err(Flaw::BadCost));

    // Under a lower bound, the values below the goal begin there.
    let bounded = puzzle("-1,+1", 5).within(3..=u64::MAX).unwrap();
    let Verdict::Optimal(sound) = decide(&bounded, &"-1".parse().unwrap(), EFFORT) else {
        panic!()
    };
    assert_eq!(sound.costs_below_goal, [2, 1]);

    // From 3 the policy pays 2. Were 0 free, −3 would beat it.
    let sound = proved("-1,-3,+1:9", 1, "-3 if n > 3; -1");
    assert_eq!(check_after(&sound, |it| it.costs_below_goal[0] = 0), Err(Flaw::FalseCase));
}

/// With free steps, claims that argue in a circle all follow from one another.
#[test]
fn a_policy_that_never_ends_is_no_proof() {
    let mut circular = proved("-1:0,+1:0", 0, "-1");
    circular.policy = "+1 if n % 2 = 1; -1".parse().unwrap();
    circular.period = 2u8.into();
    circular.policy_costs.clear();
    let claim = |(gap, left, right, reason): (u8, u8, u8, Reason)| {
        (
            Pair { left: Class::new(gap, left), right: Class::new(gap, right) },
            Claim { bound: 0, reason },
        )
    };
    let claims = [
        (1, 1, 0, Reason::Split(2)),
        (2, 1, 0, Reason::FollowLeft),
        (2, 2, 0, Reason::FollowLeft),
        (2, 2, 1, Reason::FollowLeft),
        (2, 1, 1, Reason::Same),
        (1, 0, 1, Reason::Split(2)),
        (2, 0, 1, Reason::FollowRight),
        (2, 0, 2, Reason::FollowRight),
        (2, 1, 2, Reason::FollowRight),
    ];
    circular.claims = claims.into_iter().map(claim).collect();
    assert_eq!(check_after(&circular, |_| ()), Err(Flaw::NoEnd));

    let ends = |policy: &str, goal, period: u8| {
        policy_ends(
            &puzzle("/2,-1,+1,+100", goal),
            &policy.parse().unwrap(),
            &period.into(),
            EFFORT.most_moves_to_end,
        )
    };
    let fails_at = |n: u8| Err(UBig::from(n));
    assert_eq!(ends(LEETCODE, 1, 4), Ok(()));
    assert_eq!(ends("+1", 1, 1), fails_at(2));
    assert_eq!(ends("+1 if n = 49; -1", 1, 1), fails_at(49));
    assert_eq!(ends("+1 if n > 49; -1", 1, 1), fails_at(50));
    assert_eq!(ends("+1 if n % 4 = 3; -1", 1, 4), fails_at(3));
    assert_eq!(ends("+1 if n % 4 = 0; -1", 1, 4), fails_at(4));
    assert_eq!(ends("+1 if n % 4 = 1; -1", 1, 4), fails_at(5));
    // It falls from large values, but 100 leads to 200 and back.
    assert_eq!(ends("+100 if n % 8 = 4; /2; -1", 1, 8).map_err(|n| n <= 100u8.into()), Err(true));
    // It passes the goal, and circles below it.
    assert_eq!(ends("/2 if n > 7; -1 if n = 4; +1", 7, 2), fails_at(8));
    assert!(ends(LEETCODE, 1, 0).is_err());
}

type Damage<'a> = &'a dyn Fn(&mut Counterexample);

/// What the checker says to the counterexample after some damage, and how greedy really ends.
fn lost(moves: &str, policy: &str) -> (impl Fn(Damage) -> Result<(), Flaw>, Ending) {
    let (puzzle, policy) = (puzzle(moves, 1), policy.parse().unwrap());
    let Verdict::Loses(sound) = decide(&puzzle, &policy, EFFORT) else { panic!("it loses") };
    let ending = sound.ending.clone();
    let check = move |damage: Damage| {
        let mut damaged = sound.clone();
        damage(&mut damaged);
        loss(&puzzle, &policy, &damaged)
    };
    (check, ending)
}

#[test]
fn a_damaged_counterexample_does_not_replay() {
    let (check, _) = lost("/2,-1,+1:20", "/2; -1");
    assert_eq!(check(&|_| ()), Ok(()));
    assert_eq!(check(&|it| it.better = it.greedy.clone()), Err(Flaw::NoLoss));
    let damages: [Damage; 9] = [
        &|it| it.n += 2u8,
        &|it| it.better.start += 2u8,
        &|it| it.greedy.start += 2u8,
        &|it| _ = it.better.moves.pop(),
        &|it| _ = it.greedy.moves.pop(),
        &|it| it.better.moves[0].cost = 1,
        &|it| it.better.moves.swap(0, 1),
        &|it| it.greedy = it.better.clone(),
        &|it| it.ending = Ending::Stuck { at: 1 },
    ];
    for damage in damages {
        assert_eq!(check(damage), Err(Flaw::BadRoute));
    }
}

#[test]
fn each_way_not_to_arrive_is_replayed() {
    let climb = |by: u8| Ending::Climb { by: by.into() };
    let endings = [Ending::Goal, Ending::NoMove, Ending::Circle, climb(0), climb(1), climb(2)];
    for (policy, expected) in [
        ("/2; -1", Ending::Goal),
        ("/2 if n > 2", Ending::NoMove),
        ("+1 if n = 2; -1", Ending::Circle),
        ("+1 if n % 2 = 0; +1", climb(2)),
    ] {
        let (check, ending) = lost("/2,-1,+1", policy);
        assert_eq!(ending, expected);
        for other in &endings {
            // A circle is a climb by nothing.
            let is_true = *other == expected || (*other == climb(0) && expected == Ending::Circle);
            assert_eq!(
                check(&|it| it.ending = other.clone()).is_ok(),
                is_true,
                "{policy}: {other:?}"
            );
        }
    }
}

/// The checker's answer for a class, against its answers for the members one by one.
#[test]
fn a_class_has_an_answer_only_if_all_its_members_give_it() {
    let mut answered = 0;
    for condition in ["n ? 9", "n % 6 ? 0", "n % 6 ? 2", "n % 6 ? 5", "n % 4 ? 1"] {
        for sign in ["=", "!=", "<", "<=", ">", ">="] {
            let policy: Policy =
                format!("/3 if {}; -4; +1", condition.replace('?', sign)).parse().unwrap();
            let puzzle = puzzle("/3,-4,+1", 3).within(3..=u64::MAX).unwrap();
            for (gap, first) in (0..=12u64).flat_map(|gap| (3..=16).map(move |first| (gap, first)))
            {
                let Some(answer) = choice(&puzzle, &policy, &Class::new(gap, first)) else {
                    assert!(gap > 0 && (first < 10 || gap % 12 != 0), "{policy} at {gap}k+{first}");
                    continue;
                };
                for n in (0..15).map(|k| gap * k + first) {
                    let action = policy
                        .clause_at(&puzzle, n)
                        .and_then(|index| policy.clauses()[index].kind.action());
                    assert_eq!(answer.map(|via| via.action), action, "{policy} at {gap}k+{first}");
                }
                answered += 1;
            }
        }
    }
    assert!(answered > 1000);
}

#[test]
fn a_class_that_only_begins_at_the_goal_has_no_answer() {
    let policy = "-1".parse().unwrap();
    assert_eq!(choice(&puzzle("-1", 0), &policy, &Class::new(1u8, 0u8)), None);
}
