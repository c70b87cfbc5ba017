//! A function's name, short enough to read on a frame.

const STANDARD_LIBRARY: [&str; 4] = ["std", "core", "alloc", "hashbrown"];

/// A method is labelled with its type, and the standard library's modules are left out. A function
/// of the program's own keeps its path, since that's how a reader picks it out.
pub fn label(name: &str) -> String {
    let path = match name.strip_prefix('<') {
        Some(qualified) => type_and_method(qualified),
        None => without_type_arguments(name),
    };
    let segments = Vec::from_iter(path.split("::").filter(|segment| !segment.is_empty()));
    let is_standard = segments.first().is_some_and(|first| STANDARD_LIBRARY.contains(first));
    let first_kept = if is_standard { segments.len().saturating_sub(2) } else { 0 };
    segments[first_kept..].join("::")
}

/// `Type::method`, from `Type<T> as Trait>::method`.
fn type_and_method(qualified: &str) -> String {
    let plain = without_type_arguments(qualified);
    let Some((owner, method)) = plain.split_once(">::") else { return plain };
    let owner = owner.split_once(" as ").map_or(owner, |(owner, _trait)| owner);
    format!("{}::{method}", owner.trim_start_matches("&mut ").trim_start_matches('&'))
}

fn without_type_arguments(name: &str) -> String {
    let (mut plain, mut depth) = (String::new(), 0);
    // The arrow of a function's type closes nothing.
    for character in name.replace("->", "→").chars() {
        match character {
            '<' => depth += 1,
            '>' if depth > 0 => depth -= 1,
            _ if depth == 0 => plain.push(character),
            _ => {}
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("weather::station::read_lines", "weather::station::read_lines")]
    #[case("__GI___libc_read", "__GI___libc_read")]
    #[case("alloc::raw_vec::RawVec<T,A>::grow_one", "RawVec::grow_one")]
    #[case("<alloc::vec::Vec<T> as core::iter::FromIterator<T>>::from_iter", "Vec::from_iter")]
    #[case("<&std::fs::File as std::io::Read>::read", "File::read")]
    #[case("<pinch::Interpreter>::call::<fn(u8) -> u8>", "pinch::Interpreter::call")]
    #[case("core::slice::cmp::<impl core::cmp::PartialEq<[U]> for [T]>::eq", "cmp::eq")]
    #[case("", "")]
    fn a_label_keeps_what_identifies_the_function(#[case] name: &str, #[case] label: &str) {
        assert_eq!(super::label(name), label);
    }
}
