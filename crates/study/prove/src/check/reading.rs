//! The checker's own reading of a puzzle and a policy. An answer of None means "not the same for
//! every member of the class".

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use makeone_core::{Action, Condition, PricedMove, Puzzle, Relation};
use makeone_greedy::{Clause, Policy};

use crate::proof::Class;

pub(super) fn single(n: &UBig) -> Class {
    Class { gap: UBig::ZERO, first: n.clone() }
}

/// The policy's move from every member of `class`, or `Some(None)` if it makes none from any. The
/// goal must be in a class of its own.
#[expect(clippy::option_option, reason = "the outer None is the whole file's")]
pub(super) fn choice(
    puzzle: &Puzzle,
    policy: &Policy,
    class: &Class,
) -> Option<Option<PricedMove>> {
    if answer(Condition::on_value(Relation::Equal, puzzle.goal()), class)? {
        return Some(None);
    }
    for clause in policy.clauses() {
        if applies(puzzle, clause, class)? {
            return Some(Some(clause.move_in(puzzle)?));
        }
    }
    Some(None)
}

fn applies(puzzle: &Puzzle, clause: &Clause, class: &Class) -> Option<bool> {
    let conditions = clause.conditions.iter().map(|&condition| answer(condition, class));
    all(conditions.chain([is_legal(puzzle, clause.kind.action()?, class)]))
}

pub(super) fn is_legal(puzzle: &Puzzle, action: Action, class: &Class) -> Option<bool> {
    let lowest = UBig::from(*puzzle.feasible_range().start());
    // If the first member lands high enough, so do the rest. If not, the rest still may.
    let lands =
        |is_high_enough: bool| (is_high_enough || class.gap.is_zero()).then_some(is_high_enough);
    match action {
        Action::Subtract(size) => lands(class.first >= lowest + size),
        Action::Divide(divisor) => {
            let rounded_up = (&class.first + (divisor - 1)) / divisor;
            let is_whole = answer(Condition::on_remainder(divisor, 0), class);
            all([is_whole, lands(rounded_up >= lowest.max(UBig::ONE))])
        }
        _ => Some(true),
    }
}

/// Where a legal move leads.
pub(super) fn after(class: &Class, action: Action) -> Class {
    let Class { gap, first } = class;
    match action {
        Action::Add(size) => Class { gap: gap.clone(), first: first + size },
        Action::Subtract(size) => Class { gap: gap.clone(), first: first - size },
        Action::Divide(divisor) | Action::DivideDown(divisor) => {
            Class { gap: gap / divisor, first: first / divisor }
        }
        Action::Multiply { by, plus } => Class { gap: gap * by, first: first * by + plus },
    }
}

/// One certain "no" settles it, whatever the other answers are.
fn all(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let mut all = Some(true);
    for answer in answers {
        match answer {
            Some(false) => return Some(false),
            None => all = None,
            Some(true) => {}
        }
    }
    all
}

/// An answer can change only at the condition's number. So it is enough to ask about the least value
/// that is compared, a value as high as any, and the number itself if that is among them.
fn answer(condition: Condition, class: &Class) -> Option<bool> {
    let number = UBig::from(condition.number);
    let (least, gap, highest) = match condition.modulus {
        None => {
            (class.first.clone(), class.gap.clone(), &class.first + &class.gap * (&number + 1u8))
        }
        Some(modulus) => {
            let gap = (&class.gap).gcd(UBig::from(modulus));
            let least = &class.first % &gap;
            (least.clone(), gap.clone(), least + modulus - gap)
        }
    };
    let ask = |value: &UBig| match condition.relation {
        Relation::Equal => *value == number,
        Relation::Unequal => *value != number,
        Relation::Below => *value < number,
        Relation::AtMost => *value <= number,
        Relation::Above => *value > number,
        Relation::AtLeast => *value >= number,
    };
    let is_between = least < number && number < highest && ((&number - &least) % gap).is_zero();
    let differs = ask(&highest) != ask(&least) || (is_between && ask(&number) != ask(&least));
    (!differs).then(|| ask(&least))
}
