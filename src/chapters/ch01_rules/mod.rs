//! Chapter 1: the puzzle's vocabulary, which is all that an engine imports.

mod answers;
mod engine;
mod errors;
mod labeling;
mod moves;
mod trace;

pub use answers::{labels_after_one, product_after_one};
pub use engine::Engine;
pub use errors::{LabelingError, SizeError};
pub use labeling::{Labeling, MAX_CUPS};
pub use moves::{Cup, Move, choose_destination};
pub use trace::{describe_final, describe_move, join, trace};
