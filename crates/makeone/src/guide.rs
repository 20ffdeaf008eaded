//! The programs of the docs, each run as a doctest.

#[doc = include_str!("../../../docs/guide/1-recursion.md")]
struct Recursion;

#[doc = include_str!("../../../docs/guide/2-tables.md")]
struct Tables;

#[doc = include_str!("../../../docs/guide/3-search.md")]
struct Search;

#[doc = include_str!("../../../docs/guide/6-jumps.md")]
struct Jumps;

#[doc = include_str!("../../../docs/rust.md")]
struct Rust;

#[doc = include_str!("../../../README.md")]
struct Readme;
