//! The command line that runs a failing case again.

use std::ffi::OsStr;
use std::path::Path;

use makeone_judge::Failure;

use super::flags::Judge;
use crate::flags::FORMATS;
use crate::text::escape;

/// The command that runs just the input of `failure`, quoted for a POSIX shell.
pub(super) fn command(flags: &Judge, failure: &Failure) -> String {
    let setup = &flags.setup;
    let format = FORMATS.iter().find(|(_, format, _)| Some(*format) == setup.format);
    let input = failure.input.split_whitespace().collect::<Vec<_>>().join(" ");
    let limits = [
        ("time-limit", setup.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("memory-limit", setup.memory_limit.map(|limit| limit.to_string())),
    ];
    let task = [
        ("format", format.map(|(name, ..)| (*name).to_owned())),
        ("function", setup.function.clone()),
    ];
    let settings =
        task.into_iter().chain(setup.rules.spelled()).chain(limits).chain([("input", Some(input))]);

    let mut words = vec!["makeone judge".to_owned()];
    words.extend(
        setup.problem.iter().map(|problem| format!("--problem {}", quoted(problem.as_ref()))),
    );
    for (flag, value) in settings {
        // A list of divisors needs no quotes, though a comma could matter to a shell elsewhere.
        let is_plain =
            |value: &str| value.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
        let spell = |value: String| if is_plain(&value) { value } else { quoted(value.as_ref()) };
        words.extend(value.map(|value| format!("--{flag} {}", spell(value))));
    }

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
