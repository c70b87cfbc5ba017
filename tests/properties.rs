use crab_cups::chapters::ch01_rules::{Engine, Labeling, trace};
use crab_cups::chapters::ch04_deque::Deque;
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use proptest::prelude::*;

proptest! {
    #[test]
    fn the_array_agrees_with_the_deque(
        labels in Just(vec![1, 2, 3, 4, 5]).prop_shuffle(),
        cups in 5..30_u32,
        moves in 0..200_u64,
    ) {
        let labeling = Labeling::new(labels).unwrap();
        let mut array = SuccessorArray::start(&labeling, cups).unwrap();
        let mut deque = Deque::start(&labeling, cups).unwrap();
        prop_assert_eq!(trace(&mut array, moves), trace(&mut deque, moves));
    }
}
