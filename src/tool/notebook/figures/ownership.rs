//! Chapter 5's compiler errors. Each drawing runs the page's lines as far as the compiler allows.

use super::boxes::{Drawing, Link, Loan, Node, State};
use super::svg::{Role, Svg};
use anyhow::{Context, Result, bail};
use crab_cups::chapters::ch01_rules::Cup;
use std::collections::BTreeSet;

type Scene = fn(&mut Drawing) -> Result<()>;

pub fn draw(name: &str, caption: &str) -> Result<String> {
    let (cups, scene): (&[Cup], Scene) = match name {
        "nested" => (&[3, 8, 9], nested),
        "ring" => (&[3, 8], ring),
        "unlink" => (&[8, 9, 1, 3], unlink),
        "next" => (&[8, 9, 1, 3], take_next),
        "loan" => (&[], loan),
        "walk" => (&[9, 1, 3], walk),
        "insert" => (&[9, 1, 8, 3], insert),
        "end" => (&[3, 8], end),
        "table" => (&[3, 8], table),
        _ => bail!("there is no figure `boxes-{name}`"),
    };
    let mut svg = Svg::default();
    let mut drawing = Drawing { svg: &mut svg, cups, height: 0.0, drawn: BTreeSet::new() };
    scene(&mut drawing)?;
    let (height, legend) = (drawing.height, drawing.legend());
    Ok(svg.finish(height, &legend, caption))
}

fn chain(cups: &[Cup]) -> Link {
    cups.iter().rev().fold(None, |next, &cup| Some(Box::new(Node { cup, next })))
}

fn next_of(link: &mut Link) -> &mut Link {
    &mut link.as_mut().expect("each scene has enough nodes").next
}

fn nested(drawing: &mut Drawing) -> Result<()> {
    drawing.title("next: Node,", "Refused: each node is inside the one before, for ever.")?;
    for (depth, &cup) in (0..).map(f64::from).zip(drawing.cups) {
        let (left, size) = (90.0 * depth, (418.0 - 98.0 * depth, 76.0 - 14.0 * depth));
        drawing.svg.cell("slice", (1.0 + left + size.0 / 2.0, 86.0), size, 8.0, "");
        drawing.svg.cup(Role::Plain, (left + 30.0, 86.0), cup);
    }
    drawing.svg.text("note", 320.0, 86.0, "and so on");
    drawing.height = 140.0;
    let note = format!("Accepted: a node is {} bytes, whatever follows it.", size_of::<Node>());
    let owners = &[("head", &chain(drawing.cups))];
    drawing.panel(
        "next: Option<Box<Node>>,",
        &note,
        State { owners, borrowers: &[], refused: None },
    )
}

fn ring(drawing: &mut Drawing) -> Result<()> {
    let first = chain(drawing.cups);
    let Some(last) = first.as_ref().and_then(|it| it.next.as_ref()) else { bail!("no last node") };
    let (owners, borrowers) = (&[("first", &first)], &[("last", Loan::Node(last.cup))]);
    let note = "The only way to cup 8 is through cup 3's owner.";
    drawing.panel(
        "Some(last) = &mut first.next",
        note,
        State { owners, borrowers, refused: None },
    )?;
    let (note, refused) =
        ("Refused: the chain would move while it is borrowed.", Some([&first, &last.next]));
    drawing.panel("last.next = Some(first);", note, State { owners, borrowers, refused })
}

fn unlink(drawing: &mut Drawing) -> Result<()> {
    let (mut head, mut node) = (chain(drawing.cups), None);
    let borrowers = &[("link", Loan::Link(&head))];
    let (owners, refused) = (&[("head", &head), ("node", &node)], Some([&head, &node]));
    let note = "Refused: a hole in a variable that we have only borrowed.";
    drawing.panel("link.unwrap()", note, State { owners, borrowers, refused })?;

    node = head.take();
    let (owners, note) = (&[("head", &head), ("node", &node)], "Accepted: None fills the hole.");
    drawing.panel("link.take().unwrap()", note, State { owners, borrowers, refused: None })
}

fn take_next(drawing: &mut Drawing) -> Result<()> {
    let (mut head, mut node) = (None, chain(drawing.cups));
    let borrowers = &[("link", Loan::Link(&head))];
    let owners = &[("head", &head), ("node", &node)];
    let refused = node.as_ref().map(|node| [&node.next, &head]);
    let note = "Refused, once we return the node with the hole in it.";
    drawing.panel("*link = node.next;", note, State { owners, borrowers, refused })?;

    head = next_of(&mut node).take();
    let (owners, note) = (&[("head", &head), ("node", &node)], "Accepted: two whole chains.");
    drawing.panel("*link = node.next.take();", note, State { owners, borrowers, refused: None })
}

fn loan(drawing: &mut Drawing) -> Result<()> {
    let (start, end) = (("while let Some(node) = link {", "reborrows link"), "insert(link, held);");
    let step = ("link = &mut node.next;", "a new link");
    drawing.path("Not our cup", [start, step, (end, "accepted")], 1.0)?;
    drawing.path("Our cup", [start, ("break;", "still borrowed"), (end, "refused")], 2.0)
}

fn walk(drawing: &mut Drawing) -> Result<()> {
    let mut head = chain(drawing.cups);
    let link = next_of(&mut head);
    let (at, found) = (Loan::Link(link), link.as_ref().context("no second node")?.cup);
    let (owners, borrowers) = (&[("head", &head)], &[("link", at), ("node", Loan::Node(found))]);
    let note = "We have found cup 1, and both borrows are alive.";
    drawing.panel("break;", note, State { owners, borrowers, refused: None })?;
    drawing.brace_from(found, "link can change these, and so can node");
    Ok(())
}

fn insert(drawing: &mut Drawing) -> Result<()> {
    let (mut head, mut held) = (chain(&[9, 1, 3]), chain(&[8]));
    let borrowers = &[("link", Loan::Link(next_of(next_of(&mut head))))];
    let (owners, note) =
        (&[("head", &head), ("held", &held)], "We find our cup, and have already stepped past it.");
    drawing.panel("break;", note, State { owners, borrowers, refused: None })?;

    let link = next_of(next_of(&mut head));
    *next_of(&mut held) = link.take();
    *link = held;
    let (owners, note) =
        (&[("head", &head)], "Cup 8 takes what the link owned, and the link takes cup 8.");
    drawing.panel("insert(link, held);", note, State { owners, borrowers, refused: None })
}

fn end(drawing: &mut Drawing) -> Result<()> {
    let (head, list) = (chain(drawing.cups), None);
    let (owners, refused) = (&[("head", &head), ("List", &list)], Some([&head, &list]));
    let (borrowers, note) =
        (&[("end", Loan::Node(8))], "Refused: a chain cannot move while it is borrowed.");
    drawing.panel("List { head, end }", note, State { owners, borrowers, refused })
}

fn table(drawing: &mut Drawing) -> Result<()> {
    let mut first = chain(drawing.cups);
    let borrowers = &[("table[0]", Loan::Node(3)), ("table[1]", Loan::Node(8))];
    let (owners, note) = (&[("first", &first)], "Each node has an owner, and a borrower.");
    drawing.panel(
        "[&first, first.next.as_ref().unwrap()]",
        note,
        State { owners, borrowers, refused: None },
    )?;

    *next_of(&mut first) = None;
    let (owners, note) = (&[("first", &first)], "Refused: table[1] would lead to freed memory.");
    drawing.panel("first.next = None;", note, State { owners, borrowers, refused: None })
}
