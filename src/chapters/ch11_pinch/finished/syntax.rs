//! The syntax tree, and the parser that builds it.

use super::tokens::tokens;
use std::collections::VecDeque;

#[derive(Debug, PartialEq)]
pub enum Statement {
    Blank,
    Let(String, Expr),
    Function(String, Function),
    Print(Expr),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub parameters: Vec<String>,
    pub body: Expr,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i64),
    Text(String),
    Name(Name),
    List(Vec<Expr>),
    Negate(Box<Expr>),
    Binary(Box<Expr>, String, Box<Expr>),
    Index(Box<Expr>, Box<Expr>),
    Call(Name, Vec<Expr>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub text: String,
    /// If it names a parameter of the function that it stands in, which one.
    pub parameter: Option<usize>,
}

/// The operators, from those that bind most loosely to those that bind most tightly.
const LEVELS: [&[&str]; 3] = [&["==", "<", ">"], &["+", "-"], &["*", "/", "%"]];

pub fn parse(line: &str) -> Result<Statement, String> {
    let mut parser = Parser { tokens: tokens(line)?.into(), parameters: Vec::new() };
    let statement = if parser.tokens.is_empty() {
        Statement::Blank
    } else if parser.take("let") {
        let name = parser.name()?;
        Statement::Let(name, parser.after("=")?.expression()?)
    } else if parser.take("fn") {
        let name = parser.name()?;
        let parameters = parser.after("(")?.until(")", Parser::name)?;
        parser.parameters = parameters.clone();
        Statement::Function(name, Function { parameters, body: parser.after("=")?.expression()? })
    } else if parser.take("print") {
        Statement::Print(parser.expression()?)
    } else {
        return Err(parser.expected("`let`, `fn` or `print`"));
    };
    if parser.tokens.is_empty() { Ok(statement) } else { Err(parser.expected("no more")) }
}

struct Parser {
    tokens: VecDeque<String>,
    parameters: Vec<String>,
}

impl Parser {
    fn expression(&mut self) -> Result<Expr, String> {
        if !self.take("if") {
            return self.binary(0);
        }
        let condition = self.expression()?;
        let (yes, no) = (self.after("then")?.expression()?, self.after("else")?.expression()?);
        Ok(Expr::If(condition.into(), yes.into(), no.into()))
    }

    fn binary(&mut self, level: usize) -> Result<Expr, String> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            left = Expr::Binary(left.into(), operator.to_string(), self.binary(level + 1)?.into());
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr, String> {
        let mut operand = if self.take("-") {
            Expr::Negate(self.operand()?.into())
        } else if self.take("(") {
            let inside = self.expression()?;
            self.after(")")?;
            inside
        } else if self.take("[") {
            Expr::List(self.until("]", Parser::expression)?)
        } else if let Some(digits) = self.take_if(|first| first.is_ascii_digit()) {
            Expr::Number(digits.parse().map_err(|_| format!("`{digits}` is not a usable number"))?)
        } else if let Some(quoted) = self.take_if(|first| first == '"') {
            Expr::Text(quoted.trim_matches('"').to_string())
        } else {
            let text = self.name().map_err(|_| self.expected("a value"))?;
            let parameter = self.parameters.iter().rposition(|known| *known == text);
            let name = Name { text, parameter };
            match self.take("(") {
                true => Expr::Call(name, self.until(")", Parser::expression)?),
                false => Expr::Name(name),
            }
        };
        while self.take("[") {
            operand = Expr::Index(operand.into(), self.expression()?.into());
            self.after("]")?;
        }
        Ok(operand)
    }

    fn name(&mut self) -> Result<String, String> {
        self.take_if(char::is_alphabetic).ok_or(self.expected("a name"))
    }

    /// Items with commas between them, and then `end`.
    fn until<T>(
        &mut self,
        end: &str,
        item: fn(&mut Parser) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let mut items = Vec::new();
        while !self.take(end) {
            if !items.is_empty() && !self.take(",") {
                return Err(self.expected(&format!("`,` or `{end}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn take(&mut self, token: &str) -> bool {
        self.tokens.pop_front_if(|next| next == token).is_some()
    }

    fn take_if(&mut self, starts: fn(char) -> bool) -> Option<String> {
        self.tokens.pop_front_if(|next| next.starts_with(starts))
    }

    fn after(&mut self, token: &str) -> Result<&mut Parser, String> {
        if self.take(token) { Ok(self) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn expected(&self, what: &str) -> String {
        match self.tokens.front() {
            Some(found) => format!("expected {what}, but found `{found}`"),
            None => format!("expected {what}, but the line ended"),
        }
    }
}
