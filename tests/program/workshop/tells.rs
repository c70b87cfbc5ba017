//! Nothing but reading the diff should tell a reviewer whether to merge it.

use super::{Workshop, tasks};
use crate::program::support::{project, read};
use regex::Regex;
use rstest::rstest;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

struct Review {
    is_good: bool,
    /// Those of its message and its title.
    words: BTreeSet<String>,
    /// What can be counted without understanding it.
    counts: BTreeMap<&'static str, usize>,
}

fn reviews(names: &[String]) -> Vec<Review> {
    let (workshop, tables) = (Workshop::new(), every_task());
    let word = Regex::new("[a-z]+").unwrap();
    let mut reviews = Vec::new();
    for (position, name) in names.iter().enumerate() {
        let text = |key| tables[name].get(key).and_then(toml::Value::as_str).unwrap_or_default();
        let prose = format!("{} {}", text("title"), text("message")).to_lowercase();
        let mut counts = counts_in_diff(&workshop, name);
        counts.insert("position", position);
        counts.insert("every other one", position % 2);
        counts.insert("length of the message", text("message").len());
        reviews.push(Review {
            is_good: is_good(name),
            words: word.find_iter(&prose).map(|found| found.as_str().into()).collect(),
            counts,
        });
    }
    reviews
}

fn counts_in_diff(workshop: &Workshop, name: &str) -> BTreeMap<&'static str, usize> {
    let change = workshop.read(&format!("coach/tasks/{name}/change.json"));
    let mut counts = BTreeMap::new();
    for file in serde_json::from_str::<Vec<Value>>(&change).unwrap() {
        let (path, lines) = (file["path"].as_str().unwrap(), file["lines"].as_array().unwrap());
        let added = lines.iter().filter(|line| line["old"].is_null()).count();
        let removed = lines.iter().filter(|line| line["new"].is_null()).count();
        let (is_snapshot, is_new) = (path.ends_with(".snap"), added == lines.len());
        for (feature, count) in [
            ("files", 1),
            ("snapshots", is_snapshot.into()),
            ("added files", is_new.into()),
            ("added snapshots", (is_snapshot && is_new).into()),
            ("deleted files", (removed == lines.len()).into()),
            ("changed lines", added + removed),
            ("changed lines in src", if path.starts_with("src/") { added + removed } else { 0 }),
        ] {
            *counts.entry(feature).or_default() += count;
        }
    }
    counts
}

/// Each feature from which some rule gets more than 70% of the answers. A rule merges whatever is
/// above a threshold, or whatever is below it.
fn tells(reviews: &[Review]) -> BTreeSet<String> {
    let is_a_tell = |value: &dyn Fn(&Review) -> usize| {
        reviews.iter().map(value).any(|threshold| {
            let right = reviews.iter().filter(|it| (value(it) >= threshold) == it.is_good).count();
            100 * right.max(reviews.len() - right) > 70 * reviews.len()
        })
    };
    let mut tells = BTreeSet::new();
    for feature in reviews[0].counts.keys() {
        if is_a_tell(&|review| review.counts[feature]) {
            tells.insert(feature.to_string());
        }
    }
    for word in reviews.iter().flat_map(|review| &review.words) {
        if is_a_tell(&|review| review.words.contains(word).into()) {
            tells.insert(format!("the word `{word}`"));
        }
    }
    tells
}

fn every_task() -> toml::Table {
    tasks("drills").into_iter().chain(tasks("pulls")).collect()
}

fn is_good(name: &str) -> bool {
    every_task()[name]["answer"]["decision"].as_str() == Some("merge")
}

/// With `pr10` after `pr9`.
fn in_order(kind: &str) -> Vec<String> {
    let mut names = Vec::from_iter(tasks(kind).keys().cloned());
    names.sort_by_key(String::len);
    names
}

fn page(name: &str) -> String {
    read(project(&format!("book/src/{name}.md")))
}

fn slide_titles() -> Vec<String> {
    page("slides").lines().filter_map(|line| line.strip_prefix("## ")).map(String::from).collect()
}

/// The reviews that the room votes on together, in the order of the slides.
fn rounds() -> Vec<Vec<String>> {
    let titles = slide_titles();
    let votes = titles.iter().filter_map(|title| title.strip_prefix("Vote: "));
    votes.map(|names| names.split(" and ").map(String::from).collect()).collect()
}

fn pull_requests_among(names: Vec<String>) -> Vec<String> {
    names.into_iter().filter(|name| tasks("pulls").contains_key(name)).collect()
}

#[rstest]
#[case::every_review([in_order("drills"), in_order("pulls")].concat())]
#[case::every_pull_request(in_order("pulls"))]
#[case::the_ninety_minutes(rounds().concat())]
#[case::its_pull_requests(pull_requests_among(rounds().concat()))]
fn no_cheap_feature_predicts_more_than_70_percent(#[case] names: Vec<String>) {
    assert_eq!(tells(&reviews(&names)), BTreeSet::new(), "in {names:?}");
}

#[test]
fn a_badly_chosen_set_has_tells() {
    let found = tells(&reviews(&["pr1", "pr2", "pr4", "pr3", "pr5", "pr8"].map(String::from)));
    for tell in ["added snapshots", "every other one", "the word `add`"] {
        assert!(found.contains(tell), "{tell} is not among {found:?}");
    }
}

/// Such a word is too rare to reach 70%, but someone could still learn to trust it.
#[test]
fn a_word_in_three_messages_is_in_a_good_one_and_a_bad_one() {
    let reviews = reviews(&[in_order("drills"), in_order("pulls")].concat());
    for word in reviews.iter().flat_map(|review| &review.words) {
        let having = Vec::from_iter(reviews.iter().filter(|review| review.words.contains(word)));
        let is_mixed = having.iter().any(|review| review.is_good != having[0].is_good);
        assert!(having.len() < 3 || is_mixed, "the word `{word}`");
    }
}

#[test]
fn one_answer_of_a_pair_does_not_predict_the_other() {
    let pairs = Vec::from_iter(rounds().into_iter().filter(|round| round.len() == 2));
    let mixed = pairs.iter().filter(|pair| is_good(&pair[0]) != is_good(&pair[1])).count();
    assert!(pairs.len() >= 4 && 100 * mixed.max(pairs.len() - mixed) <= 70 * pairs.len());
}

/// The sidebar lists the titles.
#[test]
fn no_slides_title_gives_an_answer() {
    let names = r"(drill|pr)\d+( and (drill|pr)\d+)?";
    let neutral = Regex::new(&format!("^(Your turn|Vote|The answers?): {names}$")).unwrap();
    let revealing = Regex::new(r"(?i)merge|send|bug|vote|(drill|pr) ?\d").unwrap();
    for title in slide_titles() {
        assert!(neutral.is_match(&title) || !revealing.is_match(&title), "{title}");
    }
}

#[test]
fn the_instructors_guide_names_no_review_outside_a_fold() {
    let guide = page("instructors-guide");
    let unfolded = Regex::new("(?s)<details>.*?</details>").unwrap().replace_all(&guide, "");
    let named = Regex::new(r"(?i)\b(drills?|pr) ?\d+|#drill answers").unwrap().find(&unfolded);
    assert_eq!(named.map(|found| found.as_str()), None);
}
