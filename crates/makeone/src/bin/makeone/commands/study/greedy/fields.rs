//! Greedy's losses as JSON.

use anyhow::Result;
use makeone::greedy::{Loss, Policy};
use makeone::prove::Verdict;
use makeone::{Action, Error, Puzzle};
use serde::ser::{Error as _, Serialize, Serializer};
use serde_json::{Value, json};

use super::outcome::Outcome;
use crate::commands::study::prove::verdict_name;
use crate::json::{self, Streamed, Text};
use crate::terminal::Stdout;

pub(super) fn print(out: &mut Stdout, outcome: &Outcome) -> Result<()> {
    let Outcome { setting, policy, losses, verdict, .. } = outcome;
    let summary = Summary {
        policy: Text(policy),
        count: losses.count(),
        counterexamples: Streamed(|| losses.listed().map(LossFields)),
        worst: losses.worst().transpose().map(LossFields),
        written_policy: policy.written(&setting.puzzle).map(Text),
        step_passed_over: step_passed_over(policy, &setting.puzzle).map(Text),
        for_every_n: verdict.as_ref().map(for_every_n),
    };
    Ok(json::print(out, &summary)?)
}

/// A step that `divide-first` tries late, since a smaller one that leads the same way is listed first.
fn step_passed_over(policy: &Policy, puzzle: &Puzzle) -> Option<Action> {
    let moves = puzzle.moves().iter();
    let steps: Vec<_> = moves.filter_map(|via| Some((via.action.step()?, via.action))).collect();
    let passed_over = steps.iter().enumerate().find_map(|(index, &(size, _))| {
        let same_way = steps[index..].iter().filter(|(it, _)| it.signum() == size.signum());
        let &(largest, step) = same_way.max_by_key(|(it, _)| it.abs())?;
        (largest != size).then_some(step)
    });
    passed_over.filter(|_| *policy == Policy::DIVIDE_FIRST)
}

fn for_every_n(verdict: &Verdict) -> Value {
    let n = if let Verdict::Loses(loss) = verdict { Some(Text(&loss.n)) } else { None };
    json!({ "verdict": verdict_name(verdict), "n": n })
}

#[derive(serde::Serialize)]
struct Summary<'a, L> {
    policy: Text<&'a Policy>,
    count: u64,
    counterexamples: L,
    worst: Option<LossFields>,
    written_policy: Option<Text<Policy>>,
    step_passed_over: Option<Text<Action>>,
    for_every_n: Option<Value>,
}

struct LossFields(Result<Loss, Error>);

impl Serialize for LossFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let loss = self.0.as_ref().map_err(S::Error::custom)?;
        let greedy = loss.greedy.as_ref();
        let wrong_move =
            loss.wrong_turn.as_ref().and_then(|turn| u64::try_from(turn.index + 1).ok());
        let entry = json!({
            "n": Text(loss.n),
            "greedy_steps": greedy.and_then(json::route_steps),
            "optimal_steps": json::route_steps(&loss.optimal),
            "greedy_path": greedy.and_then(json::route_values),
            "optimal_path": json::route_values(&loss.optimal),
            "wrong_move": wrong_move,
            "greedy_cost": greedy.map(|route| Text(route.cost())),
            "optimal_cost": Text(loss.optimal.cost()),
        });
        entry.serialize(serializer)
    }
}
