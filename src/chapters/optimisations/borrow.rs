pub fn before(text: &str) -> Option<String> {
    text.split(' ').map(String::from).max()
}

pub fn after(text: &str) -> Option<&str> {
    text.split(' ').max()
}
