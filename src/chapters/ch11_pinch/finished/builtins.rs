//! The operators, and the functions that every program has.

use super::value::Value::{self, List, Number, Text, Truth};

pub fn binary(left: Value, operator: &str, right: Value) -> Result<Value, String> {
    let checked =
        |result: Option<i64>| result.map(Number).ok_or_else(|| "that number is too large".into());
    match (left, operator, right) {
        (left, "==", right) => Ok(Truth(left == right)),
        (Number(left), "<", Number(right)) => Ok(Truth(left < right)),
        (Number(left), ">", Number(right)) => Ok(Truth(left > right)),
        (Text(left), "+", Text(right)) => Ok(Text(left + &right)),
        (List(left), "+", List(right)) => Ok(List([left, right].concat())),
        (Number(_), "/" | "%", Number(0)) => Err("cannot divide by zero".into()),
        (Number(left), "+", Number(right)) => checked(left.checked_add(right)),
        (Number(left), "-", Number(right)) => checked(left.checked_sub(right)),
        (Number(left), "*", Number(right)) => checked(left.checked_mul(right)),
        (Number(left), "/", Number(right)) => checked(left.checked_div(right)),
        (Number(left), "%", Number(right)) => checked(left.checked_rem(right)),
        (left, _, right) => {
            Err(format!("`{operator}` cannot take {} and {}", left.kind(), right.kind()))
        }
    }
}

pub fn index(list: Value, index: Value) -> Result<Value, String> {
    let (List(items), &Number(index)) = (&list, &index) else {
        return Err(format!("cannot index {} by {}", list.kind(), index.kind()));
    };
    let item = usize::try_from(index).ok().and_then(|at| items.get(at));
    item.cloned().ok_or(format!("index {index} is outside a list of {}", items.len()))
}

pub fn call(name: &str, arguments: &[Value]) -> Result<Value, String> {
    match (name, arguments) {
        ("len", [List(items)]) => Ok(Number(items.len() as i64)),
        ("len", [Text(text)]) => Ok(Number(text.len() as i64)),
        ("len", _) => Err("`len` needs one list or one text".into()),
        ("rest", [List(items)]) if !items.is_empty() => Ok(List(items[1..].to_vec())),
        ("rest", _) => Err("`rest` needs one list that is not empty".into()),
        ("text", [value]) => Ok(Text(value.to_string())),
        ("text", _) => Err("`text` needs one value".into()),
        _ => Err(format!("there is no function `{name}`")),
    }
}
