//! A diff for the reader to carry out, with syntax colours.

use super::html::{self, escape};

/// Each stretch of added lines is a `pre`, which mdBook gives a copy button. The style sheet draws
/// the signs, in a column of their own, so that they are neither copied nor wrapped into.
pub fn edit(path: &str, diff: &str) -> String {
    let lines = Vec::from_iter(diff.lines().map(Line::new));
    let with_words = lines.iter().filter(|line| !line.text.trim().is_empty());
    let shared_indent = with_words.map(Line::indent).min().unwrap_or_default();
    let language = html::language_of(path);

    let mut stretches = String::new();
    for stretch in lines.chunk_by(|one, next| one.kind == next.kind) {
        let rows = |tag| String::from_iter(stretch.iter().map(|line| line.row(tag)));
        let code = |tag| format!("<code class=\"language-{language}\">{}</code>", rows(tag));
        stretches += &match stretch[0].kind {
            Kind::Added => format!("<pre class=\"added\">{}</pre>", code("ins")),
            Kind::Removed => format!("<div class=\"removed\">{}</div>", code("del")),
            Kind::Kept => format!("<div>{}</div>", code("span")),
            Kind::Gap => "<div class=\"skipped\">⋮</div>".into(),
        };
    }
    html::captioned(
        &format!("In {path}: − take out, + put in"),
        &format!(
            "<div class=\"edit\" style=\"--shared-indent:{shared_indent}ch\">{stretches}</div>"
        ),
    )
}

#[derive(PartialEq)]
enum Kind {
    Added,
    Removed,
    Kept,
    Gap,
}

struct Line<'a> {
    kind: Kind,
    text: &'a str,
}

impl Line<'_> {
    fn new(line: &str) -> Line<'_> {
        let (kind, text) = match line.split_at_checked(1) {
            _ if line == "@@" => (Kind::Gap, ""),
            Some(("+", text)) => (Kind::Added, text),
            Some(("-", text)) => (Kind::Removed, text),
            Some((_, text)) => (Kind::Kept, text),
            None => (Kind::Kept, line),
        };
        Line { kind, text }
    }

    fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    fn row(&self, tag: &str) -> String {
        format!("<{tag} style=\"--indent:{}ch\">{}&#10;</{tag}>", self.indent(), escape(self.text))
    }
}
