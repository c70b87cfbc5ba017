//! Each case makes some edits to our solution of a lab, and snapshots what the coach finds.

use super::Workshop;
use rstest::{Context, rstest};

/// It has no tests, so right code gets as far as `NoRegressionTest`.
#[track_caller]
fn check_edited(lab: &str, case: Context, edits: &[(&str, &str)]) {
    let workshop = Workshop::shared();
    workshop.copy_from_solution(lab, "src");
    for (old, new) in edits {
        workshop.edit(&format!("exercises/{lab}/src/lib.rs"), old, new);
    }
    workshop.assert_verdict(lab, case.description.unwrap());
}

const STRIKING: &str = "for item in items {\n        match";

#[rstest]
#[case::lines_in_the_wrong_order(
    &[(STRIKING, "for item in items.iter().rev() { match"), ("    left\n", "left.reverse(); left")]
)]
#[case::compares_as_text(
    &[("section(\"Missing\"", "let [ordered, delivered] = &[ordered, delivered]
        .map(|list| Vec::from_iter(list.iter().map(T::to_string))); section(\"Missing\"")]
)]
#[case::searches(
    &[("text += ", "let boxes = boxes.min(items.iter().filter(|&it| it == item).count()); text += ")]
)]
#[case::narrow_count(&[("text += ", "let boxes = boxes as i16; text += ")])]
#[case::shifts_a_vec(
    &[(STRIKING, "let mut rest = Vec::from_iter(items); while !rest.is_empty() { let item = rest.remove(0); match")]
)]
#[case::a_tree(
    &[
        ("collections::HashMap", "collections::BTreeMap as HashMap"),
        ("'a, T: Eq + Hash", "'a, T: Ord"),
        ("Display + Eq + Hash", "Display + Ord"),
        ("counts<T: Eq + Hash", "counts<T: Ord"),
    ]
)]
#[ignore = "compiles the workshop"]
fn stocktake(#[context] case: Context, #[case] edits: &[(&str, &str)]) {
    check_edited("stocktake", case, edits);
}

const READ_THE_LIST: &str = "prices.read_to_end(&mut list)?;";
const FIND_THE_LINE: &str = "list.chunks_exact(PRICE_LINE)";

#[rstest]
#[case::reads_all_the_sales_first(
    &[("    let (mut sales, mut out) = (BufReader::new(sales),", "let mut all = Vec::new();
        BufReader::new(sales).read_to_end(&mut all)?; let (mut sales, mut out) = (&all[..],")]
)]
#[case::unbuffered(&[("BufReader::new(sales)", "sales")])]
#[case::flushes_often(&[("    total = 0;", "out.flush()?; total = 0;")])]
#[case::never_flushes(&[("out.flush()", "Ok(())")])]
#[case::never_rewinds(&[("prices.rewind()?;", "")])]
#[case::takes_part_of_a_line(&[("chunks_exact(", "chunks(")])]
#[case::reads_once(
    &[(READ_THE_LIST, "list.resize(1 << 18, 0); let got = prices.read(&mut list)?; list.truncate(got);")]
)]
#[case::swallows_an_error_in_the_list(
    &[(READ_THE_LIST, "let _ = prices.read_to_end(&mut list);")]
)]
#[case::swallows_an_error_in_the_sales(
    &[("Err(error) => Err(error)", "Err(_) => Ok(None)")]
)]
#[case::needs_utf_8(
    &[(READ_THE_LIST, "list.extend(io::read_to_string(prices)?.bytes());")]
)]
#[case::blank_is_nought(
    &[("    text.trim()", "if text.trim().is_empty() { return Ok(0); } text.trim()")]
)]
#[case::splits_on_newlines(
    &[(FIND_THE_LINE, "list.split_inclusive(|&byte| byte == b'\\n').filter(|line| line.len() == PRICE_LINE)")]
)]
#[case::exits(&[("let mut total = 0;", "let mut total = 0; std::process::exit(0);")])]
#[ignore = "compiles the workshop"]
fn receipts(#[context] case: Context, #[case] edits: &[(&str, &str)]) {
    check_edited("receipts", case, edits);
}

#[rstest]
#[case::first_of_equal_summits(&[("height >= so_far.highest", "height > so_far.highest")])]
#[case::copies_the_map(
    &[("let mut trails", "let map = &Vec::from_iter((0..width * rows).map(|at| map.at(at))); let mut trails")]
)]
#[case::averages_in_f32(
    &[("height * rows as u64 > so_far.total", "height as f32 > so_far.total as f32 / rows as f32")]
)]
#[case::panics(&[("let mut trails", "let _ = map.at(0); let mut trails")])]
#[ignore = "compiles the workshop"]
fn trails(#[context] case: Context, #[case] edits: &[(&str, &str)]) {
    check_edited("trails", case, edits);
}
