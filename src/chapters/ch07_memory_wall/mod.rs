//! Chapter 7: why equal work takes unequal time.

mod cache;
mod loads;
mod walks;

pub use cache::{Cache, LINE, Outcome};
pub use loads::{band, count_misses, list_loads, share_in_order};
pub use walks::{follow_links, follow_list, shuffled, shuffled_runs, successors};
