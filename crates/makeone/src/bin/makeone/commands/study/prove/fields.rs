//! A verdict as JSON.

use makeone::Puzzle;
use makeone::greedy::Policy;
use makeone::prove::{BigRoute, NoneFound, UBig, Verdict, Witness};
use serde_json::{Value, json};

use crate::json::Text;

/// Each value of a longer route may have thousands of digits.
const MAX_MOVES_LISTED: u128 = 5000;

pub(crate) fn verdict_name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Optimal(_) => "optimal",
        Verdict::Loses(_) => "loses",
        Verdict::Undecided(_) => "undecided",
    }
}

pub(super) fn verdict(
    puzzle: &Puzzle,
    policy: &Policy,
    verdict: &Verdict,
    with_proof: bool,
) -> Value {
    let written = policy.written(puzzle).map_or_else(|| policy.to_string(), |it| it.to_string());
    let mut fields =
        json!({ "verdict": verdict_name(verdict), "policy": written, "claims": verdict.claims() });
    match verdict {
        Verdict::Optimal(proof) if with_proof => fields["proof"] = json!(Text(proof)),
        Verdict::Optimal(_) => {}
        Verdict::Loses(loss) => {
            fields["n"] = json!(Text(&loss.n));
            fields["smallest"] = json!(loss.is_smallest);
            fields["greedy_cost"] = json!(loss.greedy_cost().map(Text));
            fields["better_cost"] = json!(Text(loss.better.cost()));
            fields["greedy_path"] = json!(loss.greedy_cost().and_then(|_| values(&loss.greedy)));
            fields["better_path"] = json!(values(&loss.better));
        }
        Verdict::Undecided(undecided) => {
            fields["checked_to"] = json!(Text(&undecided.checked_to));
            fields["reason"] = json!(undecided.reason);
        }
    }
    fields
}

pub(super) fn none_found(tried: &NoneFound) -> Value {
    let witnesses = tried.witnesses.as_ref().map(<[Witness; 2]>::each_ref);
    let moves = |witness: &Witness| witness.moves.iter().copied().map(Text).collect::<Vec<_>>();
    json!({
        "verdict": "none-found",
        "policy": null,
        "claims": tried.last_tried.as_ref().map_or(0, |(_, verdict)| verdict.claims()),
        "modulus": tried.modulus,
        "witnesses": witnesses.map(|pair| pair.map(|witness| Text(&witness.n))),
        "witness_moves": witnesses.map(|pair| pair.map(moves)),
    })
}

fn values(route: &BigRoute) -> Option<Vec<Text<UBig>>> {
    (route.steps() <= MAX_MOVES_LISTED).then(|| route.values().map(Text).collect())
}
