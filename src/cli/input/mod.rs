//! Reads labelings and text as people really save them.

mod labeling;
mod text;

pub use labeling::find_labeling;
pub use text::decode;
