//! Many short walks along the circle, made in an order that lets their waits overlap.

use crate::chapters::ch01_rules::Cup;

/// Fills each row of `steps` cups in the buffer. A row's first cup is there already, and
/// `after` loads the cup that follows another.
pub fn walk(buffer: &mut [Cup], steps: usize, mut after: impl FnMut(Cup) -> Cup) {
    // Every scout takes one step before any takes two, so their waits overlap.
    for step in 1..steps {
        for row in buffer.chunks_exact_mut(steps) {
            row[step] = after(row[step - 1]);
        }
    }
}

/// Jump pointers lie about four cups apart for each move. A scout walks a little further.
pub const fn page_length(moves_per_crumb: usize) -> usize {
    (9 * moves_per_crumb).div_ceil(2)
}
