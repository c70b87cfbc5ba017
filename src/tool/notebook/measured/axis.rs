//! One axis of a chart.

use super::median::range;

/// Maps values to pixels, and knows which values to label.
pub struct Axis {
    pub ticks: Vec<f64>,
    pub logarithmic: bool,
    pixels: (f64, f64),
}

impl Axis {
    pub fn new(values: &[f64], logarithmic: bool, pixels: (f64, f64)) -> Axis {
        let [least, most] = range(values.iter().copied());
        let ticks = if logarithmic {
            let powers = least.log10().floor() as i32..=most.log10().ceil() as i32;
            powers.map(|power| 10_f64.powi(power)).collect()
        } else {
            let power = 10_f64.powf((most / 6.0).log10().floor());
            let step =
                [1.0, 2.0, 5.0].into_iter().find(|step| most <= 6.0 * step * power).unwrap_or(10.0)
                    * power;
            (0..=(most / step).ceil() as u32).map(|tick| f64::from(tick) * step).collect()
        };
        Axis { ticks, logarithmic, pixels }
    }

    pub fn at(&self, value: f64) -> f64 {
        let scaled = |value: f64| if self.logarithmic { value.ln() } else { value };
        let (first, last) = (scaled(self.ticks[0]), scaled(self.ticks[self.ticks.len() - 1]));
        self.pixels.0 + (self.pixels.1 - self.pixels.0) * (scaled(value) - first) / (last - first)
    }
}
