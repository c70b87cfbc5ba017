pub mod ch01_rules;
mod engine;

pub use engine::SuccessorArray;
