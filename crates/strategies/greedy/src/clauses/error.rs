//! Why a text is no policy, and the limits on one.

pub(crate) const MAX_CLAUSES: usize = 100;
pub(super) const MAX_CONDITIONS: usize = 10;
pub(super) const LARGEST_MODULUS: u64 = 1_000_000;

/// What is wrong with a policy. `clause` is the text of the clause at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum PolicyError {
    #[error("the policy is empty; write clauses as in \"/2; +1 if n % 4 = 3; -1\"")]
    Empty,
    #[error(
        "'{text}' is no policy; give divide-first, largest-first, chase-largest, lookahead:K with \
         K from 1 to 8, or clauses as in \"/2; +1 if n % 4 = 3; -1\""
    )]
    UnknownName { text: String },
    #[error("the clause '{clause}' cannot be read: {cause}")]
    Unreadable { clause: String, cause: &'static str },
    #[error("the clause '{clause}' has % 0, and nothing can be divided by 0")]
    ZeroModulus { clause: String },
    #[error("the clause '{clause}' has too large a modulus; the M of n % M may be at most 10^6")]
    LargeModulus { clause: String },
    #[error("the clause '{clause}' names a move that the puzzle lacks")]
    NoSuchMove { clause: String },
    #[error("the clause '{clause}' has too many conditions; the limit is {MAX_CONDITIONS}")]
    TooManyConditions { clause: String },
    #[error("the policy has {count} clauses; the limit is {MAX_CLAUSES}")]
    TooManyClauses { count: usize },
}

/// As much of `text` as a message of one line can quote.
pub(crate) fn quoted(text: &str) -> String {
    makeone_core::text::quote(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}
