//! The programs of the study guide and the README, each run as a doctest.

#[doc = include_str!("../../../docs/guide/1-recursion.md")]
struct Recursion;

#[doc = include_str!("../../../docs/guide/2-tables.md")]
struct Tables;

#[doc = include_str!("../../../docs/guide/3-search.md")]
struct Search;

#[doc = include_str!("../../../docs/guide/4-rules.md")]
struct Rules;

#[doc = include_str!("../../../docs/guide/5-jumps.md")]
struct Jumps;

#[doc = include_str!("../../../docs/guide/6-ranges.md")]
struct Ranges;

#[doc = include_str!("../../../docs/guide/7-greedy.md")]
struct Greedy;

#[doc = include_str!("../../../README.md")]
struct Readme;
