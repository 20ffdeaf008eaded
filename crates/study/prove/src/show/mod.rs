//! A proof as a text that a student can follow.

mod facts;
mod spelling;

use std::fmt::{self, Display, Formatter};

use dashu_int::UBig;
use facts::{Case, Facts, cases_of, facts};
use makeone_core::INFINITE;
use spelling::{followed, inequality, spelled};

use crate::choice::{Choice, Chooser};
use crate::limits::MAX_CLASSES;
use crate::numbers::lowest_value;
use crate::proof::{Class, Pair, Proof, Reason};
use crate::search::pair_for;
use crate::walker::Walker;

/// A policy of more classes is given by its clauses.
const MAX_LISTED: usize = 32;

impl Display for Proof {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(coins) = &self.coins {
            return coins.fmt(f);
        }
        let chooser = Chooser::new(&self.puzzle, &self.policy);
        let text = Text { proof: self, facts: facts(self, &chooser), chooser };
        text.write_the_policy(f)?;
        text.write_the_plan(f)?;
        text.facts.in_order.iter().try_for_each(|fact| text.write_fact(f, fact))?;
        write!(
            f,
            "\nEach case uses a fact only after a move of the policy, and the policy ends. So all the \
             facts\nhold, by induction on the number of moves that it has left to make."
        )
    }
}

struct Text<'a> {
    proof: &'a Proof,
    chooser: Chooser,
    facts: Facts,
}

impl Text<'_> {
    fn write_the_policy(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "Write g(n) for what the policy pays from n. For k = 0, 1, 2 and so on, it does this:\n"
        )?;
        let (mut singles, mut classes) = (Vec::new(), Vec::new());
        let mut open = vec![Class::new(1u8, UBig::from(self.proof.puzzle.goal()) + 1u8)];
        while let Some(class) = open.pop() {
            if classes.len() + open.len() > MAX_LISTED || singles.len() > MAX_CLASSES {
                return writeln!(f, "  {}\n\nThose are too many cases to list.", self.proof.policy);
            }
            match self.chooser.choice_from(&class) {
                Choice::Make(via) => classes.push((class, Some(via))),
                Choice::Stuck => classes.push((class, None)),
                Choice::DependsOnSize => {
                    open.push(class.shifted(1));
                    singles.push(class.first);
                }
                Choice::DependsOnRemainder(parts) => {
                    let listed = parts.min(MAX_LISTED as u64 + 2);
                    open.extend((0..listed).map(|remainder| class.part(parts, remainder)));
                }
            }
        }
        singles.sort();
        classes.sort_by(|one, other| one.0.cmp(&other.0));

        let singles =
            singles.iter().map(|n| (Class::new(0u8, n.clone()), self.chooser.move_from(n)));
        for (class, via) in classes.into_iter().chain(singles) {
            let n = spelled(&class, 'k');
            let Some(via) = via else {
                writeln!(f, "  n = {n:<9} it is stuck, so g({n}) = ∞")?;
                continue;
            };
            let (action, next) =
                (format!("{:#},", via.action), spelled(&class.after(via.action), 'k'));
            writeln!(f, "  n = {n:<9} {action} so g({n}) = {} + g({next})", via.cost)?;
        }
        Ok(())
    }

    fn write_the_plan(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let puzzle = &self.proof.puzzle;
        if self.chooser.can_rise() {
            let period = &self.proof.period;
            writeln!(
                f,
                "\nIt ends: from each remainder by {period}, it soon stops or comes to a smaller value."
            )?;
        } else {
            writeln!(f, "\nIt ends, since each of its moves leads down.")?;
        }
        writeln!(
            f,
            "It is optimal if no single move beats it, that is if g(n) ≤ g(next) + the move's cost."
        )?;
        if lowest_value(puzzle) < puzzle.goal() {
            writeln!(
                f,
                "The moves that lead below the goal were tried one by one, at the least cost from there:"
            )?;
            for (n, cost) in (lowest_value(puzzle)..).zip(&self.proof.costs_below_goal) {
                let cost = if *cost == INFINITE { "∞".to_owned() } else { cost.to_string() };
                writeln!(f, "  {n} costs {cost}")?;
            }
        }
        writeln!(f, "These facts show it, each for every k ≥ 0.")
    }

    fn write_fact(&self, f: &mut Formatter<'_>, fact: &Pair) -> fmt::Result {
        let (puzzle, bound) = (&self.proof.puzzle, self.proof.claims[fact].bound);
        write!(f, "\n({}) {}", self.facts.numbers[fact], inequality(fact, bound, 'k'))?;
        match puzzle.moves().iter().find(|&&via| pair_for(via, puzzle.goal()) == *fact) {
            Some(via) => writeln!(f, ", so {:#} never beats the policy.", via.action)?,
            None => writeln!(f, ".")?,
        }

        let (singles, cases) = cases_of(self.proof, &self.chooser, &self.facts, fact);
        self.write_singles(f, fact, &singles)?;
        cases.iter().try_for_each(|case| self.write_case(f, fact, case))
    }

    fn write_singles(&self, f: &mut Formatter<'_>, fact: &Pair, singles: &[UBig]) -> fmt::Result {
        let mut walker = Walker::new(&self.proof.puzzle, &self.proof.policy);
        for k in singles {
            let mut worked_out = |side: &Class| {
                let n = &side.first + &side.gap * k;
                let cost =
                    self.proof.policy_costs.get(&n).copied().or_else(|| walker.cost(&n).ok())?;
                Some(if cost == INFINITE {
                    format!("g({n}) = ∞")
                } else {
                    format!("g({n}) = {cost}")
                })
            };
            match (worked_out(&fact.left), worked_out(&fact.right)) {
                (Some(left), Some(right)) => writeln!(f, "    k = {k}: {left} and {right}.")?,
                _ => writeln!(f, "    k = {k}: worked out directly.")?,
            }
        }
        Ok(())
    }

    fn write_case(&self, f: &mut Formatter<'_>, fact: &Pair, case: &Case) -> fmt::Result {
        let is_every_k = case.k == Class::new(1u8, 0u8);
        let letter = if is_every_k { 'k' } else { 'j' };
        let mut said = Vec::new();
        for (side, moves) in [(&fact.left, &case.left_moves), (&fact.right, &case.right_moves)] {
            let start =
                Class::new(&side.gap * &case.k.gap, &side.first + &side.gap * &case.k.first);
            said.extend((!moves.is_empty()).then(|| followed(start, moves, letter)));
        }
        if case.pair.left.gap.is_zero() && !fact.left.gap.is_zero() {
            said.push(format!("the left side is stuck, as {} is", case.pair.left.first));
        }

        let heading =
            if is_every_k { "any k".to_owned() } else { format!("k = {}", spelled(&case.k, 'j')) };
        write!(f, "    {heading}: ")?;
        if !said.is_empty() {
            write!(f, "{}.\n        ", said.join(", and "))?;
        }
        let why = match self.proof.claims[&case.pair].reason {
            Reason::Same => "which is true".to_owned(),
            _ => match self.facts.numbers.get(&case.pair).filter(|_| !said.is_empty()) {
                Some(number) => format!("which ({number}) gives"),
                None => "whose right side is stuck".to_owned(),
            },
        };
        writeln!(f, "That leaves {}, {why}.", inequality(&case.pair, case.bound, letter))
    }
}
