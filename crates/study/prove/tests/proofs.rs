//! The text of a proof. The checker confirms the claims and not their wording, so these texts have
//! been followed line by line.

use makeone_core::Puzzle;
use makeone_prove::{Proof, UBig, Verdict, prove};

fn proof(moves: &str, goal: u64, policy: &str) -> Proof {
    match prove(&Puzzle::parse(moves, goal).unwrap(), &policy.parse().unwrap()).unwrap() {
        Verdict::Optimal(proof) => proof,
        other => panic!("{policy} on {moves}: {other:?}"),
    }
}

#[test]
fn short_proofs_read_as_they_were_checked() {
    for (moves, goal, policy, text) in [
        ("/2,-1", 1, "/2; -1", include_str!("proofs/halve-or-subtract.txt")),
        ("/2,+1", 1, "/2; +1", include_str!("proofs/halve-or-add.txt")),
        ("/2,-1", 20, "/2; -1", include_str!("proofs/down-to-20.txt")),
        ("-3,-5", 0, "-5 if n % 5 = 0; -3", include_str!("proofs/fives-and-threes.txt")),
    ] {
        let printed = proof(moves, goal, policy).to_string();
        assert_eq!(printed.lines().collect::<Vec<_>>(), text.lines().collect::<Vec<_>>());
    }
}

#[test]
fn says_where_the_policy_is_stuck() {
    let proof = proof("-4,-6", 0, "-6 if n % 6 = 0; -4 if n % 2 = 0");
    assert_eq!(proof.starts_with_no_route()[..4], [1u8, 2, 3, 5].map(UBig::from));
    let text = proof.to_string();
    assert!(text.contains("  n = 6k+7      it is stuck, so g(6k+7) = ∞\n"), "{text}");
    assert!(text.contains(
        "k = 2j+3: the left side is stuck, as 7 is.\n        \
         That leaves g(7) ≤ g(2j+3) + 1, whose right side is stuck."
    ));
}

#[test]
fn long_lists_are_cut_short() {
    let is_listed =
        |moves| !proof(moves, 1, "largest-first").to_string().contains("too many cases");
    assert_eq!([is_listed("-1,/32"), is_listed("-1,/64")], [true, false]);
    let text = proof("-1,/64", 1, "largest-first").to_string();
    assert!(text.contains("64j+127 → 64j+126 → 64j+125 → … → 64j+64 → j+1 costs 64."), "{text}");
}

#[test]
fn the_policy_ends_on_each_remainder_by_the_least_period() {
    let text = proof("/2,-1,+1", 1, "/2; -1 if n = 3; +1 if n % 4 = 3; -1").to_string();
    assert!(text.contains("from each remainder by 4, it soon stops"), "{text}");
}
