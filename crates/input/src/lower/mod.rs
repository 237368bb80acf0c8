//! From a [syntax tree](tree) to its [`Model`]: names are resolved, and each rule becomes the
//! simple ones that it stands for.

mod bounds;
mod calls;
mod comparison;
mod endings;
mod expr;
mod graphs;
mod hidden;
mod implied;
mod layout;
mod logic;
mod long;
mod patterns;
mod positions;
mod properties;
mod rules;
mod scope;
mod strings;
mod types;

use std::collections::HashMap;
use std::ops::Range;

pub(crate) use patterns::Patterns;

use crate::model::{Expr, Kind, Model, Rule, Type, VarId};
use crate::syntax::tree::{self, Broken, Name};
use crate::syntax::{Limit, Mistake, SpecFault};
use crate::text::nearest;

type Lowered<T> = Result<T, Mistake>;

/// Each part of the language adds its methods in a file of its own.
struct Lowering<'a> {
    /// What the tree's spans point into, for messages to quote.
    text: &'a str,
    tree: &'a tree::Spec,
    model: Model,
    /// The types of the names that are not plain integers. The layout needs them before the rules.
    types: HashMap<&'a str, Type>,
    /// The bytes of the line being lowered.
    line: Range<usize>,
    /// The names that it uses, which tell whose `type` it means.
    line_names: Vec<&'a Name>,
    /// The matrix or grid whose rows and columns that line calls `i` and `j`.
    grid: Option<VarId>,
    /// What `i` is, where it is the number of a line.
    line_number: Option<Expr>,
    /// The conditions under which the rule being lowered need not hold.
    unless: Option<Expr>,
    patterns: &'a mut Patterns,
    warnings: &'a mut Vec<Mistake>,
}

/// `text` is what `tree` was parsed from. `wider` has the same layout, and only some of the rules.
///
/// # Errors
/// At the first mistake: in the types, else in the layout, else in the rules, else in the limits.
pub(crate) fn lower(
    text: &str,
    tree: &tree::Spec,
    wider: Option<&Model>,
    patterns: &mut Patterns,
    warnings: &mut Vec<Mistake>,
) -> Lowered<Model> {
    let types = types::stated(&tree.rules, patterns)?;
    let mut lowering = Lowering {
        text,
        tree,
        model: Model::default(),
        types,
        line: 0..0,
        line_names: Vec::new(),
        grid: None,
        line_number: None,
        unless: None,
        patterns,
        warnings,
    };
    lowering.layout(&tree.layout)?;
    for rule in &tree.rules {
        lowering.rule(rule)?;
    }
    lowering.require_characters()?;
    lowering.find_bounds(wider)?;
    Ok(lowering.model)
}

impl<'a> Lowering<'a> {
    /// Turns to a line that has these expressions.
    fn start_line(&mut self, span: &Range<usize>, exprs: impl IntoIterator<Item = &'a tree::Expr>) {
        self.line = span.clone();
        self.line_names = exprs.into_iter().flat_map(tree::Expr::names).collect();
        self.grid = None;
        self.line_number = None;
    }

    fn quote(&self, span: &Range<usize>) -> String {
        self.text[span.clone()].into()
    }

    /// The current line with the bytes `span` replaced, to offer as a fix.
    fn rewritten(&self, span: &Range<usize>, with: &str) -> String {
        crate::syntax::rewritten(self.text, &self.line, span, with)
    }

    fn name(&self, var: VarId) -> String {
        self.model.vars[var].name.clone()
    }

    fn lookup(&self, name: &str) -> Option<VarId> {
        self.model.vars.iter().position(|var| var.name == name)
    }

    fn resolve(&self, name: &Name) -> Lowered<VarId> {
        self.lookup(name).ok_or_else(|| self.unknown(name))
    }

    fn unknown(&self, name: &Name) -> Mistake {
        if self.tree.names.contains(name) {
            return SpecFault::ReadLater { name: name.node.clone() }.at(name.span.clone());
        }
        let known = || self.model.vars.iter().map(|var| var.name.as_str());
        let product =
            |first: &str| Some(format!("{first}*{}", known().find(|&rest| name.strip_prefix(first) == Some(rest))?));
        let near = known().find_map(product).or_else(|| nearest(name, known()).map(String::from));
        SpecFault::UnknownName { name: name.node.clone(), near }.at(name.span.clone())
    }

    /// The first mistake in what did not parse.
    fn first_mistake(&mut self, broken: &Broken) -> Mistake {
        let earlier = broken.before.iter().find_map(|expr| self.operand(expr).err());
        earlier.unwrap_or_else(|| broken.mistake.clone())
    }

    /// For a rule that the user did not write.
    fn reword_last_rule(&mut self, text: String) {
        if let Some(rule) = self.model.rules.last_mut() {
            rule.text = text;
        }
    }

    fn add_rule(&mut self, place: &Range<usize>, kind: Kind) -> Lowered<()> {
        if self.model.rules.len() == Limit::Rules.most() {
            return Err(Limit::Rules.exceeded().at(place.clone()));
        }
        let unless = if matches!(kind, Kind::Holds(_)) { None } else { self.excuse_for(&kind, place)? };
        self.model.rules.push(Rule { text: self.quote(place), place: place.clone(), kind, unless });
        Ok(())
    }
}
