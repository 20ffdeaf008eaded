//! The command line that runs a failing case again.

use std::ffi::OsStr;
use std::path::Path;

use makeone::Rules;
use makeone_judge::Failure;

use super::Judge;
use crate::flags::FORMATS;
use crate::text::escape;

/// The command that runs just the input of `failure`, quoted for a POSIX shell.
pub(super) fn command(flags: &Judge, failure: &Failure) -> String {
    let rules = flags.rules.classic("").unwrap_or_default();
    let divisors: Vec<_> =
        rules.divisors().iter().map(|divisor| divisor.get().to_string()).collect();
    let format = FORMATS.iter().find(|(_, format, _)| Some(*format) == flags.task.format);
    let settings = [
        ("problem", flags.task.problem.map(|problem| problem.name.to_owned())),
        ("format", format.map(|(name, ..)| (*name).to_owned())),
        ("divisors", (rules.divisors() != Rules::default().divisors()).then(|| divisors.join(","))),
        ("goal", (rules.goal() != 1).then(|| rules.goal().to_string())),
        ("time-limit", flags.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("memory-limit", flags.memory_limit.map(|limit| limit.to_string())),
        ("input", Some(quoted(failure.input.trim_end().as_ref()))),
    ];
    let mut words = vec!["makeone judge".to_owned()];
    words.extend(
        settings.into_iter().filter_map(|(flag, value)| Some(format!("--{flag} {}", value?))),
    );

    match &flags.source {
        // With a dash in front, the name would be read as a flag.
        Some(source) if source.as_os_str().as_encoded_bytes().starts_with(b"-") => {
            words.push(quoted(Path::new(".").join(source).as_os_str()));
        }
        Some(source) => words.push(quoted(source.as_os_str())),
        None => {
            words.push("--".to_owned());
            words.extend(flags.command.iter().map(|word| quoted(word)));
        }
    }
    words.join(" ")
}

/// One word for the shell. What a terminal cannot show is spelled in octal, for `printf` to restore.
fn quoted(word: &OsStr) -> String {
    let showable = word.to_str().filter(|text| escape(text) == *text);
    if let Some(Ok(quoted)) = showable.map(shlex::try_quote) {
        return quoted.into_owned();
    }
    let spell = |&byte: &u8| match byte {
        b'.' | b'/' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    let spelled: String = word.as_encoded_bytes().iter().map(spell).collect();
    format!("\"$(printf '{spelled}')\"")
}
