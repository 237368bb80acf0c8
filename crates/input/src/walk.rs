//! Going through a layout in reading order: to fill an input, or to visit a finished one.

use crate::data::{Address, Data, InstanceId, Value, WHOLE_INPUT};
use crate::eval::{Evaluator, Position};
use crate::model::{Block, Child, Expr, Hidden, Item, Model, VarId};

/// Where the values of an input come from.
pub(crate) trait Source {
    type Stop;

    /// The value for `address`, which is at `at`. `data` has all the earlier ones.
    fn value(&mut self, data: &Data, address: Address, at: Position) -> Result<Value, Self::Stop>;
    fn literal(&mut self, word: &str) -> Result<(), Self::Stop>;
    fn end_line(&mut self) -> Result<(), Self::Stop>;
    /// An instance may be empty, so a large count could go on without taking anything.
    fn start_instance(&mut self) -> Result<(), Self::Stop>;
    /// A length has come out negative.
    fn negative_length(&mut self) -> Self::Stop;

    /// Whether it learns a hidden count from [`has_more`](Self::has_more), and not from [`value`](Self::value).
    const SEES_ENDINGS: bool = false;

    /// Whether another of the lines or groups that `hidden` counts comes, after `count` of them.
    fn has_more(&mut self, _hidden: &Hidden, _count: usize) -> bool {
        false
    }
}

/// Fills `data`, which keeps what was read even if the source stops.
pub(crate) fn fill<S: Source>(model: &Model, data: &mut Data, source: &mut S) -> Result<(), S::Stop> {
    Walk { model, data, source }.instance(WHOLE_INPUT)
}

struct Walk<'a, S> {
    model: &'a Model,
    data: &'a mut Data,
    source: &'a mut S,
}

impl<S: Source> Walk<'_, S> {
    fn instance(&mut self, instance: InstanceId) -> Result<(), S::Stop> {
        let model = self.model;
        let mut hidden = None;
        for &child in &model.groups[self.data.group(instance)].children {
            match child {
                Child::Block(block)
                    if S::SEES_ENDINGS
                        && let Some(var) = model.hidden_count(&model.blocks[block]) =>
                {
                    self.data.column_mut(instance, var).start_row();
                    hidden = Some(var);
                }
                Child::Block(block) => {
                    let block = &model.blocks[block];
                    self.repeat(block.count.as_ref(), hidden.take(), instance, |walk, row| {
                        walk.line(block, instance, row)
                    })?;
                }
                Child::Group(group) => {
                    self.repeat(Some(&model.groups[group].count), hidden.take(), instance, |walk, _| {
                        walk.source.start_instance()?;
                        let inner = walk.data.add_instance(model, group);
                        walk.instance(inner)
                    })?
                }
            }
        }
        Ok(())
    }

    /// Takes `step` as often as `count` says, or as the source has more, and then gives `hidden` its value.
    fn repeat(
        &mut self,
        count: Option<&Expr>,
        hidden: Option<VarId>,
        instance: InstanceId,
        mut step: impl FnMut(&mut Self, usize) -> Result<(), S::Stop>,
    ) -> Result<(), S::Stop> {
        let model = self.model;
        let Some((var, hidden)) = hidden.and_then(|var| Some((var, model.vars[var].hidden.as_ref()?))) else {
            return (0..self.length(count, Position::of(instance))?).try_for_each(|nth| step(self, nth));
        };
        let mut done = 0;
        while self.source.has_more(hidden, done) {
            step(self, done)?;
            done += 1;
        }
        self.data.column_mut(instance, var).values.push(Value::Number(hidden.value_for(done)));
        Ok(())
    }

    fn length(&mut self, length: Option<&Expr>, at: Position) -> Result<usize, S::Stop> {
        let Some(length) = length else { return Ok(1) };
        Evaluator::new(self.model, self.data).length(length, at).ok_or_else(|| self.source.negative_length())
    }

    fn line(&mut self, block: &Block, instance: InstanceId, row: usize) -> Result<(), S::Stop> {
        for var in block.vars.clone() {
            self.data.column_mut(instance, var).start_row();
        }
        if let Some(selector) = block.selector {
            self.value(selector, instance, [row, 0])?;
        }
        let at = Position { instance, indices: &[row] };
        for item in form(block, self.data, instance, row) {
            let (items, length) = item.repetition(self.model);
            for nth in 0..self.length(length, at)? {
                for item in items {
                    match item {
                        Item::Literal(word) => self.source.literal(word)?,
                        Item::Var(var) => self.value(*var, instance, [row, nth])?,
                        Item::LineBreak => self.source.end_line()?,
                        Item::Repeated { .. } => unreachable!("only single items repeat"),
                    }
                }
            }
        }
        if block.is_unwritten { Ok(()) } else { self.source.end_line() }
    }

    fn value(&mut self, var: VarId, instance: InstanceId, row_and_item: [usize; 2]) -> Result<(), S::Stop> {
        let address = Address { instance, var, index: self.data.column(instance, var).values.len() };
        let at = Position { instance, indices: self.model.vars[var].indices(&row_and_item) };
        let value = self.source.value(self.data, address, at)?;
        self.data.column_mut(instance, var).values.push(value);
        Ok(())
    }
}

fn form<'a>(block: &'a Block, data: &Data, instance: InstanceId, row: usize) -> &'a [Item] {
    &block.forms[block.selector.map_or(0, |selector| data.column(instance, selector).values[row].measure() as usize)]
}

pub(crate) enum Token<'a> {
    Value(VarId, &'a Value),
    Literal(&'a str),
    LineEnd,
}

/// Visits a finished input in reading order.
pub(crate) fn visit<'a>(model: &'a Model, data: &'a Data, see: &mut impl FnMut(Token<'a>)) {
    visit_instance(&Evaluator::new(model, data), WHOLE_INPUT, see);
}

fn visit_instance<'a>(eval: &Evaluator<'a>, instance: InstanceId, see: &mut impl FnMut(Token<'a>)) {
    for &child in &eval.model.groups[eval.data.group(instance)].children {
        match child {
            Child::Block(block) => visit_block(eval, &eval.model.blocks[block], instance, see),
            Child::Group(group) => {
                for inner in eval.data.within(instance, group) {
                    visit_instance(eval, inner, see);
                }
            }
        }
    }
}

fn visit_block<'a>(eval: &Evaluator<'a>, block: &'a Block, instance: InstanceId, see: &mut impl FnMut(Token<'a>)) {
    let data = eval.data;
    let rows = block.count.as_ref().map_or(1, |count| eval.length(count, Position::of(instance)).unwrap_or(0));
    for row in 0..rows {
        if let Some(selector) = block.selector {
            see(Token::Value(selector, &data.column(instance, selector).values[row]));
        }
        for item in form(block, data, instance, row) {
            let (items, _) = item.repetition(eval.model);
            let times = items.iter().find_map(|item| match *item {
                Item::Var(var) => Some(data.column(instance, var).row(row).len()),
                _ => None,
            });
            for nth in 0..times.unwrap_or(1) {
                for item in items {
                    see(match item {
                        Item::Literal(word) => Token::Literal(word),
                        Item::Var(var) => {
                            let column = data.column(instance, *var);
                            Token::Value(*var, &column.values[column.row(row).start + nth])
                        }
                        Item::LineBreak => Token::LineEnd,
                        Item::Repeated { .. } => unreachable!("only single items repeat"),
                    });
                }
            }
        }
        if !block.is_unwritten {
            see(Token::LineEnd);
        }
    }
}
