//! Values that a sentence quotes. Where the page spells one out, the build stops if it is not so.

use super::counts;
use super::directive::Directive;
use super::figures::{Scene, position, successor};
use super::rounding::spelled;
use crate::tool::embedded;
use crate::tool::mistakes::example;
use crate::tool::workshop::{Kind, Lab, table_of_benchmarks, table_of_exercises};
use anyhow::{Result, bail, ensure};
use crab_cups::chapters::ENGINES;
use crab_cups::chapters::ch01_rules::{Cup, join};

/// `{{#is 4 held "9, 1 and 3"}}`: the words, if their digits are that part of that move.
pub fn is(directive: &mut Directive) -> Result<String> {
    let labeling = directive.option("of")?.unwrap_or(example());
    let scene = Scene::at_move(&labeling, directive.word("a move")?.parse()?)?;
    let (part, words) = (directive.word("a part of the move")?, directive.word("its value")?);

    let Scene { before, played, after } = &scene;
    let rest = [&before[..1], &before[4..]].concat();
    let found_at = position(&rest, played.destination);
    let cups: &[Cup] = match part.as_str() {
        "before" => before,
        "current" => &before[..1],
        "first" => &before[1..2],
        "second" => &before[2..3],
        "third" => &before[3..4],
        "following" => &before[4..5],
        "held" => &played.picked_up,
        "rest" => &rest,
        "destination" => &[played.destination],
        "found-at" => &[found_at as Cup],
        "slot" => &[position(labeling.cups(), played.destination) as Cup],
        "displaced" => &[successor(&rest, played.destination)],
        "through" => &rest[1..=found_at],
        "beyond" => &rest[found_at + 1..],
        "put-down" => &scene.put_down(),
        "after" => after,
        _ => bail!("a move has no part `{part}`"),
    };
    let (digits, value) = (words.replace(|c: char| !c.is_ascii_digit(), ""), join(cups, ""));
    ensure!(digits == value, "`{part}` is {value} in that move, not {words}");
    Ok(words)
}

/// `{{#quote FILE "scouts: " 32}}`: the number, if the file has it straight after those words.
pub fn quote(directive: &mut Directive) -> Result<String> {
    let (path, words) = (directive.word("a file")?, directive.word("the code before a number")?);
    let number = directive.word("the number")?;
    let source = embedded::text(&path)?;
    let mut numbers = (source.split(&words).skip(1))
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit() && c != '_').next());
    ensure!(numbers.any(|found| found == number), "{path} has no `{words}{number}`");
    Ok(number.replace('_', ","))
}

/// `{{#fact drills}}`: something that the project knows about itself.
pub fn fact(directive: &mut Directive) -> Result<String> {
    let count = match directive.word("a fact's name")?.as_str() {
        "engines" => ENGINES.len(),
        "drills" => Kind::Drills.folders()?.len(),
        "pulls" => Kind::Pulls.folders()?.len(),
        "exercises" => return table_of_exercises(),
        "benchmarks" => return table_of_benchmarks(),
        "labs" => return table_of_labs(),
        "rust-version" => return Ok(env!("CARGO_PKG_RUST_VERSION").into()),
        "bend" => return counts::bend(directive),
        "mistakes" => return super::mistakes::catalogue(),
        name => bail!("there is no fact `{name}`"),
    };
    Ok(spelled(count))
}

fn table_of_labs() -> Result<String> {
    let mut labs = Vec::new();
    for folder in Kind::Labs.folders()? {
        labs.push((folder.table::<Lab>()?, folder.name));
    }
    labs.sort_by_key(|(lab, _)| lab.row);
    let mut table = "| lab | the program | try it after |\n|---|---|---|".to_string();
    for (Lab { program, try_after, .. }, name) in labs {
        table += &format!("\n| `{name}` | {program} | {try_after} |");
    }
    Ok(table)
}
