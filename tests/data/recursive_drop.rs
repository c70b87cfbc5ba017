#[expect(dead_code, reason = "the links are only ever dropped")]
struct Node {
    next: Option<Box<Node>>,
}

fn build_and_drop(cups: u32) {
    let mut head = None;
    for _ in 0..cups {
        head = Some(Box::new(Node { next: head }));
    }
    println!("built a list of {cups} cups");
    drop(head);
    println!("dropped it");
}

fn main() {
    let cups = std::env::args().nth(1).unwrap().parse().unwrap();
    // A new thread's stack has a fixed size, whatever limit the shell has set.
    let thread = std::thread::spawn(move || build_and_drop(cups));
    thread.join().unwrap();
}
