use super::{Workshop, tasks};
use std::fs;

const TOO_MUCH_WORK: &str = "its results are right, but it does too much work";
const CHANGED: &str = "it does not do what it did";

pub fn are_judged_by_results_work_and_guard(workshop: &Workshop) {
    for name in tasks("labs").keys() {
        workshop.append(&format!("exercises/{name}/src/lib.rs"), "// It is fast enough for me.\n");
        workshop.expect(&format!("check {name}"), TOO_MUCH_WORK);
        workshop.copy_from_solution(name, "src");
        fs::create_dir(workshop.path(&format!("exercises/{name}/tests"))).unwrap();
    }
    a_guard_must_fail_on_the_original(workshop);
    stocktake(workshop);
    receipts(workshop);
    trails(workshop);
    for name in tasks("labs").keys() {
        workshop.copy_from_solution(name, "");
    }
}

/// Makes these edits to our solution, and gives all that the coach said.
#[track_caller]
fn edited(workshop: &Workshop, name: &str, edits: &[(&str, &str)], verdict: &str) -> String {
    workshop.copy_from_solution(name, "");
    for (old, new) in edits {
        workshop.edit(&format!("exercises/{name}/src/lib.rs"), old, new);
    }
    workshop.expect(&format!("check {name}"), verdict)
}

fn a_guard_must_fail_on_the_original(workshop: &Workshop) {
    let (guard, unguarded) =
        ("exercises/trails/tests/guard.rs", "no test of yours guards the gain");
    workshop.expect("check trails", unguarded);

    workshop.copy_from_solution("trails", "tests");
    workshop.edit(guard, "5 * lines", "5_000 * lines");
    workshop.expect("check trails", unguarded);

    workshop.edit(guard, "5_000 * lines", "lines");
    workshop.expect("check trails", "a_few_times fails");

    workshop.copy_from_solution("trails", "tests");
    workshop.edit(
        guard,
        "    survey(",
        "    let _started = std::time::Instant::now();\n    survey(",
    );
    workshop.expect("check trails", "but tests/guard.rs reads a clock");

    workshop.append("exercises/trails/src/lib.rs", "pub fn mine() {}\n");
    workshop.write(guard, "#[test]\nfn guard() { trails::mine() }\n");
    workshop.expect("check trails", "no verdict: your tests do not compile with the original");
}

fn stocktake(workshop: &Workshop) {
    let check = |edits: &[(&str, &str)], verdict| edited(workshop, "stocktake", edits, verdict);

    // The right counts, on lines in the wrong order.
    let backwards = [
        ("for item in items {\n        match", "for item in items.iter().rev() {\n        match"),
        ("    left\n", "    left.reverse();\n    left\n"),
    ];
    let said = check(&backwards, CHANGED);
    assert!(said.contains("but yours gives") && said.len() < 500, "{said}");

    let as_text = "let [ordered, delivered] = &[ordered, delivered]
        .map(|list| Vec::from_iter(list.iter().map(T::to_string))); section(\"Missing\"";
    assert!(check(&[("section(\"Missing\"", as_text)], CHANGED).contains("Part("));

    let search = "let boxes = boxes.min(items.iter().filter(|&it| it == item).count()); text += ";
    check(&[("text += ", search)], TOO_MUCH_WORK);
    check(&[("text += ", "let boxes = boxes as i16; text += ")], "of 3 kinds, line 2 should be");

    // This looks at no item, and is far too slow on the largest lists.
    let shifting = "let mut rest = Vec::from_iter(items);
        while !rest.is_empty() { let item = rest.remove(0); match";
    check(&[("for item in items {\n        match", shifting)], "times as long as our solution");

    // A tree does more work than a hash map, but it grows slowly enough.
    let (source, judging) =
        ("exercises/stocktake/src/lib.rs", "coach/tasks/stocktake/checks/judging.rs");
    workshop.copy_from_solution("stocktake", "src");
    let tree = workshop.read(source).replace("HashMap", "BTreeMap").replace("Eq + Hash", "Ord");
    workshop.write(source, &tree);
    workshop.expect("check stocktake", "stocktake: done.");

    workshop.edit(judging, "FAST: f64 = 10.0", "FAST: f64 = 0.0");
    check(&[], "no verdict: the race with our solution is too close to call");
    workshop.edit(judging, "FAST: f64 = 0.0", "FAST: f64 = 10.0");
}

fn receipts(workshop: &Workshop) {
    let check = |edits: &[(&str, &str)], verdict| edited(workshop, "receipts", edits, verdict);
    check(&[("BufReader::new(sales)", "sales")], TOO_MUCH_WORK);
    check(&[("    total = 0;", "out.flush()?; total = 0;")], TOO_MUCH_WORK);
    check(&[("out.flush()", "Ok(())")], "When the disk is full");
    check(&[("prices.rewind()?;", "")], "Called twice with one open price list");
    check(&[("chunks_exact(PRICE_LINE)", "chunks(PRICE_LINE)")], CHANGED);
    let one_read =
        "list.resize(1 << 18, 0); let got = prices.read(&mut list)?; list.truncate(got);";
    check(&[("prices.read_to_end(&mut list)?;", one_read)], "a few bytes in each call");
}

fn trails(workshop: &Workshop) {
    let check = |edits: &[(&str, &str)], verdict| edited(workshop, "trails", edits, verdict);
    check(&[("height >= so_far.highest", "height > so_far.highest")], CHANGED);
    let copy = "let map = &Vec::from_iter((0..width * rows).map(|at| map.at(at))); let mut trails";
    check(&[("let mut trails", copy)], "more beside it");
}
