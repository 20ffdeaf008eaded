//! `makeone prove`.

mod fields;
mod words;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Args;
pub(super) use fields::verdict_name;
use makeone::Puzzle;
use makeone::greedy::Policy;
use makeone::prove::{Found, ProveError, Verdict, find_policy, prove};
pub(super) use words::{in_digits, introduction};

use crate::flags::RulesFlags;
use crate::json;
use crate::progress::Meter;
use crate::terminal::Stdout;

pub(super) const POLICIES: &str = "\
Policies:
  largest-first  divide by the largest divisor that divides, else take the largest step
  divide-first   the same, but take the first listed step, and pass the goal if that is where it leads
  chase-largest  subtract when N − 1 is a multiple of the largest divisor, else divide first
  lookahead:K    try every sequence of K moves (1 to 8), and head for the lowest value
  or clauses     as in \"/2; -1 if n = 3; +1 if n % 4 = 3; -1\": the first that applies is taken

A condition is n OP K or n % M OP K, with =, !=, <, <=, > or >= for OP; join several with `and`.
chase-largest and lookahead:K need the classic kind of rules.";

const NOT_OPTIMAL: u8 = 1;
const UNDECIDED: u8 = 2;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = format!("{POLICIES}

The exit code is 0 if the policy is optimal, 1 if it loses or none is found, and 2 if undecided.

Examples:
  makeone prove --moves /2,-1 --show
  makeone prove --moves -1,-5,-10,-25 --goal 0
  makeone prove --moves /2,-1,+1:40 --policy \"/2; -1\"
  makeone prove --moves /2,-1,+1 --find")
)]
pub(crate) struct Prove {
    /// How greedy picks its move
    #[arg(long, value_name = "P", default_value = "largest-first", allow_hyphen_values = true)]
    policy: String,
    /// Look for an optimal policy instead, and prove it
    #[arg(long, conflicts_with = "policy")]
    find: bool,
    /// Print the proof
    #[arg(long)]
    show: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Prove {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<ExitCode> {
        let puzzle = self.rules.setting()?.puzzle;
        let spinner = Meter::busy("proving");
        let (policy, verdict) = if self.find {
            match find_policy(&puzzle).map_err(with_way_out)? {
                Found::Policy(policy, proof) => (policy, Verdict::Optimal(proof)),
                Found::None(tried) => {
                    drop(spinner);
                    if self.json {
                        json::print(out, &fields::none_found(&tried))?;
                    } else {
                        words::none_found(out, &puzzle, &tried)?;
                    }
                    return Ok(NOT_OPTIMAL.into());
                }
            }
        } else {
            let policy: Policy = self.policy.parse()?;
            let verdict = prove(&puzzle, &policy).map_err(with_way_out)?;
            (policy, verdict)
        };
        drop(spinner);
        self.print(out, &puzzle, &policy, &verdict)?;
        Ok(match verdict {
            Verdict::Optimal(_) => ExitCode::SUCCESS,
            Verdict::Loses(_) => NOT_OPTIMAL.into(),
            Verdict::Undecided(_) => UNDECIDED.into(),
        })
    }

    fn print(
        &self,
        out: &mut Stdout,
        puzzle: &Puzzle,
        policy: &Policy,
        verdict: &Verdict,
    ) -> Result<()> {
        if self.json {
            return Ok(json::print(out, &fields::verdict(puzzle, policy, verdict, self.show))?);
        }
        writeln!(out, "{}", introduction(policy, puzzle))?;
        match verdict {
            Verdict::Optimal(proof) => {
                words::optimal(out, puzzle, proof, verdict.claims(), self.show)
            }
            Verdict::Loses(loss) => words::loses(out, puzzle, loss),
            Verdict::Undecided(undecided) => words::undecided(out, puzzle, undecided),
        }
    }
}

fn with_way_out(error: ProveError) -> anyhow::Error {
    let Some(mirror) = error.mirror() else { return error.into() };
    let moves: Vec<String> = mirror.iter().map(ToString::to_string).collect();
    anyhow!(
        "{error}; read backward, its routes are those of --moves {}, so ask about those, with your \
         start as the --goal",
        moves.join(",")
    )
}
