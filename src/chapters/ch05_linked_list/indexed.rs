//! The same circle in an arena: one `Vec` owns the nodes, and a link is only a number.

use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError, choose_destination};

#[derive(Clone, Debug)]
struct Node {
    cup: Cup,
    /// The slot of the node clockwise of this one.
    next: usize,
}

/// A circle of nodes that one `Vec` owns, linked by their slots in it.
#[derive(Clone, Debug)]
pub struct IndexedList {
    /// A node never leaves its slot. Only the links change.
    nodes: Vec<Node>,
    /// For each label, the slot of its node. There is no cup 0.
    slot_of: Vec<usize>,
    current: usize,
}

impl Engine for IndexedList {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        let circle = labeling.fill(cups)?;
        let mut nodes = Vec::with_capacity(cups as usize);
        let mut slot_of = vec![0; cups as usize + 1];
        for (slot, cup) in circle.enumerate() {
            let next = (slot + 1) % cups as usize;
            nodes.push(Node { cup, next });
            slot_of[cup as usize] = slot;
        }
        Ok(IndexedList { nodes, slot_of, current: 0 })
    }

    fn play_move(&mut self) -> Move {
        // 1. Pick up.
        let (nodes, current) = (&mut self.nodes, self.current);
        let first = nodes[current].next;
        let second = nodes[first].next;
        let third = nodes[second].next;
        let picked_up = [nodes[first].cup, nodes[second].cup, nodes[third].cup];
        nodes[current].next = nodes[third].next;

        // 2. Choose the destination.
        let highest = nodes.len() as Cup;
        let destination = choose_destination(nodes[current].cup, picked_up, highest);

        // 3. Put down.
        let slot = self.slot_of[destination as usize];
        nodes[third].next = nodes[slot].next;
        nodes[slot].next = first;

        // 4. Advance.
        self.current = nodes[current].next;

        Move { picked_up, destination }
    }

    fn circle(&self) -> Vec<Cup> {
        let mut circle = Vec::with_capacity(self.nodes.len());
        let mut slot = self.current;
        for _ in 0..self.nodes.len() {
            circle.push(self.nodes[slot].cup);
            slot = self.nodes[slot].next;
        }
        circle
    }

    fn insides(&self) -> String {
        let cups: Vec<Cup> = self.nodes.iter().map(|node| node.cup).collect();
        let links: Vec<usize> = self.nodes.iter().map(|node| node.next).collect();
        format!("at slot {}, cups {cups:?}, next {links:?}", self.current)
    }
}
