//! Chapter 8: a successor array whose waits for memory overlap.
//!
//! [`PlainScouts`] is the idea. [`Scouts`] is the same engine, whose scouts stay home until needed.

mod home;
mod plain;
mod plan;
mod route;
mod tuned;
mod walk;

pub use plain::PlainScouts;
pub use plan::Plan;
pub use tuned::Scouts;
pub use walk::{page_length, walk};
