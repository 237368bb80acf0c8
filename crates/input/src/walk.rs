//! Going through a layout in reading order: to fill an input, or to visit a finished one.

use crate::data::{Cell, Data, Value};
use crate::eval::{At, Evaluator};
use crate::model::{Block, Expr, Item, Model};

/// Where the values of an input come from.
pub(crate) trait Source {
    type Stop;

    /// The value for `cell`, which is at `at`. `data` has all the earlier ones.
    fn value(&mut self, data: &Data, cell: Cell, at: At) -> Result<Value, Self::Stop>;
    fn literal(&mut self, word: &str) -> Result<(), Self::Stop>;
    fn end_line(&mut self) -> Result<(), Self::Stop>;
    /// A length has come out negative.
    fn no_length(&mut self) -> Self::Stop;
}

/// Fills `data`, which keeps what was read even if the source stops.
pub(crate) fn fill<S: Source>(model: &Model, data: &mut Data, source: &mut S) -> Result<(), S::Stop> {
    let repeated = model.tests.as_ref().map_or(0..0, |tests| tests.blocks.clone());
    let mut walk = Walk { model, data, source };
    (0..repeated.start).try_for_each(|block| walk.block(block, 0))?;
    if let Some(tests) = &model.tests {
        for _ in 0..walk.length(Some(&tests.count), At::frame(0))? {
            let frame = walk.data.add_frame(model);
            repeated.clone().try_for_each(|block| walk.block(block, frame))?;
        }
    }
    (repeated.end..model.blocks.len()).try_for_each(|block| walk.block(block, 0))
}

struct Walk<'a, S> {
    model: &'a Model,
    data: &'a mut Data,
    source: &'a mut S,
}

impl<S: Source> Walk<'_, S> {
    fn length(&mut self, length: Option<&Expr>, at: At) -> Result<usize, S::Stop> {
        let evaluate = |length| Evaluator::new(self.model, self.data).length(length, at);
        length.map_or(Some(1), evaluate).ok_or_else(|| self.source.no_length())
    }

    fn block(&mut self, index: usize, frame: usize) -> Result<(), S::Stop> {
        let (model, block) = (self.model, &self.model.blocks[index]);
        let vars =
            model.vars.partition_point(|var| var.block < index)..model.vars.partition_point(|var| var.block <= index);
        for row in 0..self.length(block.count.as_ref(), At::frame(frame))? {
            vars.clone().for_each(|var| self.data.frames[frame][var].start_row());
            let at = if block.count.is_some() { At::row(frame, row) } else { At::frame(frame) };
            block.selector.iter().try_for_each(|&selector| self.values(selector, at))?;
            for item in form(block, self.data, frame, row) {
                match item {
                    Item::Literal(word) => self.source.literal(word)?,
                    Item::Var(var) => self.values(*var, at)?,
                }
            }
            self.source.end_line()?;
        }
        Ok(())
    }

    fn values(&mut self, var: usize, line: At) -> Result<(), S::Stop> {
        let length = self.model.vars[var].length.as_ref();
        for item in 0..self.length(length, line)? {
            let mut at = At { depth: line.depth + usize::from(length.is_some()), ..line };
            at.position[line.depth] = item;
            let cell = Cell { frame: at.frame, var, index: self.data.frames[at.frame][var].values.len() };
            let value = self.source.value(self.data, cell, at)?;
            self.data.frames[at.frame][var].values.push(value);
        }
        Ok(())
    }
}

fn form<'a>(block: &'a Block, data: &Data, frame: usize, row: usize) -> &'a [Item] {
    &block.forms[block.selector.map_or(0, |selector| data.frames[frame][selector].values[row].measure() as usize)]
}

pub(crate) enum Token<'a> {
    Value(Cell),
    Literal(&'a str),
    LineEnd,
}

/// Visits a finished input in reading order.
pub(crate) fn visit<'a>(model: &'a Model, data: &Data, see: &mut impl FnMut(Token<'a>)) {
    let repeated = model.tests.as_ref().map_or(0..0, |tests| tests.blocks.clone());
    let tests = data.frames_of(true).flat_map(|frame| repeated.clone().map(move |block| (block, frame)));
    let outside = |block| (block, 0);
    let eval = Evaluator::new(model, data);
    for (block, frame) in
        (0..repeated.start).map(outside).chain(tests).chain((repeated.end..model.blocks.len()).map(outside))
    {
        let block = &model.blocks[block];
        for row in 0..block.count.as_ref().map_or(Some(1), |count| eval.length(count, At::frame(frame))).unwrap_or(0) {
            block.selector.iter().for_each(|&var| see(Token::Value(Cell { frame, var, index: row })));
            for item in form(block, data, frame, row) {
                match *item {
                    Item::Literal(ref word) => see(Token::Literal(word)),
                    Item::Var(var) => {
                        data.frames[frame][var].row(row).for_each(|index| see(Token::Value(Cell { frame, var, index })))
                    }
                }
            }
            see(Token::LineEnd);
        }
    }
}
