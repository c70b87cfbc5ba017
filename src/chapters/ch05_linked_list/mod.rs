//! Chapter 5: linked lists. Cheap splices are useless until the search goes too.

mod boxed;
mod indexed;
mod rc;

pub use boxed::BoxedList;
pub use indexed::IndexedList;
pub use rc::RcList;
