//! Runs a statement by walking its tree.

use super::builtins;
use super::syntax::{Expr, Statement};
use super::value::Value;
use std::collections::HashMap;

/// Past this many expressions inside one another, we stop, before the stack overflows.
const DEEPEST: usize = 200;

type Scope = HashMap<String, Value>;

#[derive(Default)]
pub struct Interpreter {
    globals: Scope,
    /// The parameters of each call that is under way.
    calls: Vec<Scope>,
}

impl Interpreter {
    /// Gives what the statement prints.
    pub fn execute(&mut self, statement: Statement) -> Result<Option<String>, String> {
        let (name, value) = match statement {
            Statement::Blank => return Ok(None),
            Statement::Print(expr) => return Ok(Some(self.evaluate(&expr, 0)?.to_string())),
            Statement::Let(name, expr) => (name, self.evaluate(&expr, 0)?),
            Statement::Function(name, function) => (name, Value::Function(function)),
        };
        self.globals.insert(name, value);
        Ok(None)
    }

    fn evaluate(&mut self, expr: &Expr, depth: usize) -> Result<Value, String> {
        if depth > DEEPEST {
            return Err("the calls go too deep".into());
        }
        let mut inner = |expr| self.evaluate(expr, depth + 1);
        match expr {
            Expr::Number(number) => Ok(Value::Number(*number)),
            Expr::Text(text) => Ok(Value::Text(text.clone())),
            Expr::Name(name) => self.look_up(name).ok_or(format!("there is no `{name}`")),
            Expr::List(items) => items.iter().map(inner).collect::<Result<_, _>>().map(Value::List),
            Expr::Negate(operand) => builtins::binary(Value::Number(0), "-", inner(operand)?),
            Expr::Binary(left, sign, right) => builtins::binary(inner(left)?, sign, inner(right)?),
            Expr::Index(list, index) => builtins::index(inner(list)?, inner(index)?),
            Expr::If(condition, yes, no) => match inner(condition)? {
                Value::Truth(truth) => inner(if truth { yes } else { no }),
                other => Err(format!("`if` needs true or false, not {}", other.kind())),
            },
            Expr::Call(name, arguments) => {
                let arguments = arguments.iter().map(inner).collect::<Result<_, _>>()?;
                self.call(name, arguments, depth)
            }
        }
    }

    fn call(&mut self, name: &str, arguments: Vec<Value>, depth: usize) -> Result<Value, String> {
        let function = match self.look_up(name) {
            Some(Value::Function(function)) => function,
            Some(other) => return Err(format!("`{name}` is {}, not a function", other.kind())),
            None => return builtins::call(name, &arguments),
        };
        let (wanted, given) = (function.parameters.len(), arguments.len());
        if given != wanted {
            return Err(format!("`{name}` takes {wanted}, but was given {given}"));
        }
        self.calls.push(function.parameters.iter().cloned().zip(arguments).collect());
        let result = self.evaluate(&function.body, depth + 1);
        self.calls.pop();
        result
    }

    fn look_up(&self, name: &str) -> Option<Value> {
        let parameter = self.calls.last().and_then(|parameters| parameters.get(name));
        parameter.or(self.globals.get(name)).cloned()
    }
}
