//! The statistics of each day.

use super::station::Reading;
use std::collections::HashMap;

pub struct Day {
    pub date: String,
    pub mean: f64,
    pub median: f64,
    /// The standard deviation: roughly, how far a reading is from the mean.
    pub spread: f64,
}

pub fn summarise(readings: &[Reading]) -> Vec<Day> {
    let mut by_date: HashMap<&str, Vec<f64>> = HashMap::new();
    for reading in readings {
        by_date.entry(&reading.time.date).or_default().push(reading.degrees);
    }
    let mut days = Vec::new();
    for (date, mut degrees) in by_date {
        let count = degrees.len() as f64;
        let mean = degrees.iter().sum::<f64>() / count;
        let squares: f64 = degrees.iter().map(|each| (each - mean) * (each - mean)).sum();
        let spread = (squares / (count - 1.0)).sqrt();
        degrees.sort_by(|one, other| one.partial_cmp(other).unwrap());
        days.push(Day { date: date.to_string(), mean, median: degrees[degrees.len() / 2], spread });
    }
    days
}
