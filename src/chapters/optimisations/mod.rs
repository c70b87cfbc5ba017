//! The page of common optimisations. Each module has a function `before` and a function `after`.

pub mod array;
pub mod batch;
pub mod borrow;
#[expect(clippy::unbuffered_bytes, reason = "that is the bottleneck")]
pub mod buffer;
pub mod cached_key;
pub mod cheap_test;
pub mod cores;
pub mod deterministic;
pub mod in_order;
pub mod lazy;
pub mod lock;
pub mod memo;
pub mod reuse;
pub mod search;
pub mod share;
pub mod streaming;
