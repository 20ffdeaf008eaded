//! Why a program fails. A mistake is named only for what was seen, and `prediction` has the rule for that.
//!
//! Most wrong programs solve a slightly different problem, so the problem is altered until it
//! explains the runs: its rules in `suspects`, and its words in `labels`. The other files know
//! the mistakes that show in how a program reads, crashes or slows down.

mod altered;
mod compiling;
mod counts;
mod crashes;
mod evidence;
mod extra_output;
mod fitting;
mod greedy;
mod hints;
mod inquiry;
mod labels;
mod overflow;
mod path_form;
mod prediction;
mod reading;
mod scene;
mod silence;
mod slowness;
mod special_cases;
mod suspects;
mod wrong_methods;

pub(crate) use compiling::of_compiling;
pub(crate) use inquiry::{Explanation, Inquiry};
