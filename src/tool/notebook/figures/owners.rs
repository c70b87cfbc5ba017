//! Chapter 5's circle of two `Rc` nodes, with the counts that a real one has.

use super::svg::{Role, Svg};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
struct Node(RefCell<Option<Rc<Node>>>);

pub fn draw(svg: &mut Svg) -> f64 {
    let (first, last) = (Rc::new(Node::default()), Rc::new(Node::default()));
    first.0.replace(Some(last.clone()));
    last.0.replace(Some(first.clone()));
    let watchers = [&first, &last].map(Rc::downgrade);
    let counts = || watchers.each_ref().map(|node| node.strong_count());

    panel(svg, 105.0, "While main runs", counts(), &["first", "last"]);
    drop((first, last));
    panel(svg, 315.0, "Once it has ended", counts(), &[]);
    // Cut the circle, as the chapter goes on to do.
    watchers[0].upgrade().map(|node| node.0.take());
    165.0
}

fn panel(svg: &mut Svg, middle: f64, title: &str, counts: [usize; 2], variables: &[&str]) {
    svg.text("title", middle, 10.0, title);
    for (at, (cup, side)) in [(3, -1.0), (8, 1.0)].into_iter().enumerate() {
        let (x, y) = (middle + 50.0 * side, 105.0);
        svg.cup(Role::Plain, (x, y), cup);
        svg.text("note", x, y + 45.0, &format!("count: {}", counts[at]));
        let edge = y + 8.0 * side;
        let ends = [1.0, -1.0].map(|end| (middle + 34.0 * side * end, edge));
        svg.arrow("", ends[0], (middle, y + 32.0 * side), ends[1]);
        if let Some(variable) = variables.get(at) {
            svg.text("label", x, 42.0, variable);
            svg.arrow("", (x, 55.0), (x, 70.0), (x, y - 18.0));
        }
    }
}
