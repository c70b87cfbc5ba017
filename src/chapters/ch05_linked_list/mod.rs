//! Chapter 5: linked lists. Cheap splices are useless until the search goes too.

mod boxed;
mod indexed;

pub use boxed::BoxedList;
pub use indexed::IndexedList;
