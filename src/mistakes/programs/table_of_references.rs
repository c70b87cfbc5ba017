struct Node {
    cup: u32,
    next: Option<Box<Node>>,
}

fn main() {
    let last = Box::new(Node { cup: 8, next: None });
    let mut first = Box::new(Node { cup: 3, next: None });
    first.next = Some(last);

    // Note where each node is, so that we need never search.
    let table = [&first, first.next.as_ref().unwrap()];

    // Then play, which means changing a link.
    first.next = None;
    println!("{}", table[1].cup);
}
