//! Puzzles and routes in words.

mod puzzles;
mod routes;
