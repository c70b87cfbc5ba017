//! Counts that a test has recorded, in a snapshot that is a table under one line of headings.

use super::directive::Directive;
use super::rounding::{rounded, spelled, to_two_digits};
use crate::tool::embedded;
use anyhow::{Context, Result, ensure};

pub struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn in_snapshot(name: &str) -> Result<Table> {
        let text = embedded::snapshot(name)?;
        let mut rows = text.lines().map(|line| line.split_whitespace().map(String::from).collect());
        Ok(Table { headings: rows.next().context("the snapshot is empty")?, rows: rows.collect() })
    }

    fn cells(&self, heading: &str) -> Result<Vec<&str>> {
        let at = self.headings.iter().position(|known| known == heading);
        let at = at.with_context(|| format!("there is no column `{heading}`"))?;
        let cells = self.rows.iter().map(|row| row.get(at).map(String::as_str));
        cells.collect::<Option<_>>().with_context(|| format!("`{heading}` has a gap"))
    }

    pub fn column(&self, heading: &str) -> Result<Vec<f64>> {
        self.cells(heading)?.into_iter().map(|cell| Ok(cell.parse()?)).collect()
    }
}

/// `{{#count SNAPSHOT ROW COLUMN}}`: one cell. A large whole number is rounded, and gets an
/// "about" if that changes it.
pub fn count(directive: &mut Directive) -> Result<String> {
    let table = Table::in_snapshot(&directive.word("a snapshot's name")?)?;
    let (row, heading) = (directive.word("a row")?, directive.word("a column")?);
    let at = table.rows.iter().position(|cells| cells.first() == Some(&row));
    let cell = table.cells(&heading)?[at.with_context(|| format!("there is no row `{row}`"))?];
    Ok(match cell.parse::<u32>() {
        Ok(number @ 100..) => {
            let (number, short) = (f64::from(number), rounded(number.into()));
            if to_two_digits(number) == number { short } else { format!("about {short}") }
        }
        _ => cell.into(),
    })
}

/// `{{#fact bend 32KiB sixth}}`: the word, if in that stage the working set first outgrows the cache
/// and its misses first double. A word such as `five` counts the stages before that one.
pub fn bend(directive: &mut Directive) -> Result<String> {
    const PLACES: &str = "first second third fourth fifth sixth seventh eighth ninth tenth";
    let (cache, word) = (directive.word("a cache's size")?, directive.word("which stage")?);
    let misses = Table::in_snapshot("ch07_misses")?.column(&cache)?;
    let working_sets = Table::in_snapshot("ch07_working_set")?.column("KiB")?;
    let kibibytes: f64 = cache.trim_end_matches("KiB").parse()?;

    let climbs = misses.iter().position(|&count| count > 2.0 * misses[0]);
    let outgrows = working_sets.iter().position(|&size| size > kibibytes);
    let before = climbs.filter(|_| climbs == outgrows);
    let before = before.context("the misses do not climb as the working set outgrows the cache")?;
    let place = PLACES.split(' ').nth(before).unwrap_or_default();
    ensure!(word == place || word == spelled(before), "the model bends in the {place} stage");
    Ok(word)
}
