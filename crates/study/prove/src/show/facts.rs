//! A proof's claims, gathered into facts and their cases.
//!
//! Most claims are needed only once, on the way from one claim to another. Only the others get a
//! name, as *facts*. Each case of a fact is then the moves that lead to the next fact.

use dashu_int::UBig;
use makeone_core::PricedMove;
use rustc_hash::FxHashMap;

use crate::choice::{Choice, Chooser};
use crate::proof::{Class, Pair, Proof, Reason};
use crate::search::{pair_for, reduce};

#[derive(Default)]
pub(super) struct Facts {
    pub(super) in_order: Vec<Pair>,
    pub(super) numbers: FxHashMap<Pair, usize>,
}

/// The claim of each move, and every other claim that is needed twice and takes further claims.
pub(super) fn facts(proof: &Proof, chooser: &Chooser) -> Facts {
    let puzzle = &proof.puzzle;
    let mut facts = Facts::default();
    let mut add = |pair: Pair| {
        facts.numbers.entry(pair).or_insert_with_key(|pair| {
            facts.in_order.push(pair.clone());
            facts.in_order.len()
        });
    };
    puzzle.moves().iter().for_each(|&via| add(pair_for(via, puzzle.goal())));

    let onward = |pair: &Pair| reduce(chooser, pair, proof.claims[pair].reason);
    let mut uses: FxHashMap<Pair, usize> = FxHashMap::default();
    for (next, _) in proof.claims.keys().flat_map(onward) {
        *uses.entry(next).or_default() += 1;
    }
    let shared = uses.into_iter().filter(|(pair, uses)| *uses > 1 && !onward(pair).is_empty());
    let mut shared: Vec<Pair> = shared.map(|(pair, _)| pair).collect();
    shared.sort();
    shared.into_iter().for_each(add);
    facts
}

/// Some of a fact's k, and how far the policy has been followed on both sides for those.
#[derive(Clone)]
pub(super) struct Case {
    pub(super) k: Class,
    pub(super) left_moves: Vec<PricedMove>,
    pub(super) right_moves: Vec<PricedMove>,
    /// What is left to show.
    pub(super) pair: Pair,
    pub(super) bound: i128,
}

/// The values of k that are worked out directly, and the cases that cover the rest.
pub(super) fn cases_of(
    proof: &Proof,
    chooser: &Chooser,
    facts: &Facts,
    fact: &Pair,
) -> (Vec<UBig>, Vec<Case>) {
    let bound = proof.claims[fact].bound;
    let (left_moves, right_moves) = (Vec::new(), Vec::new());
    let mut open =
        vec![Case { k: Class::new(1u8, 0u8), left_moves, right_moves, pair: fact.clone(), bound }];
    let (mut singles, mut cases) = (Vec::new(), Vec::new());
    while let Some(mut case) = open.pop() {
        let reason = proof.claims[&case.pair].reason;
        let has_moved = !case.left_moves.is_empty() || !case.right_moves.is_empty();
        let onward = reduce(chooser, &case.pair, reason);
        if onward.is_empty() || (has_moved && facts.numbers.contains_key(&case.pair)) {
            cases.push(case);
            continue;
        }
        match reason {
            Reason::Shift(count) => singles.extend((0..count).map(|j| case.k.member(j))),
            Reason::FollowLeft => case.left_moves.extend(move_from(chooser, &case.pair.left)),
            Reason::FollowRight => case.right_moves.extend(move_from(chooser, &case.pair.right)),
            _ => {}
        }
        let copies = std::iter::repeat_n(case, onward.len());
        for ((index, (pair, spent)), case) in (0..).zip(onward).zip(copies) {
            let (k, bound) = (case.k.within(reason, index), case.bound - spent);
            open.push(Case { k, pair, bound, ..case });
        }
    }
    singles.sort();
    cases.sort_by(|one, other| one.k.cmp(&other.k));
    (singles, cases)
}

fn move_from(chooser: &Chooser, class: &Class) -> Option<PricedMove> {
    match chooser.choice_from(class) {
        Choice::Make(via) => Some(via),
        _ => None,
    }
}
