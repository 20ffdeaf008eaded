//! Java and Kotlin.

use std::ffi::OsString;

use super::{Build, Invocation, java_names};
use crate::{BuildError, process, remark};

pub(super) fn java(build: &Build<'_>) -> Result<Invocation, BuildError> {
    let own_flags = compiler_flags();
    let mut arguments: Vec<&str> = own_flags.iter().map(String::as_str).collect();
    arguments.extend(["-encoding", "UTF-8", "-d", "."]);
    arguments.extend(build.files());
    let said = build.run(&["javac"], &arguments)?;

    let main = java_names::main_class(build.folder.path(), build.entry().trim_end_matches(".java"))
        .ok_or_else(|| BuildError::Rejected("No class has a main method.".into()))?;
    Ok(Invocation {
        warnings: remark::warnings(&said.errors, build.folder.file_name()),
        ..invocation(build, vec!["-cp".into(), build.folder.path().into(), main.into()])
    })
}

pub(super) fn kotlin(build: &Build<'_>) -> Result<Invocation, BuildError> {
    let own_flags = compiler_flags();
    let mut arguments: Vec<&str> = own_flags.iter().map(String::as_str).collect();
    arguments.extend(["-nowarn", "-include-runtime", "-d", "main.jar"]);
    arguments.extend(build.files());
    let compilers: &[_] = if cfg!(windows) { &["kotlinc", "kotlinc.bat"] } else { &["kotlinc"] };
    build.run(compilers, &arguments)?;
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
    flags.extend(build.source.defines.iter().map(|name| format!("-D{name}=1")));
    Invocation {
        program: "java".into(),
        stack_flags: vec![format!("-Xss{}m", (stack >> 20).max(1))],
        arguments: flags.into_iter().map(OsString::from).chain(what).collect(),
        variables: variables(),
        warnings: Vec::new(),
    }
}

/// The compilers run on a JVM too.
fn compiler_flags() -> Vec<String> {
    let heap = process::address_space().map(|room| format!("-Xmx{}m", (room / 4) >> 20));
    common_flags().into_iter().chain(heap).map(|flag| format!("-J{flag}")).collect()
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

/// Where address space is short, the C library must not reserve 64 MB of it for each thread.
pub(super) fn variables() -> Vec<(&'static str, &'static str)> {
    Vec::from_iter(process::address_space().map(|_| ("MALLOC_ARENA_MAX", "1")))
}
