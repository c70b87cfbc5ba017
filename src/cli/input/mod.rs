//! Reads labelings and traces as people really save them.

mod labeling;
mod text;
mod trace;

pub use labeling::find_labeling;
pub use text::decode;
pub use trace::{Trace, read_trace};
