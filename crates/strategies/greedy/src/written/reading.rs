//! Reading a clause. Its move and its numbers are read as they are everywhere else.

use makeone_core::text::to_ascii;
use makeone_core::{Action, Condition, Error, PricedMove};

use super::clause::Clause;
use super::error::{PolicyError, quoted};

const MOVE_FORMS: &str = "it must be one move, such as /2 or -1, and may go on with `if`; put a \
                          semicolon between two clauses";

pub(super) fn read_clause(text: &str) -> Result<Clause, PolicyError> {
    let unreadable = |cause| PolicyError::Unreadable { clause: quoted(text), cause };
    let lowercase = to_ascii(text).to_lowercase();
    let (action, conditions) = Condition::split_off(&lowercase);
    let action = read_action(action).map_err(unreadable)?;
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
