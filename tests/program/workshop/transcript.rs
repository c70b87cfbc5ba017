//! All that the coach says in one test, kept as one snapshot.

use super::{SNAPSHOTS, Workshop, run};
use crate::program::support::Ran;
use insta::{assert_snapshot, with_settings};
use regex::Regex;

pub struct Transcript<'a> {
    workshop: &'a Workshop,
    text: String,
}

impl Transcript<'_> {
    pub fn of(workshop: &Workshop) -> Transcript<'_> {
        Transcript { workshop, text: String::new() }
    }

    pub fn coach(&mut self, arguments: &str) {
        let ran = self.workshop.cargo(&format!("coach {arguments}"));
        self.add(&format!("cargo coach {arguments}"), ran);
    }

    pub fn coach_in(&mut self, folder: &str, arguments: &str) {
        let mut command = self.workshop.command(&format!("coach {arguments}"));
        let ran = run(command.current_dir(self.workshop.path(folder)));
        self.add(&format!("cd {folder}; cargo coach {arguments}"), ran);
    }

    pub fn send_back(&mut self, drill: &str, line: &str) {
        let ran = run(self.workshop.command("coach send-back").args([drill, line]));
        self.add(&format!("cargo coach send-back {drill} \"{line}\""), ran);
    }

    /// Leaves out the list of untouched tasks, which a new task would change.
    pub fn status(&mut self) {
        let ran = self.workshop.cargo("coach status");
        let untouched = Regex::new(r"(?m)^Not (started|decided): .*\n").unwrap();
        let out = untouched.replace_all(&ran.out, "").into();
        self.add("cargo coach status", Ran { out, ..ran });
    }

    pub fn add(&mut self, command: &str, Ran { code, out, err }: Ran) {
        // Only an error is kept from standard error, which otherwise has progress and Cargo's notes.
        let error = err.find("error: ").map_or("", |start| &err[start..]);
        self.text += &format!("$ {command}\n{out}{error}[exit {code}]\n\n");
    }

    pub fn assert_is(self, name: &str) {
        with_settings!({
            snapshot_path => SNAPSHOTS,
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            assert_snapshot!(name, self.text);
        });
    }
}
