//! A verdict in words.

use std::io::Write;

use anyhow::Result;
use makeone::greedy::Policy;
use makeone::prove::{
    BigRoute, Counterexample, Ending, NoneFound, Proof, UBig, Undecided, Verdict, Witness,
};
use makeone::{Action, Puzzle};

use crate::terminal::{Stdout, bad, good};
use crate::text::{counted, grouped, price};

/// A loss below about this has too few digits to show a pattern.
const FAR: u64 = 5000;

/// Says which policy is meant, in written form where it has one.
pub(crate) fn introduction(policy: &Policy, puzzle: &Puzzle) -> String {
    let multiplies =
        puzzle.moves().iter().any(|via| via.action.leads_up() && via.action.step().is_none());
    match policy.written(puzzle) {
        _ if policy.is_written() => format!("The policy is \"{policy}\"."),
        _ if puzzle.is_of_coins() && *policy == Policy::LARGEST_FIRST => {
            format!("The policy is {policy}: pay the largest coin that fits.")
        }
        Some(written) => format!("The policy is {policy}, which here is \"{written}\"."),
        _ if multiplies && puzzle.has_fixed_moves() => {
            format!("The policy is {policy}, walked backward from the goal so that it can divide.")
        }
        _ if *policy != Policy::DIVIDE_FIRST || !puzzle.has_fixed_moves() => {
            format!("The policy is {policy}. {}", makeone::Strategy::info(policy).idea())
        }
        _ => format!(
            "The policy is {policy}. Unlike a written policy, it may pass the goal with no way back."
        ),
    }
}

pub(super) fn optimal(
    out: &mut Stdout,
    puzzle: &Puzzle,
    proof: &Proof,
    claims: usize,
    show: bool,
) -> Result<()> {
    const MAX_NAMED: usize = 6;
    writeln!(
        out,
        "It is {} for every {} from {} up.",
        good("optimal"),
        puzzle.word_for_a_start(),
        grouped(puzzle.goal())
    )?;
    let stuck: Vec<String> =
        proof.starts_with_no_route().iter().take(MAX_NAMED).map(UBig::to_string).collect();
    if !stuck.is_empty() {
        writeln!(out, "It is stuck only where there is no route, as at {}.", stuck.join(", "))?;
    }
    if proof.is_pearsons() {
        write!(out, "The proof is Pearson's test, which tried {}.", counted(claims, "amount"))?;
    } else {
        write!(out, "A separate checker has confirmed the proof's {}.", counted(claims, "claim"))?;
    }
    if show {
        writeln!(out, "\n\n{proof}")?;
    } else {
        writeln!(out, " --show prints it.")?;
    }
    Ok(())
}

pub(super) fn loses(out: &mut Stdout, puzzle: &Puzzle, loss: &Counterexample) -> Result<()> {
    let (n, better) = (in_digits(&loss.n), loss.better.cost());
    let against = match loss.greedy_cost() {
        Some(cost) => format!("{} against {}", price(puzzle, cost), grouped(better)),
        None => format!("it never arrives, against {}", price(puzzle, better)),
    };
    writeln!(out, "It {} at {n}: {against}.", bad("loses"))?;
    if loss.is_smallest {
        writeln!(
            out,
            "That is the smallest {} from {} up on which it loses.",
            puzzle.word_for_a_start(),
            grouped(puzzle.goal())
        )?;
    } else {
        writeln!(out, "It may lose on a smaller N too.")?;
    }
    if let Some(pattern) = pattern(loss).filter(|_| loss.n > UBig::from(puzzle.goal()) * 2u8 + FAR)
    {
        writeln!(out, "{pattern}")?;
    }
    let ending = match &loss.ending {
        Ending::Goal => String::new(),
        Ending::Circle => ", and round again".to_owned(),
        Ending::Climb { .. } => ", and on up for ever".to_owned(),
        Ending::Stuck { at } if puzzle.is_of_coins() => {
            format!(", and it is stuck with {at} left to pay")
        }
        Ending::Stuck { at } if loss.n != UBig::from(*at) => {
            format!(" → … → {at}, where it is stuck")
        }
        _ => ", where it is stuck".to_owned(),
    };
    let [greedy, better] = [&loss.greedy, &loss.better].map(|route| in_words(route, puzzle));
    Ok(writeln!(out, "  greedy: {greedy}{ending}\n  better: {better}")?)
}

/// A route's values, and its moves too where the values do not say which were made.
fn in_words(route: &BigRoute, puzzle: &Puzzle) -> String {
    if let Some(route) = route.small().filter(|_| puzzle.is_of_coins()) {
        return route.coins_in_words();
    }
    // Two different moves agree only on small values.
    let values: Vec<u64> = route.values().filter_map(|n| n.try_into().ok()).collect();
    let is_open = |&[n, next]: &[u64; 2]| puzzle.leaves_open_which_move(n, next);
    if values.array_windows().any(is_open) { format!("{route:#}") } else { route.to_string() }
}

pub(super) fn undecided(out: &mut Stdout, puzzle: &Puzzle, undecided: &Undecided) -> Result<()> {
    writeln!(out, "It is undecided: {}.", undecided.reason)?;
    if undecided.checked_to > puzzle.goal().into() {
        let (from, to) = (grouped(puzzle.goal()), grouped(&undecided.checked_to));
        writeln!(out, "It is optimal on every N from {from} to {to}, and may lose beyond.")?;
    } else {
        writeln!(out, "No N above the goal could be checked.")?;
    }
    Ok(())
}

pub(super) fn none_found(out: &mut Stdout, puzzle: &Puzzle, tried: &NoneFound) -> Result<()> {
    let modulus = tried.modulus;
    writeln!(out, "No optimal policy was found for {puzzle}.")?;
    if let Some((policy, verdict)) = &tried.last_tried {
        let outcome = match verdict {
            Verdict::Loses(loss) => format!("it loses at {}", in_digits(&loss.n)),
            _ => "it could not be proved".to_owned(),
        };
        writeln!(out, "\"{policy}\" suits the first few thousand N, but {outcome}.")?;
    }
    let Some([one, other]) = &tried.witnesses else {
        return Ok(writeln!(
            out,
            "The largest modulus tried was {modulus}. There may still be a policy."
        )?);
    };
    let (first, second) = (in_digits(&one.n), in_digits(&other.n));
    writeln!(
        out,
        "The largest modulus tried was {modulus}. Two N leave the same remainder by it, {}:",
        &one.n % modulus
    )?;
    writeln!(out, "  {first} needs {}\n  {second} needs {}", needed(one), needed(other))?;
    writeln!(out, "So no policy that goes only by n % {modulus} is right for both.")?;
    if let Some(least) = tried.all_multiples_of.filter(|&least| least < modulus) {
        let which = if least == 1 { "modulus".to_owned() } else { format!("multiple of {least}") };
        writeln!(out, "Every smaller {which} has such a pair too.")?;
    }
    Ok(writeln!(out, "That leaves open a policy with a larger modulus, or with more exceptions.")?)
}

fn needed(witness: &Witness) -> String {
    witness.moves.iter().map(|action| format!("{action:#}")).collect::<Vec<_>>().join(" or ")
}

/// Commas help the eye only up to some length.
pub(crate) fn in_digits(n: &UBig) -> String {
    let digits = n.to_string();
    if digits.len() <= 40 { grouped(digits) } else { digits }
}

/// A far loss in the base of greedy's least divisor. Each division drops a digit there, so the digits
/// show what greedy meets on its way down.
fn pattern(loss: &Counterexample) -> Option<String> {
    const MAX_DIGITS_SHOWN: usize = 64;
    let divisors = loss.greedy.moves().iter().filter_map(|via| match via.action {
        Action::Divide(divisor) => Some(divisor),
        _ => None,
    });
    let base = divisors.min().filter(|&base| base <= 36)?;
    let digits = loss.n.in_radix(base as _).to_string();
    let count = digits.len();
    let shown = crate::text::clip(digits, MAX_DIGITS_SHOWN);
    let short_of_a_power = UBig::from(base).pow(count) - &loss.n;
    let power = if short_of_a_power < 100u8.into() {
        format!(", which is {base}^{count} − {short_of_a_power}")
    } else {
        String::new()
    };
    Some(format!("In base {base} it is {shown} ({count} digits){power}."))
}
