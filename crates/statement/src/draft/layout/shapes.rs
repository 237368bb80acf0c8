//! Fills in what a reading leaves to the samples: how many lines, how long a list, or the whole shape of a line.

use std::collections::BTreeMap;

use super::fit::Rows;
use super::search::Way;
use super::{Body, Cost, Item, Layout, Line, Var};
use crate::draft::expr::{Expr, Operator, Symbol};

const NEAR_A_NAME: Cost = 2;
const PRODUCT: Cost = 5;
const FIXED_LENGTH: Cost = 9;
const HIDDEN: Cost = 12;
/// More than a line of its own costs, so that a count on the first line is preferred.
const FIXED_COUNT: Cost = 22;
/// For a length that has a symbol, though no line has it.
const UNSAID_LENGTH: Cost = 6;
const UP_TO_A_MARK: Cost = 8;
/// A list is likelier than three separate values, and less likely than two.
const LIST: Cost = 5;
/// On a repeated line, three values are likelier than a matrix.
const MATRIX: Cost = 7;
const EACH_VALUE: Cost = 2;
const KINDS: Cost = 9;

const MOST_SEPARATE_VALUES: usize = 12;
const MOST_KINDS: usize = 8;
/// Only the latest few values are tried as lengths.
const MOST_SIZES: usize = 8;

/// Each way to make `line` definite, with the layout that has the hidden lengths that it needs.
pub(super) fn completions(way: &Way, line: &Line, samples: &[Rows<'_>]) -> Vec<(Cost, Layout, Line)> {
    let rest = samples
        .first()
        .zip(way.cursors.first())
        .map_or(&[][..], |(rows, at)| &rows.rows[at.row.min(rows.rows.len())..]);
    let mut completed = Vec::new();
    for (cost, layout, count) in counts(way, line, samples, rest) {
        // The text spoke of tests, and one value is there to count them.
        let is_open_group = matches!(line.body, Body::Group { .. }) && cost == 0;
        let is_guessed = line.is_guessed || count != line.count && !is_open_group;
        let line = Line { count, is_guessed, ..line.clone() };
        let bodies = match &line.body {
            Body::Open { names, model } => shapes(way, &line, (names, model), rest),
            _ => vec![(0, line.clone())],
        };
        for (extra, line) in bodies {
            let found = lengths(way, &layout, line, rest);
            completed.extend(found.into_iter().map(|(more, layout, line)| (cost + extra + more, layout, line)));
        }
    }
    completed
}

fn counts(way: &Way, line: &Line, samples: &[Rows<'_>], rest: &[Vec<&str>]) -> Vec<(Cost, Layout, Option<Expr>)> {
    let hidden = || {
        let mut layout = Layout { terminator: terminator(samples), ..way.layout.clone() };
        let count = layout.hide(line.count.as_ref().and_then(|count| way.layout.unread(count)));
        (layout, Some(count))
    };
    if line.count.as_ref().is_some_and(|count| *count == Expr::UntilEnd || way.layout.unread(count).is_some()) {
        let (layout, count) = hidden();
        return vec![(if line.count == Some(Expr::UntilEnd) { 0 } else { UNSAID_LENGTH }, layout, count)];
    }
    if line.count != Some(Expr::Unknown) {
        return vec![(0, way.layout.clone(), line.count.clone())];
    }
    let is_group = matches!(line.body, Body::Group { .. });
    let mut counts = sizes(way, &[]);
    if is_group {
        counts.retain(|(_, count)| count.as_name().is_some());
    } else {
        let numbers = |row: &[&str]| Vec::from_iter(row.iter().map(|word| word.parse::<f64>().is_ok()));
        let alike = rest.iter().take_while(|row| numbers(row) == numbers(&rest[0])).count();
        counts.extend(Some((FIXED_COUNT, Expr::number(alike as i128))).filter(|_| alike > 2));
    }
    let is_possible = |count: &Expr| {
        way.cursors.first().and_then(|at| at.value(count)).is_none_or(|count| count <= rest.len() as i128)
    };
    counts.retain(|(_, count)| is_possible(count));
    let mut found = Vec::from_iter(counts.into_iter().map(|(cost, count)| (cost, way.layout.clone(), Some(count))));
    if way.depth == 0 && rest.len() != 1 {
        let (layout, count) = hidden();
        let cost = match line.body {
            _ if layout.terminator.is_some() => UP_TO_A_MARK,
            Body::Items(_) => HIDDEN,
            // Any number of tests of one line each would fit most samples.
            Body::Group { .. } if line.is_guessed => FIXED_COUNT + 2 * HIDDEN,
            _ => FIXED_COUNT + HIDDEN,
        };
        found.push((cost, layout, count));
    }
    found
}

/// The line that ends every sample, if it looks like a mark for the end.
fn terminator(samples: &[Rows<'_>]) -> Option<Vec<String>> {
    let last = samples.first()?.rows.last()?;
    let is_mark = last.iter().all(|word| ["0", "-1", "END", "#"].contains(word));
    let is_shared =
        samples.iter().all(|sample| sample.rows.iter().position(|row| row == last) == sample.rows.len().checked_sub(1));
    if is_mark && is_shared { Some(last.iter().map(|&word| word.into()).collect()) } else { None }
}

/// The lengths that the values read so far suggest. A value that is not yet a length comes first.
fn sizes(way: &Way, on_line: &[&Var]) -> Vec<(Cost, Expr)> {
    let scalars = way.layout.scalars(way.depth);
    let is_number = |var: &&&Var| way.cursors.iter().all(|cursor| cursor.value(&var.expr()).is_some());
    let latest = &scalars[scalars.len().saturating_sub(MOST_SIZES)..];
    // The number of tests says nothing about the size of one.
    let free = latest.iter().filter(is_number).filter(|var| !way.layout.counts_groups(&var.name));
    let names = Vec::from_iter(free.map(|var| var.expr()));
    let mut sizes =
        Vec::from_iter(on_line.iter().rev().flat_map(|var| &var.symbol).map(|own| (0, Expr::Symbol(own.clone()))));
    for (at, name) in names.iter().enumerate() {
        sizes.push((Cost::from(name.as_name().is_some_and(|name| way.layout.is_size(name))), name.clone()));
        sizes.extend([(NEAR_A_NAME, name.plus(-1)), (NEAR_A_NAME + 2, name.plus(1))]);
        let pairs = Expr::binary(
            Operator::Divide,
            Expr::binary(Operator::Multiply, name.clone(), name.plus(-1)),
            Expr::number(2),
        );
        sizes.push((PRODUCT + 1, pairs));
        let factors = [Expr::number(2)].into_iter().chain(names[..=at].iter().cloned());
        sizes.extend(factors.map(|factor| (PRODUCT, Expr::binary(Operator::Multiply, factor, name.clone()))));
    }
    sizes
}

/// `line` with a length for its list, if that is unknown.
fn lengths(way: &Way, layout: &Layout, line: Line, rest: &[Vec<&str>]) -> Vec<(Cost, Layout, Line)> {
    let Body::Items(items) = &line.body else { return vec![(0, layout.clone(), line)] };
    if let [Item::List(vars, length)] = &items[..]
        && let Some(symbol) = layout.unread(length)
    {
        let mut layout = layout.clone();
        let list = Item::List(vars.clone(), layout.hide(Some(symbol)));
        return vec![(UNSAID_LENGTH, layout, Line { body: Body::Items(vec![list]), ..line.clone() })];
    }
    let Some(at) = items
        .iter()
        .position(|item| matches!(item, Item::List(_, length) if [Expr::Unknown, Expr::UntilEnd].contains(length)))
    else {
        return vec![(0, layout.clone(), line)];
    };
    let with_length = |length: Expr| {
        let mut items = items.clone();
        items[at] = Item::List(items[at].vars().to_vec(), length);
        Line { is_guessed: true, body: Body::Items(items), ..line.clone() }
    };
    let with_hidden_length = |cost| {
        let mut layout = layout.clone();
        let length = layout.hide(None);
        (cost, layout, with_length(length))
    };
    if matches!(items[at], Item::List(_, Expr::UntilEnd)) && at + 1 == items.len() && line.count.is_none() {
        let (cost, layout, hidden) = with_hidden_length(NEAR_A_NAME + 1);
        let mut items = items.clone();
        items[at] = Item::List(items[at].vars().to_vec(), Expr::Unknown);
        let counted = lengths(way, &way.layout, Line { body: Body::Items(items), ..line.clone() }, rest);
        return counted.into_iter().chain([(cost, layout, Line { is_guessed: line.is_guessed, ..hidden })]).collect();
    }
    let on_line = Vec::from_iter(items[..at].iter().flat_map(Item::vars));
    let mut sizes = sizes(way, &on_line);
    let width = rest.first().map(|row| (row.len() as i128 + 1 - items.len() as i128) / items[at].vars().len() as i128);
    let is_possible = |length: &Expr| {
        way.cursors.first().and_then(|at| at.value(length)).is_none_or(|length| length == 0 || Some(length) == width)
    };
    sizes.retain(|(_, length)| is_possible(length));
    if let Some(count) = line.count.as_ref().filter(|_| is_triangle(rest)) {
        let position = Expr::symbol("i");
        sizes.extend([(NEAR_A_NAME, Expr::count_between(&position, count)), (NEAR_A_NAME, position)]);
    }
    sizes.extend(width.filter(|&width| width > 1).map(|width| (FIXED_LENGTH, Expr::number(width))));
    let mut found = Vec::from_iter(sizes.into_iter().map(|(cost, length)| (cost, layout.clone(), with_length(length))));
    // Lines of any length, any number of times, would fit every sample.
    if at + 1 == items.len() && line.count.is_none() && way.layout.hidden.is_empty() {
        found.push(with_hidden_length(HIDDEN));
    }
    found
}

fn is_triangle(rows: &[Vec<&str>]) -> bool {
    matches!(rows, [a, b, c, ..] if a.len().abs_diff(b.len()) == 1 && a.len() + c.len() == 2 * b.len())
}

/// What a line may hold, to judge by the first sample.
fn shapes(way: &Way, line: &Line, (names, model): (&[Var], &Var), rest: &[Vec<&str>]) -> Vec<(Cost, Line)> {
    let Some(width) = rest.first().map(Vec::len) else { return Vec::new() };
    let var = |at: usize| names.get(at).unwrap_or(model).clone();
    let list_cost = if line.count.is_some() { MATRIX } else { LIST };
    let mut shapes = vec![(list_cost, Body::Items(vec![Item::List(vec![var(0)], Expr::Unknown)]))];
    if width <= MOST_SEPARATE_VALUES {
        // Where only some values have names, those tend to be the last.
        let unnamed = std::iter::repeat_n(model.clone(), width.saturating_sub(names.len()));
        let values = unnamed.chain(names.iter().take(width).cloned()).map(Item::Value);
        shapes.push((EACH_VALUE * width as Cost, Body::Items(values.collect())));
    }
    for before in 0..width.min(3) {
        let length = Var { symbol: var(before).symbol.or(Some(Symbol::plain("k"))), ..var(before) };
        let items = (0..before).map(var).chain([length]).map(Item::Value);
        let items = items.chain([Item::List(vec![var(before + 1)], Expr::Unknown)]).collect();
        shapes.push((LIST + EACH_VALUE * (before as Cost + 2), Body::Items(items)));
    }
    let count = line.count.as_ref().and_then(|count| way.layout.with(Line::new(Some(count.clone()), Body::Blank)));
    let count = count.and_then(|layout| way.cursors.first()?.value(layout.lines.last()?.count.as_ref()?));
    if let Some(rows) = count.and_then(|count| rest.get(..usize::try_from(count).ok()?)) {
        shapes.extend(kinds(rows).map(|kinds| (KINDS, Body::Kinds(kinds))));
        shapes.extend(with_fixed_words(rows).map(|items| (EACH_VALUE, Body::Items(items))));
    }
    shapes.into_iter().map(|(cost, body)| (cost, Line { body, is_guessed: true, ..line.clone() })).collect()
}

/// A line such as `Bella must be milked beside Sue`, if some words are the same in every row.
fn with_fixed_words(rows: &[Vec<&str>]) -> Option<Vec<Item>> {
    let [first, _, ..] = rows else { return None };
    let item = |(at, &word): (usize, &&str)| {
        let is_fixed = word.len() > 1
            && word.chars().all(char::is_alphabetic)
            && rows.iter().all(|row| row.get(at) == Some(&word));
        if is_fixed { Item::Literal(word.into()) } else { Item::Value(Var::default()) }
    };
    let items = Vec::from_iter(first.iter().enumerate().map(item));
    let values = items.iter().flat_map(Item::vars).count();
    if (1..items.len().min(MOST_SEPARATE_VALUES)).contains(&values) { Some(items) } else { None }
}

/// Kinds of query, if the first word of each row decides how long it is, and the lengths differ.
fn kinds(rows: &[Vec<&str>]) -> Option<Vec<Vec<Item>>> {
    let mut widths = BTreeMap::new();
    for row in rows {
        if *widths.entry(row[0]).or_insert(row.len()) != row.len() || widths.len() > MOST_KINDS || row.len() > 6 {
            return None;
        }
    }
    if rows.len() <= widths.len() || rows.iter().all(|row| row.len() == rows[0].len()) {
        return None;
    }
    let kind = |(word, width): (&str, usize)| {
        // Values at the same place usually mean the same.
        let values =
            ["x", "y", "z", "v", "w"][..width - 1].iter().map(|name| Item::Value(Var::called(Symbol::plain(name))));
        std::iter::once(Item::Literal(word.into())).chain(values).collect()
    };
    Some(widths.into_iter().map(kind).collect())
}
