//! Each case makes some edits to our solution of a lab, and expects some words from the coach.

use super::{Workshop, tasks};
use rstest::rstest;

const TOO_MUCH_WORK: &str = "not done: its results are right, but it does too much work";
const CHANGED: &str = "not done: it does not do what it did";
const OUTGROWS: &str = "no verdict: its counts are right, but its time seems to outgrow its input";

#[track_caller]
fn check_edited(name: &str, edits: &[(&str, &str)], words: &[&str]) {
    let workshop = Workshop::shared();
    workshop.copy_from_solution(name, "");
    for (old, new) in edits {
        workshop.edit(&format!("exercises/{name}/src/lib.rs"), old, new);
    }
    let said = workshop.expect(&format!("check {name}"), words[0]);
    assert!(words.iter().all(|words| said.contains(words)) && said.len() < 1_200, "{said}");
}

#[test]
#[ignore = "compiles the workshop"]
fn each_starts_right_but_slow() {
    let workshop = Workshop::shared();
    for name in tasks("labs").keys() {
        workshop.append(&format!("exercises/{name}/src/lib.rs"), "// It is fast enough for me.\n");
        workshop.expect(&format!("check {name}"), TOO_MUCH_WORK);
    }
}

#[rstest]
#[case::behaviour("trails", "fn behaviour(", "fn behavior(")]
#[case::growth("stocktake", "fn growth(", "fn grwoth(")]
#[ignore = "compiles the workshop"]
fn a_check_that_did_not_run_has_not_passed(
    #[case] name: &str,
    #[case] old: &str,
    #[case] new: &str,
) {
    let workshop = Workshop::shared();
    workshop.copy_from_solution(name, "");
    workshop.edit(&format!("coach/tasks/{name}/checks/main.rs"), old, new);
    workshop.expect(&format!("check {name}"), "did not run to its end");
}

const STRIKING: &str = "for item in items {\n        match";

#[rstest]
#[case::lines_in_the_wrong_order(
    &[(STRIKING, "for item in items.iter().rev() { match"), ("    left\n", "left.reverse(); left")],
    &[CHANGED, "but yours gives"]
)]
#[case::compares_as_text(
    &[("section(\"Missing\"", "let [ordered, delivered] = &[ordered, delivered]
        .map(|list| Vec::from_iter(list.iter().map(T::to_string))); section(\"Missing\"")],
    &[CHANGED, "Part("]
)]
#[case::searches(
    &[("text += ", "let boxes = boxes.min(items.iter().filter(|&it| it == item).count()); text += ")],
    &[TOO_MUCH_WORK]
)]
#[case::narrow_count(&[("text += ", "let boxes = boxes as i16; text += ")], &[CHANGED, "of three kinds"])]
#[case::shifts_a_vec(
    &[(STRIKING, "let mut rest = Vec::from_iter(items); while !rest.is_empty() { let item = rest.remove(0); match")],
    &[OUTGROWS]
)]
#[case::sorted_insert(
    &[
        ("section<T: Display + Eq + Hash>", "section<T: Display + Ord + Hash>"),
        ("let mut unlisted", "let mut seen = Vec::new();
            for item in items { if let Err(at) = seen.binary_search(&item) { seen.insert(at, item) } }
            std::hint::black_box(seen); let mut unlisted"),
    ],
    &[OUTGROWS]
)]
#[case::stalled_as_on_a_busy_machine(
    &[("    section(\"Missing\"", "if ordered.len() > 15_000 { std::thread::sleep(std::time::Duration::from_secs(2)) }
        section(\"Missing\"")],
    &[OUTGROWS]
)]
#[case::a_tree(
    &[
        ("collections::HashMap", "collections::BTreeMap as HashMap"),
        ("'a, T: Eq + Hash", "'a, T: Ord"),
        ("Display + Eq + Hash", "Display + Ord"),
        ("counts<T: Eq + Hash", "counts<T: Ord"),
    ],
    &["stocktake: done.", " times before, "]
)]
#[ignore = "compiles the workshop"]
fn stocktake(#[case] edits: &[(&str, &str)], #[case] words: &[&str]) {
    check_edited("stocktake", edits, words);
}

const READ_THE_LIST: &str = "prices.read_to_end(&mut list)?;";
const FIND_THE_LINE: &str = "list.chunks_exact(PRICE_LINE)";

#[rstest]
#[case::ours(&[], &["receipts: done.", "the sales: 20001 before, 21 now", "Counting its work..."])]
#[case::reads_all_the_sales_first(
    &[("    let (mut sales, mut out) = (BufReader::new(sales),", "let mut all = Vec::new();
        BufReader::new(sales).read_to_end(&mut all)?; let (mut sales, mut out) = (&all[..],")],
    &["receipts: done."]
)]
#[case::unbuffered(&[("BufReader::new(sales)", "sales")], &[TOO_MUCH_WORK])]
#[case::flushes_often(&[("    total = 0;", "out.flush()?; total = 0;")], &[TOO_MUCH_WORK])]
#[case::never_flushes(&[("out.flush()", "Ok(())")], &[CHANGED, "output (FailsAtByte"])]
#[case::never_rewinds(&[("prices.rewind()?;", "")], &[CHANGED, "prices (StartsAtByte"])]
#[case::takes_part_of_a_line(&[("chunks_exact(", "chunks(")], &[CHANGED])]
#[case::reads_once(
    &[(READ_THE_LIST, "list.resize(1 << 18, 0); let got = prices.read(&mut list)?; list.truncate(got);")],
    &[CHANGED, "prices (Trickles)"]
)]
#[case::swallows_an_error_in_the_list(
    &[(READ_THE_LIST, "let _ = prices.read_to_end(&mut list);")],
    &[CHANGED, "prices (FailsAtByte"]
)]
#[case::swallows_an_error_in_the_sales(
    &[("Err(error) => Err(error)", "Err(_) => Ok(None)")],
    &[CHANGED, "sales (FailsAtByte"]
)]
#[case::needs_utf_8(
    &[(READ_THE_LIST, "list.extend(io::read_to_string(prices)?.bytes());")],
    &[CHANGED, "valid UTF-8"]
)]
#[case::blank_is_nought(
    &[("    text.trim()", "if text.trim().is_empty() { return Ok(0); } text.trim()")],
    &[CHANGED, "is not a number"]
)]
#[case::splits_on_newlines(
    &[(FIND_THE_LINE, "list.split_inclusive(|&byte| byte == b'\\n').filter(|line| line.len() == PRICE_LINE)")],
    &[CHANGED]
)]
#[case::exits(&[("let mut total = 0;", "let mut total = 0; std::process::exit(0);")], &["no verdict"])]
#[ignore = "compiles the workshop"]
fn receipts(#[case] edits: &[(&str, &str)], #[case] words: &[&str]) {
    check_edited("receipts", edits, words);
}

#[rstest]
#[case::ours(&[], &["trails: done.", "Misses, on a map of 62500 cache lines: ", " before, 125000 now"])]
#[case::first_of_equal_summits(&[("height >= so_far.highest", "height > so_far.highest")], &[CHANGED])]
#[case::copies_the_map(
    &[("let mut trails", "let map = &Vec::from_iter((0..width * rows).map(|at| map.at(at))); let mut trails")],
    &[TOO_MUCH_WORK, "bytes beside the map"]
)]
#[case::averages_in_f32(
    &[("height * rows as u64 > so_far.total", "height as f32 > so_far.total as f32 / rows as f32")],
    &[CHANGED]
)]
#[case::panics(&[("let mut trails", "let _ = map.at(0); let mut trails")], &[CHANGED, "width 0 with 0 rows"])]
#[ignore = "compiles the workshop"]
fn trails(#[case] edits: &[(&str, &str)], #[case] words: &[&str]) {
    check_edited("trails", edits, words);
}
