struct Node {
    cup: u32,
    next: Option<Box<Node>>,
}

fn main() {
    let last = Box::new(Node { cup: 8, next: None });
    let mut first = Box::new(Node { cup: 3, next: None });
    first.next = Some(last);

    // Close the circle: the last cup is followed by the first.
    if let Some(last) = &mut first.next {
        last.next = Some(first);
    }
}
