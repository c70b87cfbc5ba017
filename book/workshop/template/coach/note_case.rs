// In its own copy of a task, the coach calls this at the start of each test that has cases, and of
// each function that the learner wrote.

use std::ffi::OsString;
use std::fmt::Debug;
use std::sync::LazyLock;

// Read once, since a move may be played ten million times.
static FILE: LazyLock<Option<OsString>> = LazyLock::new(|| std::env::var_os("COACH_CASE"));

/// With `COACH_CASE` set, writes the values to that file. The test has passed already, so it ends here.
pub fn note(values: &[String]) {
    if let Some(file) = &*FILE {
        std::fs::write(file, format!("{values:?}")).unwrap();
        std::process::exit(0);
    }
}

/// `(&Value(&value)).show()` finds [`ByDebug`] if the value has `Debug`, and otherwise [`ByType`].
pub struct Value<'a, T>(pub &'a T);

pub trait ByDebug {
    fn show(&self) -> String;
}

impl<T: Debug> ByDebug for Value<'_, T> {
    fn show(&self) -> String {
        format!("{:?}", self.0)
    }
}

/// Every given value has `Debug`, so the type is enough to tell this one from them.
pub trait ByType {
    fn show(&self) -> String;
}

impl<T> ByType for &Value<'_, T> {
    fn show(&self) -> String {
        std::any::type_name::<T>().to_string()
    }
}
