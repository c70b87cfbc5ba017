pub fn before(ids: &[u32], fetch: impl Fn(&[u32]) -> Vec<String>) -> Vec<String> {
    ids.iter().flat_map(|&id| fetch(&[id])).collect()
}

pub fn after(ids: &[u32], fetch: impl Fn(&[u32]) -> Vec<String>) -> Vec<String> {
    ids.chunks(100).flat_map(fetch).collect()
}
