use std::sync::Mutex;

pub fn before(results: &Mutex<Vec<u64>>, work: impl Fn() -> u64) {
    results.lock().unwrap().push(work());
}

pub fn after(results: &Mutex<Vec<u64>>, work: impl Fn() -> u64) {
    let result = work();
    results.lock().unwrap().push(result);
}
