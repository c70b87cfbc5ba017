pub fn before(pages: u32, load: impl Fn(u32) -> String) -> usize {
    let pages: Vec<String> = (0..pages).map(load).collect();
    pages.iter().map(|page| page.lines().count()).sum()
}

pub fn after(pages: u32, load: impl Fn(u32) -> String) -> usize {
    (0..pages).map(load).map(|page| page.lines().count()).sum()
}
