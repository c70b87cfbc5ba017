//! mdBook's search index holds only a page's text. So what `book/theme/search.js` needs to know
//! about a page is written into it, as hidden brackets.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

pub fn add_brackets(page: &str) -> String {
    bracket_folds(&bracket_terms(page))
}

/// A term is in bold where it's explained, so a search for it should lead there first. Bold words
/// that end in punctuation, such as "Predict first.", are a label and not a term.
fn bracket_terms(page: &str) -> String {
    let (mut bracketed, mut copied, mut in_heading) = (String::new(), 0, false);
    for (event, place) in Parser::new(page).into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { .. }) => in_heading = true,
            Event::End(TagEnd::Heading(_)) => in_heading = false,
            Event::Start(Tag::Strong) if !in_heading && place.start >= copied => {
                let bold = &page[place.clone()];
                if !bold.trim_end_matches('*').ends_with(['.', ':', '?', '!']) {
                    bracketed += &page[copied..place.start];
                    bracketed += &format!("<span hidden>⟪</span>{bold}<span hidden>⟫</span>");
                    copied = place.end;
                }
            }
            _ => {}
        }
    }
    bracketed + &page[copied..]
}

/// What a fold holds is kept out of previews. A drill's answer gets a bracket of its own.
fn bracket_folds(page: &str) -> String {
    let opened = |fold: &str| {
        let bracket = if fold.starts_with(" class=\"answer\"") { "⟦?" } else { "⟦" };
        fold.replace("</summary>", &format!("</summary><span hidden> {bracket} </span>"))
    };
    let page: String = page.split_inclusive("<details").map(opened).collect();
    page.replace("</details>", "<div hidden> ⟧ </div></details>")
}
