//! Problems as files: what an input looks like, which puzzle it asks, and what is printed.

mod checking;
mod error;
mod file;
mod flaw;
mod input;
mod layout;
mod loading;
mod path;
mod question;
mod ranges;
mod reading;
mod terms;
mod variants;
mod words;

pub use checking::Finding;
pub use error::{InputError, ProblemError};
pub use file::ProblemFile;
pub(crate) use file::Site;
pub use flaw::Flaw;
pub use input::Input;
pub(crate) use layout::{Layout, Said, Template};
pub use question::Question;
pub(crate) use terms::{MoveTerms, Term};
pub use words::LONGEST_OUTPUT;
pub(crate) use words::{as_text, is_integer, split_words};
