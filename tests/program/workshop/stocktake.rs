use super::Workshop;

const SOURCE: &str = "exercises/stocktake/src/lib.rs";

pub fn is_judged_by_its_results_and_its_work(workshop: &Workshop) {
    workshop.append(SOURCE, "// It is fast enough for me.\n");
    workshop.expect("check stocktake", "its work grows much faster than its input");

    // The right counts, on lines in the wrong order.
    workshop.copy_from_solution("stocktake", "src");
    workshop.edit(
        SOURCE,
        "for item in items {\n        match",
        "for item in items.iter().rev() {\n        match",
    );
    workshop.edit(SOURCE, "    left\n", "    left.reverse();\n    left\n");
    let said = workshop.expect("check stocktake", "it does not do what it did");
    assert!(said.contains("but now gives") && said.len() < 500, "{said}");

    // One search is left.
    workshop.copy_from_solution("stocktake", "src");
    let search = "let boxes = boxes.min(items.iter().filter(|&other| other == item).count());";
    workshop.edit(SOURCE, "text += ", &format!("{search} text += "));
    workshop.expect("check stocktake", "its work grows much faster than its input");

    // Right until there are 65,536 boxes of one kind.
    workshop.copy_from_solution("stocktake", "src");
    workshop.edit(SOURCE, "text += ", "let boxes = boxes as u16; text += ");
    workshop.expect("check stocktake", "With 3 kinds of item, line 2 should be");

    // A tree does more work than a hash map, but it grows slowly enough.
    workshop.copy_from_solution("stocktake", "src");
    let tree = workshop.read(SOURCE).replace("HashMap", "BTreeMap").replace("Eq + Hash", "Ord");
    workshop.write(SOURCE, &tree);
    workshop.expect("check stocktake", "stocktake: done.");
    workshop.copy_from_solution("stocktake", "src");
}
