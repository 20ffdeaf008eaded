//! Reading a clause. Its move and its numbers are read as they are everywhere else.

use makeone_core::support::{Misread, parse_number};
use makeone_core::text::to_ascii;
use makeone_core::{Action, Error, PricedMove};

use super::clause::{Clause, Condition, Relation};
use super::error::{PolicyError, quoted};

/// A sign comes before any shorter sign that is part of it.
const SIGNS: [(&str, Relation); 10] = [
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("=", Relation::Equal),
    ("<", Relation::Below),
    (">", Relation::Above),
    ("≠", Relation::Unequal),
    ("≤", Relation::AtMost),
    ("≥", Relation::AtLeast),
];

const MOVE_FORMS: &str = "it must be one move, such as /2 or -1, and may go on with `if`; put a \
                          semicolon between two clauses";
const CONDITION_FORMS: &str = "a condition is `n OP K` or `n % M OP K`, where OP is =, !=, <, <=, \
                               > or >=; join conditions with `and`";

pub(super) fn read_clause(text: &str) -> Result<Clause, PolicyError> {
    let unreadable = |cause| PolicyError::Unreadable { clause: quoted(text), cause };
    let lowercase = to_ascii(text).to_lowercase();
    let (action, conditions) = match lowercase.split_once("if") {
        Some((action, conditions)) => (action, conditions.split("and").collect()),
        None => (lowercase.as_str(), Vec::new()),
    };
    let action = read_action(action).map_err(unreadable)?;
    let conditions: Result<_, _> = conditions.into_iter().map(read_condition).collect();
    Ok(Clause { action, conditions: conditions.map_err(unreadable)? })
}

fn read_action(text: &str) -> Result<Action, &'static str> {
    if text.contains(':') {
        return Err("a policy names a move without its cost");
    }
    match text.parse::<PricedMove>() {
        Ok(via) => Ok(via.action),
        // What looks like a single move is best explained by the reader of moves.
        Err(Error::BadMove { cause, .. })
            if text.split_whitespace().count() == 1 && !text.contains(',') =>
        {
            Err(cause)
        }
        Err(_) => Err(MOVE_FORMS),
    }
}

fn read_condition(text: &str) -> Result<Condition, &'static str> {
    let split_at = |(sign, relation)| Some((text.split_once(sign)?, relation));
    let ((left, right), relation) = SIGNS.into_iter().find_map(split_at).ok_or(CONDITION_FORMS)?;
    let (name, modulus) = match left.split_once('%') {
        Some((name, modulus)) => (name, Some(read_number(modulus)?)),
        None => (left, None),
    };
    if name.trim() != "n" {
        return Err(CONDITION_FORMS);
    }
    Ok(Condition { modulus, relation, number: read_number(right)? })
}

fn read_number(text: &str) -> Result<u64, &'static str> {
    parse_number(text.trim()).map_err(|error| match error {
        Misread::TooLarge => "its numbers may be at most 2^64-1",
        _ => CONDITION_FORMS,
    })
}
