//! Reads a Rust file as tokens, so that a comment or a string is never taken for code.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Every name and keyword in the file.
pub fn names(source: &str) -> Vec<String> {
    names_in(source.parse().unwrap_or_default())
}

fn names_in(tokens: TokenStream) -> Vec<String> {
    let names = tokens.into_iter().flat_map(|token| match token {
        TokenTree::Group(group) => names_in(group.stream()),
        TokenTree::Ident(name) => vec![name.to_string()],
        _ => Vec::new(),
    });
    names.collect()
}

pub struct Function {
    pub name: String,
    /// The names of its `#[case]` parameters, if it has any. A pattern such as `(a, b)` is left out.
    pub cases: Option<Vec<String>>,
    /// The place just after its opening brace.
    body: usize,
}

/// Starts each function's body with the code, if any, that `opening` gives for it. Says how many
/// it changed. A file that is not Rust has no functions.
pub fn open_with(source: &mut String, opening: impl Fn(&Function) -> Option<String>) -> usize {
    let functions = functions_in(source.parse().unwrap_or_default());
    // From the end, so that the earlier places stay where they are.
    let openings = functions.iter().rev().filter_map(|it| Some((it.body, opening(it)?)));
    openings.map(|(body, code)| source.insert_str(body, &code)).count()
}

/// Tokens, unlike a syntax tree, also show a function inside a macro.
fn functions_in(tokens: TokenStream) -> Vec<Function> {
    let (mut functions, mut awaiting_body) = (Vec::new(), None);
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Ident(word) if word == "fn" => {
                let name = tokens.peek().map(TokenTree::to_string).unwrap_or_default();
                awaiting_body.get_or_insert(Function { name, cases: None, body: 0 });
            }
            TokenTree::Punct(mark) if mark.as_char() == ';' => awaiting_body = None,
            TokenTree::Group(group) => {
                if group.delimiter() == Delimiter::Brace {
                    let body = group.span_open().byte_range().end;
                    functions.extend(awaiting_body.take().map(|it| Function { body, ..it }));
                } else if let Some(Function { cases: cases @ None, .. }) = &mut awaiting_body {
                    *cases = case_parameters(group.stream());
                }
                functions.extend(functions_in(group.stream()));
            }
            _ => {}
        }
    }
    functions
}

/// `None` if there is no `#[case]` among these tokens.
fn case_parameters(tokens: TokenStream) -> Option<Vec<String>> {
    let words = Vec::from_iter(tokens.into_iter().map(|token| token.to_string()));
    let after_each_case = Vec::from_iter(words.split(|word| word == "[case]").skip(1));
    let names = after_each_case.iter().filter_map(|words| parameter_name(words));
    (!after_each_case.is_empty()).then(|| names.collect())
}

fn parameter_name(words: &[String]) -> Option<String> {
    match words {
        [hash, _attribute, rest @ ..] if hash == "#" => parameter_name(rest),
        [keyword, rest @ ..] if keyword == "mut" => parameter_name(rest),
        [name, colon, ..] if colon == ":" && name != "_" && !name.starts_with(['(', '[']) => {
            Some(name.clone())
        }
        _ => None,
    }
}
