//! Gives a layout's values their names in the spec, and finds which of them a statement's symbol means.

use super::{Body, Item, Layout, Line, Placed, Var};
use crate::draft::expr::{Expr, Operator, Symbol};

/// Words that mean something else in a spec.
const RESERVED: [&str; 24] = [
    "i", "j", "type", "is", "are", "in", "if", "then", "or", "and", "where", "line", "lines", "tests", "groups",
    "blank", "min", "max", "sum", "len", "abs", "count", "promise", "subtask",
];
const MOST_NAMES: usize = 60;

type Test<'a> = &'a dyn Fn(&Symbol) -> bool;

impl Layout {
    /// This layout with `line` at its end. `None` if a length uses a name that is not read before it.
    pub(super) fn with(&self, mut line: Line) -> Option<Self> {
        if let Some(count) = &line.count {
            line.count = Some(self.length(count, &[])?);
        }
        let is_kinds = matches!(line.body, Body::Kinds(_));
        let repeats = line.count.is_some();
        let mut on_line: Vec<Var> = Vec::new();
        for form in line.forms_mut() {
            let mut in_form: Vec<Var> = Vec::new();
            for item in form {
                if let Item::List(_, length) = item {
                    *length =
                        self.length(length, &in_form).filter(|length| repeats || !length.names().contains(&"i"))?;
                }
                let is_single = matches!(item, Item::Value(_));
                for var in item.vars_mut() {
                    var.text_length = var.text_length.as_ref().and_then(|length| self.length(length, &in_form));
                    let is_shared = |other: &&Var| is_kinds && other.symbol.is_some() && other.symbol == var.symbol;
                    var.name = match on_line.iter().find(is_shared) {
                        Some(shared) => shared.name.clone(),
                        None => self.unused_name(var, &on_line),
                    };
                    on_line.push(var.clone());
                    if is_single {
                        in_form.push(var.clone());
                    }
                }
            }
        }
        if self.vars().len() + on_line.len() > MOST_NAMES {
            return None;
        }
        let mut layout = self.clone();
        layout.lines.push(line);
        Some(layout)
    }

    /// Adds a length that is not in the input, though the statement may have a symbol for it.
    pub(super) fn hide(&mut self, symbol: Option<&Symbol>) -> Expr {
        let name = self.unused_name(&Var::called(symbol.cloned().unwrap_or_else(|| Symbol::plain("n"))), &[]);
        self.hidden.push(Var { name: name.clone(), symbol: symbol.cloned(), ..Var::default() });
        Expr::name(&name)
    }

    /// The symbol that `length` is, if no value so far has it.
    pub(super) fn unread<'a>(&self, length: &'a Expr) -> Option<&'a Symbol> {
        length.as_symbol().filter(|_| self.lines.is_empty() && self.length(length, &[]).is_none())
    }

    fn unused_name(&self, var: &Var, on_line: &[Var]) -> String {
        let vars = self.vars();
        let is_free = |name: &String| {
            let mut taken = vars.iter().map(|placed| placed.var).chain(on_line).chain(&self.hidden);
            !RESERVED.contains(&name.as_str()) && !taken.any(|other| other.name == *name)
        };
        let wished = var.symbol.as_ref().map(|symbol| symbol.base.clone() + &symbol.label());
        let stem = wished.filter(|name| name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.is_ascii());
        let letters = if stem.is_some() { "" } else { "abcdefghpqrsuvwxyz" };
        let stem = stem.unwrap_or("a".into());
        let numbered = (2..).map(|number| format!("{stem}{number}"));
        let mut names = letters.chars().map(String::from).chain([stem.clone()]).chain(numbered);
        names.find(is_free).unwrap_or_default()
    }

    /// The single values that a length in the next line may use, the latest last.
    pub(super) fn scalars(&self, depth: usize) -> Vec<&Var> {
        let is_in_reach = |line: usize| {
            let own = self.lines[line].depth;
            own <= depth && self.lines[line..].iter().all(|later| later.depth >= own)
        };
        let scalars = self.vars().into_iter().filter(|placed| placed.axes() == 0 && is_in_reach(placed.line));
        scalars.map(|placed| placed.var).collect()
    }

    /// A length with its symbols resolved, among the values of its own line first.
    fn length(&self, length: &Expr, on_line: &[Var]) -> Option<Expr> {
        let Expr::Symbol(symbol) = length else { return length.try_map(&mut |part| self.length(part, on_line)) };
        let scalars = Vec::from_iter(self.scalars(usize::MAX).into_iter().chain(on_line));
        let find =
            |is_it: Test<'_>| scalars.iter().rfind(|var| var.symbol.as_ref().is_some_and(is_it)).map(|var| var.expr());
        find(&|own| own.base == symbol.base && own.label() == symbol.label())
            .or_else(|| find(&|own| own.base == symbol.base && own.subscripts.is_empty()))
            .or_else(|| find(&|own| own.base.eq_ignore_ascii_case(&symbol.base) && own.label() == symbol.label()))
            .or_else(|| if symbol.is_index() { Some(Expr::name("i")) } else { self.length(&product(symbol)?, on_line) })
    }

    /// The names that `symbol` may mean, with the subscripts that are left for them. A name on the line `near` hides
    /// the same name elsewhere.
    pub(in crate::draft) fn lookup<'s>(
        &self,
        symbol: &'s Symbol,
        near: Option<usize>,
    ) -> Vec<(Placed<'_>, &'s [Expr])> {
        let vars = self.vars();
        let written = symbol.base.clone() + &symbol.label();
        for ignores_case in [false, true] {
            let is_same = |a: &str, b: &str| if ignores_case { a.eq_ignore_ascii_case(b) } else { a == b };
            let is_whole =
                |own: &Symbol| !own.subscripts.is_empty() && is_same(&(own.base.clone() + &own.label()), &written);
            let is_list = |own: &Symbol| own.subscripts.is_empty() && is_same(&own.base, &symbol.base);
            // `V_i` is each of `V_1`, `V_2` and `V_m`.
            let is_in_family = |own: &Symbol| symbol.is_generic() && is_same(&own.base, &symbol.base);
            let ways: [(Test<'_>, &[Expr]); 3] =
                [(&is_whole, &[]), (&is_list, &symbol.subscripts), (&is_in_family, &[])];
            for (is_it, subscripts) in ways {
                let mut found =
                    Vec::from_iter(vars.iter().filter(|placed| placed.var.symbol.as_ref().is_some_and(is_it)));
                if found.iter().any(|placed| Some(placed.line) == near) {
                    found.retain(|placed| Some(placed.line) == near || placed.var.is_copy);
                }
                // With both `n` and `n_i` in the input, the subscript tells them apart.
                if found.iter().any(|placed| (placed.axes() == 0) == subscripts.is_empty()) {
                    found.retain(|placed| (placed.axes() == 0) == subscripts.is_empty());
                }
                if !found.is_empty() {
                    return found.into_iter().map(|placed| (*placed, subscripts)).collect();
                }
            }
        }
        Vec::new()
    }

    /// Calls a value that had no symbol by one that the statement uses elsewhere.
    pub(in crate::draft) fn adopt(&mut self, name: &str, symbol: &Symbol) {
        let symbol = if symbol.is_generic() { Symbol::plain(&symbol.base) } else { symbol.clone() };
        let new_name = self.unused_name(&Var::called(symbol.clone()), &[]);
        self.rename(name, &new_name, Some(&symbol));
    }

    /// Names anew the values that the statement does not name: sizes as is usual, and the rest by the alphabet.
    pub(in crate::draft) fn name_the_rest(&mut self) {
        let unnamed = self.vars().into_iter().filter(|placed| placed.var.symbol.is_none());
        for name in Vec::from_iter(unnamed.map(|placed| placed.var.name.clone())) {
            let counts_tests = |line: &Line| {
                matches!(line.body, Body::Group { is_tests: true }) && line.count == Some(Expr::name(&name))
            };
            let usual = if self.lines.iter().any(counts_tests) { ["t", "T"] } else { ["n", "m"] };
            let is_free = |usual: &&str| self.var(usual).is_none() && !self.hidden.iter().any(|var| var.name == *usual);
            let new_name = match usual.into_iter().find(is_free) {
                Some(usual) if self.is_size(&name) => usual.into(),
                _ => self.unused_name(&Var::default(), &[]).min(name.clone()),
            };
            self.rename(&name, &new_name, None);
        }
    }

    /// Gives each kind of query names of its own, for a statement that limits them kind by kind.
    pub(in crate::draft) fn separate_kinds(&mut self) {
        let mut taken = Vec::from_iter(self.vars().iter().map(|placed| placed.var.name.clone()));
        for line in &mut self.lines {
            let Body::Kinds(kinds) = &mut line.body else { continue };
            let mut earlier = Vec::new();
            for item in kinds.iter_mut().flatten() {
                let Item::Value(var) = item else { continue };
                if earlier.contains(&var.name) {
                    var.name = (2..)
                        .map(|number| format!("{}{number}", var.name))
                        .find(|name| !taken.contains(name))
                        .unwrap_or_default();
                    taken.push(var.name.clone());
                }
                earlier.push(var.name.clone());
            }
        }
    }

    /// The names in the kind of query that starts with `word`, if there is one.
    pub(in crate::draft) fn names_of_kind(&self, word: &str) -> Option<Vec<String>> {
        let mut kinds = self.lines.iter().filter(|line| matches!(line.body, Body::Kinds(_))).flat_map(Line::forms);
        let kind = kinds.find(|kind| matches!(kind.first(), Some(Item::Literal(first)) if first == word))?;
        Some(kind.iter().flat_map(Item::vars).map(|var| var.name.clone()).collect())
    }

    fn rename(&mut self, name: &str, new_name: &str, symbol: Option<&Symbol>) {
        let rename = |expr: &mut Expr| {
            *expr = expr.replaced(&|part| if part.as_name() == Some(name) { Some(Expr::name(new_name)) } else { None });
        };
        for line in &mut self.lines {
            line.count.iter_mut().for_each(rename);
            for item in line.forms_mut().iter_mut().flatten() {
                if let Item::List(_, length) = item {
                    rename(length);
                }
                for var in item.vars_mut() {
                    var.text_length.iter_mut().for_each(rename);
                    if var.name == name {
                        var.name = new_name.into();
                        var.symbol = symbol.cloned();
                    }
                }
            }
        }
    }
}

/// `NM` as N times M.
pub(in crate::draft) fn product(symbol: &Symbol) -> Option<Expr> {
    if !(2..=3).contains(&symbol.base.chars().count()) || !symbol.subscripts.is_empty() {
        return None;
    }
    let factors = symbol.base.chars().map(|letter| Expr::symbol(&letter.to_string()));
    factors.reduce(|product, factor| Expr::binary(Operator::Multiply, product, factor))
}
