//! The crate's tests, as one program, which builds sooner than many.

mod against_dijkstra;
mod turns;
