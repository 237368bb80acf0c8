//! The values of one input: a tree of group instances, each of which keeps its values name by name.

use std::fmt::{self, Write};
use std::ops::Range;

use crate::model::{GroupId, Model, Notation, ROOT, Type, Var, VarId};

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

    pub(crate) fn spelled(&self, var: &Var) -> String {
        let mut text = String::new();
        self.push_to(&mut text, var);
        text
    }

    pub(crate) fn push_to(&self, text: &mut String, var: &Var) {
        self.write(var, text).expect("a string takes every write");
    }

    fn write(&self, var: &Var, out: &mut impl Write) -> fmt::Result {
        match (self, &var.ty) {
            (Self::Text(chars), _) => chars.iter().try_for_each(|&c| out.write_char(c)),
            (Self::Number(at), Type::Word(choices)) => {
                choices[*at as usize].chars.iter().try_for_each(|&c| out.write_char(c))
            }
            (Self::Number(number), Type::Number(ty)) if ty.decimals > 0 => {
                let unit = 10_u128.pow(ty.decimals);
                let width = ty.decimals as usize;
                let sign = if *number < 0 { "-" } else { "" };
                let size = number.unsigned_abs();
                let written = format!("{sign}{}.{:0width$}", size / unit, size % unit);
                let is_trimmed = ty.notation != Notation::All;
                out.write_str(if is_trimmed { written.trim_end_matches('0').trim_end_matches('.') } else { &written })
            }
            // Printing 64 bits is several times faster.
            (Self::Number(number), _) => match i64::try_from(*number) {
                Ok(small) => write!(out, "{small}"),
                Err(_) => write!(out, "{number}"),
            },
        }
    }
}

/// All the values of one name within one instance, line by line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Column {
    pub(crate) values: Vec<Value>,
    /// The first lines, which start at their own number. Most columns have no others.
    plain_rows: usize,
    /// Where each later line's values start. A line of a form without the name has none.
    starts: Vec<usize>,
}

impl Column {
    pub(crate) fn start_row(&mut self) {
        if self.starts.is_empty() && self.values.len() == self.plain_rows {
            self.plain_rows += 1;
        } else {
            self.starts.push(self.values.len());
        }
    }

    pub(crate) fn rows(&self) -> usize {
        self.plain_rows + self.starts.len()
    }

    /// Positions in `values`. Empty past the last line.
    pub(crate) fn row(&self, row: usize) -> Range<usize> {
        let start = |row: usize| match row.checked_sub(self.plain_rows) {
            Some(later) => self.starts.get(later).copied().unwrap_or(self.values.len()),
            None => row,
        };
        start(row)..start(row.saturating_add(1))
    }

    pub(crate) fn row_of(&self, index: usize) -> usize {
        (self.plain_rows.min(index + 1) + self.starts.partition_point(|&start| start <= index)).saturating_sub(1)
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

/// An instance's place in reading order. Deleting an instance renumbers those after it.
pub(crate) type InstanceId = usize;

/// The one instance of the root group.
pub(crate) const WHOLE_INPUT: InstanceId = 0;

/// Where one value lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Address {
    pub(crate) instance: InstanceId,
    pub(crate) var: VarId,
    pub(crate) index: usize,
}

/// One occurrence of a group, such as one test.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Instance {
    group: GroupId,
    /// The whole input is its own parent.
    parent: InstanceId,
    /// The first instance after this one that is not inside it.
    end: InstanceId,
    /// The name of the first column.
    first_var: VarId,
    /// One for each of the group's names. Those of inner groups stay empty.
    columns: Box<[Column]>,
}

impl Instance {
    fn column(&self, var: VarId) -> Option<&Column> {
        self.columns.get(var.checked_sub(self.first_var)?)
    }

    fn column_mut(&mut self, var: VarId) -> Option<&mut Column> {
        self.columns.get_mut(var.checked_sub(self.first_var)?)
    }
}

/// The tree of instances, stored in preorder: those inside an instance follow it directly.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Data {
    instances: Vec<Instance>,
}

impl Data {
    pub(crate) fn new(model: &Model) -> Self {
        let mut data = Self { instances: Vec::new() };
        data.add_instance(model, ROOT);
        data
    }

    /// Adds an empty instance of `group` to the last instance of the group's parent.
    pub(crate) fn add_instance(&mut self, model: &Model, group: GroupId) -> InstanceId {
        let columns = model.groups[group].vars.clone().map(|_| Column::default()).collect();
        self.push(model, group, columns)
    }

    fn push(&mut self, model: &Model, group: GroupId, columns: Box<[Column]>) -> InstanceId {
        let id = self.instances.len();
        let parent = match model.groups[group].parent {
            Some(outer) => self.enclosing(id - 1, outer).expect("instances are added in reading order"),
            None => WHOLE_INPUT,
        };
        let first_var = model.groups[group].vars.start;
        self.instances.push(Instance { group, parent, end: id + 1, first_var, columns });
        let mut outer = id;
        while outer != WHOLE_INPUT {
            outer = self.instances[outer].parent;
            self.instances[outer].end = id + 1;
        }
        id
    }

    /// A copy with only these instances, which come in order and include the parent of each.
    pub(crate) fn pick(&self, model: &Model, kept: impl Iterator<Item = InstanceId>) -> Self {
        let mut picked = Self { instances: Vec::with_capacity(kept.size_hint().0) };
        for id in kept {
            picked.push(model, self.instances[id].group, self.instances[id].columns.clone());
        }
        picked
    }

    /// Deletes the instances `gone`, which are sorted, with all that is inside them. Linear time.
    pub(crate) fn delete(&mut self, model: &Model, gone: &[InstanceId]) {
        if gone.is_empty() {
            return;
        }
        let room = Vec::with_capacity(self.instances.len() - gone.len());
        let mut deleted_until = 0;
        for (id, instance) in std::mem::replace(&mut self.instances, room).into_iter().enumerate() {
            if gone.binary_search(&id).is_ok() {
                deleted_until = deleted_until.max(instance.end);
            }
            if id >= deleted_until {
                self.push(model, instance.group, instance.columns);
            }
        }
    }

    pub(crate) fn group(&self, instance: InstanceId) -> GroupId {
        self.instances[instance].group
    }

    pub(crate) fn instances(&self) -> Range<InstanceId> {
        self.subtree(WHOLE_INPUT)
    }

    /// `instance` and all that are inside it.
    pub(crate) fn subtree(&self, instance: InstanceId) -> Range<InstanceId> {
        instance..self.instances[instance].end
    }

    /// The instances of `group` in the [subtree](Self::subtree) of `outer`, in reading order.
    pub(crate) fn within(&self, outer: InstanceId, group: GroupId) -> impl Iterator<Item = InstanceId> {
        let mut rest = self.subtree(outer);
        std::iter::from_fn(move || {
            let found = rest.find(|&id| self.instances[id].group == group)?;
            rest.start = self.instances[found].end;
            Some(found)
        })
    }

    /// The instance of `group` that `instance` is, or lies in. Linear in the depth.
    pub(crate) fn enclosing(&self, mut instance: InstanceId, group: GroupId) -> Option<InstanceId> {
        while self.instances[instance].group != group {
            if instance == WHOLE_INPUT {
                return None;
            }
            instance = self.instances[instance].parent;
        }
        Some(instance)
    }

    /// `var` must be a name of the instance's group.
    pub(crate) fn column(&self, instance: InstanceId, var: VarId) -> &Column {
        let instance = &self.instances[instance];
        &instance.columns[var - instance.first_var]
    }

    pub(crate) fn column_mut(&mut self, instance: InstanceId, var: VarId) -> &mut Column {
        let instance = &mut self.instances[instance];
        &mut instance.columns[var - instance.first_var]
    }

    /// The values of `var` in every instance.
    pub(crate) fn values(&self, var: VarId) -> impl Iterator<Item = &Value> {
        self.instances.iter().filter_map(move |instance| instance.column(var)).flat_map(|column| &column.values)
    }

    pub(crate) fn values_mut(&mut self, var: VarId) -> impl Iterator<Item = &mut Value> {
        let columns = self.instances.iter_mut().filter_map(move |instance| instance.column_mut(var));
        columns.flat_map(|column| &mut column.values)
    }

    pub(crate) fn get(&self, address: Address) -> &Value {
        &self.column(address.instance, address.var).values[address.index]
    }

    pub(crate) fn get_mut(&mut self, address: Address) -> &mut Value {
        &mut self.column_mut(address.instance, address.var).values[address.index]
    }

    /// For an address that may not be filled yet, or may be from before an edit.
    pub(crate) fn try_get(&self, address: Address) -> Option<&Value> {
        self.instances.get(address.instance)?.column(address.var)?.values.get(address.index)
    }

    /// The number of values in the [subtree](Self::subtree) of `instance`.
    pub(crate) fn size(&self, instance: InstanceId) -> usize {
        let columns = self.instances[self.subtree(instance)].iter().flat_map(|instance| &instance.columns);
        columns.flat_map(|column| &column.values).map(Value::size).sum()
    }
}
