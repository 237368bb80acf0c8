//! Printing what is said of names.

use std::fmt::{Display, Formatter, Result};

use super::Joined;
use crate::syntax::tree::{Alphabet, Characters, Decimals, GraphClass, Interval, Property, Subject};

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
            Self::Among(list) => write!(f, "in {list}"),
            Self::Real(Decimals::Exactly(count)) => write!(f, "real with {count} decimals"),
            Self::Real(Decimals::UpTo(count)) => write!(f, "real with up to {count} decimals"),
            Self::Real(Decimals::Any) => f.write_str("real"),
            Self::Integer { least: None } => f.write_str("an integer"),
            Self::Integer { least: Some(0) } => f.write_str("a non-negative integer"),
            Self::Integer { least: Some(_) } => f.write_str("a positive integer"),
            Self::Text { shortest, longest: None, alphabet } => write!(f, "{shortest} {alphabet}"),
            Self::Text { shortest, longest: Some(longest), alphabet } => write!(f, "{shortest}..{longest} {alphabet}"),
            Self::Unchecked(words) => Joined(words, " ").fmt(f),
            Self::Distinct => f.write_str("distinct"),
            Self::Graph { class, labels } => write!(f, "{class} on {labels}"),
            Self::Sorted { strictly: false, falling: false } => f.write_str("sorted"),
            Self::Sorted { strictly: false, falling: true } => f.write_str("non-increasing"),
            Self::Sorted { strictly: true, falling: false } => f.write_str("strictly increasing"),
            Self::Sorted { strictly: true, falling: true } => f.write_str("strictly decreasing"),
            Self::Permutation(labels) => write!(f, "a permutation of {labels}"),
            Self::Even => f.write_str("even"),
            Self::Odd => f.write_str("odd"),
            Self::Prime => f.write_str("prime"),
            Self::Symmetric => f.write_str("symmetric"),
            Self::Hidden => f.write_str("hidden"),
            Self::Balanced => f.write_str("balanced brackets"),
            Self::Matches(pattern) => write!(f, "matches \"{pattern}\""),
        }
    }
}

impl Display for GraphClass {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        if self.is_forest() && !self.simple && !self.bipartite {
            return f.write_str(if self.connected { "a tree" } else { "a forest" });
        }
        let words = [
            (self.simple, "simple "),
            (self.connected, "connected "),
            (self.directed, "directed "),
            (self.bipartite, "bipartite "),
            (self.acyclic, "acyclic "),
        ];
        write!(f, "a {}graph", String::from_iter(words.iter().filter(|(is_said, _)| *is_said).map(|(_, word)| *word)))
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
