//! Chapter 8: a successor array whose waits for memory overlap.
//!
//! [`PlainScouts`] is the idea. [`Scouts`] is the same engine, tuned for part 2.

mod home;
mod plain;
mod plan;
mod route;
mod sweep;
mod tuned;
mod walk;

pub use plain::PlainScouts;
pub use plan::Plan;
pub use tuned::Scouts;
pub use walk::{page_length, walk};
