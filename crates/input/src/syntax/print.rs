//! Printing a tree as text that parses to an equal tree. The tree keeps the brackets that were
//! written, so none are added.

mod property;

use std::fmt::{Display, Formatter, Result};

use super::tree::{Chain, Item, Letters, Operator, Part, Positions, Property, Rule, Spanned, Spec, Subscript, Term};

const INDENT: usize = 2;
/// Stands for what did not parse.
const BROKEN: &str = "?";

/// Items with a separator between them.
struct Joined<'a, T>(&'a [T], &'static str);

impl<T: Display> Display for Joined<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Self(items, separator) = self;
        for (index, item) in items.iter().enumerate() {
            write!(f, "{}{item}", if index == 0 { "" } else { separator })?;
        }
        Ok(())
    }
}

impl<T: Display> Display for Spanned<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.node.fmt(f)
    }
}

impl Display for Spec {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write_parts(f, &self.layout, 0)?;
        writeln!(f, "where")?;
        for rule in &self.rules {
            writeln!(f, "{rule}")?;
        }
        for subtask in &self.subtasks {
            f.write_str("subtask")?;
            if let Some(points) = subtask.points {
                write!(f, " {points}")?;
            }
            let gap = if subtask.rules.is_empty() { "" } else { " " };
            writeln!(f, ":{gap}{}", Joined(&subtask.rules, "; "))?;
        }
        for promise in &self.promises {
            // After a space, `//` would start a comment.
            let gap = if promise.starts_with("//") { "" } else { " " };
            writeln!(f, "promise:{gap}{promise}")?;
        }
        Ok(())
    }
}

fn write_parts(f: &mut Formatter<'_>, parts: &[Spanned<Part>], indent: usize) -> Result {
    for part in parts {
        write!(f, "{:indent$}", "")?;
        match &part.node {
            Part::Line(line) => writeln!(f, "{}", Joined(line, " "))?,
            Part::Blank => writeln!(f, "blank line")?,
            Part::Lines { count, line } => writeln!(f, "{count} lines: {}", Joined(line, " "))?,
            Part::OneOf { count, queries } => {
                let unit = if queries.iter().all(|query| query.further.is_empty()) { "lines" } else { "groups" };
                writeln!(f, "{count} {unit}, each one of:")?;
                for query in queries {
                    writeln!(f, "{:indent$}{}", "", Joined(&query.first, " "), indent = indent + INDENT)?;
                    write_parts(f, &query.further, indent + 2 * INDENT)?;
                }
            }
            Part::Group { count, parts, is_inline, is_tests } => {
                let unit = if *is_tests { "tests" } else { "groups" };
                write!(f, "{count} {unit}:{}", if *is_inline { ' ' } else { '\n' })?;
                write_parts(f, parts, if *is_inline { 0 } else { indent + INDENT })?;
            }
            Part::Broken { .. } => writeln!(f, "{BROKEN}")?,
        }
    }
    Ok(())
}

impl Display for Item {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Number(number) => f.write_str(number),
            Self::Quoted(words) => write!(f, "\"{words}\""),
            Self::Value { name, length: None } => name.fmt(f),
            Self::Value { name, length: Some(length) } => write!(f, "{name}[{length}]"),
            Self::Repeated { items, length } => write!(f, "({})[{length}]", Joined(items, " ")),
            Self::Broken(_) => f.write_str(BROKEN),
        }
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let positions = match self {
            Self::Comparison { chain: Chain { first, links }, positions } => {
                Joined(first, ", ").fmt(f)?;
                for (comparison, side) in links {
                    write!(f, " {} {}", comparison.sign(), Joined(side, ", "))?;
                }
                positions
            }
            Self::TuplesDiffer { left, right, positions } => {
                write!(f, "({}) != ({})", Joined(left, ", "), Joined(right, ", "))?;
                positions
            }
            Self::Property { subject, property } => {
                let is_singular = subject.names.len() == 1 || matches!(property, Property::Graph { .. });
                let verb = match property {
                    Property::In(_) | Property::Among(_) | Property::Matches(_) => "",
                    _ if is_singular => "is ",
                    _ => "are ",
                };
                return write!(f, "{subject} {verb}{property}");
            }
            Self::InSet { values, items } => {
                return write!(f, "{} in {{{}}}", Joined(values, ", "), Joined(items, ", "));
            }
            Self::All(rules) => return Joined(&Vec::from_iter(rules.iter().map(Operand)), " and ").fmt(f),
            Self::Any(rules) => return Joined(&Vec::from_iter(rules.iter().map(Operand)), " or ").fmt(f),
            Self::If { condition, then } if matches!(condition.node, Self::If { .. }) => {
                return write!(f, "if ({condition}) then {then}");
            }
            Self::If { condition, then } => return write!(f, "if {condition} then {then}"),
            Self::Broken(_) => return f.write_str(BROKEN),
        };
        match positions {
            Some(positions) => write!(f, " {positions}"),
            None => Ok(()),
        }
    }
}

/// A rule beside `and` or `or`, in brackets if it is made of rules.
struct Operand<'a>(&'a Spanned<Rule>);

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match &self.0.node {
            compound @ (Rule::All(_) | Rule::Any(_) | Rule::If { .. }) => write!(f, "({compound})"),
            simple => simple.fmt(f),
        }
    }
}

impl Display for Positions {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "({} <= i {} {})", self.first, if self.excludes_last { "<" } else { "<=" }, self.last)
    }
}

impl Display for Term {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Number(number) => f.write_str(number),
            Self::Quoted(text) => write!(f, "\"{text}\""),
            Self::Position => f.write_str("i"),
            Self::LineType => f.write_str("type"),
            Self::Name(name, subscript) => write!(f, "{name}{subscript}"),
            Self::Negated(inner) => write!(f, "-{inner}"),
            Self::Binary(operator, left, right) => write!(f, "{left}{operator}{right}"),
            Self::Bracketed(bracket, inner) => {
                let [open, close] = bracket.signs();
                write!(f, "{open}{inner}{close}")
            }
            Self::Call(function, arguments) => write!(f, "{}({})", function.name(), Joined(arguments, ", ")),
            Self::CountWhere(chain) => {
                write!(f, "count({}", chain.first)?;
                for (comparison, side) in &chain.links {
                    write!(f, " {} {side}", comparison.sign())?;
                }
                f.write_str(")")
            }
            Self::Broken(_) => f.write_str(BROKEN),
        }
    }
}

impl Display for Subscript {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Each(Letters::I) => f.write_str("[i]"),
            Self::Each(Letters::J) => f.write_str("[j]"),
            Self::Each(Letters::IAndJ) => f.write_str("[i][j]"),
            Self::Each(Letters::Joined) => f.write_str("_{ij}"),
            Self::Indices { lowered, bracketed } => {
                if let Some(index) = lowered {
                    write!(f, "_{index}")?;
                }
                bracketed.iter().try_for_each(|index| write!(f, "[{index}]"))
            }
        }
    }
}

impl Display for Operator {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::Add => " + ",
            Self::Subtract => " - ",
            Self::Multiply => "*",
            Self::Touching => "",
            Self::Spaced => " ",
            Self::Divide => " / ",
            Self::Remainder => " % ",
            Self::Power => "^",
        })
    }
}

#[cfg(test)]
mod tests;
