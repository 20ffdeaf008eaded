//! C, C++ and Rust.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use super::tools::{Build, or_else, words};
use crate::executable::Invocation;
use crate::{BuildError, RunError, remark};

/// What the compiler builds into a program to find its faults.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Checks {
    None,
    Sanitizers,
    /// Local variables also begin as junk, where they would be 0 by luck.
    SanitizersAndJunk,
}

const C_COMPILERS: &[&str] = &["cc", "gcc", "clang"];
const CPP_COMPILERS: &[&str] = &["c++", "g++", "clang++"];

/// C++23, C++20 and C++17, as older compilers spell them too. Each standard takes names, such as
/// `numbers`, that older programs use for their own.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"];

/// Newer compilers make errors of what those of the contests only warn about.
const LENIENT_C: &[&str] = &[
    "-std=gnu11",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

/// The warnings that point at faults, without those that nearly every contest program draws.
const PLAIN: &[&str] = &[
    "-O2",
    "-Wall",
    "-Wno-unused",
    "-Wno-unused-result",
    "-Wno-sign-compare",
    "-Wno-misleading-indentation",
    "-Wno-unknown-pragmas",
];
const SANITIZED: &[&str] =
    &["-O1", "-g1", "-w", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// A contest does not mind a leak. What `malloc` gives is filled with junk.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:allocator_may_return_null=1:alloc_dealloc_mismatch=0:\
         max_malloc_fill_size=100000000",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub(super) fn c(build: &Build<'_>, checks: Checks) -> Result<Invocation, BuildError> {
    // Only from version 14 does `gcc` take `-fpermissive` for C, and only then is it needed.
    let permissive = [LENIENT_C, &["-fpermissive"]].concat();
    or_else(compile(build, checks, C_COMPILERS, LENIENT_C), || {
        compile(build, checks, C_COMPILERS, &permissive)
    })
}

pub(super) fn cpp(build: &Build<'_>, checks: Checks) -> Result<Invocation, BuildError> {
    // Contest programs include this header, which only GCC's library has.
    build.folder.write("fallback/bits/stdc++.h", include_str!("all_headers.hpp"))?;
    build.folder.write("fallback/usual_headers.hpp", include_str!("usual_headers.hpp"))?;
    let mut first_words = None;
    for standard in CPP_STANDARDS {
        match compile(build, checks, CPP_COMPILERS, &[standard, "-idirafter", "fallback"]) {
            // A compiler that lacks the standard says nothing of the source.
            Err(BuildError::Rejected(said)) if said.contains(standard) => {}
            Err(BuildError::Rejected(said)) => _ = first_words.get_or_insert(said),
            other => return other,
        }
    }
    let too_old = RunError::MissingToolchain { needed: "a compiler of C++17 or later".into() };
    Err(first_words.map_or(too_old.into(), BuildError::Rejected))
}

pub(super) fn rust(build: &Build<'_>) -> Result<Invocation, BuildError> {
    let program = program_name();
    let flags = ["-O", "--edition=2021", "--crate-name=solution", build.entry(), "-o", &program];
    build.run(&["rustc"], &words(&flags))?;
    Ok(Invocation { program: build.folder.path().join(program).into(), ..Invocation::default() })
}

fn compile(
    build: &Build<'_>,
    checks: Checks,
    compilers: &[&'static str],
    dialect: &[&str],
) -> Result<Invocation, BuildError> {
    let program = program_name();
    let mut arguments = words(dialect);
    arguments.extend(words(if checks == Checks::None { PLAIN } else { SANITIZED }));
    if checks == Checks::SanitizersAndJunk {
        arguments.push("-ftrivial-auto-var-init=pattern".into());
    }
    arguments.extend(build.source.defines.iter().map(|name| format!("-D{name}").into()));
    // A project's build file would name the folders of its headers.
    let folders: BTreeSet<_> =
        build.helpers().filter_map(|helper| helper.parent().map(Path::to_owned)).collect();
    for folder in folders.iter().chain(&build.source.origin) {
        arguments.extend(["-iquote".into(), folder.into()]);
    }
    arguments.extend(words(&[build.entry(), "-o", &program, "-pthread"]));
    let said = build.compile(compilers, &arguments, &["-lm"])?;

    let options = SANITIZER_OPTIONS.map(|(name, options)| (name, options.into()));
    Ok(Invocation {
        program: build.folder.path().join(program).into(),
        variables: if checks == Checks::None { Vec::new() } else { options.into() },
        warnings: remark::warnings(&said.errors, build.folder.file_name()),
        ..Invocation::default()
    })
}

fn program_name() -> String {
    format!("solution{EXE_SUFFIX}")
}
