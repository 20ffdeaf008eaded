//! C, C++ and Rust.

use std::env::consts::EXE_SUFFIX;

use super::{Build, Invocation, Kind, or_else};
use crate::{BuildError, remark};

const C_COMPILERS: &[&str] = &["cc", "gcc", "clang"];
const CPP_COMPILERS: &[&str] = &["c++", "g++", "clang++"];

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
/// A contest does not mind a leak.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:allocator_may_return_null=1:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub(super) fn c(build: &Build<'_>, kind: Kind) -> Result<Invocation, BuildError> {
    // Only from version 14 does `gcc` take `-fpermissive` for C, and only then is it needed.
    let permissive = [LENIENT_C, &["-fpermissive"]].concat();
    or_else(compile(build, kind, C_COMPILERS, LENIENT_C), || {
        compile(build, kind, C_COMPILERS, &permissive)
    })
}

pub(super) fn cpp(build: &Build<'_>, kind: Kind) -> Result<Invocation, BuildError> {
    // C++20 took names, such as `numbers`, that older programs use for their own.
    or_else(compile(build, kind, CPP_COMPILERS, &["-std=gnu++2a"]), || {
        compile(build, kind, CPP_COMPILERS, &["-std=gnu++17"])
    })
}

pub(super) fn rust(build: &Build<'_>) -> Result<Invocation, BuildError> {
    let program = program_name();
    let flags = ["-O", "--edition=2021", "--crate-name=solution", build.entry(), "-o", &program];
    build.run(&["rustc"], &flags)?;
    Ok(Invocation { program: build.folder.path().join(program).into(), ..Invocation::default() })
}

fn compile(
    build: &Build<'_>,
    kind: Kind,
    compilers: &[&'static str],
    dialect: &[&str],
) -> Result<Invocation, BuildError> {
    let program = program_name();
    let defines: Vec<_> = build.source.defines.iter().map(|name| format!("-D{name}")).collect();
    let mut arguments = dialect.to_vec();
    arguments.extend(if kind == Kind::Sanitized { SANITIZED } else { PLAIN });
    arguments.extend(defines.iter().map(String::as_str));
    arguments.extend([build.entry(), "-o", &program, "-pthread", "-lm"]);
    let said = build.run(compilers, &arguments)?;
    Ok(Invocation {
        program: build.folder.path().join(program).into(),
        variables: if kind == Kind::Sanitized { SANITIZER_OPTIONS.into() } else { Vec::new() },
        warnings: remark::warnings(&said.errors, build.folder.file_name()),
        ..Invocation::default()
    })
}

fn program_name() -> String {
    format!("solution{EXE_SUFFIX}")
}
