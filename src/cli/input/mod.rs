//! Reads labelings, answers and traces as people really save them.

mod answer;
mod labeling;
mod text;
pub mod trace;

pub use answer::{Given, read_given};
pub use labeling::find_labeling;
pub use text::decode;
