//! The boxes that every filled block sits in. `book/theme/book.css` gives them their look.

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn code(caption: &str, language: &str, text: &str) -> String {
    captioned(caption, &format!("\n\n`````{language}\n{}\n`````\n\n", text.trim_end()))
}

/// Code whose caption ends with the name of its file.
pub fn file(caption: &str, text: &str) -> String {
    match language_of(caption) {
        "rust" => code(caption, "rust,noplayground", text),
        language => code(caption, language, text),
    }
}

pub fn language_of(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("rs") => "rust",
        Some("toml") => "toml",
        _ => "plaintext",
    }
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

/// Drawn here because the highlighter takes a removed `-- move` line for a file header.
pub fn diff(caption: &str, lines: &str) -> String {
    let rows: String = lines.lines().map(diff_row).collect();
    captioned(caption, &format!("<pre class=\"diff\" tabindex=\"0\">{rows}</pre>"))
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
