//! Printing a tree as text that parses to an equal tree. The tree keeps the brackets that were
//! written, so none are added.

use std::fmt::{Display, Formatter, Result};

use super::tree::{
    Alphabet, Chain, Characters, Interval, Item, Letters, Operator, Part, Positions, Property, Rule, Spanned, Spec,
    Subject, Subscript, Term,
};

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
            Part::OneOf { count, forms } => {
                writeln!(f, "{count} lines, each one of:")?;
                for form in forms {
                    writeln!(f, "{:indent$}{}", "", Joined(form, " "), indent = indent + INDENT)?;
                }
            }
            Part::Group { count, parts, is_inline: true } => {
                write!(f, "{count} tests: ")?;
                write_parts(f, parts, 0)?;
            }
            Part::Group { count, parts, is_inline: false } => {
                writeln!(f, "{count} tests:")?;
                write_parts(f, parts, indent + INDENT)?;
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
                    Property::In(_) => "",
                    _ if is_singular => "is ",
                    _ => "are ",
                };
                return write!(f, "{subject} {verb}{property}");
            }
            Self::Broken(_) => return f.write_str(BROKEN),
        };
        match positions {
            Some(positions) => write!(f, " {positions}"),
            None => Ok(()),
        }
    }
}

impl Display for Positions {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "({} <= i {} {})", self.first, if self.excludes_last { "<" } else { "<=" }, self.last)
    }
}

impl Display for Subject {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let names = Joined(&self.names, ", ");
        let together = if self.together { " together" } else { "" };
        if self.is_tuple { write!(f, "({names}){together}") } else { write!(f, "{names}{together}") }
    }
}

impl Display for Property {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::In(items) => write!(f, "in {{{}}}", Joined(items, ", ")),
            Self::Real { decimals } => write!(f, "real with {decimals} decimals"),
            Self::Text { shortest, longest: None, alphabet } => write!(f, "{shortest} {alphabet}"),
            Self::Text { shortest, longest: Some(longest), alphabet } => write!(f, "{shortest}..{longest} {alphabet}"),
            Self::Unchecked(words) => Joined(words, " ").fmt(f),
            Self::Distinct => f.write_str("distinct"),
            Self::Graph { is_tree, is_simple, is_connected, labels } => {
                let simple = if *is_simple { "simple " } else { "" };
                let connected = if *is_connected { "connected " } else { "" };
                write!(f, "a {simple}{connected}{} on {labels}", if *is_tree { "tree" } else { "graph" })
            }
            Self::Sorted { strictly: false, falling: false } => f.write_str("sorted"),
            Self::Sorted { strictly: false, falling: true } => f.write_str("non-increasing"),
            Self::Sorted { strictly: true, falling: false } => f.write_str("strictly increasing"),
            Self::Sorted { strictly: true, falling: true } => f.write_str("strictly decreasing"),
            Self::Permutation(labels) => write!(f, "a permutation of {labels}"),
            Self::Even => f.write_str("even"),
            Self::Odd => f.write_str("odd"),
            Self::Prime => f.write_str("prime"),
        }
    }
}

impl Display for Interval {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}

impl Display for Alphabet {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Digits => f.write_str("digits"),
            Self::From(parts) => write!(f, "chars from {}", Joined(parts, " ")),
        }
    }
}

impl Display for Characters {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            // Touching the dash, it would be the full stop that ends the line.
            Self::Range(first, '.') => write!(f, "{first}- ."),
            Self::Range(first, last) => write!(f, "{first}-{last}"),
            Self::Quoted(listed) => write!(f, "\"{listed}\""),
        }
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
