//! Lays a layout over a sample, line by line.

use std::collections::{BTreeMap, BTreeSet};

use super::{Body, Item, Layout, Line, Placed, Var, spaced};
use crate::draft::expr::Expr;
use crate::draft::phrasing::Role;

/// A sample's words, line by line, without its blank lines.
#[derive(Debug)]
pub(in crate::draft) struct Rows<'a> {
    pub(super) rows: Vec<Vec<&'a str>>,
    /// The rows that come after a blank line.
    after_blank: BTreeSet<usize>,
}

impl<'a> Rows<'a> {
    pub(in crate::draft) fn new(input: &'a str) -> Self {
        let mut sample = Self { rows: Vec::new(), after_blank: BTreeSet::new() };
        for row in input.lines().map(|line| Vec::from_iter(line.split_whitespace())) {
            if row.is_empty() {
                sample.after_blank.insert(sample.rows.len());
            } else {
                sample.rows.push(row);
            }
        }
        sample
    }

    pub(in crate::draft) fn words(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }
}

/// How far a sample has been read, and the whole numbers that the single values last had.
#[derive(Debug, Clone, Default)]
pub(super) struct Cursor {
    pub(super) row: usize,
    values: BTreeMap<String, i128>,
}

impl Cursor {
    pub(super) fn value(&self, expr: &Expr) -> Option<i128> {
        expr.value(&|name| self.values.get(name).copied())
    }

    /// Whether the first and the last row that `line` would take are as wide as it is. It is quick, and passes a line
    /// whose lengths are not yet resolved.
    pub(super) fn may_fit(&self, line: &Line, sample: &Rows<'_>) -> bool {
        let Body::Items(items) = &line.body else { return true };
        let width = |item: &Item| match item {
            Item::List(vars, length) => self.value(length)?.checked_mul(vars.len() as i128),
            Item::Value(var) if var.has_spaces => None,
            Item::Value(_) | Item::Literal(_) => Some(1),
        };
        let width = items.iter().try_fold(0, |sum: i128, item| sum.checked_add(width(item)?));
        let count = line.count.as_ref().map_or(Some(1), |count| usize::try_from(self.value(count)?).ok());
        // Without the text's word for it, lines on both sides of a blank one are not taken to be of one kind.
        let end = self.row.saturating_add(count.unwrap_or(usize::MAX));
        if line.is_guessed && sample.after_blank.range(self.row..end).any(|&row| row > self.row) {
            return false;
        }
        let (Some(width @ 1..), Some(1..)) = (width, count) else { return true };
        let is_as_wide = |row: usize| sample.rows.get(row).is_some_and(|row| row.len() as i128 == width);
        is_as_wide(self.row) && is_as_wide(end - 1)
    }

    fn set(&mut self, name: &str, value: i128) {
        match self.values.get_mut(name) {
            Some(known) => *known = value,
            None => drop(self.values.insert(name.into(), value)),
        }
    }
}

/// Is told each value that is read, before the cursor has it.
type Observer<'a> = &'a mut dyn FnMut(&Var, &str, &Cursor);

/// Every method gives `None` where the sample does not fit.
pub(super) struct Fitting<'a> {
    layout: &'a Layout,
    rows: &'a [Vec<&'a str>],
    pub(super) cursor: Cursor,
    see: Option<Observer<'a>>,
}

impl<'a> Fitting<'a> {
    pub(super) fn new(layout: &'a Layout, sample: &'a Rows<'a>, cursor: Cursor) -> Self {
        let end = sample.rows.len().saturating_sub(usize::from(layout.terminator.is_some()));
        Self { layout, rows: &sample.rows[..end], cursor, see: None }
    }

    pub(super) fn is_done(&self) -> bool {
        self.cursor.row == self.rows.len()
    }

    pub(super) fn lines(&mut self, mut lines: &[Line]) -> Option<()> {
        while let [line, rest @ ..] = lines {
            let inside = rest.iter().take_while(|inner| inner.depth > line.depth).count();
            self.line(line, &rest[..inside])?;
            lines = &rest[inside..];
        }
        Some(())
    }

    fn is_hidden(&self, length: &Expr) -> Option<&'a Var> {
        self.layout.hidden.iter().find(|var| length.as_name() == Some(&var.name))
    }

    /// A line as many times as it comes. `inside` is what a group holds.
    pub(super) fn line(&mut self, line: &Line, inside: &[Line]) -> Option<()> {
        let hidden = line.count.as_ref().and_then(|count| self.is_hidden(count));
        let count = match &line.count {
            Some(count) if hidden.is_none() => usize::try_from(self.cursor.value(count)?).ok()?,
            _ => 1,
        };
        // Lines may be empty, but not so many that a false count goes on for long.
        if count > 2 * self.rows.len() + 2 {
            return None;
        }
        let mut done = 0;
        while if hidden.is_some() { !self.is_done() } else { done < count } {
            done += 1;
            let start = self.cursor.row;
            self.cursor.set("i", done as i128);
            match &line.body {
                Body::Items(items) => self.row(items)?,
                Body::Kinds(kinds) => {
                    let first = *self.rows.get(start)?.first()?;
                    self.row(
                        kinds.iter().find(|kind| matches!(kind.first(), Some(Item::Literal(word)) if word == first))?,
                    )?;
                }
                Body::Open { .. } | Body::Blank => {}
                Body::Group { .. } => self.lines(inside)?,
            }
            if self.cursor.row == start && (hidden.is_some() || !inside.is_empty()) {
                return None;
            }
        }
        hidden.map_or(Some(()), |var| self.value(var, &done.to_string(), false))
    }

    fn row(&mut self, items: &[Item]) -> Option<()> {
        if items.iter().all(|item| matches!(item, Item::List(_, length) if self.cursor.value(length) == Some(0))) {
            return Some(());
        }
        let mut words = self.rows.get(self.cursor.row)?.iter();
        for item in items {
            match item {
                Item::Literal(literal) => drop(words.next().filter(|word| *word == literal)?),
                Item::Value(var) if var.has_spaces => self.value(var, &spaced(words.by_ref()), true)?,
                Item::Value(var) => self.value(var, words.next()?, true)?,
                Item::List(vars, length) => {
                    let count = match self.is_hidden(length) {
                        Some(hidden) => {
                            self.value(hidden, &(words.len() / vars.len()).to_string(), false)?;
                            words.len() / vars.len()
                        }
                        None => {
                            usize::try_from(self.cursor.value(length)?).ok().filter(|&count| count <= words.len())?
                        }
                    };
                    let is_number = |word: &&str| word.parse::<f64>().is_ok();
                    let items = words.clone().take(count);
                    if vars.len() == 1
                        && vars[0].symbol.is_none()
                        && items.clone().any(is_number)
                        && !items.clone().all(is_number)
                    {
                        return None;
                    }
                    for var in vars.iter().cycle().take(count * vars.len()) {
                        self.value(var, words.next()?, false)?;
                    }
                }
            }
        }
        self.cursor.row += 1;
        if words.len() == 0 { Some(()) } else { None }
    }

    fn value(&mut self, var: &Var, word: &str, is_single: bool) -> Option<()> {
        let length = var.text_length.as_ref().and_then(|length| self.cursor.value(length));
        let is_misfit = match var.noun {
            _ if length.is_some() => length != Some(word.chars().count() as i128),
            Some(Role::Integer | Role::Number | Role::Real) => !word.ends_with(|c: char| c.is_ascii_digit()),
            _ => false,
        };
        if is_misfit {
            return None;
        }
        if let Some(see) = &mut self.see {
            see(var, word, &self.cursor);
        }
        match word.parse() {
            Ok(value) if is_single => self.cursor.set(&var.name, value),
            _ => drop(self.cursor.values.remove(&var.name)),
        }
        Some(())
    }
}

/// What the samples show of one name.
#[derive(Debug, Clone, Default)]
pub(in crate::draft) struct Observed {
    pub(in crate::draft) words: Vec<String>,
    /// For each single value that is read before it, the least and the most by which that one is larger. For a
    /// string it is the length that is compared.
    pub(in crate::draft) margins: BTreeMap<String, [i128; 2]>,
    pub(in crate::draft) length_margins: BTreeMap<String, [i128; 2]>,
    /// How often its lines start, and how often that is after a blank line.
    pub(super) starts: usize,
    pub(super) starts_after_blank: usize,
}

impl Observed {
    /// The single values of its own test that it never passes, in reading order. It may be a position among that many
    /// things.
    pub(in crate::draft) fn enclosing<'a>(&self, layout: &'a Layout, own: &Placed<'_>) -> Vec<&'a str> {
        let depth = |placed: &Placed<'_>| layout.lines[placed.line].depth;
        let names =
            layout.vars().into_iter().filter(|size| depth(size) == depth(own)).map(|size| size.var.name.as_str());
        names.filter(|&name| self.margins.get(name).is_some_and(|[least, _]| *least >= 0)).collect()
    }
}

/// The values of each name in the samples that fit.
pub(in crate::draft) fn observe(layout: &Layout, samples: &[Rows<'_>]) -> BTreeMap<String, Observed> {
    let vars = layout.vars();
    let order = |name: &str| vars.iter().position(|placed| placed.var.name == name);
    let earlier = BTreeMap::from_iter(vars.iter().map(|own| {
        let singles = vars.iter().filter(|other| other.axes() == 0 && order(&other.var.name) < order(&own.var.name));
        (&own.var.name, Vec::from_iter(singles.map(|other| &other.var.name)))
    }));
    let mut observed = BTreeMap::<String, Observed>::new();
    let mut last_start = None;
    let mut see = |sample: &Rows<'_>, var: &Var, word: &str, cursor: &Cursor| {
        let own = observed.entry(var.name.clone()).or_default();
        if cursor.values.get("i") == Some(&1) && last_start.replace(cursor.row) != Some(cursor.row) {
            own.starts += 1;
            own.starts_after_blank += usize::from(sample.after_blank.contains(&cursor.row));
        }
        own.words.push(word.into());
        for &name in earlier.get(&var.name).into_iter().flatten() {
            let Some(&other) = cursor.values.get(name) else { continue };
            let length = Some(word.chars().count() as i128);
            for (margins, value) in [(&mut own.margins, word.parse().ok()), (&mut own.length_margins, length)] {
                let margin = value.map_or(i128::MIN, |value| other.saturating_sub(value));
                let [least, most] = margins.entry(name.clone()).or_insert([margin; 2]);
                (*least, *most) = (margin.min(*least), margin.max(*most));
            }
        }
    };
    for sample in samples {
        let mut see = |var: &Var, word: &str, cursor: &Cursor| see(sample, var, word, cursor);
        // What comes before a misfit is evidence all the same.
        let _ = Fitting { see: Some(&mut see), ..Fitting::new(layout, sample, Cursor::default()) }.lines(&layout.lines);
    }
    observed
}
