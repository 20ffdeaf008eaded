//! What a suspect is, and the list that they are added to.

use crate::diagnosis::scene::Scene;
use crate::problem_file::Said;
use crate::{Diagnosis, ProblemFile};

/// What a suspect says to a question. None if that is not known.
type Say<'a> = Box<dyn Fn(&[u64]) -> Option<Said> + Sync + 'a>;

/// A mistake, and what a program with just that mistake would print.
pub(crate) struct Suspect<'a> {
    /// None for a look-alike that has no name. It is there to be told apart from those that have.
    pub(crate) diagnosis: Option<Diagnosis>,
    pub(crate) cause: Cause,
    pub(crate) say: Say<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Other rules, under which even a path of the right cost may be illegal here.
    Rules,
    /// The right rules, and a wrong method or a wrong count.
    Method,
    /// One of the classic problem's wrong recurrences, which look much alike.
    Recurrence,
}

pub(super) struct List<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) problem: &'a ProblemFile,
    pub(super) states: usize,
    pub(super) suspects: Vec<Suspect<'a>>,
}

impl<'a> List<'a> {
    pub(super) fn add(&mut self, cause: Cause, id: &'static str, explanation: &str, say: Say<'a>) {
        let diagnosis = Some(Diagnosis::new(id, explanation));
        self.suspects.push(Suspect { diagnosis, cause, say });
    }
}
