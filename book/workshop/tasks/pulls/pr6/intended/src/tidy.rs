//! Prints a syntax tree as source.

use super::syntax::{Expr, Function, LEVELS, Statement};
use std::fmt;

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Statement::Blank => Ok(()),
            Statement::Let(name, expr) => write!(f, "let {name} = {}", source(expr, 0)),
            Statement::Print(expr) => write!(f, "print {}", source(expr, 0)),
            Statement::Function(name, Function { parameters, body }) => {
                write!(f, "fn {name}({}) = {}", parameters.join(", "), source(body, 0))
            }
        }
    }
}

/// It gets brackets if it binds less tightly than `least`.
fn source(expr: &Expr, least: usize) -> String {
    let list = |items: &[Expr]| Vec::from_iter(items.iter().map(|it| source(it, 0))).join(", ");
    let (binds, text) = match expr {
        Expr::If(test, yes, no) => {
            (0, format!("if {} then {} else {}", source(test, 0), source(yes, 0), source(no, 0)))
        }
        Expr::Binary(left, sign, right) => {
            let binds = 1 + LEVELS.iter().take_while(|it| !it.contains(&sign.as_str())).count();
            (binds, format!("{} {sign} {}", source(left, binds), source(right, binds + 1)))
        }
        Expr::Negate(operand) => (4, format!("-{}", source(operand, 4))),
        Expr::Index(items, index) => (5, format!("{}[{}]", source(items, 5), source(index, 0))),
        Expr::Call(name, arguments) => (5, format!("{name}({})", list(arguments))),
        Expr::List(items) => (5, format!("[{}]", list(items))),
        Expr::Number(number) => (5, number.to_string()),
        Expr::Text(text) => (5, format!("\"{text}\"")),
        Expr::Name(name) => (5, name.clone()),
    };
    if binds < least { format!("({text})") } else { text }
}
