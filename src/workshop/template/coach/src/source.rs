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

/// One that takes rstest cases. Which of them run is the compiler's business.
pub struct Function {
    /// The names of its `#[case]` parameters. A pattern such as `(a, b)` is left out.
    pub parameters: Vec<String>,
    /// The place just after its opening brace.
    pub body: usize,
}

/// They come in the order of the file. A file that is not Rust has none.
pub fn functions_with_cases(source: &str) -> Vec<Function> {
    functions_in(source.parse().unwrap_or_default())
}

/// Tokens, unlike a syntax tree, also show a function inside a macro.
fn functions_in(tokens: TokenStream) -> Vec<Function> {
    let mut functions = Vec::new();
    let mut awaiting_body = None;
    for token in tokens {
        let TokenTree::Group(group) = token else { continue };
        match group.delimiter() {
            Delimiter::Parenthesis => {
                awaiting_body = awaiting_body.or_else(|| case_parameters(group.stream()));
            }
            Delimiter::Brace => {
                let body = group.span_open().byte_range().end;
                functions
                    .extend(awaiting_body.take().map(|parameters| Function { parameters, body }));
            }
            _ => {}
        }
        functions.extend(functions_in(group.stream()));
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
