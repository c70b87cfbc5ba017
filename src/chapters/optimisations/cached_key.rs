pub fn before(names: &mut [&str]) {
    names.sort_by_key(|name| name.to_lowercase());
}

pub fn after(names: &mut [&str]) {
    names.sort_by_cached_key(|name| name.to_lowercase());
}
