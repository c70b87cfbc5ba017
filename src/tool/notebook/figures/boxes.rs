//! Draws who owns what, by following real boxes from the variables that own them.

use super::svg::{Point, Role, Svg, WIDTH};
use crate::tool::embedded;
use anyhow::{Context, Result, ensure};
use crab_cups::chapters::ch01_rules::Cup;
use std::collections::BTreeSet;
use std::ptr;

/// What a line in a drawing stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Owns,
    Borrows,
    WouldOwn,
    Lifetime,
    Borrowed,
}

impl Meaning {
    /// The classes of the line, and of its key in the legend.
    fn look(self) -> &'static str {
        match self {
            Meaning::Owns => "",
            Meaning::Borrows | Meaning::Lifetime => "lent",
            Meaning::WouldOwn => "changed",
            Meaning::Borrowed => "borrowed",
        }
    }

    fn words(self) -> &'static str {
        match self {
            Meaning::Owns => "owns",
            Meaning::Borrows => "borrows",
            Meaning::WouldOwn => "would own",
            Meaning::Lifetime => "the lifetime of <code>node</code>",
            Meaning::Borrowed => "<code>link</code> can't be used",
        }
    }
}

pub struct Node {
    pub cup: Cup,
    pub next: Link,
}

pub type Link = Option<Box<Node>>;

/// What a reference leads to. It is noted by address, since a live `&mut` would keep us from looking.
#[derive(Clone, Copy)]
pub enum Loan {
    Link(*const Link),
    Node(Cup),
}

/// The variables as one line of code finds them, or leaves them.
pub struct State<'a> {
    /// The first stands at the head of the row, and any other above the node that it owns.
    pub owners: &'a [(&'a str, &'a Link)],
    pub borrowers: &'a [(&'a str, Loan)],
    /// A move that we cannot run, from the first link to the second.
    pub refused: Option<[&'a Link; 2]>,
}

/// A stack of panels, in each of which the cups stand in the same places.
pub struct Drawing<'a> {
    pub svg: &'a mut Svg,
    pub cups: &'a [Cup],
    pub height: f64,
    pub drawn: BTreeSet<Meaning>,
}

impl Drawing<'_> {
    /// Explains only the lines that have been drawn.
    pub fn legend(&self) -> String {
        let key = |meaning: &Meaning| {
            let (look, words) = (meaning.look(), meaning.words());
            format!("<span><i class=\"key arrow {look}\"></i> {words}</span>")
        };
        self.drawn.iter().map(key).collect()
    }

    fn arrow(&mut self, meaning: Meaning, from: Point, via: Point, to: Point) {
        self.drawn.insert(meaning);
        self.svg.arrow(meaning.look(), from, via, to);
    }

    fn bar(&mut self, meaning: Meaning, x: f64, top: f64, bottom: f64) {
        self.drawn.insert(meaning);
        self.svg.path(&format!("arrow {}", meaning.look()), &format!("M{x} {top}V{bottom}"));
    }

    pub fn title(&mut self, code: &str, note: &str) -> Result<()> {
        self.rule_off();
        self.svg.text("label start", 0.0, self.height + 10.0, real(code)?);
        self.svg.text("note start", 0.0, self.height + 30.0, note);
        Ok(())
    }

    pub fn panel(&mut self, code: &str, note: &str, state: State) -> Result<()> {
        self.title(code, note)?;
        let (above, y) = (self.height + 58.0, self.height + 112.0);
        let links = self.places_of_links(state.owners, above, y);
        let is_owned = |cup| links.iter().any(|(link, _)| cup_in(link) == Some(cup));
        for &cup in self.cups {
            let (class, words) =
                if is_owned(cup) { ("slice", "") } else { ("entry hole", "freed") };
            self.svg.cell(class, (self.x(cup), y), (80.0, 40.0), 8.0, words);
            if is_owned(cup) {
                self.svg.cup(Role::Plain, (self.x(cup) - 22.0, y), cup);
            }
        }
        for (at, &(link, place)) in links.iter().enumerate() {
            if let Some((name, _)) = state.owners.get(at) {
                self.svg.text("label", place.0, if place.1 == y { y + 27.0 } else { above }, name);
            }
            self.link(link, place, y, state.refused);
        }
        for &(name, loan) in state.borrowers {
            let (x, top) = match loan {
                Loan::Node(cup) => (self.x(cup) - 28.0, y - 22.0),
                Loan::Link(address) => {
                    let found = links.iter().find(|(link, _)| ptr::eq(*link, address));
                    let (_, (x, _)) = found.context("a borrowed link is not in the drawing")?;
                    (x + 4.0, y - 16.0)
                }
            };
            self.svg.text("label lent", x, above, name);
            self.arrow(Meaning::Borrows, (x, above + 11.0), (x, above + 20.0), (x, top));
        }
        self.height = y + 52.0;
        Ok(())
    }

    /// One way through some lines of code, with a borrow that lives to the end. Its lender can't
    /// be used until after line number `borrowed_until`.
    pub fn path(
        &mut self,
        name: &str,
        lines: [(&str, &str); 3],
        borrowed_until: f64,
    ) -> Result<()> {
        self.rule_off();
        self.svg.text("title start", 0.0, self.height + 10.0, name);
        let top = self.height + 36.0;
        let y = |line: f64| top + 26.0 * line;
        for (line, (code, remark)) in (0..).map(f64::from).zip(lines) {
            self.svg.text("label start", 0.0, y(line), real(code)?);
            self.svg.text("note start", 305.0, y(line), remark);
        }
        self.bar(Meaning::Lifetime, 278.0, y(-0.2), y(2.2));
        self.bar(Meaning::Borrowed, 292.0, y(0.0), y(borrowed_until));
        self.height = y(3.0) - 4.0;
        Ok(())
    }

    fn rule_off(&mut self) {
        if self.height > 0.0 {
            self.svg.path("track", &format!("M0 {}H{WIDTH}", self.height));
            self.height += 10.0;
        }
    }

    /// Marks the last panel's nodes, from this cup to the end.
    pub fn brace_from(&mut self, cup: Cup, words: &str) {
        let (left, right, y) = (self.x(cup) - 40.0, WIDTH - 1.0, self.height - 20.0);
        self.svg.path("arrow lent", &format!("M{left} {}V{y}H{right}v-6", y - 6.0));
        self.svg.text("title end", right, y + 14.0, words);
        self.height += 6.0;
    }

    fn x(&self, cup: Cup) -> f64 {
        self.column(super::position(self.cups, cup) as f64)
    }

    fn column(&self, number: f64) -> f64 {
        let pitch = (376.0 / self.cups.len() as f64).min(135.0);
        4.0 + pitch * (number + 1.0)
    }

    /// The variables' own links come first.
    fn places_of_links<'a>(
        &self,
        owners: &[(&str, &'a Link)],
        above: f64,
        y: f64,
    ) -> Vec<(&'a Link, Point)> {
        let mut links = vec![(owners[0].1, (21.0, y))];
        let over = |link| self.x(cup_in(link).unwrap_or(self.cups[0]));
        links.extend(owners[1..].iter().map(|&(_, link)| (link, (over(link), above))));
        for (_, link) in owners {
            let nodes = std::iter::successors(link.as_ref(), |node| node.next.as_ref());
            links.extend(nodes.map(|node| (&node.next, (self.x(node.cup) + 16.0, y))));
        }
        links
    }

    fn link(&mut self, link: &Link, (x, from): Point, y: f64, refused: Option<[&Link; 2]>) {
        let (cell, words, arrow, cup) = match refused {
            Some([source, _]) if ptr::eq(link, source) => {
                ("entry hole", "hole", Meaning::Owns, None)
            }
            Some([source, to]) if ptr::eq(link, to) => {
                ("entry", "•", Meaning::WouldOwn, cup_in(source))
            }
            _ => ("entry", if link.is_some() { "•" } else { "None" }, Meaning::Owns, cup_in(link)),
        };
        if from == y {
            self.svg.cell(cell, (x, y), (42.0, 28.0), 3.0, words);
        }
        let Some(to) = cup.map(|cup| self.x(cup)) else { return };
        if from != y {
            self.arrow(arrow, (x, from + 11.0), (x, from + 20.0), (x, y - 22.0));
        } else if x < to && to - x < self.column(0.0) {
            self.arrow(arrow, (x, y), (x + 9.0, y), (to - 42.0, y));
        } else {
            self.arrow(arrow, (x, y), (x.midpoint(to), y + 70.0), (to - 22.0, y + 22.0));
        }
    }
}

fn real(code: &str) -> Result<&str> {
    let script = embedded::text("book/steps/ch05.toml")?;
    ensure!(script.contains(code), "no step of chapter 5 has the code `{code}`");
    Ok(code)
}

fn cup_in(link: &Link) -> Option<Cup> {
    link.as_ref().map(|node| node.cup)
}
