//! What the engine needs to know of a problem. The engine itself never looks inside a case.

use fastrand::Rng;
use makeone_core::Route;

use crate::engine::Trials;
use crate::{Diagnosis, JudgeError, Verdict};

/// A problem: its inputs, and the check of an output.
pub(crate) trait Task: Sync + Sized {
    /// One whole input. Of two cases the lesser is the simpler, and has no greater [`Self::size`].
    type Case: Clone + Ord + Send + Sync;

    /// What the program is sent.
    fn input(&self, case: &Self::Case) -> String;

    /// What a sentence calls the case, as in `N = 642`.
    fn label(&self, case: &Self::Case) -> String;

    /// Its largest number.
    fn size(&self, case: &Self::Case) -> u64;

    /// What is wrong with `output`, if anything is.
    fn check(&self, case: &Self::Case, output: &[u8]) -> Result<Option<Fault>, JudgeError>;

    /// A right answer. If the case has several questions, `output` tells which of them failed.
    fn expected(&self, case: &Self::Case, output: &[u8]) -> Result<Expected, JudgeError>;

    /// The cases that always run, ascending. They are quick to make, and few enough for a program
    /// that takes a second on each.
    fn essential(&self, seed: u64) -> Result<Vec<Self::Case>, JudgeError>;

    /// The cases that run next, while there is time, ascending.
    fn further(&self, seed: u64) -> Result<Vec<Self::Case>, JudgeError>;

    /// Every input in order, with none left out: "the smallest" is proved against this list.
    fn ascending(&self) -> impl Iterator<Item = Self::Case> + Send;

    /// False if [`Self::ascending`] does leave inputs out, so that it proves nothing.
    fn ascends_through_all(&self) -> bool {
        true
    }

    /// A case from anywhere in the range.
    fn random(&self, random: &mut Rng) -> Self::Case;

    /// The cases worth trying below `failing`. `passed` is the greatest below it that has passed.
    fn smaller(
        &self,
        failing: &Self::Case,
        verdict: Verdict,
        passed: Option<&Self::Case>,
    ) -> Vec<Self::Case>;

    /// A case like `case` but of about `size`, if the range has one. It shows how time grows.
    fn resized(&self, case: &Self::Case, size: u64) -> Option<Self::Case>;

    /// What the program's own answers say of its least failure. It may run more cases.
    fn explain(&self, trials: &Trials<'_, Self>) -> Result<Explanation, JudgeError>;
}

/// What is wrong with an output.
pub(crate) struct Fault {
    pub(crate) verdict: Verdict,
    pub(crate) reason: String,
}

/// A right answer to a case.
pub(crate) struct Expected {
    /// The whole output.
    pub(crate) output: String,
    /// Where the failing question starts.
    pub(crate) start: u64,
    /// A cheapest route from there. None if the goal is unreachable.
    pub(crate) route: Option<Route>,
}

/// Why a program fails. The parts become those of a [`Failure`](crate::Failure).
#[derive(Default)]
pub(crate) struct Explanation {
    pub(crate) diagnosis: Option<Diagnosis>,
    pub(crate) evidence: Option<String>,
    pub(crate) pattern: Option<String>,
    pub(crate) hints: Vec<String>,
}
