//! The study guide's programs, each run as a doctest.

#[doc = include_str!("../../docs/guide/1-recursion.md")]
struct Recursion;

#[doc = include_str!("../../docs/guide/2-tables.md")]
struct Tables;

#[doc = include_str!("../../docs/guide/3-search.md")]
struct Search;

#[doc = include_str!("../../docs/guide/4-jumps.md")]
struct Jumps;

#[doc = include_str!("../../docs/guide/5-ranges.md")]
struct Ranges;
