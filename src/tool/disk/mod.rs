//! The one way in which this program writes to a user's disk.
//!
//! A path is resolved once, into a [`Folder`] or a [`File`], and is never used again. What is new is
//! written aside and then moved in, by calls that the system refuses if the name has been taken.

mod file;
mod folder;
mod staging;

pub use file::File;
pub use folder::Folder;

use std::collections::BTreeMap;
use std::path::PathBuf;

/// Contents by their paths within a folder.
pub type Contents = BTreeMap<PathBuf, Vec<u8>>;
