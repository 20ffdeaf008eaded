//! The command line that runs a failing case again.

use std::path::Path;

use makeone_judge::Failure;

use super::flags::Judge;
use crate::flags::FORMATS;
use crate::text::{flag, shell_word};

/// The command that runs just the input of `failure`, quoted for a POSIX shell.
pub(super) fn command(flags: &Judge, failure: &Failure) -> String {
    let setup = &flags.setup;
    let format = FORMATS.iter().find(|(_, format, _)| Some(*format) == setup.format);
    let input = failure.input.split_whitespace().collect::<Vec<_>>().join(" ");

    let mut words = vec!["makeone judge".to_owned()];
    words.extend(setup.rules.given());
    words.extend(format.map(|(name, ..)| flag("format", name)));
    words.extend(setup.function.as_ref().map(|name| flag("function", name)));
    words.extend(setup.time_limit.map(|time| flag("time-limit", time.as_secs_f64().to_string())));
    words.extend(setup.memory_limit.map(|limit| flag("memory-limit", limit.to_string())));
    words.push(flag("input", input));
    match &flags.source {
        // With a dash in front, the name would be read as a flag.
        Some(source) if source.as_os_str().as_encoded_bytes().starts_with(b"-") => {
            words.push(shell_word(Path::new(".").join(source)));
        }
        Some(source) => words.push(shell_word(source)),
        None => {
            words.push("--".to_owned());
            words.extend(flags.command.iter().map(shell_word));
        }
    }
    words.join(" ")
}
