//! Going through a layout in reading order: to fill an input, or to visit a finished one.

use crate::data::{Address, Data, InstanceId, Value, WHOLE_INPUT};
use crate::eval::{Evaluator, Position};
use crate::model::{Block, Child, Expr, Item, Model, VarId};

/// Where the values of an input come from.
pub(crate) trait Source {
    type Stop;

    /// The value for `address`, which is at `at`. `data` has all the earlier ones.
    fn value(&mut self, data: &Data, address: Address, at: Position) -> Result<Value, Self::Stop>;
    fn literal(&mut self, word: &str) -> Result<(), Self::Stop>;
    fn end_line(&mut self) -> Result<(), Self::Stop>;
    /// A length has come out negative.
    fn negative_length(&mut self) -> Self::Stop;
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
        for &child in &model.groups[self.data.group(instance)].children {
            match child {
                Child::Block(block) => self.block(&model.blocks[block], instance)?,
                Child::Group(group) => {
                    for _ in 0..self.length(Some(&model.groups[group].count), Position::of(instance))? {
                        let inner = self.data.add_instance(model, group);
                        self.instance(inner)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn length(&mut self, length: Option<&Expr>, at: Position) -> Result<usize, S::Stop> {
        let Some(length) = length else { return Ok(1) };
        Evaluator::new(self.model, self.data).length(length, at).ok_or_else(|| self.source.negative_length())
    }

    fn block(&mut self, block: &Block, instance: InstanceId) -> Result<(), S::Stop> {
        for row in 0..self.length(block.count.as_ref(), Position::of(instance))? {
            for var in block.vars.clone() {
                self.data.column_mut(instance, var).start_row();
            }
            if let Some(selector) = block.selector {
                self.values(selector, instance, row)?;
            }
            for item in form(block, self.data, instance, row) {
                match item {
                    Item::Literal(word) => self.source.literal(word)?,
                    Item::Var(var) => self.values(*var, instance, row)?,
                }
            }
            self.source.end_line()?;
        }
        Ok(())
    }

    fn values(&mut self, id: VarId, instance: InstanceId, row: usize) -> Result<(), S::Stop> {
        let var = &self.model.vars[id];
        for item in 0..self.length(var.length.as_ref(), Position { instance, indices: &[row] })? {
            let address = Address { instance, var: id, index: self.data.column(instance, id).values.len() };
            let value =
                self.source.value(self.data, address, Position { instance, indices: var.indices(&[row, item]) })?;
            self.data.column_mut(instance, id).values.push(value);
        }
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
            match item {
                Item::Literal(word) => see(Token::Literal(word)),
                Item::Var(var) => {
                    let column = data.column(instance, *var);
                    for value in &column.values[column.row(row)] {
                        see(Token::Value(*var, value));
                    }
                }
            }
        }
        see(Token::LineEnd);
    }
}
