//! Why the checker says no.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the policy was not shown to end")]
    NoEnd,
    #[error("a claim is missing, or too weak")]
    MissingClaim,
    #[error("a claim does not follow by its reason")]
    BadReason,
    #[error("the cost of a single value is missing or wrong")]
    BadCost,
    #[error("an inequality between single values is false")]
    FalseCase,
    #[error("a route is not what it is said to be")]
    BadRoute,
    #[error("the better route is no cheaper")]
    NoLoss,
}

pub(super) fn require(is_so: bool, flaw: Flaw) -> Result<(), Flaw> {
    if is_so { Ok(()) } else { Err(flaw) }
}
