//! The work is in `benches/speed.rs`.
