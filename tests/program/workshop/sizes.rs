//! Code that is right only at the sizes of the given cases does not pass.

use super::Workshop;

#[test]
#[ignore = "compiles the workshop"]
fn small_cases_are_not_enough() {
    let workshop = Workshop::shared();
    let countdown = "exercises/ch01/src/moves.rs";
    let narrow_held = "picked_up.iter().any(|&cup| cup as u16 == candidate as u16)";
    for (right, wrong, evidence) in [
        ("return candidate", "return candidate as u8 as Cup", "destination: 61 }"),
        ("{ highest }", "{ highest.min(20) }", "destination: 20 }"),
        ("picked_up.contains(&candidate)", narrow_held, "destination: 799999 }"),
    ] {
        workshop.copy_from_solution("ch01", "");
        workshop.edit(countdown, right, wrong);
        workshop.expect("check ch01", evidence);
    }

    // Chapter 1 asks for the right cup, however slowly it is found.
    let lists_every_label = "let mut labels = Vec::from_iter(1..=highest);
        labels.rotate_left(current as usize - 1);
        let mut candidate = labels.into_iter().rfind(|cup| !picked_up.contains(cup)).unwrap() + 1;";
    workshop.copy_from_solution("ch01", "");
    workshop.edit(countdown, "let mut candidate = current;", lists_every_label);
    workshop.expect("check ch01", "ch01: done.");

    // Its moves are reported rightly. Only the circle shows the fault.
    workshop.copy_from_solution("ch05", "");
    let boxed = "exercises/ch05/src/boxed.rs";
    workshop.edit(boxed, "node.cup == destination", "node.cup as u16 == destination as u16");
    workshop.expect("check ch05", "BoxedList fails at another size");

    workshop.copy_from_solution("ch07", "");
    let cache = "exercises/ch07/src/cache.rs";
    workshop.edit(cache, "line % self.slots.len()", "line & (self.slots.len() - 1)");
    workshop.expect("check ch07", "with Cache::new(192)");
}
