//! Reads a picture of the input, as AtCoder draws it.
//!
//! ```text
//! N M
//! A_1 A_2 … A_N
//! u_1 v_1
//! ⋮
//! u_M v_M
//! ```

use super::{Body, Cost, Item, Line, Step, Var};
use crate::draft::expr::{Expr, Symbol};
use crate::draft::text::{self, DOTS, Kind, Powers, Reader, Run};
use crate::section::{Block, Section, Topic};

/// A picture is trusted, so leaving out or changing a line of it costs much.
const SKIPPING: Cost = 24;
const OTHER_SPACING: Cost = 1;
const OTHER_LENGTH: Cost = 6;

#[derive(Debug, Clone, PartialEq)]
enum Mark {
    Symbol(Symbol),
    Literal(String),
    Dots,
}

/// One line of a picture.
#[derive(Debug, Clone)]
pub(super) struct Row {
    pub(super) items: Vec<Item>,
    /// The subscript that says which of several such lines it is.
    index: Option<Expr>,
}

/// Whether preformatted lines are a picture, and not prose or code.
pub(in crate::draft) fn is_picture(lines: &[String]) -> bool {
    let is_long =
        |mark: &&Mark| matches!(mark, Mark::Symbol(symbol) if symbol.base.len() > 2 && symbol.subscripts.is_empty());
    lines.iter().all(|line| marks(line).is_some_and(|marks| marks.iter().filter(is_long).count() <= 3))
}

fn marks(line: &str) -> Option<Vec<Mark>> {
    let tokens = text::of_maths(&line.replace('$', ""));
    let mut reader = Reader::new(&tokens, Powers::Kept);
    let mut marks = Vec::new();
    while let Some(token) = reader.peek() {
        if let Some(symbol) = reader.lone_symbol() {
            marks.push(Mark::Symbol(symbol));
            continue;
        }
        reader.at += 1;
        match &token.kind {
            Kind::Number(word) | Kind::Quoted(word) => marks.push(Mark::Literal(word.clone())),
            Kind::Sign(DOTS | ':') if marks.last() == Some(&Mark::Dots) => {}
            Kind::Sign(DOTS | ':') => marks.push(Mark::Dots),
            Kind::Sign('.') if tokens.len() == 1 => marks.push(Mark::Dots),
            Kind::Sign('{' | '}' | ',') => {}
            Kind::Sign(sign @ ('+' | '-' | '?' | '!' | '*')) if marks.is_empty() => {
                marks.push(Mark::Literal((*sign).into()))
            }
            _ => return None,
        }
    }
    Some(marks)
}

/// `None` for a line of dots, or one that is not understood.
pub(super) fn row(line: &str) -> Option<Row> {
    let marks = marks(line)?;
    let mut row = Row { items: Vec::new(), index: None };
    let mut rest = &marks[..];
    while let [first, ..] = rest {
        let (item, length) = match first {
            Mark::Dots => return None,
            Mark::Literal(word) => (Item::Literal(word.clone()), 1),
            Mark::Symbol(symbol) => {
                let (item, length) = list(rest).unwrap_or_else(|| (Item::Value(Var::called(symbol.clone())), 1));
                let index = match item {
                    Item::List(..) => row_of_list(symbol, &rest[length - 1]),
                    _ => symbol.subscripts.first().cloned(),
                };
                row.index = row.index.or(index);
                (item, length)
            }
        };
        row.items.push(item);
        rest = &rest[length..];
    }
    if row.items.is_empty() { None } else { Some(row) }
}

/// The `2` of `A_{2,1} … A_{2,M}`.
fn row_of_list(first: &Symbol, last: &Mark) -> Option<Expr> {
    let Mark::Symbol(last) = last else { return None };
    let ([row, _], [same_row, _]) = (first.row_and_column()?, last.row_and_column()?);
    if row == same_row { Some(row) } else { None }
}

/// The list that `marks` start with, and how many of them it takes.
fn list(marks: &[Mark]) -> Option<(Item, usize)> {
    let symbols = |marks: &[Mark]| {
        Vec::from_iter(
            marks.iter().map_while(|mark| if let Mark::Symbol(symbol) = mark { Some(symbol.clone()) } else { None }),
        )
    };
    let before = symbols(marks);
    let as_item = |run: Run| {
        let shift = run.first.constant().map_or(0, |first| first - 1);
        let vars = run.bases.iter().map(|base| Var { shift, ..Var::called(Symbol::plain(base)) });
        Item::List(vars.collect(), run.length())
    };
    let period = before.iter().skip(1).position(|later| later.base == before[0].base).map_or(before.len(), |at| at + 1);
    let repeats = before.iter().enumerate().take_while(|(at, symbol)| symbol.base == before[at % period].base).count();
    if repeats == before.len() && marks.get(repeats) == Some(&Mark::Dots) {
        let after = symbols(&marks[repeats + 1..]);
        let runs = after.chunks_exact(period).map_while(|last| Run::between(&before[..period], last));
        let (at, run) = runs.enumerate().last()?;
        return Some((as_item(run), repeats + 1 + (at + 1) * period));
    }
    if period == 1 && repeats >= 3 {
        let run = Run::between(&before[..1], &before[repeats - 1..repeats])?;
        if run.length().constant() == Some(repeats as i128) {
            return Some((as_item(run), repeats));
        }
    }
    None
}

impl Row {
    /// What stays the same in each of several such lines.
    fn bases(&self) -> Vec<&str> {
        let mut bases = Vec::from_iter(
            self.items.iter().flat_map(Item::vars).flat_map(|var| &var.symbol).map(|own| own.base.as_str()),
        );
        bases.dedup();
        bases
    }

    /// Also where copying has made `u_M` into `uM`.
    fn as_later(&self, first: &Self) -> Option<Expr> {
        first.index.as_ref()?;
        if self.bases() == first.bases() {
            return self.index.clone();
        }
        let (own, earlier) = (self.items.first()?.vars().first()?, first.items.first()?.vars().first()?);
        let end = text::as_end_of_run(earlier.symbol.as_ref()?, own.symbol.as_ref()?)?;
        if self.items.len() == first.items.len() && self.bases()[0] != first.bases()[0] {
            end.subscripts.first().cloned()
        } else {
            None
        }
    }

    /// How many values the line ends with, to judge by their subscripts.
    fn last_length(&self) -> Option<Expr> {
        match self.items.last()? {
            Item::List(_, length) => Some(length.clone()),
            _ if self.bases().len() == 1 => Some(Expr::number(self.items.len() as i128)),
            _ => None,
        }
    }

    /// The items without the subscripts that count lines.
    fn as_repeated(&self, shift: i128) -> Vec<Item> {
        let mut items = self.items.clone();
        for item in &mut items {
            let is_single = matches!(item, Item::Value(_));
            for var in item.vars_mut() {
                if let Some(symbol) = &mut var.symbol {
                    let column = symbol.subscripts.get(1).cloned();
                    symbol.subscripts = column.into_iter().collect();
                }
                if is_single {
                    var.shift = shift;
                }
            }
        }
        items
    }

    /// Whether it stands for something that a later picture shows, as `query_i` does.
    fn placeholder(&self) -> Option<&str> {
        let ([Item::Value(_)], &[base]) = (&self.items[..], &self.bases()[..]) else { return None };
        if base.len() > 1 { Some(base) } else { None }
    }
}

pub(super) fn steps(sections: &[Section]) -> Vec<Step> {
    let blocks = sections.iter().filter(|section| section.topic == Topic::Input).flat_map(|section| &section.blocks);
    let pictures = Vec::from_iter(blocks.filter_map(|block| match block {
        Block::Lines(lines) if is_picture(lines) => Some(Vec::from_iter(lines.iter().map(|line| row(line)))),
        _ => None,
    }));
    let mut steps = Vec::new();
    if let [first, later @ ..] = &pictures[..] {
        let mut later = later;
        add_steps(first, &mut later, &mut steps);
        // "Each test case is given in the following format", with no line that stands for one.
        if let ([_], [test, ..]) = (&steps[..], later) {
            steps.push(Step::Open { count: Expr::Unknown, is_tests: true, cost: 0 });
            add_steps(test, &mut &later[1..], &mut steps);
        }
    }
    steps
}

/// `None` in `rows` is a line of dots. A placeholder uses up the next of the `later` pictures.
fn add_steps(mut rows: &[Option<Row>], later: &mut &[Vec<Option<Row>>], steps: &mut Vec<Step>) {
    while let [first, rest @ ..] = rows {
        let Some(first) = first else {
            rows = rest;
            continue;
        };
        let Some(repeat) = repetition(rows) else {
            steps.push(line_step(None, first.items.clone()));
            rows = rest;
            continue;
        };
        rows = &rows[repeat.rows..];
        let is_inner =
            |picture: &[Option<Row>]| !matches!(picture, [Some(row), ..] if matches!(row.items[0], Item::Literal(_)));
        match (&repeat.lines[..], first.placeholder(), *later) {
            ([_], Some(name), [inner, others @ ..]) if is_inner(inner) => {
                *later = others;
                let is_tests = ["case", "test"].iter().any(|word| name.to_lowercase().contains(word));
                if let ([Some(only)], false) = (&inner[..], is_tests) {
                    steps.push(line_step(Some(repeat.count), only.as_repeated(0)));
                    continue;
                }
                steps.push(Step::Open { count: repeat.count, is_tests, cost: 0 });
                add_steps(inner, later, steps);
                steps.push(Step::Close);
            }
            ([items], Some(_), _) => {
                let lines = [Line::of(Some(repeat.count.clone()), items.clone()), Line::open(Some(repeat.count))];
                steps.push(Step::Lines {
                    readings: lines.map(|line| (OTHER_LENGTH, vec![line])).into(),
                    skipping: SKIPPING,
                });
            }
            ([items], None, _) => steps.push(line_step(Some(repeat.count), items.clone())),
            (lines, ..) => {
                steps.push(Step::Open { count: repeat.count, is_tests: false, cost: 0 });
                steps.extend(lines.iter().map(|items| line_step(None, items.clone())));
                steps.push(Step::Close);
            }
        }
    }
}

struct Repetition {
    count: Expr,
    lines: Vec<Vec<Item>>,
    /// How many rows of the picture it takes.
    rows: usize,
}

/// The lines that come again and again at the start of `rows`.
fn repetition(rows: &[Option<Row>]) -> Option<Repetition> {
    const LONGEST_PERIOD: usize = 4;
    let first = rows[0].as_ref()?;
    let shown = Vec::from_iter(rows.iter().enumerate().filter_map(|(at, row)| Some((at, row.as_ref()?))));
    let period = 1 + shown.iter().skip(1).take(LONGEST_PERIOD).position(|(_, row)| row.as_later(first).is_some())?;
    let is_again = |&(at, &(_, row)): &(usize, &(usize, &Row))| {
        let model = shown[at % period].1;
        at < period || row.as_later(model).is_some()
    };
    let length = shown.iter().enumerate().take_while(is_again).count() / period * period;
    if length < 2 * period {
        return None;
    }
    // `x_1 y_1` over `x_2 y_2` are four values that rules name one by one.
    let taken = &rows[..=shown[length - 1].0];
    let is_plain =
        |row: &Option<Row>| row.as_ref().is_some_and(|row| row.items.iter().all(|item| matches!(item, Item::Value(_))));
    if length == 2 && taken.iter().all(is_plain) {
        return None;
    }
    let (start, end) = (first.index.clone()?, shown[length - period].1.as_later(first)?);
    let shift = start.constant().map_or(0, |start| start - 1);
    // The first lines of a triangle are too short to show their dots.
    let fullest = |offset: usize| {
        let alike = shown[..length].iter().skip(offset).step_by(period).map(|(_, row)| *row);
        let has_list = |row: &&Row| row.items.iter().any(|item| matches!(item, Item::List(..)));
        alike.clone().find(has_list).unwrap_or(shown[offset].1).as_repeated(shift)
    };
    let mut lines = Vec::from_iter((0..period).map(fullest));
    // In a triangle, the length follows the number of the line.
    let number = |at: usize| shown[at].1.as_later(first).or(shown[at].1.index.clone());
    let lengths =
        Vec::from_iter((0..length).step_by(period).filter_map(|at| Some((number(at)?, shown[at].1.last_length()?))));
    if let (Some(Item::List(_, length)), Some(varying)) = (lines[0].last_mut(), triangular(&lengths, shift)) {
        *length = varying;
    }
    Some(Repetition { count: Expr::count_between(&start, &end), lines, rows: taken.len() })
}

/// The length of line `i`, if the lengths grow or fall by one with the lines' numbers.
fn triangular(lengths: &[(Expr, Expr)], shift: i128) -> Option<Expr> {
    let ([(number, length), (other_number, other), ..], position) = (lengths, Expr::symbol("i").plus(shift)) else {
        return None;
    };
    let step = Expr::count_between(number, other_number).plus(-1);
    if Expr::count_between(length, other).plus(-1) == step {
        Some(Expr::count_between(&Expr::count_between(length, number), &position))
    } else if Expr::count_between(other, length).plus(-1) == step {
        Some(Expr::count_between(&Expr::count_between(number, &position), length))
    } else {
        None
    }
}

/// Pictures are loose about spaces, so a list may be a string, and the samples may have to mend a length.
fn line_step(count: Option<Expr>, items: Vec<Item>) -> Step {
    let with_lists = |convert: &dyn Fn(&[Var], &Expr) -> Item| {
        let convert =
            |item: &Item| if let Item::List(vars, length) = item { convert(vars, length) } else { item.clone() };
        vec![Line::of(count.clone(), items.iter().map(convert).collect())]
    };
    let mut readings = vec![(0, vec![Line::of(count.clone(), items.clone())])];
    if items.iter().any(|item| matches!(item, Item::List(..))) {
        readings.push((
            OTHER_SPACING,
            with_lists(&|vars, length| Item::Value(Var { text_length: Some(length.clone()), ..vars[0].clone() })),
        ));
        readings.push((OTHER_LENGTH, with_lists(&|vars, _| Item::List(vars.into(), Expr::Unknown))));
    }
    if count.is_some() {
        readings.push((OTHER_LENGTH, vec![Line::new(Some(Expr::Unknown), Body::Items(items))]));
    }
    Step::Lines { readings, skipping: SKIPPING }
}
