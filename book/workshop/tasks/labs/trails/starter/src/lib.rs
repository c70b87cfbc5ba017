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

pub fn survey(map: &impl Heights, width: usize, rows: usize) -> Vec<Trail> {
    let mut trails = Vec::new();
    for column in 0..width {
        let height = |row: usize| u64::from(map.at(row * width + column));
        let climb = (1..rows).map(|row| height(row).saturating_sub(height(row - 1))).sum();
        let summit = (0..rows).max_by_key(|&row| height(row)).unwrap_or(0);
        let total: u64 = (0..rows).map(height).sum();
        let high_points = (0..rows).filter(|&row| height(row) * rows as u64 > total).count();
        trails.push(Trail { climb, summit, high_points });
    }
    trails
}
