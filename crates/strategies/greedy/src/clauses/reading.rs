//! Reading a clause. Its move and its numbers are read as they are everywhere else.

use makeone_core::text::to_ascii;
use makeone_core::{BadInput, Condition, Error, MoveKind, Rule};

use super::Clause;
use super::error::{PolicyError, quoted};

const MOVE_FORMS: &str = "it must be one move, such as /2 or -1, and may go on with `if`; put a \
                          semicolon between two clauses";

pub(crate) fn read_clause(text: &str) -> Result<Clause, PolicyError> {
    let unreadable = |cause| PolicyError::Unreadable { clause: quoted(text), cause };
    let lowercase = to_ascii(text).to_lowercase();
    let (kind, conditions) = Condition::split_off(&lowercase);
    let kind = read_kind(kind).map_err(unreadable)?;
    Ok(Clause { kind, conditions: conditions.map_err(unreadable)? })
}

fn read_kind(text: &str) -> Result<MoveKind, &'static str> {
    if text.contains(':') {
        return Err("a policy names a move without its cost");
    }
    match text.parse::<Rule>() {
        Ok(rule) => Ok(rule.kind),
        // What looks like a single move is best explained by the reader of moves.
        Err(Error::BadInput(BadInput::BadMove { cause, .. }))
            if text.split_whitespace().count() == 1 && !text.contains(',') =>
        {
            Err(cause)
        }
        Err(_) => Err(MOVE_FORMS),
    }
}
