//! Chapter 6: the label is the address.

mod array;
mod map;

pub use array::SuccessorArray;
pub use map::SuccessorMap;
