//! Chapter 8: a successor array whose waits for memory overlap.

mod engine;
mod route;
mod sweep;

pub use engine::{Plan, Scouts};
#[doc(hidden)] // Only for the book's figure of a trip.
pub use route::page_length;
