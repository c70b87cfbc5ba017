//! A true circle, whose nodes have several owners and are checked for borrows as the program runs.

use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError, choose_destination};
use std::cell::RefCell;
use std::rc::Rc;

type Link = Rc<RefCell<Node>>;

struct Node {
    cup: Cup,
    /// `None` only while the circle is being built or taken apart.
    next: Option<Link>,
}

/// A circle of nodes, each owned by the node before it and by a table.
pub struct RcList {
    /// For each label, its node. The node for cup 0 is not in the circle.
    node_of: Vec<Link>,
    current: Link,
}

impl Engine for RcList {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        let circle = labeling.fill(cups)?;
        let mut node_of = Vec::with_capacity(cups as usize + 1);
        for cup in 0..=cups {
            node_of.push(Rc::new(RefCell::new(Node { cup, next: None })));
        }
        let current = Rc::clone(&node_of[labeling.cups()[0] as usize]);
        let mut last = &current;
        for cup in circle.skip(1) {
            link(last, &node_of[cup as usize]);
            last = &node_of[cup as usize];
        }
        link(last, &current);
        Ok(RcList { node_of, current })
    }

    fn play_move(&mut self) -> Move {
        // 1. Pick up.
        let current = Rc::clone(&self.current);
        let first = after(&current);
        let second = after(&first);
        let third = after(&second);
        let picked_up = [first.borrow().cup, second.borrow().cup, third.borrow().cup];
        link(&current, &after(&third));

        // 2. Choose the destination.
        let highest = self.node_of.len() as Cup - 1;
        let destination = choose_destination(current.borrow().cup, picked_up, highest);

        // 3. Put down.
        let node = &self.node_of[destination as usize];
        link(&third, &after(node));
        link(node, &first);

        // 4. Advance.
        self.current = after(&current);

        Move { picked_up, destination }
    }

    fn circle(&self) -> Vec<Cup> {
        let mut circle = Vec::with_capacity(self.node_of.len());
        let mut node = Rc::clone(&self.current);
        for _ in 1..self.node_of.len() {
            circle.push(node.borrow().cup);
            node = after(&node);
        }
        circle
    }

    fn insides(&self) -> String {
        let owners: Vec<usize> = self.node_of[1..].iter().map(Rc::strong_count).collect();
        format!("circle {:?}, owners by label {owners:?}", self.circle())
    }
}

/// The node clockwise of `node`.
fn after(node: &Link) -> Link {
    node.borrow().next.clone().expect("the circle is closed")
}

/// Makes `to` the node clockwise of `from`.
fn link(from: &Link, to: &Link) {
    from.borrow_mut().next = Some(Rc::clone(to));
}

/// Left alone, each node would be kept alive by the one before it, and none would ever be freed.
impl Drop for RcList {
    fn drop(&mut self) {
        for node in &self.node_of {
            node.borrow_mut().next = None;
        }
    }
}
