//! The verdicts on random puzzles and policies, held against brute force.

use makeone_core::{Action, Condition, PricedMove, Puzzle, Relation};
use makeone_greedy::{Clause, Policy};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::decide::{Effort, decide};
use crate::{Found, UBig, Verdict, find_policy};

/// Brute force tries the starts up to here, and lets routes go four times as high.
const LAST: u64 = 400;
/// With no first scan, it is the claims that must find the small losses too.
const CLAIMS_ALONE: Effort =
    Effort { first_scan: 0, most_claims: 5000, most_moves_to_end: 5000, last_scan: 0 };
const WITH_SCANS: Effort = Effort { first_scan: 30, last_scan: LAST, ..CLAIMS_ALONE };

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let down = select(&[1, 1, 1, 2, 3, 4, 5, 7][..]).prop_map(Action::Subtract);
    let up = select(&[1, 1, 2, 3, 6][..]).prop_map(Action::Add);
    let divide = select(&[2, 2, 2, 3, 4, 8, 9][..]).prop_map(Action::Divide);
    let action = prop_oneof![down, up, divide];
    let one = (action, select(&[1, 1, 1, 1, 0, 2, 3, 5, 9][..]))
        .prop_map(|(a, cost)| PricedMove::new(a, cost));
    let moves = prop::collection::vec(one, 1..=4);
    let puzzles = (moves, select(&[0, 1, 1, 2, 7, 12][..]), select(&[0, 0, 0, 1, 5][..]));
    puzzles
        .prop_map(|(moves, goal, low)| {
            Puzzle::new(&moves, goal).unwrap().within(goal.min(low)..=u64::MAX).unwrap()
        })
        .prop_filter("some move leads down", |it| {
            it.moves().iter().any(|via| !via.action.leads_up())
        })
}

fn any_condition() -> impl Strategy<Value = Condition> {
    use Relation::{Above, AtLeast, AtMost, Below, Equal, Unequal};
    let relation = select(&[Equal, Equal, Equal, Unequal, Below, AtMost, Above, AtLeast][..]);
    let modulus = select(&[None, None, Some(2), Some(3), Some(4), Some(8), Some(12)][..]);
    (modulus, relation, 0..40u64).prop_map(|(modulus, relation, number)| Condition {
        modulus,
        relation,
        number: number % modulus.map_or(40, |it| it + 1),
    })
}

/// Random clauses mostly lose at once. So some are put into a policy that is known to be good.
fn any_case() -> impl Strategy<Value = (Puzzle, Policy)> {
    let clause = (any::<Index>(), any::<Index>(), prop::collection::vec(any_condition(), 0..3));
    (any_puzzle(), 0..4, prop::collection::vec(clause, 0..4)).prop_map(|(puzzle, base, more)| {
        let cheap =
            puzzle.moves().iter().copied().filter(|via| via.cost <= 1 && !via.action.leads_up());
        let mut clauses = match (base, Puzzle::new(&cheap.collect::<Vec<_>>(), puzzle.goal())) {
            (0, _) if !more.is_empty() => Vec::new(),
            (1 | 2, Ok(cheap)) => Policy::LARGEST_FIRST.written(&cheap).unwrap().clauses().to_vec(),
            _ => Policy::LARGEST_FIRST.written(&puzzle).unwrap().clauses().to_vec(),
        };
        for (place, via, conditions) in more {
            let clause = Clause { kind: via.get(puzzle.moves()).action.into(), conditions };
            clauses.insert(place.index(clauses.len() + 1), clause);
        }
        (puzzle, Policy::of_clauses(clauses).unwrap())
    })
}

/// The least cost of each value, by relaxing every move until nothing changes.
fn least_costs(puzzle: &Puzzle) -> Vec<Option<u64>> {
    let mut least = vec![None; 4 * LAST as usize];
    least[puzzle.goal() as usize] = Some(0);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for n in *puzzle.bounds().start()..4 * LAST {
            for via in puzzle.moves() {
                let onward = via.action.apply(n).and_then(|next| *least.get(next as usize)?);
                if let Some(cost) = onward.map(|cost| cost + via.cost)
                    && least[n as usize].is_none_or(|known| cost < known)
                {
                    (least[n as usize], has_changed) = (Some(cost), true);
                }
            }
        }
    }
    least
}

/// What the policy pays, by the greedy crate's reading of it. Err if it does not end.
fn paid(puzzle: &Puzzle, policy: &Policy, mut n: u64) -> Result<Option<u64>, ()> {
    let mut cost = 0;
    for _ in 0..10 * LAST {
        let Some(index) = policy.clause_at(puzzle, n) else {
            return Ok((n == puzzle.goal()).then_some(cost));
        };
        let via = policy.clauses()[index].move_in(puzzle).unwrap();
        (n, cost) = (via.action.apply(n).unwrap(), cost + via.cost);
    }
    Err(())
}

fn agrees(puzzle: &Puzzle, policy: &Policy, verdict: &Verdict) -> Result<(), TestCaseError> {
    let least = least_costs(puzzle);
    let starts = || puzzle.goal()..=LAST;
    let first_loss =
        starts().find(|&n| paid(puzzle, policy, n).unwrap_or(None) != least[n as usize]);
    match verdict {
        Verdict::Optimal(proof) => {
            prop_assert_eq!(first_loss, None);
            prop_assert!(starts().all(|n| paid(puzzle, policy, n).is_ok()));
            prop_assert!(proof.to_string().contains("never beats the policy"));
        }
        Verdict::Loses(loss) if !loss.is_smallest => {
            prop_assert!(
                first_loss.is_some_and(|n| UBig::from(n) <= loss.n) || loss.n > LAST.into()
            );
        }
        Verdict::Loses(loss) => {
            prop_assert_eq!(first_loss, u64::try_from(&loss.n).ok().filter(|&n| n <= LAST));
            if let Some(n) = first_loss {
                let greedy_cost = paid(puzzle, policy, n).unwrap_or(None);
                prop_assert_eq!(loss.greedy_cost(), greedy_cost.map(u128::from));
            }
        }
        Verdict::Undecided(undecided) => {
            prop_assert!(first_loss.is_none_or(|n| UBig::from(n) > undecided.checked_to));
            prop_assert!(!undecided.reason.contains("rejected"), "{:?}", undecided);
        }
    }
    Ok(())
}

/// `PROPTEST_RNG_SEED` gives another seed, and `PROPTEST_CASES` more cases.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(397),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_verdict_agrees_with_brute_force((puzzle, policy) in any_case()) {
        for effort in [CLAIMS_ALONE, WITH_SCANS] {
            agrees(&puzzle, &policy, &decide(&puzzle, &policy, effort))?;
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn what_find_says_is_true(puzzle in any_puzzle()) {
        match find_policy(&puzzle)? {
            Found::Policy(policy, proof) => agrees(&puzzle, &policy, &Verdict::Optimal(proof))?,
            Found::None(tried) => {
                let Some([one, other]) = &tried.witnesses else { return Ok(()) };
                prop_assert_eq!(&one.n % tried.modulus, &other.n % tried.modulus);
                prop_assert!(one.moves.iter().all(|action| !other.moves.contains(action)));
                let least = least_costs(&puzzle);
                for witness in [one, other].into_iter().filter(|it| it.n < (3 * LAST).into()) {
                    let n = u64::try_from(&witness.n).unwrap();
                    let is_optimal = |via: &&PricedMove| {
                        let onward = via.action.apply(n).and_then(|next| least[next as usize]);
                        onward.map(|cost| cost + via.cost) == least[n as usize]
                    };
                    prop_assert!(puzzle.moves().iter().filter(is_optimal).all(|via| witness.moves.contains(&via.action)));
                }
            }
        }
    }
}
