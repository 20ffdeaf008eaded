//! Reading moves as people write them: `-1, +1, *2:0`.

use std::str::FromStr;

use crate::support::{Misread, parse_number};
use crate::text::{quote, to_ascii};
use crate::{Action, Error, PricedMove};

/// The largest number that a move may hold.
const LARGEST: u64 = 1_000_000_000_000_000_000;
const TOO_LARGE: &str = "its numbers may be at most 10^18";
/// Korean and Japanese keyboards type the last two.
const COMMAS: [char; 3] = [',', '，', '、'];

/// Reads a list of moves between commas.
///
/// A move is `+k`, `-k`, `*k`, `*k+r` or `/k`, and may end in `:COST`. A number may be written
/// `1_000`, `1.5e3` or `10^18`. `x`, `×`, `÷`, `−` and full-width forms are read too.
pub fn parse_moves(list: &str) -> Result<Vec<PricedMove>, Error> {
    if list.contains(COMMAS) {
        return list.split(COMMAS).map(str::parse).collect();
    }
    // Without commas, spaces may stand between the moves, or inside a single one.
    let apart: Result<Vec<_>, _> = list.split_whitespace().map(str::parse).collect();
    match (list.parse(), apart) {
        (Ok(_), Ok(moves)) if moves.len() > 1 => {
            Err(refusal(list, "it could be one move or two; drop the space, or add a comma"))
        }
        (_, Ok(moves)) => Ok(moves),
        (one, Err(_)) => Ok(vec![one?]),
    }
}

impl FromStr for PricedMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = read_move(&to_ascii(text.trim())).and_then(|read| check(read).map(|()| read));
        read.map_err(|cause| refusal(text, cause))
    }
}

fn refusal(text: &str, cause: &'static str) -> Error {
    Error::BadMove { text: quote(text.trim()), cause }
}

/// Refuses a move that no puzzle may have.
pub(crate) fn check_move(candidate: PricedMove) -> Result<(), Error> {
    check(candidate).map_err(|cause| refusal(&candidate.to_string(), cause))
}

fn check(candidate: PricedMove) -> Result<(), &'static str> {
    let largest = match candidate.action {
        Action::Divide(0) => return Err("nothing can be divided by 0"),
        Action::Multiply { by: 0, .. } => return Err("a factor must be at least 1"),
        Action::Add(k) | Action::Subtract(k) | Action::Divide(k) => k,
        Action::Multiply { by, plus } => by.max(plus),
    };
    if largest.max(candidate.cost) > LARGEST { Err(TOO_LARGE) } else { Ok(()) }
}

fn read_move(text: &str) -> Result<PricedMove, &'static str> {
    let (action, cost) = text.split_once(':').unwrap_or((text, "1"));
    let action = read_action(action)?;
    if cost.trim().is_empty() {
        return Err("a cost must follow the colon, as in *2:0");
    }
    let cost = read_number(cost, "a cost is a whole number from 0 to 10^18")?;
    Ok(PricedMove::new(action, cost))
}

fn read_action(text: &str) -> Result<Action, &'static str> {
    const FORMS: &str = "a move is +k, -k, *k, *k+r or /k, with whole numbers for k and r";
    let mut letters = text.chars();
    let sign = letters.next().ok_or("it is empty; put one move between each two commas")?;
    let rest = letters.as_str();
    match sign {
        '+' => Ok(Action::Add(read_number(rest, FORMS)?)),
        '-' => Ok(Action::Subtract(read_number(rest, FORMS)?)),
        '/' | '÷' => Ok(Action::Divide(read_number(rest, FORMS)?)),
        '*' | 'x' | 'X' => {
            let (by, plus) = rest.split_once('+').unwrap_or((rest, "0"));
            Ok(Action::Multiply { by: read_number(by, FORMS)?, plus: read_number(plus, FORMS)? })
        }
        _ => Err(FORMS),
    }
}

/// Any number with no sign in it, since inside a move a sum or a product would look like further
/// moves. Anything else is refused with `complaint`.
fn read_number(text: &str, complaint: &'static str) -> Result<u64, &'static str> {
    if text.replace("**", "^").contains(['+', '-', '*']) {
        return Err(complaint);
    }
    parse_number(text)
        .map_err(|cause| if cause == Misread::TooLarge { TOO_LARGE } else { complaint })
}
