//! An edit makes stale the groups of benchmarks that run that code, and no others.

use super::{items, reached};
use crate::tool::embedded;
use rstest::rstest;
use std::collections::BTreeMap;

const GROUPS: &str =
    "allocations by_scouts by_size bytes floor ladder layout part1 part2 runs tenfold";

/// What each group's own function leads to.
fn code_by_group(sources: &BTreeMap<String, String>) -> Vec<(&str, String)> {
    let items = items(sources.clone().into_iter());
    let code = |group| (group, reached(&items, |item| item.name == group));
    GROUPS.split(' ').map(code).collect()
}

#[rstest]
#[case::one_benchmark("Games::new(2_000", "Games::new(3_000", "floor")]
#[case::a_constant("const SIZES: [u32; 7] = [9,", "const SIZES: [u32; 7] = [8,", "by_size")]
#[case::one_walk("for &cup in circle {", "for &cup in circle.iter() {", "ladder")]
#[case::a_shared_walk("for _ in 1..next.len()", "for _ in 2..next.len()", "ladder runs")]
#[case::a_method_of_scouts("self.passed = 0;", "self.passed *= 0;", "by_scouts part2")]
#[case::an_attribute("#[inline]\npub fn choose", "pub fn choose", "by_scouts part2")]
#[case::an_import("use std::cell::{Cell,", "use other::{Cell,", "ladder")]
#[case::the_model("line % self.slots.len()", "line % 4", "")]
#[case::the_trace("-- final --", "-- end --", "")]
#[case::a_message("is repeated", "comes twice", "")]
#[case::a_comment("// Knuth's MMIX", "// The MMIX", "")]
#[case::a_new_function("pub fn follow_list", "pub fn other() {}\n\npub fn follow_list", "")]
fn an_edit_reaches(#[case] old: &str, #[case] new: &str, #[case] groups: &str) {
    let files = embedded::under("src/chapters").chain(embedded::under("benches"));
    let source = |(path, _): (&str, _)| (path.to_string(), embedded::text(path).unwrap());
    let before = BTreeMap::from_iter(files.map(source));
    let mut after = before.clone();
    let text = after.values_mut().find(|text| text.contains(old)).unwrap();
    *text = text.replace(old, new);

    let pairs = code_by_group(&before).into_iter().zip(code_by_group(&after));
    let changed = pairs.filter(|(before, after)| before != after).map(|((group, _), _)| group);
    assert_eq!(Vec::from_iter(changed).join(" "), groups);
}
