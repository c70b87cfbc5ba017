//! The boxes that every filled block sits in. `book/theme/book.css` gives them their look.

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn code(caption: &str, language: &str, text: &str) -> String {
    captioned(caption, &format!("\n\n`````{language}\n{}\n`````\n\n", text.trim_end()))
}

/// Code whose caption ends with the name of its file.
pub fn file(caption: &str, text: &str) -> String {
    let language = match caption.rsplit('.').next() {
        Some("rs") => "rust,noplayground",
        Some("toml") => "toml",
        _ => "plaintext",
    };
    code(caption, language, text)
}

/// Rust with its line numbers, for when the compiler is about to cite them. Each line starts
/// with an element that shows its number, so the two stay together however the lines wrap.
pub fn numbered_rust(caption: &str, text: &str) -> String {
    let row = |line| format!("<span class=\"line-number\"></span>{}&#10;", escape(line));
    let rows: String = text.lines().map(row).collect();
    captioned(
        caption,
        &format!("<pre class=\"numbered\"><code class=\"language-rust\">{rows}</code></pre>"),
    )
}

/// A command and its output stand apart, so that each has a copy button of its own.
pub fn command(command: &str, output: &str) -> String {
    let (command, output) = (command.trim_end(), output.trim_end().trim_start_matches('\n'));
    let language = if has_columns(output) { "plaintext" } else { "text" };
    let output = match output {
        "" => String::new(),
        _ => format!("`````{language}\n{output}\n`````\n\n"),
    };
    format!("<figure class=\"block command\">\n\n`````sh\n{command}\n`````\n\n{output}</figure>\n")
}

/// Whether a line is ruled or padded to line up with others, which wrapping would undo.
fn has_columns(output: &str) -> bool {
    output.lines().any(|line| line.contains('│') || line.trim().contains("   "))
}

/// A fold that gives no answer away, so a search may open it. A link to its `id` opens it too.
pub fn fold(id: Option<&str>, summary: &str, markdown: &str) -> String {
    let id = id.map(|id| format!(" id=\"{}\"", escape(id))).unwrap_or_default();
    let summary = escape(summary);
    format!(
        "<details class=\"reference\"{id}><summary>{summary}</summary>\n\n{markdown}\n\n</details>\n"
    )
}

/// Brackets what each fold holds, so that `book/theme/search.js` can keep it out of previews.
/// A drill's answer gets a bracket of its own.
pub fn mark_folds(page: &str) -> String {
    let opened = |fold: &str| {
        let bracket = if fold.starts_with(" class=\"answer\"") { "⟦?" } else { "⟦" };
        fold.replace("</summary>", &format!("</summary><span hidden> {bracket} </span>"))
    };
    let page: String = page.split_inclusive("<details").map(opened).collect();
    page.replace("</details>", "<div hidden> ⟧ </div></details>")
}

/// Drawn here because the highlighter takes a removed `-- move` line for a file header.
pub fn diff(caption: &str, lines: &str) -> String {
    let rows: String = lines.lines().map(diff_row).collect();
    captioned(caption, &format!("<pre class=\"diff\" tabindex=\"0\">{rows}</pre>"))
}

/// A diff for the reader to carry out. Each stretch to put in is `code`, which mdBook gives a copy
/// button, and the style sheet draws its signs so that they are not copied.
pub fn edit(caption: &str, lines: &str) -> String {
    let is_new = |line: &str| line.starts_with('+');
    let new_row = |line: &&str| format!("<ins>{}&#10;</ins>", escape(&line[1..]));
    let mut stretches = String::new();
    for stretch in Vec::from_iter(lines.lines()).chunk_by(|a, b| is_new(a) == is_new(b)) {
        stretches += &if is_new(stretch[0]) {
            let rows: String = stretch.iter().map(new_row).collect();
            format!("<pre><code class=\"nohighlight\">{rows}</code></pre>")
        } else {
            let rows: String = stretch.iter().copied().map(diff_row).collect();
            format!("<pre class=\"diff\">{rows}</pre>")
        };
    }
    captioned(caption, &format!("<div class=\"edit\">{stretches}</div>"))
}

fn diff_row(line: &str) -> String {
    let tag = diff_tag(line.chars().next().unwrap_or(' '));
    format!("<{tag}>{}&#10;</{tag}>", escape(line))
}

pub fn diff_tag(sign: char) -> &'static str {
    match sign {
        '-' => "del",
        '+' => "ins",
        _ => "span",
    }
}

pub fn captioned(caption: &str, body: &str) -> String {
    format!("<figure class=\"block\"><figcaption>{}</figcaption>{body}</figure>\n", escape(caption))
}
