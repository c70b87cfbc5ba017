use rayon::prelude::*;

pub fn before(rows: &[u32], draw: impl Fn(&u32) -> String) -> Vec<String> {
    rows.iter().map(draw).collect()
}

pub fn after(rows: &[u32], draw: impl Fn(&u32) -> String + Send + Sync) -> Vec<String> {
    rows.par_iter().map(draw).collect()
}
