//! The values of one input, kept name by name.

use std::fmt::{self, Write};
use std::ops::Range;

use crate::model::{Model, Type, Var, VarId};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    Number(i128),
    Text(Vec<char>),
}

impl Value {
    /// The number, or the length of the string. This is what a name's span is about.
    pub(crate) fn measure(&self) -> i128 {
        match self {
            Self::Number(number) => *number,
            Self::Text(chars) => chars.len() as i128,
        }
    }

    /// How many values it counts as: a string counts its characters.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Number(_) => 1,
            Self::Text(chars) => chars.len(),
        }
    }

    pub(crate) fn write(&self, var: &Var, out: &mut impl Write) -> fmt::Result {
        match (self, &var.ty) {
            (Self::Text(chars), _) => chars.iter().try_for_each(|&c| out.write_char(c)),
            (Self::Number(at), Type::Word(choices)) => {
                choices[*at as usize].chars.iter().try_for_each(|&c| out.write_char(c))
            }
            (Self::Number(number), Type::Number(ty)) if ty.decimals > 0 => {
                let (unit, width) = (10_u128.pow(ty.decimals), ty.decimals as usize);
                let (sign, size) = (if *number < 0 { "-" } else { "" }, number.unsigned_abs());
                write!(out, "{sign}{}.{:0width$}", size / unit, size % unit)
            }
            // Printing 64 bits is several times faster.
            (Self::Number(number), _) => match i64::try_from(*number) {
                Ok(small) => write!(out, "{small}"),
                Err(_) => write!(out, "{number}"),
            },
        }
    }
}

/// All the values of one name within one test, line by line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Column {
    pub(crate) values: Vec<Value>,
    /// Where each line's values start. A line of a form without the name has none.
    starts: Vec<usize>,
}

impl Column {
    pub(crate) fn start_row(&mut self) {
        self.starts.push(self.values.len());
    }

    pub(crate) fn rows(&self) -> usize {
        self.starts.len()
    }

    /// Positions in `values`. Empty past the last line.
    pub(crate) fn row(&self, row: usize) -> Range<usize> {
        let start = |row: usize| self.starts.get(row).copied().unwrap_or(self.values.len());
        start(row)..start(row.saturating_add(1))
    }

    pub(crate) fn row_of(&self, index: usize) -> usize {
        self.starts.partition_point(|&start| start <= index).saturating_sub(1)
    }

    /// The innermost lists, as positions in `values`.
    pub(crate) fn lists(&self, var: &Var) -> Vec<Range<usize>> {
        match var.depth() {
            2 => (0..self.rows()).map(|row| self.row(row)).collect(),
            _ => std::iter::once(0..self.values.len()).collect(),
        }
    }

    /// The given lines, in the given order.
    pub(crate) fn pick_rows(&self, rows: impl Iterator<Item = usize>) -> Self {
        let mut picked = Self::default();
        for row in rows {
            picked.start_row();
            picked.values.extend_from_slice(&self.values[self.row(row)]);
        }
        picked
    }
}

/// Where one value lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) frame: usize,
    pub(crate) var: VarId,
    pub(crate) index: usize,
}

/// Frame 0 has the names outside the tests, and each test has a frame after it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Data {
    pub(crate) frames: Vec<Vec<Column>>,
}

impl Data {
    pub(crate) fn new(model: &Model) -> Self {
        let mut data = Self { frames: Vec::new() };
        data.add_frame(model);
        data
    }

    pub(crate) fn add_frame(&mut self, model: &Model) -> usize {
        self.frames.push(vec![Column::default(); model.vars.len()]);
        self.frames.len() - 1
    }

    /// The frames of the tests, or else frame 0.
    pub(crate) fn frames_of(&self, in_test: bool) -> Range<usize> {
        if in_test { 1..self.frames.len() } else { 0..1 }
    }

    pub(crate) fn get(&self, cell: Cell) -> &Value {
        &self.frames[cell.frame][cell.var].values[cell.index]
    }

    pub(crate) fn get_mut(&mut self, cell: Cell) -> &mut Value {
        &mut self.frames[cell.frame][cell.var].values[cell.index]
    }

    pub(crate) fn size(&self) -> usize {
        self.frames.iter().flatten().flat_map(|column| &column.values).map(Value::size).sum()
    }
}
