//! The commands that study the strategies.

pub(super) mod compare;
pub(super) mod greedy;
pub(super) mod prove;
pub(super) mod verify;
