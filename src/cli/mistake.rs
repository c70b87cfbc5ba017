//! `mistake`: acts out the catalogue for the tests, which cannot import the program's modules.

use super::args::MistakeCommand;
use crate::mistakes::{CATALOGUE, Mistake, answer, example, trace};
use anyhow::Result;
use std::io::Write;

pub fn run(command: MistakeCommand, out: &mut dyn Write) -> Result<()> {
    let text = match command {
        MistakeCommand::List => {
            CATALOGUE.iter().map(|mistake| format!("{}\n", mistake.name)).collect()
        }
        MistakeCommand::Trace { name, labeling, cups, moves } => {
            trace(Some(Mistake::named(&name)?.slip), &labeling, cups, moves)?
        }
        MistakeCommand::Answer { name, part } => {
            answer(Some(Mistake::named(&name)?.slip), &example(), part).unwrap_or_else(|why| why)
        }
    };
    Ok(out.write_all(text.as_bytes())?)
}
