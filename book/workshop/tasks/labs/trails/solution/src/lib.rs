//! Surveys the trails that run from north to south across a map. Each column of the map is a trail.

/// A map's heights, in metres. They lie in memory row after row, and each takes two bytes.
pub trait Heights {
    /// The height at `row * width + column`.
    fn at(&self, index: usize) -> u16;
}

impl Heights for Vec<u16> {
    fn at(&self, index: usize) -> u16 {
        self[index]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// The sum of its steps uphill.
    pub climb: u64,
    /// The row of its highest point.
    pub summit: usize,
    /// How many of its points are above its own average height.
    pub high_points: usize,
}

/// What must be remembered of a trail from one row to the next.
#[derive(Clone, Default)]
struct SoFar {
    last: u64,
    highest: u64,
    total: u64,
}

/// Walks every trail at once, a row at a time, so that the heights are loaded in the order of memory.
pub fn survey(map: &impl Heights, width: usize, rows: usize) -> Vec<Trail> {
    let mut trails = vec![Trail::default(); width];
    let mut so_far = vec![SoFar::default(); width];
    for row in 0..rows {
        for (column, (trail, so_far)) in trails.iter_mut().zip(&mut so_far).enumerate() {
            let height = u64::from(map.at(row * width + column));
            if row > 0 {
                trail.climb += height.saturating_sub(so_far.last);
            }
            // Of two equal points, the later is the summit.
            if height >= so_far.highest {
                (trail.summit, so_far.highest) = (row, height);
            }
            so_far.last = height;
            so_far.total += height;
        }
    }
    for row in 0..rows {
        for (column, (trail, so_far)) in trails.iter_mut().zip(&so_far).enumerate() {
            let height = u64::from(map.at(row * width + column));
            trail.high_points += usize::from(height * rows as u64 > so_far.total);
        }
    }
    trails
}
