//! Scheduling cases, judging replies, and comparing with a baseline.

pub mod judge;
