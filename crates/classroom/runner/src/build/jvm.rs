//! Java and Kotlin.

use std::ffi::OsString;

use super::tools::{Build, lean_malloc, words};
use crate::executable::Invocation;
use crate::{BuildError, java_names, process, remark};

pub(super) fn java(build: &Build<'_>) -> Result<Invocation, BuildError> {
    let flags = ["-encoding", "UTF-8", "-cp", ".", "-d", "."];
    let said = build.compile(&["javac"], &compiler_arguments(build, &flags), &[])?;

    let main = java_names::main_class(build.folder.path(), build.entry().trim_end_matches(".java"))
        .ok_or_else(|| BuildError::Rejected("No class has a main method.".into()))?;
    Ok(Invocation {
        warnings: remark::warnings(&said.errors, build.folder.file_name()),
        ..invocation(build, vec!["-cp".into(), build.folder.path().into(), main.into()])
    })
}

pub(super) fn kotlin(build: &Build<'_>) -> Result<Invocation, BuildError> {
    let flags = ["-nowarn", "-include-runtime", "-d", "main.jar"];
    let compilers: &[_] = if cfg!(windows) { &["kotlinc", "kotlinc.bat"] } else { &["kotlinc"] };
    build.compile(compilers, &compiler_arguments(build, &flags), &[])?;
    Ok(invocation(build, vec!["-jar".into(), build.folder.path().join("main.jar").into()]))
}

fn invocation(build: &Build<'_>, what: Vec<OsString>) -> Invocation {
    let mut stack = build.limits.stack_bytes();
    let mut heap = build.limits.resident_bytes;
    if let Some(room) = process::address_space() {
        // Each of the JVM's own threads reserves such a stack too.
        stack = stack.min(room / 32);
        heap = heap.min(room / 4);
    }
    let mut flags = common_flags();
    flags.push(format!("-Xmx{}m", (heap >> 20).max(16)));
    // An array must fit in one part of the heap, and by default the largest is only two thirds.
    flags.push("-XX:NewRatio=15".to_owned());
    flags.extend(build.source.defines.iter().map(|name| format!("-D{name}=1")));
    Invocation {
        program: "java".into(),
        stack_flags: vec![format!("-Xss{}m", (stack >> 20).max(1))],
        arguments: flags.into_iter().map(OsString::from).chain(what).collect(),
        variables: lean_malloc(),
        python_version: None,
        warnings: Vec::new(),
    }
}

/// The compilers run on a JVM too, whose flags come first. The files come last.
fn compiler_arguments(build: &Build<'_>, flags: &[&str]) -> Vec<OsString> {
    let heap = process::address_space().map(|room| format!("-Xmx{}m", (room / 4) >> 20));
    let own_flags = common_flags().into_iter().chain(heap).map(|flag| format!("-J{flag}").into());
    let mut arguments: Vec<OsString> = own_flags.chain(words(flags)).collect();
    arguments.push(build.folder.file_name().into());
    arguments.extend(build.source.files.iter().map(|(name, _)| name.into()));
    arguments
}

fn common_flags() -> Vec<String> {
    // With performance data, every JVM leaves a folder of its own in `/tmp`.
    let mut flags = vec!["-XX:-UsePerfData", "-XX:+UseSerialGC"];
    if process::address_space().is_some() {
        // By default these two reserve more than a gigabyte.
        flags.extend(["-XX:CompressedClassSpaceSize=128m", "-XX:ReservedCodeCacheSize=64m"]);
    }
    flags.into_iter().map(String::from).collect()
}
