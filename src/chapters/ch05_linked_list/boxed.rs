//! The list that ownership allows: a chain of boxes, reached only from its head.

use crate::chapters::ch01_rules::{
    Cup, Engine, Labeling, Move, SizeError, choose_destination, join,
};

type Link = Option<Box<Node>>;

struct Node {
    cup: Cup,
    next: Link,
}

/// The circle cut open at the current cup, each node owning the next.
pub struct BoxedList {
    head: Link,
    highest: Cup,
}

impl Engine for BoxedList {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        let mut head = None;
        for cup in labeling.fill(cups)?.rev() {
            head = Some(Box::new(Node { cup, next: head }));
        }
        Ok(BoxedList { head, highest: cups })
    }

    fn play_move(&mut self) -> Move {
        // 1. Pick up.
        let head = &mut self.head;
        let current = unlink(head);
        let held = [unlink(head), unlink(head), unlink(head)];
        let picked_up = [held[0].cup, held[1].cup, held[2].cup];

        // 2. Choose the destination.
        let destination = choose_destination(current.cup, picked_up, self.highest);

        // 3. Put down. The splice is cheap, but first we must walk there.
        let mut link = head;
        while let Some(node) = link {
            link = &mut node.next;
            if node.cup == destination {
                break;
            }
        }
        for node in held.into_iter().rev() {
            insert(link, node);
        }

        // 4. Advance. The current cup goes last, so we walk on to the end.
        while let Some(node) = link {
            link = &mut node.next;
        }
        insert(link, current);

        Move { picked_up, destination }
    }

    fn circle(&self) -> Vec<Cup> {
        let mut circle = Vec::new();
        let mut link = &self.head;
        while let Some(node) = link {
            circle.push(node.cup);
            link = &node.next;
        }
        circle
    }

    fn insides(&self) -> String {
        format!("head -> {} -> None", join(&self.circle(), " -> "))
    }
}

/// Takes out the node that `link` owns, and closes the gap.
fn unlink(link: &mut Link) -> Box<Node> {
    let mut node = link.take().expect("there are at least five cups");
    *link = node.next.take();
    node
}

/// Puts `node` in front of whatever `link` owns.
fn insert(link: &mut Link, mut node: Box<Node>) {
    node.next = link.take();
    *link = Some(node);
}

/// Left alone, each node would drop the next from inside its own drop, a million calls deep.
impl Drop for BoxedList {
    fn drop(&mut self) {
        while self.head.is_some() {
            unlink(&mut self.head);
        }
    }
}
